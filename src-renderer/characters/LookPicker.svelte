<script lang="ts">
  import { Popover } from 'bits-ui';
  import { capital } from '#shared/format/text';
  import { Colour } from '#shared/model/look';
  import { TINTS } from '#shared/tints';
  import type { CharacterView } from '#shared/views/table';
  import { chooseFile } from '../client/files';
  import { store } from '../client/store.svelte';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import { overlays } from '../ui/overlays';
  import { usePortrait } from './portrait';
  import OnceOpened from '../ui/OnceOpened.svelte';

  let { character }: { character: CharacterView } = $props();

  const { id: characterId, look, sheet } = $derived(character);
  let open = $state(false);

  $effect(() => (open ? overlays.add('popup') : undefined));

  function paint(colour: Colour | null): void {
    open = false;
    if (colour !== look.colour) void store.run('character.colour', { characterId, colour });
  }

  async function choosePortrait(): Promise<void> {
    const id = characterId;
    open = false;
    await usePortrait(id, await chooseFile('portrait'));
  }

  function removePortrait(): void {
    open = false;
    void store.runWithUndo('character.portray', { characterId, image: null });
  }
</script>

<Popover.Root bind:open>
  <Popover.Trigger class="quiet own-disc" aria-label="Colour and portrait" title="Colour and portrait">
    <CreatureBadge id={characterId} size={3.9} />
  </Popover.Trigger>
  <OnceOpened {open}>
    <Popover.Portal>
      <Popover.Content
        class="floating"
        align="start"
        sideOffset={4}
        role="dialog"
        aria-label="Colour and portrait"
      >
        <div class="stack picker">
          <div class="row">
            {#each Colour.options as colour (colour)}
              <button
                class="swatch"
                aria-label={capital(colour)}
                title={capital(colour)}
                aria-pressed={colour === look.colour}
                style:background={TINTS[colour]}
                onclick={() => paint(colour)}
              ></button>
            {/each}
          </div>
          <div class="wrap">
            <button onclick={choosePortrait}>Choose a portrait…</button>
            {#if look.portrait}<button onclick={removePortrait}>No portrait</button>{/if}
            {#if sheet.npc && look.colour}<button onclick={() => paint(null)}>
                Their side’s colour
              </button>{/if}
          </div>
          <p class="small muted">Or drop a picture on this page.</p>
        </div>
      </Popover.Content>
    </Popover.Portal>
  </OnceOpened>
</Popover.Root>

<style>
  :global(button.own-disc) {
    padding: 0;
    border-radius: 50%;
  }
  .picker {
    padding: 0.4rem;
  }
  .swatch {
    width: 2rem;
    padding: 0;
    border-radius: 50%;
  }
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--ink);
  }
</style>
