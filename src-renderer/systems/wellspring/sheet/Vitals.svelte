<script lang="ts">
  import { HINDERED } from '#shared/format/spell';
  import { capital, plural } from '#shared/format/text';
  import { Hindrance } from '#shared/model/wellspring';
  import type { Result } from '#shared/result';
  import type { CharacterView } from '#shared/views/table';
  import { editSheet } from '../../../client/sheet';
  import { store } from '../../../client/store.svelte';
  import InPlace from '../../../notes/InPlace.svelte';
  import { whole } from '../../../ui/formats';
  import Meter from '../../../ui/Meter.svelte';
  import Term from '../../../ui/Term.svelte';

  const MOST_PIPS = 14;

  let { character }: { character: CharacterView } = $props();

  const { id: characterId, wellspring: caster, sheet } = $derived(character);

  const setThaums = (value: number): Promise<Result<unknown>> =>
    store.send('character.adjust', { characterId, figure: 'thaums', value, reason: '' });
  const setMaximum = (maximum: number): Promise<Result<unknown>> =>
    editSheet(character, { wellspring: sheet.wellspring && { ...sheet.wellspring, maximum } });
</script>

{#if caster}
  {const { thaums, maximum, slippage, growth, hindrances } = $derived(caster)}
  <section class="stack tight" aria-label="Wellspring">
    <div class="row">
      <span class="title well now">
        <InPlace
          name="thaums {characterId}"
          label="Thaums"
          value={thaums}
          format={whole(0, maximum)}
          save={setThaums}
        />
      </span>
      <span class="muted figure">
        of <InPlace
          name="maximum {characterId}"
          label="Wellspring maximum"
          value={maximum}
          format={whole()}
          save={setMaximum}
        /> Thaums
      </span>
      <div class="grow pips" aria-hidden="true">
        {#if maximum > MOST_PIPS}
          <div class="grow"><Meter share={thaums / maximum} colour="well" /></div>
        {:else}
          {#each { length: maximum }, pip (pip)}
            <!-- The keyboard skips the pips, and uses the figure beside them. A click on the last full pip empties it. -->
            <button
              class={{ full: pip < thaums }}
              tabindex="-1"
              aria-label="Thaum {pip + 1}"
              onclick={() =>
                store.runWithUndo('character.adjust', {
                  characterId,
                  figure: 'thaums',
                  value: pip + 1 === thaums ? pip : pip + 1,
                  reason: '',
                })}
            ></button>
          {/each}
        {/if}
      </div>
    </div>
    {#if slippage > 0}
      <p class="small muted">
        <Term name="Slippage" text={plural(slippage, 'Slippage note')} /> · spending XP raises the maximum to {maximum +
          growth}
      </p>
    {/if}
    <div class="wrap" role="group" aria-label="Hindrances">
      {#each Hindrance.options as hindrance (hindrance)}
        {const on = $derived(hindrances.includes(hindrance))}
        <button
          class={['chip', on ? 'bad' : 'muted off']}
          aria-pressed={on}
          onclick={() => store.runWithUndo('character.hinder', { characterId, hindrance, on: !on })}
        >
          {capital(HINDERED[hindrance])}
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  .now {
    font-size: 2.4rem;
  }
  .pips {
    display: flex;
    justify-content: flex-end;
    gap: 0.2rem;
  }
  .pips button,
  .pips button:hover:enabled {
    flex: 0 1 1.1rem;
    min-height: 0;
    aspect-ratio: 1;
    align-self: center;
    padding: 0;
    border-color: var(--well);
    border-radius: 50%;
    background: none;
  }
  .pips .full,
  .pips .full:hover:enabled {
    background: var(--well);
  }
  .off {
    border: 1px dashed var(--edge);
    background: none;
  }
</style>
