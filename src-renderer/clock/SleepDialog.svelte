<script lang="ts">
  import { joined } from '#shared/format/text';
  import { duration, moment } from '#shared/format/time';
  import { attempt, type Result } from '#shared/result';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { systemsInUse } from '../systems';
  import Dialog from '../ui/Dialog.svelte';
  import { afterTheFight } from '../fight/end';
  import { readSpan } from './span';

  const table = getTable();

  const { sleep: night } = table.view.rules.wellspring;
  let sleeperIds = $state(table.present.filter(({ fallen }) => !fallen).map(({ id }) => id));
  let text = $state('');
  let rests = $state(false);
  const clock = $derived(table.view.clock);

  const read = (): number => (text.trim() ? readSpan(text, clock) : night);
  const length = $derived(attempt(read));
  const seconds = $derived(length.ok ? length.value : night);
  const restoring = $derived(systemsInUse(table).filter(({ character }) => character.restores));
  const isShort = $derived(seconds < night && restoring.length > 0);
  const isRestful = $derived(length.ok && (!isShort || rests));
  const action = $derived(
    joined(
      [table.view.scene.fight ? 'End the fight and sleep' : 'Sleep', length.ok && duration(seconds)],
      ' ',
    ),
  );

  function sleep(): Promise<Result<unknown>> {
    const input = { sleeperIds, seconds: read(), rests };
    return afterTheFight(table, () => store.send('clock.sleep', input));
  }
</script>

<Dialog draft="sleep" title="Sleep" {action} width={30} submit={sleep}>
  <label class="field">
    <span>For, or until</span><input
      name="span"
      bind:value={text}
      placeholder="{duration(night)}, 90 min, or 06:00"
    />
  </label>
  {#if isShort}
    <label class="check">
      <input type="checkbox" name="rests" bind:checked={rests} />Count it as a night’s rest, though under {duration(
        night,
      )}
    </label>
  {/if}
  <p class="muted">
    {#if length.ok}Until {moment(clock + seconds)}.{/if}
    {#if isShort && !rests}<span class="fire">It restores nothing.</span>{/if}
    Who sleeps?
  </p>
  <div class="stack tight">
    {#each table.present as character (character.id)}
      {const { id, name } = $derived(character)}
      <label class="check">
        <input
          type="checkbox"
          name="sleeper"
          value={id}
          bind:group={sleeperIds}
          disabled={character.fallen}
        />
        <span class="grow clip">{name}</span>
        {#if character.fallen}<span class="bad small">fallen</span>{/if}
        {#each sleeperIds.includes(id) && isRestful ? restoring : [] as system (system.id)}
          {const restored = $derived(system.character.restores?.(character))}
          {#if restored}<span class="{system.tone} figure">{restored}</span>{/if}
        {/each}
      </label>
    {/each}
  </div>
</Dialog>
