<script lang="ts">
  import { duration, moment } from '#shared/format/time';
  import { attempt, type Result } from '#shared/result';
  import { DAY, HOUR, MINUTE } from '#shared/time';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { systemsInUse } from '../systems';
  import Dialog from '../ui/Dialog.svelte';
  import { readSpan } from './span';

  const table = getTable();

  const PRESETS = [10, MINUTE, 10 * MINUTE, HOUR, 4 * HOUR, DAY, 7 * DAY];

  let wakefulIds = $state<string[]>([]);
  const rests = systemsInUse(table).some(({ character }) => character.restores);
  let text = $state('');
  const clock = $derived(table.view.clock);

  const read = (): number => readSpan(text, clock);
  const amount = $derived(attempt(read));
  const advance = (seconds: number): Promise<Result<unknown>> =>
    store.send('clock.advance', { seconds, wakefulIds });
</script>

<Dialog draft="advance" title="Advance the clock" width={42} action="Advance" submit={() => advance(read())}>
  {#snippet children(finish)}
    <div class="wrap">
      {#each PRESETS as seconds (seconds)}
        <button type="button" onclick={() => finish(() => advance(seconds))}>{duration(seconds)}</button>
      {/each}
    </div>
    <label class="field">
      <span>By, or until</span><input
        name="span"
        bind:value={text}
        required
        placeholder="3 days, 1h 30m, 18:00, or Day 9, 06:00"
      />
    </label>
    <p class="muted">
      {amount.ok ? `From ${moment(clock)} to ${moment(clock + amount.value)}.` : `It is ${moment(clock)}.`} The
      clock stops early if a spell fires.
    </p>
    {#if rests && table.present.length > 0}
      <details>
        <summary>
          Over a day or more, everyone sleeps and is rested, but for the fallen and those ticked here
        </summary>
        <div class="wrap">
          {#each table.present.filter(({ fallen }) => !fallen) as { id, name } (id)}<label class="check">
              <input type="checkbox" name="wakeful" value={id} bind:group={wakefulIds} />{name}
            </label>{/each}
        </div>
      </details>
    {/if}
    {#if rests && table.view.due.pause?.sleepers.length && !table.view.due.pause.passing}<p class="fire">
        This ends the interrupted sleep, with no one rested.
      </p>{/if}
  {/snippet}
</Dialog>
