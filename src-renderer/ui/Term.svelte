<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { GLOSSARY } from './glossary';
  import Meaning from './Meaning.svelte';
  import { overlays } from './overlays';
  import OnceOpened from './OnceOpened.svelte';

  let { name, text = name }: { name: keyof typeof GLOSSARY; text?: string } = $props();
  let open = $state(false);

  $effect(() => (open ? overlays.add('popup') : undefined));
</script>

<Popover.Root bind:open>
  <Popover.Trigger class="term" type="button">{text}</Popover.Trigger>
  <OnceOpened {open}>
    <Popover.Portal>
      <Popover.Content class="floating" sideOffset={4} collisionPadding={8} role="dialog" aria-label={name}>
        <div class="meaning"><Meaning {name} /></div>
      </Popover.Content>
    </Popover.Portal>
  </OnceOpened>
</Popover.Root>

<style>
  :global(button.term),
  :global(button.term:hover:enabled) {
    position: relative;
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    letter-spacing: inherit;
    text-align: left;
    text-decoration: underline dotted var(--muted);
    text-transform: inherit;
    text-underline-offset: 0.25em;
    cursor: help;
  }
  .meaning {
    padding: 0.5rem 0.7rem;
  }
</style>
