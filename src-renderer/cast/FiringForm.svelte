<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { comparable, joined, namesOf } from '#shared/format/text';
  import { moment } from '#shared/format/time';
  import { refuse, type Result } from '#shared/result';
  import type { HarmQuestion } from '#shared/views/result';
  import type { Firing } from '#shared/views/table';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { chosenHarm, noAnswer } from '../harm/answer';
  import HarmRows from '../harm/HarmRows.svelte';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import Suggest from '../ui/Suggest.svelte';
  import TextRow from './fields/TextRow.svelte';
  import Row from './fields/Row.svelte';
  import { Answers, KeptHarm } from './model/answers.svelte';
  import { getCasting } from './model/casting.svelte';
  import { takeTyping } from './model/on-screen';
  import PanelForm from './PanelForm.svelte';
  import Verdict from './Verdict.svelte';

  let { firing, hidden }: { firing: Firing; hidden: boolean } = $props();

  const table = getTable();
  const casting = getCasting();
  const { id: spellId, by: guess, effect } = untrack(() => firing);
  const Kept = z.object({ by: z.string(), what: z.string(), harm: KeptHarm });
  const answers = new Answers(`firing ${spellId}`, Kept, () => ({
    by: guess,
    what: '',
    harm: noAnswer(),
  }));
  const { values } = $derived(answers);

  let form = $state<PanelForm>();
  let keepSecret = $state<HTMLElement>();

  /** Whoever set the spell off is the first who may be harmed. */
  const question = $derived.by((): HarmQuestion => {
    const name = values.by.trim();
    const creature = [...table.creatures, ...table.present].find(
      (each) => comparable(each.name) === comparable(name),
    );
    const isListed = firing.harm.rows.some(({ target }) => comparable(target.name) === comparable(name));
    if (name === '' || isListed) return firing.harm;
    const target = { id: creature?.id ?? null, name: creature?.name ?? name };
    return { ...firing.harm, rows: [{ target, isAimedAt: firing.isUnaimed }, ...firing.harm.rows] };
  });

  async function record(reveal: boolean): Promise<Result<unknown>> {
    await takeTyping(casting.form.element);
    const { by, what, harm } = values;
    const sent = await store.send('spell.record', {
      spellId,
      by,
      what: what.trim() || effect,
      reveal,
      dealt: chosenHarm(question, harm),
    });
    if (sent.ok) answers.finish(true);
    return sent;
  }

  /** For a secret spell, Enter records nothing. It moves the focus to Keep secret, which gives nothing away. */
  function askWhich(): never {
    keepSecret?.focus();
    return refuse('Choose Tell or Keep secret.');
  }
</script>

<PanelForm
  bind:this={form}
  {hidden}
  kept={answers.kept}
  discard={null}
  submit={() => (firing.secret ? askWhich() : record(false))}
  declared={JSON.stringify(values)}
  problem={null}
  isQuestion
>
  {#snippet head()}
    <CreatureBadge id={firing.maker.id} />
    <h2 class="title grow clip" title={firing.name}>{firing.name}</h2>
  {/snippet}

  <div class="stack tight told" data-result role="status" aria-label="Firing">
    <Verdict text="Fires" tone="mixed" />
    <p class="muted">{moment(firing.clock)}. Laid by {firing.maker.name}.</p>
  </div>
  {#if effect}<Row label="Effect"><p class="effect" dir="auto">{effect}</p></Row>{/if}
  <Row label="Set off by">
    <input
      bind:value={values.by}
      name="by"
      aria-label="Who set it off"
      placeholder="no one"
      list="culprits"
      autocomplete="off"
    />
    <Suggest id="culprits" options={namesOf(table.creatures)} />
  </Row>
  <TextRow
    name="what"
    label={effect ? 'And then' : 'It does'}
    placeholder={effect ? 'what came of it' : 'what happened'}
    bind:value={values.what}
  />
  <div class="part" data-first>
    <HarmRows {question} bind:answer={values.harm} isOpenToAll />
  </div>

  {#snippet figures()}
    {#if firing.secret}
      <p class="muted small">
        <b>Tell</b> gives the players
        <b class="normality" dir="auto">{joined([firing.name, effect !== firing.name && effect], ': ')}</b>,
        with your words and the Harm. Kept secret, a player’s Harm shows only when open play next involves
        them.
      </p>
    {/if}
  {/snippet}

  {#snippet controls()}
    <div class="columns">
      <button
        type="button"
        class="quiet"
        title="It waits, and nothing is recorded"
        onclick={() => casting.agenda.putOff()}
      >
        Later
      </button>
      {#if firing.secret}
        <button type="button" bind:this={keepSecret} onclick={() => form?.run(() => record(false))}>
          Keep secret
        </button>
        <button type="button" class="primary" onclick={() => form?.run(() => record(true))}>Tell</button>
      {:else}
        <button class="primary" data-default>Done</button>
      {/if}
    </div>
  {/snippet}
</PanelForm>

<style>
  .effect {
    padding-block: 0.25rem;
  }
  .told {
    margin-bottom: 0.7rem;
  }
</style>
