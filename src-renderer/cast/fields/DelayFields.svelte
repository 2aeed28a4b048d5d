<script lang="ts">
  import Remove from '../../ui/Remove.svelte';
  import Term from '../../ui/Term.svelte';
  import type { Spell } from '../model/spell.svelte';
  import DelayBox from './DelayBox.svelte';

  /** `help` is what the system has to say about conditions. */
  let { spell, help }: { spell: Spell; help?: string } = $props();
  const { draft } = $derived(spell);
</script>

{#if draft.delay}
  <div class="part" role="group" aria-label="Delay">
    <div class="row">
      <h3 class="caption grow">Delayed, on <Term name="Conditions" /></h3>
      <Remove label="Cast at once instead" onclick={() => (draft.delay = null)} />
    </div>
    {#if help}<p class="small muted">{help}</p>{/if}
    <DelayBox bind:delay={draft.delay} makerId={draft.casterId} />
  </div>
{/if}
