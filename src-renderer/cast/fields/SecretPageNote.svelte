<script lang="ts">
  import { tick } from 'svelte';
  import type { PanelQuote } from '#shared/views/systems';
  import { watchFocus } from '../../ui/focus';
  import type { Spell } from '../model/spell.svelte';

  let { spell, quote }: { spell: Spell; quote: PanelQuote | null } = $props();

  const page = $derived(spell.givesAway(quote));

  async function answer(isSecret: boolean): Promise<void> {
    const rescueFocus = watchFocus();
    if (isSecret) spell.draft.secret = true;
    else spell.openedPage = page;
    await tick();
    rescueFocus();
  }
</script>

{#if page}
  <p class="row small normality" role="status" aria-label="Secret page">
    <span class="grow"><b dir="auto">{page}</b> is secret.</span>
    <button type="button" class="compact" onclick={() => answer(true)}>Keep it secret</button>
    <button type="button" class="compact" onclick={() => answer(false)}>In the open</button>
  </p>
{/if}
