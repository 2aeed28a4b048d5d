<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Star from '@lucide/svelte/icons/star';
  import { asName } from '#shared/format';
  import type { RecapLine } from '#shared/views/ledger';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import Choice from '../ui/Choice.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import RecapLineDialog from './RecapLineDialog.svelte';

  let { session, players = $bindable() }: { session: number; players: boolean } = $props();

  const recap = live('recap.lines', () => ({ session, players }));
  // An edit goes to the version whose lines are on screen, which may be a moment behind the choice.
  const version = $derived(recap.answered ?? { session, players });

  async function tick({ key, shown }: RecapLine, box: HTMLInputElement): Promise<void> {
    const done = await store.run('recap.tick', { ...version, key, box: 'shown', ticked: box.checked });
    if (!done) box.checked = shown;
  }

  const lead = ({ key, leads }: RecapLine): Promise<boolean> =>
    store.run('recap.tick', { ...version, key, box: 'leads', ticked: !leads });

  const add = (afterId: string): void => dialogs.open(RecapLineDialog, { ...version, afterId });
</script>

<section class="stack tight small" aria-label="Lines of the recap">
  <Choice
    compact
    label="Version"
    bind:value={players}
    options={[
      [true, 'The players’ version'],
      [false, 'Yours, with secrets'],
    ]}
  />
  <p class="muted">
    {players
      ? 'The players get what you change here, and your own version follows it.'
      : 'What you change here stays in your version. The players get none of it.'}
  </p>
  {#if recap.value}
    {const { lines, lastId } = $derived(recap.value)}
    <ul>
      {#each lines as line, index (`${version.players} ${line.key}`)}
        {const name = $derived(asName(line.text))}
        <li>
          {#if line.heading && line.heading !== lines[index - 1]?.heading}<h3>{line.heading}</h3>{/if}
          <div class="row line">
            <label class={['check grow', { muted: !line.shown }]}>
              <input
                type="checkbox"
                checked={line.shown}
                onchange={(event) => tick(line, event.currentTarget)}
              />
              <span>
                {line.text}
                {#if line.secret}<span class="tag">secret</span>{/if}
                {#if line.hasLapsed}
                  <span class="tag bad">its source changed: withheld until you save it again</span>
                {:else if line.isOutdated}
                  <span class="tag bad">changed since you reworded it</span>
                {:else if line.original !== null}
                  <span class="tag">{line.isPrivate ? 'reworded for you only' : 'reworded'}</span>
                {/if}
              </span>
            </label>
            <button
              class={['quiet compact icon', { muted: !line.leads }]}
              aria-label="Lead with: {name}"
              aria-pressed={line.leads}
              title="Lead with it, under What mattered"
              disabled={!line.shown}
              onclick={() => lead(line)}
            >
              <Star size={13} fill={line.leads ? 'currentColor' : 'none'} />
            </button>
            <button
              class="quiet compact icon muted"
              aria-label="Reword: {name}"
              title="Reword it"
              onclick={() => dialogs.open(RecapLineDialog, { ...version, line })}
            >
              <Pencil size={13} />
            </button>
            <button
              class="quiet compact icon muted"
              aria-label="Add a line after: {name}"
              title="Add a line after it"
              onclick={() => add(line.entryId)}
            >
              <Plus size={13} />
            </button>
          </div>
        </li>
      {/each}
    </ul>
    {#if lastId}
      <div><button class="compact" onclick={() => add(lastId)}>Add a line</button></div>
    {:else}
      <p class="muted">The players know nothing of this session yet.</p>
    {/if}
  {/if}
</section>

<style>
  h3 {
    margin-top: 0.5rem;
    font-size: inherit;
    font-weight: 620;
  }
  .line {
    align-items: start;
    gap: 0;
    padding: 0.1rem 0;
  }
  label {
    align-items: start;
    padding-top: 0.15rem;
  }
  input {
    flex: none;
    margin-top: 0.1rem;
  }
</style>
