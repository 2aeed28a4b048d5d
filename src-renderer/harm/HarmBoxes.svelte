<script lang="ts">
  import { HARM_LEVELS, harmName } from '#shared/format/spell';
  import { joined } from '#shared/format/text';
  import type { CharacterView } from '#shared/views/table';
  import type { Snippet } from 'svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { dialogs } from '../ui/dialogs.svelte';
  import Term from '../ui/Term.svelte';
  import { deal, rise } from './actions';
  import HarmDialog from './HarmDialog.svelte';

  /** The children go beside the heading, and say what the character rolls with this Harm. */
  let { character, children }: { character: CharacterView; children: Snippet } = $props();

  const table = getTable();

  /** The worst first. A Critical Injury has no slot of its own. */
  const rows = $derived(
    HARM_LEVELS.map((name, below) => {
      const { level: label = name, slots = 0 } = table.view.rules.harm[below] ?? {};
      const marks = character.harm.filter(({ level }) => level === below + 1);
      return { label, level: below + 1, marks, free: Math.max(0, slots - marks.length) };
    })
      .filter(({ marks, free }) => marks.length + free > 0)
      .reverse(),
  );

  const heal = (harmId: string): unknown =>
    store.runWithUndo('character.heal', { characterId: character.id, harmId });
</script>

<section class="stack tight" aria-label="Harm">
  <div class="row">
    <h3 class="caption"><Term name="Harm" /></h3>
    <button
      class="quiet compact muted"
      title="Mental Harm, or Harm with a note"
      aria-label="Take other Harm"
      onclick={() => dialogs.open(HarmDialog, { first: character })}
    >
      + Other
    </button>
    <span class="grow"></span>
    {@render children()}
  </div>
  {#each rows as { label, level, marks, free } (level)}
    <div class="row">
      <span class="muted level">{label}</span>
      <div class="wrap grow">
        {#each marks as mark (mark.id)}
          {const text = $derived(joined([mark.kind === 'mental' && 'Mental', mark.note]) || 'Physical')}
          <button
            class="filled small"
            aria-label="Heal {harmName(mark)}"
            title="{text}. Click to heal it."
            onclick={() => heal(mark.id)}
          >
            <span class="clip">{text}</span>
          </button>
        {/each}
        {#each { length: free }, slot (slot)}
          <button class="free small" aria-label="Take {label} Harm" onclick={() => deal(character, level)}>
            <span>Take it</span>
          </button>
        {/each}
      </div>
    </div>
  {/each}
  {#if character.fallen}
    <div class="row">
      <b class="grow bad">Fallen</b>
      <button class="compact" onclick={() => rise(character)}>Gets up</button>
    </div>
  {/if}
</section>

<style>
  .level {
    flex: none;
    width: 5rem;
  }
  .wrap button {
    flex: 1 1 4rem;
    justify-content: flex-start;
    min-width: 0;
  }
  .free {
    border-style: dashed;
    color: var(--muted);
    background: none;
  }
  .free:not(:hover, :focus-visible) span {
    visibility: hidden;
  }
  .filled {
    border-color: transparent;
    color: var(--bad);
    background: color-mix(in srgb, var(--bad) 14%, var(--ground));
  }
</style>
