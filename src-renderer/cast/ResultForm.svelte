<script lang="ts">
  import { untrack } from 'svelte';
  import { z } from 'zod';
  import { capital } from '#shared/format/text';
  import { Mishap } from '#shared/model/harm';
  import type { Result } from '#shared/result';
  import type { ResultSide, ResultView } from '#shared/views/result';
  import { store } from '../client/store.svelte';
  import { chosenHarm, noAnswer, type HarmAnswer } from '../harm/answer';
  import HarmRows from '../harm/HarmRows.svelte';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import Dice from '../ui/Dice.svelte';
  import LastingField, { type Lasting } from './fields/LastingField.svelte';
  import MishapFields, { chosenMishap, type MishapAnswer } from './fields/MishapFields.svelte';
  import { Answers, KeptHarm } from './model/answers.svelte';
  import { getCasting } from './model/casting.svelte';
  import { takeTyping } from './model/on-screen';
  import PanelForm from './PanelForm.svelte';
  import Verdict from './Verdict.svelte';

  let { result, hidden }: { result: ResultView; hidden: boolean } = $props();

  const casting = getCasting();
  const { agenda } = casting;
  const castId = untrack(() => result.castId);
  const { description, sides, figures, isOpen } = $derived(result);
  const { Upshot } = $derived(casting.systemOf(figures).cast);

  const isAimed = ({ harm }: ResultSide): boolean => !!harm?.rows.some(({ isAimedAt }) => isAimedAt);
  /** A correction may change who cast it, or make it miss. What was typed for the one is not kept for the other. */
  const keyOf = (side: ResultSide): string => `${side.caster.id} ${isAimed(side)}`;

  const Kept = z.object({
    harm: z.record(z.string(), KeptHarm),
    mishap: Mishap.extend({ happens: z.boolean() }).partial(),
    lasting: z.object({ text: z.string(), secret: z.boolean() }).nullable(),
  });
  const answers = new Answers(`result ${castId}`, Kept, () => ({
    harm: Object.fromEntries(sides.map((side) => [keyOf(side), noAnswer()])) as Record<string, HarmAnswer>,
    mishap: {} as MishapAnswer,
    lasting: null as Lasting | null,
  }));
  const { values } = $derived(answers);
  $effect.pre(() => sides.forEach((side) => (values.harm[keyOf(side)] ??= noAnswer())));

  async function settle(): Promise<Result<unknown>> {
    await takeTyping(casting.form.element);
    const dealing = sides.map((side) => ({
      casterId: side.caster.id,
      dealt: side.harm ? chosenHarm(side.harm, values.harm[keyOf(side)] ?? noAnswer()) : [],
    }));
    const mishap = figures.mishap && chosenMishap(figures.mishap, values.mishap);
    const lasting = values.lasting?.text.trim() ? values.lasting : null;
    const isNews =
      !!mishap || !!lasting || dealing.some(({ dealt }) => dealt.some(({ amount }) => amount !== 0));
    if (isOpen || isNews) {
      const sent = await store.send('cast.settle', {
        castId,
        wasOpen: isOpen,
        sides: dealing,
        mishap,
        lasting,
      });
      if (!sent.ok) return sent;
    }
    answers.finish(true);
    if (agenda.idOf('result') === castId) agenda.goOn();
    return { ok: true, value: null };
  }
</script>

<PanelForm
  {hidden}
  kept={answers.kept}
  discard={null}
  submit={settle}
  declared={JSON.stringify(values)}
  problem={null}
  isQuestion
>
  {#snippet head()}
    {#if sides.length === 1}<CreatureBadge id={sides[0]?.caster.id ?? null} />{/if}
    <h2 class="title grow clip" title={result.name}>{capital(result.name)}</h2>
  {/snippet}

  <div class="stack tight told" data-result role="status" aria-label="Last cast">
    {#if description.verdict}<Verdict {...description.verdict} />{/if}
    {#each description.pools as pool, index (index)}<Dice {pool} />{/each}
    <div>
      <p class={['muted', { unseen: sides.some(({ harm }) => harm) && sides.length === 1 }]}>
        {description.subject}
        {description.text}
      </p>
      {#each sides as { caster, effect, recorded } (caster.id)}
        {#if effect && effect !== result.name}<p class="clamp" dir="auto">{effect}</p>{/if}
        {#each recorded as text, index (index)}<p dir="auto">{text}</p>{/each}
      {/each}
      <Upshot {castId} {figures} />
    </div>
  </div>

  {#if figures.mishap}<MishapFields question={figures.mishap} bind:answer={values.mishap} />{/if}
  {#each sides as side (side.caster.id)}
    {const { caster, harm } = $derived(side)}
    {const answer = $derived(values.harm[keyOf(side)])}
    {#if harm && answer}
      <div data-first={isAimed(side) || undefined}>
        {#if sides.length > 1}<h3 class="caption">By {caster.name}</h3>{/if}
        <HarmRows
          question={harm}
          bind:answer={() => answer, () => {}}
          aside={({ isAimedAt }) => isAimed(side) && !isAimedAt && 'also inside it'}
        />
      </div>
    {/if}
  {/each}
  <LastingField bind:lasting={values.lasting} startsSecret={result.isSecret} />

  {#snippet controls()}
    <div class="columns">
      {#if isOpen}
        <button
          type="button"
          class="quiet"
          title="It waits, and nothing is recorded"
          onclick={() => agenda.putOff()}
        >
          Later
        </button>
      {/if}
      <button type="button" onclick={() => casting.correct(castId)}>Correct</button>
      <button class="primary" data-default>Done</button>
    </div>
  {/snippet}
</PanelForm>

<style>
  .told {
    margin-bottom: 0.7rem;
  }
</style>
