<script lang="ts">
  import { duration, moment } from '#shared/format';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { sleep } = store.table.rules.wellspring;
  let sleeperIds = $state(store.present.filter(({ sheet }) => !sheet.npc).map(({ id }) => id));
</script>

<Dialog
  title="Sleep"
  action="Sleep {duration(sleep)}"
  width={26}
  submit={() => store.send('clock.sleep', { sleeperIds })}
>
  <p class="muted">Until {moment(store.table.clock + sleep)}. Who sleeps?</p>
  <div class="stack tight">
    {#each store.present as { id, name, wellspring } (id)}
      <label class="check">
        <input type="checkbox" value={id} bind:group={sleeperIds} />
        <span class="grow clip">{name}</span>
        {#if wellspring && sleeperIds.includes(id) && wellspring.thaums < wellspring.maximum}
          <span class="well figure">{wellspring.thaums} → {wellspring.maximum} Thaums</span>
        {/if}
      </label>
    {/each}
  </div>
</Dialog>
