<script lang="ts">
  import { dequal } from 'dequal';
  import { onMount, tick, untrack } from 'svelte';
  import { z } from 'zod';
  import type { Input } from '#shared/contract';
  import { moment } from '#shared/format/time';
  import { CorrectionDraft, type SpellDraft } from '#shared/model/systems';
  import { attempt, type Result } from '#shared/result';
  import type { CorrectionStart } from '#shared/views/correction';
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from './model/casting.svelte';
  import { onScreen, takeTyping } from './model/on-screen';
  import MoreMenu from './fields/MoreMenu.svelte';
  import Row from './fields/Row.svelte';
  import { restored } from './model/restored';
  import { Spell, Trimmings } from './model/spell.svelte';
  import { live } from '../client/live.svelte';
  import { notify } from '../client/notices.svelte';
  import { store } from '../client/store.svelte';
  import { setTable, Table } from '../client/table';
  import RolledDice from '../ui/Dice.svelte';
  import { FormDraft } from '../ui/drafts/form-draft';
  import { getDrafts } from '../ui/drafts/store.svelte';
  import { rebase } from '../ui/drafts/rebase';
  import Menu from '../ui/Menu.svelte';
  import Remove from '../ui/Remove.svelte';
  import Differences from './Differences.svelte';
  import PanelForm from './PanelForm.svelte';

  let { start, hidden, restart }: { start: CorrectionStart; hidden: boolean; restart: () => unknown } =
    $props();

  const { then, line, corrected: recorded } = untrack(() => start);
  const casting = getCasting();
  const table = setTable(new Table(() => then, true));
  const {
    cast: { Opening, Fields, Ruling, Dice, newSide },
    drafting,
  } = casting.systemOf(recorded);

  /** `was` is the cast as it stood when the correction was typed, as it may have been corrected since. */
  const Values = z.object({
    was: CorrectionDraft,
    corrected: CorrectionDraft,
    trimmings: z.array(Trimmings),
  });
  const drafts = getDrafts();
  const kept = new FormDraft<z.infer<typeof Values>>(drafts, `correction ${line.id}`, true);
  const unfinished = restored(Values, kept.values);
  const corrected = $state(
    structuredClone(unfinished ? rebase(unfinished.was, unfinished.corrected, recorded) : recorded),
  );
  const sides = $derived<CorrectionDraft['sides'][number][]>(corrected.sides);
  type Side = CorrectionDraft['sides'][number];
  const spells = new WeakMap<Side, Spell>(
    untrack(() => sides).map((side, index) => [side, new Spell(side.draft, unfinished?.trimmings[index])]),
  );

  function spellOf(side: Side): Spell {
    const spell = spells.get(side) ?? new Spell(side.draft);
    spells.set(side, spell);
    return spell;
  }

  $effect(() => {
    const trimmings = sides.map((side) => spellOf(side).trimmings);
    const isChanged = trimmings.some(({ dice }) => dice) || !dequal($state.snapshot(corrected), recorded);
    // Unreadable text is restored into its field, so the values that show that field must be kept too.
    const hasText = !!drafts.get(kept.name).fields;
    kept.keep(isChanged || hasText ? { was: recorded, corrected, trimmings } : undefined);
  });

  const typed = $derived(attempt(() => sides.map((side) => ({ ...side, dice: spellOf(side).dice.all() }))));
  let mendIds = $state<string[]>([]);
  const question = (): Input<'correction.preview'> => ({
    castId: line.id,
    corrected: typed.ok ? ({ ...corrected, sides: typed.value } as CorrectionDraft) : corrected,
    mendIds,
  });
  const asked = live('correction.preview', question);
  const preview = $derived(asked.value);

  const casters = table.present.filter(
    (each) => drafting.offers(each, then) || recorded.sides.some(({ draft }) => draft.casterId === each.id),
  );

  function giveTo(draft: SpellDraft, casterId: string): void {
    draft.casterId = casterId;
    drafting.prune?.(draft, then);
  }

  const bystanders = $derived(casters.filter(({ id }) => !sides.some(({ draft }) => draft.casterId === id)));

  async function addSide(caster: CharacterView): Promise<void> {
    const draft = drafting.blank(caster, then);
    draft.secret = sides.some((side) => side.draft.secret);
    if (newSide) sides.push(newSide(draft));
    await tick();
    const shownSides = casting.form.element?.querySelectorAll('.side-of') ?? [];
    [...shownSides].at(-1)?.scrollIntoView();
  }

  function discard(): void {
    kept.discard();
    restart();
  }

  function close(): void {
    casting.agenda.goOn(line.id);
  }

  async function correct(): Promise<Result<unknown>> {
    await takeTyping(casting.form.element);
    const { seal } = await onScreen(asked, question);
    if (!typed.ok) return typed;
    const result = await store.send('cast.correct', { ...question(), seal });
    if (!result.ok) return result;
    kept.discard();
    close();
    notify('Corrected.', 'plain', result.value.campaign?.table.undo?.id);
    return result;
  }

  onMount(() => casting.form.element?.querySelector('select')?.focus({ preventScroll: true }));
