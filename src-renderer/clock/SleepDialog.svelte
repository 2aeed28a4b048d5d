<script lang="ts">
  import { duration, moment } from '#shared/format';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { systemsInUse } from '../systems';
  import Dialog from '../ui/Dialog.svelte';

  const table = getTable();

  const { sleep } = table.view.rules.wellspring;
  let sleeperIds = $state(table.present.filter(({ fallen }) => !fallen).map(({ id }) => id));
</script>

<Dialog
  draft="sleep"
  title="Sleep"
  action="Sleep {duration(sleep)}"
  width={26}
  submit={() => store.send('clock.sleep', { sleeperIds })}
>
  <p class="muted">Until {moment(table.view.clock + sleep)}. Who sleeps?</p>
  <div class="stack tight">
    {#each table.present as character (character.id)}
      {const { id, name } = $derived(character)}
      <label class="check">
        <input type="checkbox" value={id} bind:group={sleeperIds} />
        <span class="grow clip">{name}</span>
        {#if character.fallen}<span class="bad small">fallen</span>{/if}
        {#each sleeperIds.includes(id) ? systemsInUse(table) : [] as system (system.id)}
          {const restored = $derived(system.character.restores?.(character))}
          {#if restored}<span class="{system.tone} figure">{restored}</span>{/if}
        {/each}
      </label>
    {/each}
  </div>
</Dialog>
