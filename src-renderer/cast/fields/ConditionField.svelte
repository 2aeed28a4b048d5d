<script lang="ts">
  import { tick } from 'svelte';
  import { conditionRule } from '#shared/format/spell';
  import { distinct, joined, list, namesOf } from '#shared/format/text';
  import { LIMITS } from '#shared/limits';
  import { Spot, type ConditionDraft } from '#shared/model/spell';
  import type { ConditionReading } from '#shared/views/triggers';
  import { live } from '../../client/live.svelte';
  import { screen } from '../../client/screen.svelte';
  import { ask } from '../../client/store.svelte';
  import { getTable } from '../../client/table';
  import { getBoard } from '../../map/board.svelte';
  import { announceRewrite } from '../../ui/drafts/fields';
  import { onEnter } from '../../ui/forms';
  import Menu from '../../ui/Menu.svelte';
  import { getCasting } from '../model/casting.svelte';
  import { handsOverBy } from '../model/on-screen';
  import InZone from './InZone.svelte';

  interface Props {
    conditions: ConditionDraft[];
    makerId: string | null;
    add: (condition: ConditionDraft) => unknown;
  }

  let { conditions, makerId, add }: Props = $props();

  const table = getTable();
  const board = getBoard();
  const casting = getCasting();

  let field = $state<HTMLTextAreaElement>();
  /** The lines that are not yet among the conditions. */
  let text = $state('');
  let spot = $state.raw<Spot | null>(null);
  let adding = Promise.resolve();

  const isEmpty = $derived(text.trim() === '');
  const asked = live('conditions.read', () => (isEmpty ? null : { text, spot }));
  const readings = $derived(asked.value ?? []);
  const understood = $derived(readings.flatMap(({ condition }) => condition ?? []));
  const doubted = $derived(readings.find((each) => each.condition === null));

  // No condition can be added once the dice are rolled, so a line that is left over stops the cast.
  $effect(() => {
    const problem = doubted?.problem ?? asked.reason ?? 'It is still being read.';
    field?.setCustomValidity(isEmpty ? '' : problem);
  });
  $effect(() => board.sketch('typed', understood));

  // The field stays in view with its reading, as the list above it grows.
  $effect(() => {
    void [readings, conditions.length];
    if (field === document.activeElement) field?.parentElement?.scrollIntoView({ block: 'nearest' });
  });

  async function rewrite(to: string): Promise<void> {
    text = to;
    await tick();
    announceRewrite(field);
  }

  /** Adds the lines that can be read. The others go back in the field, above whatever has been typed since. */
  async function read(typed: string): Promise<void> {
    const all = await ask('conditions.read', { text: typed, spot });
    for (const { condition } of all ?? []) if (condition) add(condition);
    const left = all?.filter(({ condition }) => !condition).map(({ line }) => line) ?? [typed];
    await rewrite([...left, text].join('\n'));
  }

  /** The field is emptied at once, so that the next line can be typed while these are read. */
  function addTyped(): Promise<void> {
    const typed = text;
    text = '';
    if (typed.trim()) adding = adding.then(() => read(typed));
    return adding;
  }

  /** What is left over is read again, so that the refusal can say what is wrong with it. */
  async function handOver(): Promise<void> {
    await addTyped();
    await asked.caughtUp;
  }

  function reword({ line }: ConditionReading, to: string): void {
    text = readings.map((each) => (each.line === line ? to : each.line)).join('\n');
    field?.focus();
    void addTyped();
  }

  /** The line that is being typed is finished with the spot, or a new one is begun. */
  function withTheSpot(typed: string): string {
    const start = typed.trimEnd();
    if (/\b(here|spot|point)$/i.test(start)) return start;
    if (/\bwithin .+ of$/i.test(start)) return `${start} the spot`;
    const usual = table.view.units === 'ft' ? '10 ft' : '3 m';
    return joined([start, `within ${usual} of the spot`], '\n');
  }

  function pickOnMap(): void {
    screen.tab = 'table';
    board.use({
      kind: 'pick',
      async take(point, markerId) {
        spot = { sceneId: table.view.scene.id, point, markerId: markerId ?? null };
        await rewrite(withTheSpot(text));
        field?.focus();
      },
    });
  }

  function restoreSpot(kept: string): void {
    const [sceneId, x, y, markerId = null] = kept.split(' ');
    spot = Spot.safeParse({ sceneId, point: { x: Number(x), y: Number(y) }, markerId }).data ?? null;
  }

  const keptSpot = $derived(
    spot ? [spot.sceneId, spot.point.x, spot.point.y, spot.markerId].join(' ').trim() : '',
  );

  const shareable = $derived(
    distinct(
      table.view.waiting.flatMap((spell) => spell.conditions),
      ({ id }) => id,
    ).filter(({ id }) => !conditions.some(({ sharedId }) => sharedId === id)),
  );
  const waitingOn = (id: string): string =>
    list(namesOf(table.view.waiting.filter((spell) => spell.conditions.some((each) => each.id === id))));

  /** Enter on an empty line goes on to the dice. */
  function next(): unknown {
    return isEmpty ? casting.diceField.element?.focus() : addTyped();
  }
</script>

<fieldset class="stack tight">
  <textarea
    bind:this={field}
    bind:value={text}
    {@attach casting.conditionField.attach}
    {@attach handsOverBy(handOver)}
    name="conditions"
    aria-label="New condition"
    placeholder={conditions.length > 0 ? 'Another condition' : 'One to a line, such as “A bell tolls”'}
    maxlength={LIMITS.line}
    rows="1"
    onkeydown={onEnter(next)}></textarea>
  <!-- The form's draft keeps only fields, so the picked spot needs one. -->
  <input type="hidden" name="spot" bind:value={() => keptSpot, restoreSpot} />
  <div class="stack tight small reading" role="status" aria-label="How it is read">
    {#each readings as reading, index (index)}
      {const which = $derived(readings.length > 1 ? `${reading.line}: ` : '')}
      {#if reading.condition}
        {const { rule } = $derived(reading.condition)}
        <p class="muted">{which}<b>{conditionRule(rule, table.view.units) || 'you tick it'}</b></p>
        <InZone {rule} {makerId} />
      {:else}
        <p class="fire">{which}{reading.problem}</p>
        <div class="wrap">
          {#each reading.rewordings as { label, line } (line)}
            <button type="button" class="chip" disabled={asked.stale} onclick={() => reword(reading, line)}>
              <span class="clip">{label}</span>
            </button>
          {/each}
        </div>
      {/if}
    {:else}
      <p class="muted clip">at 18:00 · from day 4 · within 10 ft of the altar</p>
    {/each}
  </div>
  <div class="row">
    <button type="button" class="compact" onclick={pickOnMap}>Pick on the map</button>
    {#if shareable.length > 0}
      <Menu
        class="compact"
        align="start"
        groups={[
          shareable.map(({ id, text, rule, secret }) => ({
            label: text,
            hint: waitingOn(id),
            run: () => add({ sharedId: id, text, rule, secret }),
          })),
        ]}
      >
        Share another spell’s
      </Menu>
    {/if}
  </div>
</fieldset>

<style>
  fieldset {
    padding-block: 0.2rem 0.45rem;
  }
  textarea {
    max-height: 9rem;
    padding-block: 0.3rem;
    resize: none;
    field-sizing: content;
  }
  .reading b {
    color: var(--ink);
    font-weight: inherit;
  }
</style>
