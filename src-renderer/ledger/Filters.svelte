<script lang="ts">
  import type { Kind, LedgerFilter } from '#shared/model/ledger';
  import { store } from '../client/store.svelte';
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
    {#each store.table.characters as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  {#if store.table.systems.length > 1}
    <select aria-label="System" bind:value={filter.system}>
      <option value={null}>Both systems</option>
      <option value="wellspring">Wellspring</option>
      <option value="normality">Normality</option>
    </select>
  {/if}
  <select aria-label="Kind" bind:value={() => filter.kind, chooseKind}>
    <option value={null}>Every kind</option>
    {#each Object.entries(KINDS).filter(([kind]) => kind !== 'source' || store.uses('wellspring')) as [kind, label] (kind)}<option
        value={kind}
      >
        {label}
      </option>{/each}
  </select>
  <select aria-label="Outcome" bind:value={filter.outcome}>
    <option value={null}>Any outcome</option>
    <option value="success">Success</option>
    {#if store.uses('wellspring')}<option value="partial">Partial</option>{/if}
    <option value="failure">Failure</option>
  </select>
  <label class="check"><input type="checkbox" bind:checked={filter.housekeeping} />Housekeeping</label>
  <label class="check"><input type="checkbox" bind:checked={filter.undone} />Undone</label>
</div>

<style>
  .wrap :global(select) {
    width: 8.6rem;
  }
  .check {
    margin-left: 0.3rem;
  }
</style>
