<script lang="ts">
  import { dequal } from 'dequal';
  import type { HarmEntered } from '#shared/model/harm';
  import { notify } from '../../client/notices.svelte';
  import { getTable } from '../../client/table';
  import { fall, isSpent } from '../../harm/actions';
  import { FormDraft } from '../../ui/drafts/form-draft';
  import { getDrafts } from '../../ui/drafts/store.svelte';
  import { fieldProblem, onEnter } from '../../ui/forms';
  import { correctAtOnce } from '../model/quick-correction';
  import DealtFields from './DealtFields.svelte';

  /** What is entered becomes part of the cast, so that a correction takes it along. */
  let { castId, side = 0, recorded }: { castId: string; side?: number; recorded: HarmEntered[] } = $props();

  const table = getTable();
  const drafts = getDrafts();
  const name = $derived(`dealt ${castId} ${side}`);
  const kept = $derived(new FormDraft(drafts, name));
  let fields = $state<HTMLElement>();

  // As text, so that what is being set outlasts a change elsewhere in the campaign.
  const asText = $derived(JSON.stringify([name, recorded]));
  let dealt = $derived<HarmEntered[]>(JSON.parse(asText)[1]);
  const isChanged = $derived(!dequal(dealt, recorded));
  const spent = $derived(
    table.view.scene.tokens.filter(
      (token) => isSpent(token) && recorded.some(({ target }) => target.id === token.id),
    ),
  );

  async function deal(): Promise<void> {
    const problem = fieldProblem(fields);
    if (problem) return notify(problem, 'bad');
    if (!isChanged) return;
    const result = await correctAtOnce(castId, ({ sides }) =>
      Object.assign(sides[side]?.ruling ?? {}, { dealt }),
    );
    if (result.ok) kept.discard();
    else notify(result.reason, 'bad');
  }
</script>

{#if recorded.length > 0}
  {#key kept}
    <!-- svelte-ignore a11y_no_static_element_interactions -->
    <div bind:this={fields} data-draft={kept.name} {@attach kept.attach} onkeydown={onEnter(deal)}>
      <DealtFields bind:dealt />
    </div>
  {/key}
  <div class="wrap">
    <button type="button" class={['compact', { primary: isChanged }]} disabled={!isChanged} onclick={deal}>
      Deal the Harm
    </button>
    {#each spent as token (token.id)}
      <button type="button" class="compact bad" onclick={() => fall(token)}>
        <span class="clip">{token.name} falls?</span>
      </button>
    {/each}
  </div>
{/if}
