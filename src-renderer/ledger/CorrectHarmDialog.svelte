<script lang="ts">
  import { untrack } from 'svelte';
  import type { Input } from '#shared/contract';
  import type { EntryLine } from '#shared/views/ledger';
  import LooseEnds from '../cast/LooseEnds.svelte';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { chosenHarm, keyOf, noAnswer } from '../harm/answer';
  import HarmRows from '../harm/HarmRows.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** The line of a blow, or of a firing's record. */
  let { line }: { line: EntryLine } = $props();

  const { id: entryId, harm } = untrack(() => line);
  const recorded = harm?.dealt ?? [];
  const question = {
    rows: recorded.map(({ target }) => ({ target, isAimedAt: false })),
    likely: recorded[0] ?? null,
  };
  const amounts = Object.fromEntries(recorded.map(({ target, amount }) => [keyOf(target), Math.abs(amount)]));
  let answer = $state({ ...noAnswer(), amounts });
  let text = $state(harm?.text ?? '');
  let mendIds = $state<string[]>([]);

  function corrected(): Input<'harm.correct'> {
    const dealt = chosenHarm(question, answer).map(({ target, amount, kind }) => ({ target, amount, kind }));
    return { entryId, dealt, text, mendIds };
  }
  const looseEnds = live('harm.looseEnds', corrected);
</script>

<Dialog
  draft="correct-harm {entryId}"
  title="Correct the Harm"
  action="Correct it"
  submit={() => store.send('harm.correct', corrected())}
>
  <p class="muted">{line.subject} {line.text}</p>
  <HarmRows {question} bind:answer isOpenToAll isPast />
  <label class="field">
    <span>{line.kind === 'spell' ? 'What happened' : 'From what'}</span><input
      name="text"
      bind:value={text}
      dir="auto"
    />
  </label>
  <LooseEnds looseEnds={looseEnds.value ?? []} bind:mendIds />
</Dialog>
