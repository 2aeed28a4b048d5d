<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { onMount, tick } from 'svelte';
  import { capital } from '#shared/format';
  import type { Draft } from '#shared/model/systems';
  import { getCasting } from '../casting/casting.svelte';
  import { TableDice } from '../casting/table-dice.svelte';
  import { actionItems, keysText, perform, registerActions } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { systemOf, SYSTEMS, systemsInUse } from '../systems';
  import Odds from '../systems/normality/cast/Odds.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dice from '../ui/Dice.svelte';
  import { attemptSubmit } from '../ui/forms';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { overlays } from '../ui/overlays';
  import { prompt } from '../ui/prompt';
  import LastCast from './LastCast.svelte';

  let { hidden }: { hidden: boolean } = $props();

  const table = getTable();
  const casting = getCasting();

  const { caster, draft } = $derived(casting);
  const asked = live('cast.quote', () => draft && { draft, opposed: false });
  const quote = $derived(asked.value?.system === draft?.system ? asked.value : null);
  const identity = $derived(`${caster?.id} ${draft?.system} ${casting.edition}`);
  const dice = $derived.by(() => {
    void identity;
    return new TableDice();
  });
  const resting = $derived(casting.untouched && table.view.lastCast);

  let foot = $state<HTMLElement>();
  let busy = false;
  // A refusal stands until the spell or its dice change.
  const asDeclared = $derived(JSON.stringify([draft, dice.pools, dice.as, store.revision]));
  let refused = $state<{ reason: string; when: string } | null>(null);
  const refusal = $derived(refused?.when === asDeclared ? refused.reason : null);
  const problem = $derived(refusal ?? asked.reason ?? (casting.untouched ? null : quote?.problem));

  const alternatives = $derived(
    systemsInUse(table).flatMap(({ cast }) => cast.alternatives(table.view, casting)),
  );

  async function cast(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const cast = draft;
    if (!cast || busy || hidden) return;
    busy = true;
    const reason = await attemptSubmit(
      () => systemOf(cast).cast.send(cast, dice),
      event.currentTarget,
    ).finally(() => (busy = false));
    if (reason !== null) return void (refused = { reason, when: asDeclared });
    casting.clear(cast);
    await tick();
    if (!overlays.any) foot?.querySelector<HTMLElement>('[data-result]')?.focus();
  }

  async function offer(): Promise<void> {
    await casting.loading;
    const offered = draft;
    if (!offered || hidden) return;
    const reason = await attemptSubmit(
      () => store.send('players.offer', { draft: offered }),
      casting.form.element ?? undefined,
    );
    refused = reason === null ? null : { reason, when: asDeclared };
  }

  onMount(() => registerActions({ offer }, undefined));

  // Enter casts only from the dice, so that it cannot by accident. Escape hands the keys back to the shortcuts.
  function onkeydown(event: KeyboardEvent): void {
    const { target, key } = event;
    if (
      !(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) ||
      event.defaultPrevented
    )
      return;
    if (
      key === 'Enter' &&
      !event.ctrlKey &&
      !event.metaKey &&
      !(target instanceof HTMLInputElement && foot?.contains(target))
    )
      event.preventDefault();
    if (key === 'Escape') target.blur();
  }

  function spellMenu(draft: Draft): MenuItem[][] {
    const name = draft.delay?.name || draft.effect || systemOf(draft).cast.fallbackName(draft);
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
    {const { Fields, Odds, Dice } = $derived(systemOf(draft).cast)}
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
    <form
      {@attach casting.form.attach}
      data-cast
      novalidate
      onsubmit={cast}
      {onkeydown}
      oninput={() => (refused = null)}
    >
      <div class="row head">
        <h2 class="title grow clip">{caster.name} casts</h2>
        <button
          type="button"
          title="Show this spell and its price on the players’ screen ({keysText('Mod+P')})"
          disabled={casting.untouched}
          onclick={offer}
        >
          Offer
        </button>
        <Menu groups={spellMenu(draft)}>Saved spells <ChevronDown size={13} /></Menu>
      </div>
      <div class="stack scroll body">
        {#if casting.practised.length > 1}
          <Choice
            compact
            label="Kind of magic"
            bind:value={() => draft.system, (system) => casting.select(caster.id, system)}
            options={casting.practised.map((each) => [each, SYSTEMS[each].name] as const)}
          />
        {/if}
        {#key identity}
          <Fields bind:draft={() => draft, () => {}} {caster} {quote} {alternatives} />
        {/key}
      </div>
      <div class="stack tight foot" bind:this={foot}>
        {#if store.snapshot?.players.offer}
          <p class="row small" role="status" aria-label="On offer">
            <span class="grow clip"><b class="fire">On offer</b> {store.snapshot.players.offer}</span>
            <button type="button" class="compact" onclick={() => perform('withdraw')}>Withdraw</button>
          </p>
        {/if}
        {#if resting}
          <LastCast cast={resting} />
        {:else if quote}
          <Odds {quote} />
        {/if}
        {#if problem}<p
            class={['small', { bad: refusal, fire: !refusal }]}
            role={refusal ? 'alert' : 'status'}
          >
            {problem}
          </p>{/if}
        <Dice {dice}>
          <button class="primary">
            {capital(`${dice.entered ? '' : 'roll and '}${draft.delay ? 'lay' : 'cast'}`)}
          </button>
        </Dice>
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
