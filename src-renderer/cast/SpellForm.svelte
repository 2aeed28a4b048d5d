<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { onMount, tick } from 'svelte';
  import type { Input } from '#shared/contract';
  import { capital } from '#shared/format';
  import type { Draft } from '#shared/model/systems';
  import { refuse, type Result } from '#shared/result';
  import type { CharacterView } from '#shared/views/table';
  import BackstageNote from './fields/BackstageNote.svelte';
  import { getCasting } from './model/casting.svelte';
  import { onScreen, takeTyping } from './model/on-screen';
  import { spellForm } from './model/spell-forms';
  import { actionItems, keysText, perform, registerActions } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { notify } from '../client/notices.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { systemOf, SYSTEMS, systemsInUse } from '../systems';
  import Choice from '../ui/Choice.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import { FormDraft } from '../ui/drafts/form-draft';
  import { getDrafts } from '../ui/drafts/store.svelte';
  import { isTyping } from '../ui/focus';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { overlays } from '../ui/overlays';
  import LastCast from './LastCast.svelte';
  import LineField from './LineField.svelte';
  import PanelForm from './PanelForm.svelte';
  import { SaidLine } from './model/said-line.svelte';
  import SaveSpellDialog from './SaveSpellDialog.svelte';

  let { caster, draft, hidden }: { caster: CharacterView; draft: Draft; hidden: boolean } = $props();

  const table = getTable();
  const casting = getCasting();

  const question = (): Input<'cast.quote'> => ({ draft, opposed: false });
  const asked = live('cast.quote', question);
  const quote = $derived(asked.value?.system === draft.system ? asked.value : null);
  const { Fields, Odds, Dice, send, nextStep, completion, example } = $derived(systemOf(draft).cast);
  const dice = $derived(casting.diceOf(draft));
  const resting = $derived(casting.untouched && table.view.lastCast);
  const alternatives = $derived(
    systemsInUse(table).flatMap(({ cast }) => cast.alternatives(table.view, casting)),
  );
  const hint = $derived(nextStep(draft, casting.untouched));
  const problem = $derived(
    casting.untouched
      ? null
      : (asked.reason ?? (hint || (quote && completion(draft, quote)) ? null : quote?.problem)),
  );

  $effect(() => {
    casting.quote = hidden ? null : quote;
    return () => (casting.quote = null);
  });
  const drafts = getDrafts();
  const name = $derived(spellForm(draft));
  // The fields start afresh with each edition, and take their text from the draft again.
  const kept = $derived.by(() => {
    void casting.edition;
    return new FormDraft(drafts, name, true);
  });

  const said = new SaidLine(casting);
  let form = $state<PanelForm>();

  /** Distances typed beside the panel are part of the spell too. */
  const takeAll = (): Promise<void> =>
    said.settled.then(() => takeTyping(casting.form.element?.closest('main')));

  async function cast(): Promise<Result<unknown>> {
    const focused = document.activeElement;
    // The line may name another caster.
    await said.settled.then(tick);
    const spell = draft;
    await takeAll();
    if (casting.untouched && !dice.entered && resting) refuse('Declare a spell first.');
    const shown = await onScreen(asked, question);
    if (draft !== spell) refuse('The panel changed to another spell, so nothing was cast.');
    const first = completion(spell, shown);
    if (first) return { ok: true, value: await first.run() };
    const sent = $state.snapshot(spell);
    const result = await send(spell, dice, shown.seal);
    if (!result.ok) return result;
    // The focus is not taken from a field that the Director has gone on to meanwhile.
    const isElsewhere = casting.spend(sent) || (document.activeElement !== focused && isTyping());
    await tick();
    // A spell that is back on the panel, or begun meanwhile, takes the place of the result.
    const { line } = table.view.lastCast ?? {};
    if (line && !casting.untouched) notify(`${line.subject} ${line.text}: ${line.verdict?.text}`);
    if (!overlays.any && !isElsewhere)
      casting.form.element?.querySelector<HTMLElement>('[data-result]')?.focus();
    return result;
  }

  async function offer(): Promise<void> {
    await casting.recall.loading;
    await form?.run(() => takeAll().then(() => store.send('players.offer', { draft, plan: false })));
  }

  const save = (): unknown =>
    form?.run(async () => {
      await takeAll();
      return { ok: true, value: dialogs.open(SaveSpellDialog, { draft, caster }) };
    });

  onMount(() => registerActions({ offer }, undefined));

  const menu = $derived<MenuItem[][]>([
    caster.saved.map(({ id, name }) => ({ label: name, run: () => casting.recall.load(id) })),
    [
      ...actionItems(['castAgain']),
      ...(casting.displaced
        ? [{ label: 'What was on the panel before', run: () => casting.bringBack() }]
        : []),
    ],
    casting.untouched
      ? []
      : [
          { label: 'Save this spell', run: save },
          { label: 'Clear the panel', run: () => casting.clear(draft) },
        ],
  ]);
</script>

<PanelForm
  bind:this={form}
  {hidden}
  {kept}
  discard={drafts.inherited.has(name) ? () => casting.clear(draft) : null}
  submit={cast}
  declared={JSON.stringify([draft, dice.pools, dice.as, casting.edition, table.view.undo?.id])}
  problem={(said.completions.names.length === 0 && said.problem) || problem}
>
  {#snippet head()}
    <h2 class="title grow" title={caster.name}>{caster.name} casts</h2>
    <button
      type="button"
      title="What can I do? ({keysText('Mod+I')})"
      aria-pressed={casting.planning}
      onclick={() => perform('plan')}
    >
      Plan
    </button>
    <button
      type="button"
      title="Show this spell and its price on the players’ screen ({keysText('Mod+P')})"
      disabled={casting.untouched}
      onclick={offer}
    >
      Offer
    </button>
    <Menu groups={menu} label="Saved spells">Spells <ChevronDown size={13} /></Menu>
  {/snippet}

  {#snippet line()}<LineField line={said} {example} />{/snippet}

  {#if casting.practised.length > 1}
    <Choice
      compact
      label="Kind of magic"
      bind:value={() => draft.system, (system) => casting.select(caster.id, system)}
      options={casting.practised.map((each) => [each, SYSTEMS[each].name] as const)}
    />
  {/if}
  {#key `${caster.id} ${draft.system} ${casting.edition}`}
    <Fields bind:draft={() => draft, () => {}} {caster} {quote} {alternatives} />
  {/key}

  {#snippet figures()}
    {#if store.snapshot?.players.offer}
      <p class="row small" role="status" aria-label="On offer">
        <span class="grow clip"><b class="fire">On offer</b> {store.snapshot.players.offer.title}</span>
        <button type="button" class="compact" onclick={() => perform('withdraw')}>Withdraw</button>
      </p>
    {/if}
    {#if resting}<LastCast cast={resting} />{:else if hint}<p class="muted">{hint}</p>{:else if quote}<Odds
        {quote}
      />{/if}
  {/snippet}

  {#snippet controls()}
    <BackstageNote />
    <Dice {dice}>
      <button class="primary go">
        {(quote && completion(draft, quote)?.label) ??
          capital(`${dice.entered ? '' : 'roll and '}${draft.delay ? 'lay' : 'cast'}`)}
      </button>
    </Dice>
  {/snippet}
</PanelForm>
