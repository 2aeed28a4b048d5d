<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { roughDistance } from '#shared/format/distance';
  import { harmCounts } from '#shared/format/spell';
  import { joined } from '#shared/format/text';
  import { ref } from '#shared/model/basics';
  import { refuse, type Result } from '#shared/result';
  import type { TokenView } from '#shared/views/map';
  import type { HarmQuestion, HarmRow } from '#shared/views/result';
  import type { CharacterView } from '#shared/views/table';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable, spellsOn } from '../client/table';
  import { chosenHarm, keyOf, noAnswer } from '../harm/answer';
  import HarmRows from '../harm/HarmRows.svelte';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import BackstageNote from './fields/BackstageNote.svelte';
  import OutOfTurnNote from './fields/OutOfTurnNote.svelte';
  import Row from './fields/Row.svelte';
  import { Answers, KeptHarm } from './model/answers.svelte';
  import { blowForm, getCasting } from './model/casting.svelte';
  import { takeTyping } from './model/on-screen';
  import PanelForm from './PanelForm.svelte';

  const MOST_LISTED = 7;

  interface Props {
    striker: CharacterView | TokenView;
    hidden: boolean;
    giveMagic: (id: string) => unknown;
  }

  let { striker, hidden, giveMagic }: Props = $props();

  const table = getTable();
  const casting = getCasting();
  const byId = untrack(() => striker.id);
  const answers = new Answers(blowForm(byId), z.object({ harm: KeptHarm, reason: z.string() }), () => ({
    harm: noAnswer(),
    reason: '',
  }));
  const { values } = $derived(answers);

  const nearby = live('harm.nearby', () => ({ id: byId }));
  // Someone who has been given Harm stays listed, even after moving away.
  const question = $derived.by((): HarmQuestion => {
    const all = nearby.value ?? [];
    const nearestOpponents = all.filter(({ isOpponent }) => isOpponent).slice(0, MOST_LISTED);
    const listed = all.filter((each) => nearestOpponents.includes(each) || values.harm.amounts[keyOf(each)]);
    return { likely: null, rows: listed.map((each) => ({ target: ref(each), isAimedAt: false })) };
  });
  const dealt = $derived(chosenHarm(question, values.harm).filter(({ amount }) => amount !== 0));
  const endsTurn = $derived(
    !!table.view.scene.fight?.order.some(({ id, current }) => current && id === byId),
  );

  const standing = $derived.by(() => {
    const harm = 'sheet' in striker ? harmCounts(striker.harm) : [tokenHarmText(striker)];
    return joined([striker.fallen && 'Fallen', ...harm, ...spellsOn(table.view, byId)]);
  });
  const notes = $derived('sheet' in striker ? striker.sheet.notes : striker.notes);

  const tokenHarmText = ({ harm, limit }: TokenView): string =>
    limit === null ? `${harm || 'No'} Harm` : `${harm} of ${limit} Harm`;

  function distanceTo({ target }: HarmRow): string {
    const feet = nearby.value?.find(({ id }) => id === target.id)?.feet ?? null;
    return feet === null ? '' : roughDistance(feet, table.view.units);
  }

  const magic = $derived.by((): MenuItem[] => {
    if (casting.practisedBy(byId).length > 0)
      return [{ label: 'Cast a spell', run: () => casting.select(byId) }];
    const { draft, caster } = casting;
    const openToAnyone =
      draft && caster?.id === byId
        ? casting.systemOf(draft).cast.alternatives(table.view, casting, draft)
        : [];
    return [{ label: 'Give them magic', run: () => giveMagic(byId) }, ...openToAnyone];
  });

  async function strike(): Promise<Result<unknown>> {
    await takeTyping(casting.form.element);
    const { reason } = values;
    if (dealt.length === 0 && !endsTurn) refuse('Give someone an amount of Harm.');
    if (dealt.length === 0 && reason.trim())
      refuse('Give someone an amount of Harm, or press Clear for a miss.');
    const sent = await (dealt.length > 0
      ? store.send('harm.strike', { byId, dealt, reason, endsTurn })
      : store.send('fight.next', {}));
    if (sent.ok) answers.finish(false);
    return sent;
  }
</script>

<PanelForm
  {hidden}
  kept={answers.kept}
  discard={null}
  submit={strike}
  declared={JSON.stringify(values)}
  problem={null}
  isQuestion={!!nearby.value}
>
  {#snippet head()}
    <CreatureBadge id={byId} />
    <h2 class="title grow clip" title={striker.name}>{striker.name}</h2>
    <Menu class="quiet" groups={[magic]}>Magic</Menu>
  {/snippet}

  <div class="stack about">
    {#if standing}<p class="muted">{standing}</p>{/if}
    {#if notes}<p class="notes" dir="auto">{notes}</p>{/if}
  </div>
  <div data-first>
    <HarmRows {question} bind:answer={values.harm} aside={distanceTo} isOpenToAll />
  </div>
  <Row label="With">
    <input
      bind:value={values.reason}
      name="reason"
      aria-label="With"
      placeholder="a sword, a thrown stool"
      autocomplete="off"
    />
  </Row>

  {#snippet controls()}
    <BackstageNote casterId={byId} />
    <OutOfTurnNote id={byId} />
    <div class="row">
      {#if answers.isTyped}
        <button type="button" class="quiet" onclick={() => answers.finish(false)}>Clear</button>
      {/if}
      <button class="primary go grow" data-default>
        {#if !endsTurn}Deal it{:else if dealt.length > 0}Deal it, and next turn{:else}Next turn{/if}
      </button>
    </div>
  {/snippet}
</PanelForm>

<style>
  .about {
    margin-bottom: 0.5rem;
  }
  .notes {
    max-height: 11rem;
    overflow-y: auto;
    white-space: pre-line;
  }
</style>
