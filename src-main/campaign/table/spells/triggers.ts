/** What sets waiting spells off, and ends active ones. */
import type { Input } from '#shared/contract';
import { namesOf } from '#shared/format/text';
import type { Point, Ref } from '#shared/model/basics';
import type { Crossing, Zone } from '#shared/views/map';
import { along, entering, unitsPerFoot } from '../../../rules/geometry';
import { firingMoment, firstLapse, holdsAt } from '../../../rules/triggers';
import type { AnyFact } from '../../ledger/entry';
import type { FactsOf } from '../fact';
import { hasTurnsLeft } from './last-round';
import type { Timed } from '../magic-system';
import { isDue, isOnStage, sceneOf, type Spell, type TableState } from '../state';
import { centreOf, circlesOf, conditionsOf, waitingSpells, zoneRules } from '../waiting';
import { nearHolds, neverLapses, timingsOf } from './conditions';
import type { spellEvents } from './facts';
import { spellRef } from './record';

type SpellEvent = FactsOf<typeof spellEvents>;

export function expiries(state: TableState): (SpellEvent & Timed)[] {
  const due: (SpellEvent & Timed)[] = [];
  for (const spell of state.spells.values())
    if (isDue(state, spell.until) && !hasTurnsLeft(state, spell))
      due.push({ type: 'spell.expired', spell: spellRef(spell), at: spell.until });
  return due;
}

export type Trigger = Extract<SpellEvent, { type: 'spell.fired' | 'spell.primed' | 'spell.offered' }>;

export const isTrigger = (event: AnyFact): event is Trigger =>
  event.type === 'spell.fired' || event.type === 'spell.primed' || event.type === 'spell.offered';

/** Whether a waiting spell fires or becomes primed, now that the clock has come from `since`. `mover` may have caused it. */
export function firings(state: TableState, spell: Spell, since: number, mover: Ref | null): Trigger[] {
  const conditions = conditionsOf(state, spell);
  const timings = timingsOf(state, spell, null, conditions);
  const hasLapsed = (firstLapse(timings, since) ?? Infinity) <= state.clock;
  const rules = conditions.map(({ rule }) => rule);
  const primed = spell.primed || hasLapsed || neverLapses(rules, state.clock);
  // The clock can pass a firing without stopping: at the end of a round, or when a correction replays it.
  const passed = since < state.clock ? firingMoment(timings, since, spell.primed) : null;
  const holdsNow = primed && timings.every((timing) => holdsAt(timing, state.clock));
  const at = Math.min(passed ?? Infinity, holdsNow ? state.clock : Infinity);
  // A marker that brings its own zone along sets nothing off itself.
  const by = conditions.some(({ rule }) => rule.kind === 'near' && rule.of?.id === mover?.id) ? null : mover;
  if (at <= state.clock)
    return [
      { type: 'spell.fired', spell: spellRef(spell), at, by: by?.name ?? '', ...(by && { byId: by.id }) },
    ];
  return primed && !spell.primed ? [{ type: 'spell.primed', spell: spellRef(spell) }] : [];
}

/** The same events, for a change of the map in which no one walked in. */
export const asOffers = (events: Trigger[]): Trigger[] =>
  events.map((event) =>
    event.type === 'spell.fired'
      ? { type: 'spell.offered', spell: event.spell, by: { id: event.byId ?? null, name: event.by } }
      : event,
  );

export const zones = (state: TableState): Zone[] =>
  waitingSpells(state).flatMap((spell) =>
    zoneRules(state, spell).flatMap((rule) => {
      const point = centreOf(state, rule);
      const radius = rule.feet * unitsPerFoot(sceneOf(state).scale);
      const holds = nearHolds(state, rule, spell.maker.id);
      return point ? { text: spell.name, point, markerId: rule.of?.id ?? null, radius, holds } : [];
    }),
  );

/** The first point of a drag where a spell would have fired, unless it fires at the drop anyway. */
export function crossing(state: TableState, { markerId, path }: Input<'map.crossing'>): Crossing | null {
  // A move backstage fires nothing by itself.
  if (!isOnStage(state)) return null;
  const firesAt = (spell: Spell, at: Point): boolean =>
    timingsOf(state, spell, { id: markerId, at }).every((timing) => holdsAt(timing, state.clock));
  const end = path.at(-1);
  const spells = waitingSpells(state).filter((spell) => spell.primed && end && !firesAt(spell, end));
  const perFoot = unitsPerFoot(sceneOf(state).scale);
  const rules = spells.flatMap((spell) => zoneRules(state, spell));
  const staying = rules.filter((rule) => rule.of?.id !== markerId);
  const circles = circlesOf(state, staying);
  for (const [index, to] of path.entries()) {
    const from = path[index - 1] ?? to;
    const shares = circles.flatMap(({ point, feet }) => entering(from, to, point, feet * perFoot) ?? []);
    for (const at of shares.sort((a, b) => a - b).map((share) => along(from, to, share))) {
      const firing = spells.filter((spell) => firesAt(spell, at));
      if (firing.length > 0) return { at, spells: namesOf(firing) };
    }
  }
  return null;
}
