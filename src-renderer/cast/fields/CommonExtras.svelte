<script lang="ts">
  import Remove from '../../ui/Remove.svelte';
  import Term from '../../ui/Term.svelte';
  import type { Spell } from '../model/spell.svelte';
  import DelayBox from './DelayBox.svelte';
  import OnTargetsFields from './OnTargetsFields.svelte';
  import Row from './Row.svelte';
  import SpellHarmFields from './SpellHarmFields.svelte';

  /** `help` is what the system has to say about conditions. */
  let { spell, help }: { spell: Spell; help?: string } = $props();
  const { draft } = $derived(spell);
</script>

{#if spell.shows('Harm or healing')}<SpellHarmFields bind:harm={draft.harm} />{/if}
{#if spell.shows('Effect on its targets')}<OnTargetsFields bind:onTargets={draft.onTargets} />{/if}
{#if spell.shows('Secret')}
  <Row label="Secret">
    <label class="check small muted">
      <input type="checkbox" name="secret" aria-label="Secret" bind:checked={draft.secret} />Keep it from the
      players
    </label>
  </Row>
{/if}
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
