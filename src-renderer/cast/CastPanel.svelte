<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { tick } from 'svelte';
  import { capital } from '#shared/format';
  import type { Draft } from '#shared/model/spell';
  import type { Result } from '#shared/result';
  import { casting } from '../casting/casting.svelte';
  import { TableDice } from '../casting/table-dice.svelte';
  import { live } from '../client/live.svelte';
  import { actionItems, perform } from '../client/perform';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import DiceFields from '../declaration/DiceFields.svelte';
  import NormalityFields from '../systems/normality/cast/NormalityFields.svelte';
  import NormalityOdds from '../systems/normality/cast/NormalityOdds.svelte';
  import OpposedDialog from '../systems/normality/cast/OpposedDialog.svelte';
  import WellspringFields from '../systems/wellspring/cast/WellspringFields.svelte';
  import WellspringOdds from '../systems/wellspring/cast/WellspringOdds.svelte';
  import Choice from '../ui/Choice.svelte';
  import { attemptSubmit } from '../ui/forms';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { prompt } from '../ui/prompt';
  import LastCast from './LastCast.svelte';

  let { hidden }: { hidden: boolean } = $props();

  const { caster, draft } = $derived(casting);
  const asked = live('cast.quote', () => draft && { draft, extra: 0 });
  live('players.weigh', () => ({ draft: casting.untouched ? null : draft }));
  const quote = $derived(asked.value?.system === draft?.system ? asked.value : null);
  const identity = $derived(`${caster?.id} ${draft?.system} ${casting.edition}`);
  const dice = $derived.by(() => {
    void identity;
    return new TableDice();
  });
  const resting = $derived(casting.untouched && store.table.lastCast);

  let form = $state<HTMLFormElement>();
  let busy = false;
  // A refusal stands until the spell or its dice change.
  const asDeclared = $derived(JSON.stringify([draft, dice.casting, dice.normality, dice.as, store.revision]));
  let refused = $state<{ reason: string; when: string } | null>(null);
  const refusal = $derived(refused?.when === asDeclared ? refused.reason : null);
  const problem = $derived(refusal ?? asked.reason ?? (casting.untouched ? null : quote?.problem));

  const send = (draft: Draft): Promise<Result<unknown>> =>
    draft.system === 'wellspring'
      ? store.send('cast.wellspring', { draft, dice: dice.read('casting') })
      : store.send('cast.normality', { sides: [dice.side(draft, 0)] });

  async function cast(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const cast = draft;
    if (!cast || busy || hidden) return;
    busy = true;
    const reason = await attemptSubmit(() => send(cast), form).finally(() => (busy = false));
    if (reason !== null) return void (refused = { reason, when: asDeclared });
    casting.clear(cast);
    await tick();
    if (!document.querySelector('[role=dialog]')) form?.querySelector<HTMLElement>('[data-result]')?.focus();
  }

  // Enter casts only from the dice, so that it cannot by accident. Escape hands the keys back to the shortcuts.
  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (
      !(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) ||
      event.defaultPrevented
    )
      return;
    if (key === 'Enter' && !event.ctrlKey && !event.metaKey && !('dice' in target.dataset))
      event.preventDefault();
    if (key === 'Escape') target.blur();
  }

  function spellMenu(draft: Draft): MenuItem[][] {
    const name =
      draft.delay?.name || draft.effect || (draft.system === 'wellspring' ? draft.words.trim() : '');
    const save = (): void =>
      prompt({
        title: 'Save this spell',
        label: 'Name',
        action: 'Save',
        value: name,
        submit: (name) => store.send('character.saveSpell', { name, draft }),
      });
    return [
      caster?.saved.map(({ id, name }) => ({ label: name, run: () => casting.load(id) })) ?? [],
      [
        ...actionItems(['castAgain']),
        ...(casting.displaced
          ? [{ label: 'What was on the panel before', run: () => casting.bringBack() }]
          : []),
      ],
      casting.untouched
        ? []
        : [
            { label: 'Save this spell', run: save },
            { label: 'Clear the panel', run: () => casting.clear(draft) },
          ],
    ];
  }
</script>

<section class="panel" aria-label="Cast panel" {hidden} aria-busy={asked.stale}>
  {#if caster && draft}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <form bind:this={form} data-cast novalidate onsubmit={cast} {onkeydown} oninput={() => (refused = null)}>
      <div class="row head">
        <h2 class="title grow clip">{caster.name} casts</h2>
        <Menu groups={spellMenu(draft)}>Saved spells <ChevronDown size={13} /></Menu>
      </div>
      <div class="stack scroll body">
        {#if casting.systems.length > 1 && caster.sheet.normality}
          <Choice
            compact
            label="Kind of magic"
            bind:value={() => draft.system, (system) => casting.select(caster.id, system)}
            options={casting.systems.map((each) => [each, capital(each)] as const)}
          />
        {/if}
        {#key identity}
          {#if draft.system === 'wellspring'}
            <WellspringFields
              bind:draft={() => draft, () => {}}
              quote={quote?.system === 'wellspring' ? quote : null}
            />
          {:else}
            <NormalityFields
              bind:draft={() => draft, () => {}}
              {caster}
              quote={quote?.system === 'normality' ? quote : null}
            />
          {/if}
        {/key}
      </div>
      <div class="stack tight foot">
        {#if resting}
          <LastCast cast={resting} />
        {:else if quote?.system === 'wellspring'}
          <WellspringOdds {quote} />
        {:else if quote}
          <NormalityOdds {quote} />
        {/if}
        {#if problem}<p
            class={['small', { bad: refusal, fire: !refusal }]}
            role={refusal ? 'alert' : 'status'}
          >
            {problem}
          </p>{/if}
        <DiceFields {dice} system={draft.system}>
          {#if draft.system === 'normality'}
            <button type="button" onclick={() => screen.open(OpposedDialog, {})}>Opposed…</button>
          {/if}
          <button class="primary">
            {capital(`${dice.entered ? '' : 'roll and '}${draft.delay ? 'lay' : 'cast'}`)}
          </button>
        </DiceFields>
      </div>
    </form>
  {:else}
    <div class="empty stack">
      {#if caster}
        <h2 class="title">{caster.name} has no magic</h2>
        <p>Choose another caster, or give them some on their sheet.</p>
      {:else}
        <h2 class="title">No one to cast yet</h2>
        <p>Add a character, and their spells are declared, priced and rolled here.</p>
        <button class="primary" onclick={() => perform('addCharacter')}>Add the first character</button>
      {/if}
    </div>
  {/if}
</section>

<style>
  .panel {
    display: flex;
    flex: none;
    width: 26.5rem;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .head {
    padding: 0.65rem 0.85rem 0.4rem;
  }
  h2 {
    line-height: 1.3;
  }
  .body {
    flex: 1;
    gap: 0.4rem;
    padding: 0.1rem 0.85rem 0.5rem;
  }
  .foot {
    padding: 0.55rem 0.85rem 0.7rem;
    border-top: 1px solid var(--line);
  }
  .foot .primary {
    min-height: 2.5rem;
    padding-inline: 1rem;
  }
</style>
