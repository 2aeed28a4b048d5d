<script lang="ts">
  import { duration } from '#shared/format/time';
  import { dequal } from 'dequal';
  import { onMount } from 'svelte';
  import { blankTrap } from '#shared/blanks';
  import { TrapDraft } from '#shared/model/spell';
  import type { Result } from '#shared/result';
  import { getCasting } from './model/casting.svelte';
  import { takeTyping } from './model/on-screen';
  import { restored } from './model/restored';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import DelayBox from './fields/DelayBox.svelte';
  import OnTargetsFields from './fields/OnTargetsFields.svelte';
  import TextRow from './fields/TextRow.svelte';
  import Row from './fields/Row.svelte';
  import SpellHarmFields from './fields/SpellHarmFields.svelte';
  import { FormDraft } from '../ui/drafts/form-draft';
  import { getDrafts } from '../ui/drafts/store.svelte';
  import { spellDuration } from '../ui/formats';
  import { onEnter } from '../ui/forms';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import PanelForm from './PanelForm.svelte';

  let { hidden, restart }: { hidden: boolean; restart: () => unknown } = $props();

  const table = getTable();
  const casting = getCasting();

  const kept = new FormDraft<TrapDraft>(getDrafts(), 'trap', true);
  const trap = $state({ ...blankTrap(), ...restored(TrapDraft, kept.values) });
  $effect(() => kept.keep(dequal($state.snapshot(trap), blankTrap()) ? undefined : trap));

  function discard(): void {
    kept.discard();
    restart();
  }

  async function enter(): Promise<Result<unknown>> {
    await takeTyping(casting.form.element);
    const result = await store.send('spell.prepare', trap);
    if (!result.ok) return result;
    kept.discard();
    casting.agenda.putOff();
    return result;
  }

  const toConditions = onEnter(() => casting.conditionField.element?.focus());

  onMount(() => casting.form.element?.querySelector('textarea')?.focus());
</script>

<PanelForm
  {hidden}
  {kept}
  discard={kept.isRestored ? discard : null}
  submit={enter}
  declared={JSON.stringify(trap)}
  problem={null}
>
  {#snippet head()}
    <h2 class="title grow clip">A trap, already laid</h2>
    <button type="button" onclick={() => casting.agenda.putOff()}>Cancel</button>
  {/snippet}

  <TextRow
    name="effect"
    label="Effect"
    placeholder="what it does, as the players may learn it"
    bind:value={trap.effect}
    onkeydown={toConditions}
  />
  <h3 class="caption part">Conditions</h3>
  <DelayBox bind:delay={trap.delay} makerId={trap.makerId} />
  <SpellHarmFields bind:harm={trap.harm} />
  <Row label="Lasts">
    <ParsedInput name="lasts" aria-label="Lasts" bind:value={trap.seconds} format={spellDuration(duration)} />
  </Row>
  <Row label="Laid by">
    <select name="maker" aria-label="Laid by" bind:value={trap.makerId}>
      <option value={null}>No one</option>
      {#each table.present as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </Row>
  {#if trap.seconds !== 0}<OnTargetsFields bind:onTargets={trap.onTargets} />{/if}
  {#if table.uses('normality')}
    <Row label="Things">
      <span class="grow muted small">for countermagic</span>
      <Stepper name="things" label="Things" bind:value={trap.things} />
    </Row>
  {/if}

  {#snippet figures()}<p class="muted small">
      It has no roll and no cost, and is in no recap until it fires.
    </p>{/snippet}

  {#snippet controls()}
    <div class="row">
      <label class="check grow">
        <input type="checkbox" name="secret" bind:checked={trap.secret} />Secret
      </label>
      <button class="primary go">Enter it as laid</button>
    </div>
  {/snippet}
</PanelForm>
