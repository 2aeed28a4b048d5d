<script lang="ts" module>
  export interface MenuItem {
    label: string;
    hint?: string;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { overlays } from './overlays';
  import OnceOpened from './OnceOpened.svelte';

  interface Props {
    /** Groups are ruled off from each other. */
    groups: MenuItem[][];
    label?: string;
    class?: string;
    align?: 'start' | 'end';
    children: Snippet;
  }

  let { groups, label, class: classes, align = 'end', children }: Props = $props();
  let trigger = $state<HTMLElement | null>(null);
  let chosen: MenuItem | null = null;
  let open = $state(false);

  $effect(() => (open ? overlays.add('popup') : undefined));

  // An item runs once the menu has given the focus back, so that a dialog that it opens keeps the focus.
  function runChosen(event: Event): void {
    if (!chosen) return;
    event.preventDefault();
    trigger?.focus();
    setTimeout(chosen.run);
    chosen = null;
  }
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Trigger bind:ref={trigger} class={classes} aria-label={label} type="button">
    {@render children()}
  </DropdownMenu.Trigger>
  <OnceOpened {open}>
    <DropdownMenu.Portal>
      <DropdownMenu.Content
        class="floating menu"
        {align}
        sideOffset={4}
        collisionPadding={8}
        preventScroll={false}
        onCloseAutoFocus={runChosen}
      >
        {#each groups.filter(({ length }) => length > 0) as items, index (index)}
          {#if index > 0}<DropdownMenu.Separator class="menu-rule" />{/if}
          {#each items as item, place (place)}
            <DropdownMenu.Item class="option" onSelect={() => (chosen = item)}>
              <span class="grow clip">{item.label}</span>
              {#if item.hint}<span class="muted small figure">{item.hint}</span>{/if}
            </DropdownMenu.Item>
          {/each}
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </OnceOpened>
</DropdownMenu.Root>

<style>
  :global(.menu) {
    min-width: 12rem;
    max-height: var(--bits-dropdown-menu-content-available-height);
    overflow-y: auto;
  }
  :global(.menu-rule) {
    margin: 0.3rem 0;
    border-top: 1px solid var(--line);
  }
</style>
