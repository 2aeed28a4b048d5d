<script lang="ts" module>
  import type { NormalityDraft } from '#shared/model/normality';
  import type { CharacterView } from '#shared/views/table';
  import { Spell } from '../../../cast/model/spell.svelte';

  export interface Contender {
    caster: CharacterView;
    spell: Spell<NormalityDraft>;
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import type { Input } from '#shared/contract';
  import { dice, percent } from '#shared/format/text';
  import type { Side } from '#shared/model/normality';
  import { refuseToGiveAway } from '#shared/secret-page';
  import MoreMenu from '../../../cast/fields/MoreMenu.svelte';
  import Row from '../../../cast/fields/Row.svelte';
  import SecretPageNote from '../../../cast/fields/SecretPageNote.svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import { onScreen } from '../../../cast/model/on-screen';
  import { live } from '../../../client/live.svelte';
  import { getTable } from '../../../client/table';
  import CreatureBadge from '../../../map/CreatureBadge.svelte';
  import Remove from '../../../ui/Remove.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import CastFields from './CastFields.svelte';
  import DiceFields from './DiceFields.svelte';
  import { dispel, isCountermagic } from './drafting';
  import Opening from './Opening.svelte';
  import { sideOf } from './side';

  let { caster, spell, isNew, remove }: Contender & { isNew: boolean; remove: () => unknown } = $props();

  const table = getTable();
  const casting = getCasting();
  let element = $state<HTMLElement>();

  const { draft } = $derived(spell);
  const question = (): Input<'cast.quote'> => ({ draft, opposed: true });
  const asked = live('cast.quote', question);
  const quote = $derived(asked.value?.system === 'normality' ? asked.value : null);
  const problem = $derived(casting.spells.isBlank(draft) ? null : (quote?.problem ?? asked.reason));

  const others = $derived.by(() => {
    const first = table.view.active[0] ?? table.view.waiting[0];
    if (!first || isCountermagic(draft, caster)) return [];
    const panel = { caster, put: (other: Spell) => casting.spells.put(other) };
    return [{ label: 'Countermagic', run: () => dispel(panel, first.id) }];
  });

  /** Text on the cast panel that is not in the spell, and so is not in these fields. */
  const unread = $derived(casting.spells.unreadIn(draft));
  const leaveOut = (): unknown =>
    casting.spells.put(new Spell($state.snapshot(draft), { ...spell.trimmings, unread: null }), true);

  export async function side(): Promise<Side> {
    const shown = await onScreen(asked, question);
    refuseToGiveAway(shown.secretPage, spell.openedPage);
    return sideOf(draft, spell.dice, shown.seal);
  }

  onMount(() => {
    if (isNew) element?.querySelector<HTMLElement>('textarea, select')?.focus();
  });
</script>

<div bind:this={element} class="stack tight" role="group" aria-label={caster.name}>
  <div class="row">
    <CreatureBadge id={caster.id} />
    <h3 class="title grow clip">{caster.name}</h3>
    <MoreMenu {spell} {caster} {others} isOpposed />
    <Remove label="Take {caster.name} out" onclick={remove} />
  </div>
  <div class="grow">
    <Opening {spell} {caster} {quote} />
    <CastFields {spell} {caster} {quote} />
    <Row label="Volunteers">
      <span class="grow muted small">extra Normality</span>
      <Stepper name="extra {caster.id}" label="Extra volunteered" bind:value={draft.extra} />
    </Row>
  </div>
  {#if unread}
    <div class="row">
      <p class="grow fire small">On the cast panel: {unread}</p>
      <button type="button" class="compact" onclick={leaveOut}>Leave it out</button>
    </div>
  {:else if problem}
    <p class="fire small">{problem}</p>
  {/if}
  <p class="figure">
    {#if quote}{dice(quote.casting.dice)} against {quote.normality.dice}{/if}
    {#if quote?.odds}
      · <b>{percent(quote.odds.success)}</b> ·
      <span class="normality">{percent(quote.odds.shaken)} shaken</span>
    {/if}
  </p>
  <SecretPageNote {spell} {quote} />
  <DiceFields dice={spell.dice} />
</div>
