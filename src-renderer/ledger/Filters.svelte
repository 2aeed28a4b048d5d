<script lang="ts">
  import { capital, distinct } from '#shared/format';
  import type { Kind, LedgerFilter } from '#shared/model/ledger';
  import { getTable } from '../client/table';
  import { ALL_SYSTEMS, systemsInUse } from '../systems';
  import JoinSession from './JoinSession.svelte';
  import SessionSelect from './SessionSelect.svelte';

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

  let { filter = $bindable() }: { filter: LedgerFilter } = $props();

  const table = getTable();

  const systems = $derived(systemsInUse(table));
  const unusedKinds = $derived<string[]>(
    ALL_SYSTEMS.flatMap(({ id, ledger }) => (table.uses(id) ? [] : ledger.kinds)),
  );
  const outcomes = $derived(distinct(systems.flatMap(({ ledger }) => ledger.outcomes)));

  /** All that is of the last kind is housekeeping. */
  function chooseKind(kind: Kind | null): void {
    filter.kind = kind;
    if (kind === 'setup') filter.housekeeping = true;
  }
</script>

<div class="wrap small">
  <SessionSelect bind:session={filter.session} />
  <select aria-label="Character" bind:value={filter.characterId}>
    <option value={null}>Everyone</option>
    {#each table.view.characters as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  {#if systems.length > 1}
    <select aria-label="System" bind:value={filter.system}>
      <option value={null}>{systems.length === 2 ? 'Both systems' : 'Every system'}</option>
      {#each systems as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <select aria-label="Kind" bind:value={() => filter.kind, chooseKind}>
    <option value={null}>Every kind</option>
    {#each Object.entries(KINDS).filter(([kind]) => !unusedKinds.includes(kind)) as [kind, label] (kind)}<option
        value={kind}
      >
        {label}
      </option>{/each}
  </select>
  <select aria-label="Outcome" bind:value={filter.outcome}>
    <option value={null}>Any outcome</option>
    {#each outcomes as outcome (outcome)}<option value={outcome}>{capital(outcome)}</option>{/each}
  </select>
  <label class="check"><input type="checkbox" bind:checked={filter.housekeeping} />Housekeeping</label>
  <label class="check"><input type="checkbox" bind:checked={filter.undone} />Undone or moot</label>
  <JoinSession bind:session={filter.session} />
</div>

<style>
  .wrap :global(select) {
    width: 8.6rem;
  }
  .check {
    margin-left: 0.3rem;
  }
</style>
