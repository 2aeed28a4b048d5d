<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { Input } from '#shared/contract';
  import { capital } from '#shared/format/text';
  import { refuse, type Result } from '#shared/result';
  import { refuseToGiveAway } from '#shared/secret-page';
  import type { CharacterView } from '#shared/views/table';
  import { keysText, registerActions } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { notify } from '../client/notices.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { dialogs } from '../ui/dialogs.svelte';
  import { FormDraft } from '../ui/drafts/form-draft';
  import { getDrafts } from '../ui/drafts/store.svelte';
  import type { Submit } from '../ui/forms';
  import type { MenuItem } from '../ui/Menu.svelte';
  import BackstageNote from './fields/BackstageNote.svelte';
  import LostDiceNote from './fields/LostDiceNote.svelte';
  import MoreMenu from './fields/MoreMenu.svelte';
  import OutOfTurnNote from './fields/OutOfTurnNote.svelte';
  import SecretPageNote from './fields/SecretPageNote.svelte';
  import LineField from './LineField.svelte';
  import { getCasting } from './model/casting.svelte';
  import { onScreen, takeTyping } from './model/on-screen';
  import { SaidLine } from './model/said-line.svelte';
  import { spellForm, type Spell } from './model/spell.svelte';
  import OnOffer from './OnOffer.svelte';
  import PanelForm from './PanelForm.svelte';
  import Precedent from './Precedent.svelte';
  import SaveSpellDialog from './SaveSpellDialog.svelte';
  import UsualSpells from './UsualSpells.svelte';

  let { caster, spell, hidden }: { caster: CharacterView; spell: Spell; hidden: boolean } = $props();

  const table = getTable();
  const casting = getCasting();
  const drafts = getDrafts();
  const said = new SaidLine(casting);
  let form = $state<PanelForm>();

  const { draft, dice } = $derived(spell);
  const question = (): Input<'cast.quote'> => ({ draft, opposed: false });
  const asked = live('cast.quote', question);
  const isOurs = $derived(asked.answered?.draft.casterId === draft.casterId);
  const quote = $derived(isOurs && asked.value?.system === draft.system ? asked.value : null);
  const { Opening, Fields, Odds, Dice, send, nextStep, completion, example } = $derived(
    casting.systemOf(draft).cast,
  );
  const hint = $derived(nextStep(draft, casting.untouched));
  const wanting = $derived(quote && completion(draft, quote));
  const problem = $derived(
    casting.untouched ? null : (asked.reason ?? (hint || wanting ? null : quote?.problem)),
  );

  // A word that is still being typed is no mistake yet.
  const misread = $derived(
    said.understood.parts.find((part) => part.problem && part !== said.unfinished)?.problem,
  );

  $effect(() => {
    casting.quote = hidden ? null : quote;
    return () => (casting.quote = null);
  });

  // The fields start afresh with each spell, and take their text from its draft.
  const kept = $derived(new FormDraft(drafts, spellForm(spell.draft), true));

  casting.targeting.whenQuoted = async () => {
    await said.settled.then(tick);
    await asked.caughtUp.then(tick);
  };

  /** This is a notice, because a refusal on the panel would seem to be about the spell that is there now. */
  function leaveWaiting({ name }: CharacterView): Result<unknown> {
    notify(`The spell for ${name} is still waiting, because the panel changed to another.`, 'bad');
    return { ok: true, value: null };
  }

  /** Runs `work` once the draft holds all that has been typed and clicked, unless the panel has left that spell. */
  async function whenDeclared(work: Submit): Promise<Result<unknown>> {
    await tick();
    const whose = caster;
    const { turnsAway } = said;
    await casting.targeting.idle;
    await said.settled.then(tick);
    // Only now is the draft known, because the line may name another caster.
    const meant = draft;
    // Distances typed beside the panel are part of the spell too.
    await takeTyping(casting.form.element?.closest('main'));
    return said.turnsAway === turnsAway && draft === meant ? work() : leaveWaiting(whose);
  }

  async function cast(): Promise<Result<unknown>> {
    const whose = caster;
    const declared = spell;
    const meant = draft;
    if (casting.untouched && !dice.entered) refuse('Declare a spell first.');
    const shown = await onScreen(asked, question);
    if (draft !== meant) return leaveWaiting(whose);
    refuseToGiveAway(shown.secretPage, declared.openedPage);
    const first = completion(meant, shown);
    if (first) return { ok: true, value: await first.run() };
    declared.checkDice();
    const sent = $state.snapshot(meant);
    casting.agenda.expectResult();
    const result = await send(meant, dice, shown.seal);
    if (result.ok) casting.spend(sent, declared);
    return result;
  }

  const sendOffer: Submit = () =>
    store.send('players.offer', { draft, plan: false, openedPage: spell.openedPage });

  async function offer(): Promise<void> {
    await casting.recall.loading;
    await form?.run(() => whenDeclared(sendOffer));
  }

  const askForName: Submit = async () => ({
    ok: true,
    value: dialogs.open(SaveSpellDialog, { draft, caster }),
  });
  const save = (): unknown => form?.run(() => whenDeclared(askForName));

  onMount(() => registerActions({ offer }, undefined));

  const others = $derived<MenuItem[]>([
    ...casting.practised
      .filter((system) => system !== draft.system)
      .map((system) => ({
        label: `Use ${casting.systemOf({ system }).name} magic`,
        run: () => casting.select(caster.id, system),
      })),
    ...table.view.systems.flatMap((system) =>
      casting.systemOf({ system }).cast.alternatives(table.view, casting, draft),
    ),
  ]);
  const keeping = $derived<MenuItem[]>([
    ...(casting.untouched ? [] : [{ label: 'Write it in the book', run: save }]),
    {
      label: 'Strike a blow, with no magic',
      run: () => casting.agenda.turnTo({ kind: 'blow', id: caster.id }),
    },
    { label: 'Clear the panel', run: () => casting.clear(draft) },
  ]);
