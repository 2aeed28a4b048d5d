<script lang="ts">
  import { untrack } from 'svelte';
  import type { Sheet, WellspringSheet } from '#shared/model/character';
  import { refuse, type Result } from '#shared/result';
  import type { CharacterView } from '#shared/views/table';
  import { casting } from '../casting/casting.svelte';
  import { store } from '../client/store.svelte';
  import WellspringSheetFields from '../systems/wellspring/sheet/WellspringSheetFields.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { whole } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';

  let { character }: { character?: CharacterView } = $props();

  const old = untrack(() => character);
  const { cast, reason } = store.table.rules.wellspring;
  const profile = $state({ name: '', npc: false, secretFigures: false, notes: '', ...old?.sheet });
  let secret = $state(old?.secret ?? false);
  let hasWellspring = $state(old ? !!old.sheet.wellspring : store.uses('wellspring'));
  let isMagician = $state(old ? !!old.sheet.normality : !store.uses('wellspring'));
  let wellspring = $state<WellspringSheet>(
    old?.sheet.wellspring ?? { trade: '', maximum: 0, cast, reason, knowledge: false, words: [] },
  );
  let san = $state(old?.sheet.normality?.san ?? 10);
  let beliefs = $state(old?.sheet.normality?.beliefs.join('\n') ?? '');

  async function submit(): Promise<Result<unknown>> {
    if (!old && hasWellspring && !wellspring.trade && wellspring.maximum === 0)
      refuse('Choose a Trade, or untick Wellspring caster.');
    const sheet: Sheet = {
      ...profile,
      wellspring: hasWellspring ? wellspring : null,
      normality: isMagician ? { san, beliefs: beliefs.split('\n').filter((line) => line.trim()) } : null,
    };
    if (old) return store.send('character.edit', { characterId: old.id, sheet, secret });
    const result = await store.send('character.add', { sheet, secret });
    if (result.ok) casting.select(store.table.characters.at(-1)?.id ?? '');
    return result;
  }
</script>

<Dialog
  title={old ? `Edit ${old.name}` : 'New character'}
  action={old ? 'Save' : 'Add character'}
  width={50}
  {submit}
>
  <div class="row">
    <label class="inset grow">
      <span>Name</span><input bind:value={profile.name} required autocomplete="off" />
    </label>
    <Choice
      label="Played by"
      bind:value={() => profile.npc, (npc) => Object.assign(profile, { npc, secretFigures: npc })}
      options={[
        [false, 'Player’s'],
        [true, 'Non-player'],
      ]}
    />
  </div>
  {#if store.uses('wellspring')}
    <div class="box stack tight">
      <label class="check">
        <input type="checkbox" bind:checked={hasWellspring} /><b>Wellspring caster</b>
      </label>
      {#if hasWellspring}<WellspringSheetFields bind:sheet={wellspring} fresh={!old?.sheet.wellspring} />{/if}
    </div>
  {/if}
  {#if store.uses('normality')}
    <div class="box stack tight">
      <label class="check">
        <input type="checkbox" bind:checked={isMagician} /><b>Normality magician</b>
      </label>
      {#if isMagician}
        <div class="mind">
          <label class="field"><span>Total SAN</span><ParsedInput bind:value={san} format={whole()} /></label>
          <label class="field">
            <span>Beliefs, one a line</span><textarea bind:value={beliefs} rows="2"></textarea>
          </label>
        </div>
      {/if}
    </div>
  {/if}
  <label class="field">
    <span>Your notes, never shown to the players</span><textarea bind:value={profile.notes} rows="2"
    ></textarea>
  </label>
  {#snippet buttons()}
    <label class="check">
      <input type="checkbox" bind:checked={profile.secretFigures} />Figures are secret
    </label>
    <label class="check grow"><input type="checkbox" bind:checked={secret} />Wholly secret</label>
  {/snippet}
</Dialog>

<style>
  .mind {
    display: grid;
    grid-template-columns: 6rem 1fr;
    gap: 0.5rem;
  }
</style>