</script>

<PanelForm
  {hidden}
  {kept}
  discard={kept.isRestored ? discard : null}
  submit={correct}
  declared={JSON.stringify(question())}
  problem={typed.ok ? (asked.reason ?? preview?.problem) : typed.reason}
>
  {#snippet head()}
    <h2 class="title grow clip">Correcting {moment(line.clock)}</h2>
    <button type="button" class="quiet" onclick={close}>Cancel</button>
  {/snippet}

  <p class="muted">{line.subject} {line.text}</p>
  {#each line.pools as pool, index (index)}<RolledDice {pool} />{/each}
  {#each sides as side, index (side)}
    {const caster = $derived(casters.find(({ id }) => id === side.draft.casterId))}
    {const spell = spellOf(side)}
    <div class="stack tight side-of" role="group" aria-label={caster?.name}>
      <div class="row">
        <h3 class="caption grow">
          {sides.length > 1 ? `${caster?.name}, after the dice` : 'After the dice'}
        </h3>
        {#if sides.length > 1}<Remove
            label="Take {caster?.name} out of this cast"
            onclick={() => sides.splice(index, 1)}
          />{/if}
      </div>
      <Ruling bind:corrected={() => corrected, () => {}} {index} result={preview?.result ?? null} />
      <div class="row">
        <h3 class="caption grow">As declared</h3>
        {#if caster}<MoreMenu {spell} {caster} isOpposed={sides.length > 1} />{/if}
      </div>
      {#if caster}
        {const quote = $derived(preview?.quotes[index] ?? null)}
        <div>
          <Opening {spell} {caster} {quote} />
          <Row label="Cast by">
            <select
              name="caster"
              aria-label="Cast by"
              bind:value={() => side.draft.casterId, (id) => giveTo(side.draft, id)}
            >
              {#each casters as { id, name } (id)}<option value={id}>{name}</option>{/each}
            </select>
          </Row>
          <Fields {spell} {caster} {quote} />
        </div>
      {/if}
      {#if sides.length > 1}<Dice dice={spell.dice}><span></span></Dice>{/if}
    </div>
  {/each}
  {#if newSide && bystanders.length > 0 && !sides.some(({ draft }) => draft.delay)}
    <div class="row">
      <Menu
        class="compact"
        align="start"
        groups={[bystanders.map((each) => ({ label: each.name, run: () => addSide(each) }))]}
      >
        Add an opposed side
      </Menu>
    </div>
  {/if}

  {#snippet figures()}
    {#if preview && !preview.problem}<Differences {preview} bind:mendIds />{/if}
    {#if preview?.isOutdated}
      <label class="check small">
        <input type="checkbox" name="afresh" bind:checked={corrected.afresh} />
        Work its figures out afresh, from the table as it stood then
      </label>
    {/if}
  {/snippet}

  {#snippet controls()}
    {const own = $derived(sides[0] && spellOf(sides[0]).dice)}
    {#snippet go()}<button class="primary go">
        {preview?.unrolled.length ? 'Roll and correct' : 'Correct it'}
      </button>{/snippet}
    {#if own && sides.length === 1}<Dice dice={own}>{@render go()}</Dice>{:else}{@render go()}{/if}
  {/snippet}
</PanelForm>

<style>
  .side-of {
    margin-block: 0.4rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--edge);
  }
</style>
