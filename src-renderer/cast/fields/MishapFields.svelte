<script lang="ts" module>
  import type { Mishap } from '#shared/model/harm';
  import { refuse } from '#shared/result';

  /** Only what the Director has changed. */
  export type MishapAnswer = Partial<Mishap & { happens: boolean }>;

  function filledIn(likely: Mishap, answer: MishapAnswer): Required<MishapAnswer> {
    const { complication = likely.complication, severe = likely.severe } = answer;
    return { complication, severe, happens: answer.happens ?? complication.trim() !== '' };
  }

  export function chosenMishap(likely: Mishap, answer: MishapAnswer): Mishap {
    const { happens, complication, severe } = filledIn(likely, answer);
    if (happens && complication.trim() === '') refuse('Say what goes wrong, or untick the Risk.');
    return { complication: happens ? complication : '', severe };
  }
</script>

<script lang="ts">
  let { question, answer = $bindable() }: { question: Mishap & { atStake: string }; answer: MishapAnswer } =
    $props();

  const { happens, complication, severe } = $derived(filledIn(question, answer));

  function write(text: string): void {
    answer.complication = text;
    delete answer.happens;
  }
</script>

<div class="part">
  <label class="check">
    <input type="checkbox" name="happens" bind:checked={() => happens, (is) => (answer.happens = is)} />The
    Risk happens
  </label>
  <textarea
    bind:value={() => complication, write}
    class={{ muted: !happens }}
    name="complication"
    aria-label="What goes wrong"
    placeholder="None was agreed. Say what goes wrong."
    rows="1"
    dir="auto"></textarea>
</div>
<div class="part">
  <label class="check">
    <input type="checkbox" name="severe" bind:checked={() => severe, (is) => (answer.severe = is)} />It is a
    Severe Complication
  </label>
  <p class={['small', question.atStake ? 'bad' : 'muted']}>
    {question.atStake || 'No Harm, as it drew on no Source'}
  </p>
</div>

<style>
  p {
    margin-left: 1.55rem;
  }
  textarea {
    display: block;
    width: calc(100% - 1.15rem);
    min-height: 24px;
    max-height: 7rem;
    margin-left: 1.15rem;
    padding: 0.1rem 0.35rem;
    border-color: transparent;
    background: none;
    resize: none;
    field-sizing: content;
  }
  textarea:is(:hover, :focus) {
    border-color: var(--edge);
    background: var(--field);
  }
</style>
