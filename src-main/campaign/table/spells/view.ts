import { capital, list, namesOf } from '#shared/format/text';
import { moment } from '#shared/format/time';
import type { System } from '#shared/model/basics';
import type { SpellHarm } from '#shared/model/spell';
import type { ActiveView, Due, Firing, PastSpell, SpellView, WaitingView } from '#shared/views/table';
import { firingMoment, holdsAt } from '../../../rules/triggers';
import { castIdOf, type Cast } from '../cast';
import type { Moment } from '../moment';
import { harmRows } from '../harm/outlook';
import { withPresentNames } from '../names';
import { isKnown, onlyForThoseWhoSawItFire } from '../seen';
import type { Spell, TableState } from '../state';
import { conditionsOf, waitingSpells } from '../waiting';
import { details } from '../wording';
import { breakage, inZones, timingsOf } from './conditions';
import { hintFor, outlookOf } from './outlook';
import { anySpellOf, castOfSpell, originalOf, whereabouts } from './record';

function spellView({ state }: Moment, { id, name, maker, effect }: Spell): SpellView {
  const castId = castIdOf(id);
  return {
    id,
    name,
    maker: withPresentNames(state, maker),
    effect,
    castId,
    // A copy is known from when its scene is shown.
    secret: state.prepared.get(id)?.originalId ? state.secrets.has(id) : !isKnown(state, id),
  };
}

/** The waiting spells that have each shared condition. A condition's id starts with that of the spell that it was made for. */
function spellsByCondition(spells: Spell[]): Map<string, Spell[]> {
  const found = new Map<string, Spell[]>();
  for (const spell of spells) {
    for (const id of spell.delay?.conditionIds.filter((each) => !each.startsWith(`${spell.id}.`)) ?? []) {
      const first = (): Spell[] =>
        spells.filter((each) => id.startsWith(`${each.id}.`) && each.delay?.conditionIds.includes(id));
      found.set(id, [...(found.get(id) ?? first()), spell]);
    }
  }
  return found;
}

export const systemOfSpell = (now: Moment, id: string): System | null =>
  castOfSpell(now, id)?.declared.system ?? null;

/** Nearest to firing first: those that only time holds back, soonest first, then by how few conditions are missing. */
export function waitingViews(now: Moment): WaitingView[] {
  const { state } = now;
  const spells = waitingSpells(state);
  const sharing = spellsByCondition(spells);
  const ranked = spells.map((spell) => {
    const own = conditionsOf(state, spell);
    const timings = timingsOf(state, spell, null, own);
    const holding = timings.map((timing) => holdsAt(timing, state.clock));
    const conditions = own.map((condition, index) => {
      const { id, name: text, rule } = withPresentNames(state, condition);
      const broken = breakage(state, rule);
      return {
        id,
        text,
        rule,
        holds: holding[index] ?? false,
        note: broken ?? hintFor(state, rule, spell.maker.id),
        broken: broken !== null,
        secret: state.secrets.has(id),
        sharedWith: namesOf(sharing.get(id)?.filter((other) => other !== spell) ?? []),
      };
    });
    const missing = conditions.filter(({ holds }) => !holds);
    const firesAt = firingMoment(timings, state.clock, spell.primed);
    const holder = withPresentNames(state, spell.delay?.holder) ?? { kind: 'reserve', id: null, name: '' };
    const base = spellView(now, spell);
    const view = {
      ...base,
      holder,
      whereabouts: whereabouts(holder, base.maker.name),
      conditions,
      met: conditions.length - missing.length,
      outlook: outlookOf(state, spell, firesAt, missing),
      isTimed: firesAt !== null,
      system: systemOfSpell(now, spell.id),
    };
    // A spell whose conditions all hold, but that is not primed, is two steps away: one must lapse, then hold
    // again.
    return { view, firesAt: firesAt ?? Number.MAX_VALUE, steps: missing.length || 2 };
  });
  return ranked.sort((a, b) => a.firesAt - b.firesAt || a.steps - b.steps).map(({ view }) => view);
}

export const activeViews = (now: Moment): ActiveView[] =>
  [...now.state.spells.values()]
    .filter(({ status }) => status === 'active')
    .map((spell) => ({
      ...spellView(now, spell),
      ...withPresentNames(now.state, { targets: spell.targets }),
      onTargets: spell.onTargets,
      left: spell.until === null ? null : spell.until - now.state.clock,
    }))
    .sort((a, b) => (a.left ?? Number.MAX_VALUE) - (b.left ?? Number.MAX_VALUE));

/** Delayed spells that no longer wait, and dispelled ones: those that ended, and then those still in effect. */
export const noLongerWaiting = ({ past, spells }: TableState): Spell[] => [
  ...past.values(),
  ...[...spells.values()].filter(({ delay, began }) => delay && began !== null),
];

export const pastSpells = (now: Moment, count: number): PastSpell[] =>
  noLongerWaiting(now.state)
    .reverse()
    .slice(0, count)
    .map((spell) => ({
      ...spellView(now, spell),
      status: capital(spell.status),
      history: details([
        ['Conditions', list(namesOf(conditionsOf(now.state, spell)))],
        ...spell.history.map(({ clock, text }): [string, string] => [moment(clock), text]),
      ]),
    }));

/** The Harm on the page that a cast belongs to. */
type UsualHarm = (castId: string, cast: Cast) => SpellHarm | null | undefined;

/** Stand-in: with no target of its own, a spell falls on whoever set it off and on all in its zones. */
function firingViews(now: Moment, usualHarm: UsualHarm): Firing[] {
  const { state } = now;
  return [...state.firings].map(([id, { clock, by, inside }]) => {
    const spell = anySpellOf(state, { id, name: '' });
    const cast = castOfSpell(now, id);
    const isUnaimed = spell.targets.length === 0;
    const rows = isUnaimed ? harmRows(state, inside, []) : harmRows(state, spell.targets, inside);
    const likely = cast
      ? (cast.declared.harm ?? usualHarm(castIdOf(id), cast))
      : state.prepared.get(originalOf(state, id))?.harm;
    return {
      ...spellView(now, spell),
      secret: onlyForThoseWhoSawItFire(state, id) !== undefined,
      clock,
      by: withPresentNames(state, by).name,
      harm: { rows, likely: likely ?? null },
      isUnaimed,
    };
  });
}

export const dueView = (now: Moment, usualHarm: UsualHarm): Due => ({
  firings: firingViews(now, usualHarm),
  offers: waitingSpells(now.state)
    .filter(({ offer }) => offer)
    .map((spell) => ({ id: spell.id, name: spell.name, inside: namesOf(inZones(now.state, spell)) })),
  pause: withPresentNames(now.state, now.state.pause),
});
