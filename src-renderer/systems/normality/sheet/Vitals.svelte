<script lang="ts">
  import { plural, signed } from '#shared/format/text';
  import type { Result } from '#shared/result';
  import type { CharacterView } from '#shared/views/table';
  import { store } from '../../../client/store.svelte';
  import InPlace from '../../../notes/InPlace.svelte';
  import { whole } from '../../../ui/formats';
  import Term from '../../../ui/Term.svelte';

  /** The bar goes on past total SAN, so that there is room to show being above it. */
  const ROOM = 1.5;

  let { character }: { character: CharacterView } = $props();

  const setLingering = (value: number): Promise<Result<unknown>> =>
    store.send('character.adjust', { characterId: character.id, figure: 'lingering', value, reason: '' });
</script>

{#if character.normality}
  {const { ongoing, consecrated, lingering, san, disposition, wordsProvokeSan } = $derived(
    character.normality,
  )}
  <section class="stack tight" aria-label="Ongoing Normality">
    <div class="row">
      <output class={['title now', wordsProvokeSan ? 'bad' : 'normality']} aria-label="Ongoing Normality">
        {ongoing}
      </output>
      <span class="grow muted"><Term name="Ongoing Normality" /></span>
      {#if disposition}<b class={['small', wordsProvokeSan ? 'bad' : 'normality']}>
          Disposition {signed(disposition)}
        </b>{/if}
    </div>
    {#if san !== null}
      {const share = (amount: number): string => `${(100 * amount) / Math.max(1, san * ROOM, ongoing)}%`}
      <div class="bar" aria-hidden="true">
        <i style:width={share(consecrated)}></i><i class="lingering" style:width={share(lingering)}></i>
        {#each [Math.floor(san / 2), san] as bound, index (index)}<b style:left={share(bound)}></b>{/each}
      </div>
      <div class="bounds small muted">
        <span style:flex-basis={share(Math.floor(san / 2))}></span>
        <p style:flex-basis={share(Math.ceil(san / 2))}>
          <b>Above {Math.floor(san / 2)}</b><br />Disposition −1
        </p>
        <p><b>Above {san}</b><br />−2, and Magic Words risk SAN</p>
      </div>
    {/if}
    <p class="small muted">
      {plural(consecrated, 'focus', 'foci')} +
      <InPlace
        name="lingering {character.id}"
        label="Lingering Normality"
        value={lingering}
        format={whole()}
        save={setLingering}
      />
      lingering, until they next roll against it
    </p>
  </section>
{/if}

<style>
  .now {
    font-size: 2.4rem;
  }
  .bar {
    position: relative;
    display: flex;
    height: 0.7rem;
    border-radius: 0.2rem;
    background: var(--line);
  }
  i {
    background: var(--normality);
  }
  .lingering {
    background: repeating-linear-gradient(-50deg, var(--normality) 0 3px, transparent 3px 6px);
  }
  .bar b {
    position: absolute;
    top: -0.2rem;
    width: 1px;
    height: 2.2rem;
    background: var(--muted);
  }
  .bounds {
    display: flex;
    line-height: 1.25;
  }
  .bounds p {
    min-width: 6.5rem;
    padding-left: 0.35rem;
  }
  .bounds p:last-child {
    flex: 1;
  }
</style>