</script>

<PanelForm
  bind:this={form}
  {hidden}
  {kept}
  discard={drafts.inherited.has(kept.name) ? () => casting.clear(draft) : null}
  submit={() => whenDeclared(cast)}
  declared={JSON.stringify([draft, dice.pools, dice.as, spell.extras, spell.openedPage, table.view.undo?.id])}
  problem={said.problem ? misread : problem}
>
  {#snippet head()}
    <h2 class="title grow" title={caster.name}>{caster.name} casts</h2>
    {#if draft.secret}<span class="tag" title="The players will not see this spell">secret</span>{/if}
    <button
      type="button"
      class="quiet"
      title="Show this spell and its price on the players’ screen ({keysText('Mod+P')})"
      disabled={casting.untouched}
      onclick={offer}
    >
      Offer
    </button>
    <MoreMenu {spell} {caster} {others} {keeping} />
  {/snippet}

  {#snippet line()}
    <LineField line={said} {example} />
    <UsualSpells {caster} />
  {/snippet}

  {#key spell}
    <Opening {spell} {caster} {quote} />
    <Fields {spell} {caster} {quote} />
  {/key}

  {#snippet figures()}
    <Precedent {draft} />
    <OnOffer {draft} />
    {#if hint}
      <p class="muted">{hint}</p>
    {:else if quote}
      <!-- These are not yet the figures of all that the line says. -->
      <div class={{ doubtful: said.problem }}><Odds {quote} /></div>
    {/if}
  {/snippet}

  {#snippet controls()}
    <SecretPageNote {spell} {quote} />
    <BackstageNote casterId={draft.casterId} />
    <OutOfTurnNote id={draft.casterId} />
    <LostDiceNote {spell} />
    <Dice {dice}>
      <button class={['primary go', { stopped: misread }]}>
        {wanting?.label ?? capital(`${dice.entered ? '' : 'roll and '}${draft.delay ? 'lay' : 'cast'}`)}
      </button>
    </Dice>
  {/snippet}
</PanelForm>

<style>
  button.stopped {
    border-color: var(--edge);
    background: none;
    color: var(--muted);
  }
  .doubtful {
    filter: grayscale(1);
    color: var(--muted);
  }
</style>
