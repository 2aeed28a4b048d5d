<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { distinct, list, namesOf } from '#shared/format';
  import type { Point } from '#shared/model/basics';
  import type { ConditionDraft, ConditionRule } from '#shared/model/spell';
  import { attempt, refuse } from '#shared/result';
  import { screen } from '../../client/screen.svelte';
  import { DAY, HOUR } from '#shared/time';
  import { getTable } from '../../client/table';
  import { getBoard } from '../../map/board.svelte';
  import { announceRewrite } from '../../ui/drafts/fields';
  import { distanceIn, momentAfter, TIME_OF_DAY } from '../../ui/formats';
  import { fieldProblem, onEnter } from '../../ui/forms';
  import Menu from '../../ui/Menu.svelte';
  import ParsedInput from '../../ui/ParsedInput.svelte';
  import InZone from './InZone.svelte';

  const UNNAMED = {
    manual: '',
    daily: 'The right hour',
    notBefore: 'The time has come',
    near: 'Someone comes near',
  };

  interface Props {
    conditions: ConditionDraft[];
    makerId: string | null;
    add: (condition: ConditionDraft) => unknown;
  }

  let { conditions, makerId, add }: Props = $props();

  const table = getTable();
  const board = getBoard();

  let fields = $state<HTMLElement>();
  let input = $state<HTMLInputElement>();
  /** The condition that is being made. */
  const next = $state({
    text: '',
    kind: 'manual' as ConditionRule['kind'],
    from: 18 * HOUR,
    to: 19 * HOUR,
    at: untrack(() => table.view.clock) + DAY,
    who: 'others',
    feet: 10,
    nearId: '',
    picked: null as Point | null,
  });
  const { text, kind, from, to, at, who, feet, nearId, picked } = $derived(next);
  let problem = $state<string | null>(null);

  const scene = $derived(table.view.scene);
  const tokens = $derived(scene.markers.filter((marker) => marker.kind !== 'source'));
  const shareable = $derived(
    distinct(
      table.view.waiting.flatMap((spell) => spell.conditions),
      ({ id }) => id,
    ).filter(({ id }) => !conditions.some(({ sharedId }) => sharedId === id)),
  );

  // No condition can be added once the dice are rolled, so one that is half made stops the cast.
  $effect(() =>
    input?.setCustomValidity(text.trim() || kind !== 'manual' ? 'Add it with Enter, or clear it.' : ''),
  );

  function rule(): ConditionRule {
    if (kind === 'manual') return text.trim() ? { kind } : refuse('Write the condition first.');
    if (kind === 'daily') return { kind, from, to };
    if (kind === 'notBefore') return { kind, at };
    const marker = scene.markers.find(({ id }) => id === nearId);
    const point = marker?.at ?? picked ?? refuse('Choose the point: a marker, or a spot on the map.');
    const token = tokens.find(({ id }) => id === who);
    return {
      kind,
      scene: { id: scene.id, name: scene.name },
      point,
      ...(marker && { of: { id: marker.id, name: marker.name } }),
      feet,
      who: token ? { id: token.id, name: token.name } : who === 'anyone' || who === 'party' ? who : 'others',
    };
  }

  const made = $derived(attempt(rule));
  $effect(() =>
    board.sketch('next', made.ok ? [{ text: text.trim() || UNNAMED[kind], rule: made.value }] : []),
  );

  const waitingOn = (id: string): string =>
    list(namesOf(table.view.waiting.filter((spell) => spell.conditions.some((each) => each.id === id))));

  async function submit(): Promise<void> {
    problem = fieldProblem(fields) ?? (made.ok ? null : made.reason);
    if (problem || !made.ok) return;
    add({ sharedId: null, text: text.trim() || UNNAMED[kind], rule: made.value, secret: false });
    next.text = '';
    next.kind = 'manual';
    input?.focus();
    await tick();
    input?.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  function pickOnMap(): void {
    screen.tab = 'table';
    board.use({
      kind: 'pick',
      take: (point, markerId) => {
        next.picked = markerId ? null : point;
        next.nearId = markerId ?? '';
        announceRewrite(input);
      },
    });
  }

  const onkeydown = onEnter(submit);
</script>

<fieldset class="stack tight">
  <input
    bind:this={input}
    bind:value={next.text}
    aria-label="New condition"
    placeholder="A condition, then Enter"
    autocomplete="off"
    {onkeydown}
  />
  <div class="stack tight" hidden={kind === 'manual'} bind:this={fields}>
    {#if kind === 'daily'}
      <div class="columns">
        <label class="inset">
          <span>From</span><ParsedInput bind:value={next.from} format={TIME_OF_DAY} {onkeydown} />
        </label>
        <label class="inset">
          <span>To</span><ParsedInput bind:value={next.to} format={TIME_OF_DAY} {onkeydown} />
        </label>
      </div>
    {:else if kind === 'notBefore'}
      <label class="inset">
        <span>Not before</span><ParsedInput
          bind:value={next.at}
          format={momentAfter(table.view.clock)}
          {onkeydown}
        />
      </label>
    {:else if kind === 'near'}
      <div class="columns">
        <select aria-label="Who" bind:value={next.who}>
          <option value="others">Anyone but the maker</option>
          <option value="anyone">Anyone</option>
          <option value="party">A player character</option>
          {#each tokens as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        <label class="inset">
          <span>Within</span><ParsedInput
            bind:value={next.feet}
            format={distanceIn(table.view.units)}
            {onkeydown}
          />
        </label>
      </div>
      <div class="row">
        <label class="inset grow">
          <span>Of</span>
          <select aria-label="Of the point" bind:value={next.nearId}>
            <option value="">{picked ? 'the spot picked' : 'a spot'}</option>
            {#each scene.markers as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        <button type="button" onclick={pickOnMap}>Pick on the map</button>
        <!-- So that the spot is in the form's draft. -->
        <input
          type="hidden"
          name="spot"
          bind:value={() => JSON.stringify(picked), (text) => (next.picked = JSON.parse(text))}
        />
      </div>
      {#if made.ok}<InZone rule={made.value} {makerId} />{/if}
    {/if}
  </div>
  <div class="row">
    <select class="grow" aria-label="How it is met" bind:value={next.kind}>
      <option value="manual">I tick it</option>
      <option value="daily">Daily, by the clock</option>
      <option value="notBefore">Not before a time</option>
      <option value="near">By the map</option>
    </select>
    {#if shareable.length > 0}
      <Menu
        groups={[
          shareable.map(({ id, text, rule, secret }) => ({
            label: text,
            hint: waitingOn(id),
            run: () => add({ sharedId: id, text, rule, secret }),
          })),
        ]}
      >
        Share one
      </Menu>
    {/if}
    <button type="button" onclick={submit}>Add</button>
  </div>
  {#if problem}<p class="bad small" role="alert">{problem}</p>{/if}
</fieldset>
