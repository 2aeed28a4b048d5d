<script lang="ts">
  import { dequal } from 'dequal';
  import type { WellspringRuling } from '#shared/model/wellspring';
  import type { Line } from '#shared/views/ledger';
  import { correctAtOnce } from '../../../cast/model/quick-correction';
  import { notify } from '../../../client/notices.svelte';
  import { FormDraft } from '../../../ui/drafts/form-draft';
  import { getDrafts } from '../../../ui/drafts/store.svelte';
  import { prompt } from '../../../ui/prompt';
  import type { LastCastOf } from '../../../cast/model/system';
  import DealtFields from './DealtFields.svelte';

  let { cast }: { cast: LastCastOf<'wellspring'> } = $props();

  const complicate = ({ id }: Line): void =>
    prompt({
      draft: `complication ${id}`,
      title: 'It takes effect, but…',
      label: 'Complication',
      action: 'Record',
      submit: (text) =>
        correctAtOnce(
          id,
          (corrected) => corrected.system === 'wellspring' && (corrected.sides[0].ruling.complication = text),
        ),
    });

  // As text, so that what is being set outlasts a change elsewhere in the campaign.
  const recorded = $derived(JSON.stringify([cast.line.id, cast.dealt]));
  let dealt = $derived<WellspringRuling['dealt']>(JSON.parse(recorded)[1]);

  const drafts = getDrafts();
  const name = $derived(`dealt ${cast.line.id}`);
  const kept = $derived(new FormDraft(drafts, name));

  async function deal(): Promise<void> {
    const result = await correctAtOnce(
      cast.line.id,
      (corrected) => corrected.system === 'wellspring' && (corrected.sides[0].ruling.dealt = dealt),
    );
    if (result.ok) kept.discard();
    else notify(result.reason, 'bad');
  }
</script>

{#if cast.slippage}<p class="bad">{cast.slippage}</p>{/if}
{#if cast.risks}<p><span class="muted">The Risks</span> <b>{cast.risks}</b></p>{/if}
{#if cast.complication}
  <p class="small">{cast.complication}</p>
{:else if cast.outcome === 'partial'}
  <button type="button" class="compact primary" onclick={() => complicate(cast.line)}>
    Record the complication
  </button>
{/if}
{#key kept}<div class="dealt" data-draft={kept.name} {@attach kept.attach}>
    <DealtFields bind:dealt />
  </div>{/key}
{#if !dequal(dealt, cast.dealt)}<button type="button" class="compact primary" onclick={deal}>
    Deal the Harm
  </button>{/if}

<style>
  .dealt {
    display: contents;
  }
</style>
