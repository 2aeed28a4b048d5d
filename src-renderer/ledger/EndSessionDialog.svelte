<script lang="ts">
  import { joined } from '#shared/format/text';
  import { refuse, type Result } from '#shared/result';
  import type { Untold } from '#shared/views/ledger';
  import type { CharacterView } from '#shared/views/table';
  import { copyExport } from '../client/files';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { afterTheFight } from '../fight/end';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import { systemsInUse } from '../systems';
  import Dialog from '../ui/Dialog.svelte';
  import { optional, whole } from '../ui/formats';
  import { figureProblem } from '../ui/forms';
  import ParsedInput from '../ui/ParsedInput.svelte';
  import UntoldList from '../unmet/UntoldList.svelte';
  import { getReading } from './reading.svelte';

  let { untold }: { untold: Untold[] } = $props();

  const table = getTable();
  const reading = getReading();

  const session = table.session();
  // Only the Wellspring game has XP.
  const party = $derived(table.uses('wellspring') ? table.present.filter(({ sheet }) => !sheet.npc) : []);

  let title = $state(session.title);
  let forEach = $state<number | null>(null);
  /** XP by character id, for those who do not get `forEach`. */
  const own = $state<Record<string, number | null>>({});
  let ticked = $state<string[]>([]);
  let endsFight = $state(true);
  let fields = $state<HTMLElement>();

  const awards = $derived(party.map(({ id }) => ({ characterId: id, xp: own[id] ?? forEach ?? 0 })));
  const tellIds = $derived(untold.flatMap(({ id }) => (ticked.includes(id) ? id : [])));
  const hasMore = $derived(tellIds.length > 0 || awards.some(({ xp }) => xp > 0));

  const dueTo = (character: CharacterView): string =>
    joined(systemsInUse(table).map((system) => system.character.growthDue(character)));

  /** Ends on the Ledger, where the recap is. */
  async function end(): Promise<Result<unknown>> {
    const problem = figureProblem(fields);
    if (problem) refuse(problem);
    const send = (): Promise<Result<unknown>> => store.send('session.end', { title, awards, tellIds });
    const result = await (endsFight ? afterTheFight(table, send) : send());
    if (!result.ok) return result;
    reading.turnTo(null);
    reading.page = 'Recap';
    screen.tab = 'ledger';
    return result;
  }

  async function endAndCopy(): Promise<Result<unknown>> {
    const ending = end();
    const hasEnded = ending.then(
      ({ ok }) => ok,
      () => false,
    );
    await copyExport({ format: 'chat', session: session.number, characterId: null, players: true }, hasEnded);
    return ending;
  }

  const retitle = (): Promise<Result<unknown>> =>
    store.send('session.title', { session: session.number, title });
</script>

<Dialog
  draft="end-session {session.recorded}"
  title="End session {session.number}?"
  action="End the session"
  width={42}
  submit={end}
>
  <label class="inset"><span>Title</span><input name="title" bind:value={title} autocomplete="off" /></label>
  {#if table.view.scene.fight}
    <label class="check">
      <input type="checkbox" name="ends-fight" bind:checked={endsFight} />End the fight too
      <span class="muted small">
        Untick to take it up next session, in round {table.view.scene.fight.round}.
      </span>
    </label>
  {/if}
  {#if party.length > 0}
    <div class="stack tight" bind:this={fields}>
      <label class="row">
        <span class="caption grow">XP for each</span>
        <ParsedInput
          name="for-each"
          class="xp"
          bind:value={forEach}
          format={optional(whole())}
          inputmode="numeric"
          placeholder="0"
        />
      </label>
      {#each party as character (character.id)}
        {const { id, name, xp } = $derived(character)}
        <div class="row">
          <CreatureBadge {id} />
          <span class="clip">{name}</span>
          <span class="muted small figure">has {xp} XP</span>
          <span class="grow small well">{dueTo(character)}</span>
          <ParsedInput
            name="xp {id}"
            class="xp"
            aria-label="XP for {name}"
            bind:value={() => own[id] ?? null, (typed) => (own[id] = typed)}
            format={optional(whole())}
            inputmode="numeric"
            placeholder={String(forEach ?? 0)}
          />
        </div>
      {/each}
    </div>
  {/if}
  {#if untold.length > 0}
    <div role="group" aria-label="Played and never told">
      <p>
        <span class="caption">Played and never told</span>
        <span class="muted small">Tick what the players may know now.</span>
      </p>
      <div class="scroll untold"><UntoldList label="Untold play" played={untold} bind:ticked /></div>
    </div>
  {/if}
  {#snippet buttons(finish)}
    <button type="button" class="quiet" disabled={hasMore} onclick={() => finish(retitle)}>
      Only save the title
    </button>
    <span class="grow"></span>
    <button
      type="button"
      title="The players’ recap, short enough for one message"
      onclick={() => finish(endAndCopy)}
    >
      End and copy the recap
    </button>
  {/snippet}
</Dialog>

<style>
  .row > :global(.xp) {
    flex: none;
    width: 4rem;
    text-align: center;
  }
  .untold {
    max-height: 12rem;
    margin-top: 0.3rem;
  }
</style>
