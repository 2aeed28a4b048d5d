<script lang="ts">
  import { dequal } from 'dequal';
  import type { HarmEntered } from '#shared/model/harm';
  import type { Result } from '#shared/result';
  import { notify } from '../../client/notices.svelte';
  import { getTable } from '../../client/table';
  import FallButtons from '../../harm/FallButtons.svelte';
  import { FormDraft } from '../../ui/drafts/form-draft';
  import { getDrafts } from '../../ui/drafts/store.svelte';
  import { fieldProblem, onEnter } from '../../ui/forms';
  import { getCasting } from '../model/casting.svelte';
  import { correctAtOnce } from '../model/quick-correction';
  import DealtFields from './DealtFields.svelte';

  interface Props {
    castId: string;
    side?: number;
    /** What is entered becomes part of the cast, so that a correction takes it along. */
    recorded: HarmEntered[];
    /** Why healing did less than was entered. */
    wasted: string[];
  }

  let { castId, side = 0, recorded, wasted }: Props = $props();

  const table = getTable();
  const casting = getCasting();
  const drafts = getDrafts();
  const name = $derived(`dealt ${castId} ${side}`);
  const kept = $derived(new FormDraft(drafts, name));
  let fields = $state<HTMLElement>();

  // As text, so that what is being set outlasts a change elsewhere in the campaign.
  const asText = $derived(JSON.stringify([name, recorded]));
  let dealt = $derived<HarmEntered[]>(JSON.parse(asText)[1]);
  const isChanged = $derived(!dequal(dealt, recorded));
  const harmed = $derived(
    table.view.scene.tokens.filter(({ id }) => recorded.some(({ target }) => target.id === id)),
  );

  /** Holds on to what is entered now, as the result may have gone by the time that it is sent. */
  function entered(): () => Promise<Result<unknown>> {
    const now = { castId, side, dealt, kept };
    return async () => {
      const result = await correctAtOnce(now.castId, ({ sides }) =>
        Object.assign(sides[now.side]?.ruling ?? {}, { dealt: now.dealt }),
      );
      if (result.ok) now.kept.discard();
      return result;
    };
  }

  async function deal(): Promise<void> {
    const problem = fieldProblem(fields);
    if (problem) return notify(problem, 'bad');
    const result = isChanged ? await entered()() : null;
    if (result?.ok === false) notify(result.reason, 'bad');
  }

  // Going on to the next turn or spell deals what was entered. An undone cast refuses that, and keeps its draft.
  let undealt: { send: ReturnType<typeof entered>; fields: HTMLElement | undefined } | null = null;
  $effect(() => {
    void name;
    return () => {
      if (!undealt || fieldProblem(undealt.fields) || casting.correctingId) return;
      void undealt.send().then(({ ok }) => ok && notify('The Harm that you entered was dealt.'));
    };
  });
  $effect(() => void (undealt = isChanged ? { send: entered(), fields } : null));
</script>

{#if recorded.length > 0}
  {#key kept}
    <!-- svelte-ignore a11y_no_static_element_interactions -->
    <div bind:this={fields} data-draft={kept.name} {@attach kept.attach} onkeydown={onEnter(deal)}>
      <DealtFields bind:dealt />
    </div>
  {/key}
  {#each isChanged ? [] : wasted as line, index (index)}<p class="small fire">{line}.</p>{/each}
  <div class="wrap">
    <button type="button" class={['compact', { primary: isChanged }]} disabled={!isChanged} onclick={deal}>
      Deal the Harm
    </button>
    {#each harmed as token (token.id)}<FallButtons {token} isNamed />{/each}
  </div>
{/if}
