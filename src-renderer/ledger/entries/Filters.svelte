<script lang="ts">
  import { capital, distinct } from '#shared/format/text';
  import type { Kind } from '#shared/model/ledger';
  import { getTable } from '../../client/table';
  import { ALL_SYSTEMS, systemsInUse } from '../../systems';
  import { getReading } from '../reading.svelte';

  const KINDS: Record<Kind, string> = {
    cast: 'Casts',
    spell: 'Triggers and endings',
    character: 'Characters',
    source: 'Sources',
    alteration: 'Standing Alterations',
    clock: 'The clock',
    note: 'Notes',
    session: 'Sessions and scenes',
    setup: 'Map and settings',
  };

  const table = getTable();
  const reading = getReading();
  const { filter } = $derived(reading);

  const systems = $derived(systemsInUse(table));
  const unusedKinds = $derived<string[]>(
    ALL_SYSTEMS.flatMap(({ id, ledger }) => (table.uses(id) ? [] : ledger.kinds)),
  );
  const outcomes = $derived(distinct(systems.flatMap(({ ledger }) => ledger.outcomes)));

  /** Every `setup` entry is housekeeping, which is hidden by default, so choosing that kind shows it. */
  function chooseKind(kind: Kind | null): void {
    filter.kind = kind;
    if (kind === 'setup') filter.housekeeping = true;
  }
</script>

<div class="wrap small" role="group" aria-label="Filters">
  <select name="character" aria-label="Character" bind:value={filter.characterId}>
    <option value={null}>Everyone</option>
    {#each table.view.characters as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  {#if systems.length > 1}
    <select name="system" aria-label="System" bind:value={filter.system}>
      <option value={null}>{systems.length === 2 ? 'Both systems' : 'Every system'}</option>
      {#each systems as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <select name="kind" aria-label="Kind" bind:value={() => filter.kind, chooseKind}>
    <option value={null}>Every kind</option>
    {#each Object.entries(KINDS).filter(([kind]) => !unusedKinds.includes(kind)) as [kind, label] (kind)}<option
        value={kind}
      >
        {label}
      </option>{/each}
  </select>
  <select name="outcome" aria-label="Outcome" bind:value={filter.outcome}>
    <option value={null}>Any outcome</option>
    {#each outcomes as outcome (outcome)}<option value={outcome}>{capital(outcome)}</option>{/each}
  </select>
  <label class="check">
    <input type="checkbox" name="every-session" bind:checked={reading.isEverySession} />Every session
  </label>
  <label class="check">
    <input type="checkbox" name="housekeeping" bind:checked={filter.housekeeping} />Moves and edits
  </label>
  <label class="check" title="Also what a correction has left with nothing to act on">
    <input type="checkbox" name="undone" bind:checked={filter.undone} />What was undone
  </label>
</div>

<style>
  .wrap {
    padding: 0.1rem calc(var(--margin) + 0.9rem) 0.5rem;
  }
  select {
    width: 8.6rem;
  }
  .check {
    margin-left: 0.3rem;
  }
</style>
