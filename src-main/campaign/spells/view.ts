import { capital, conditionRule, duration, list, moment } from '#shared/format';
import type { ActiveView, Due, PastSpell, SpellView, WaitingView } from '#shared/views/table';
import { firingMoment, holdsAt } from '../../rules/triggers';
import { details } from '../fact';
import type { Spell, State } from '../state';
import { breakage, conditionsOf, timingsOf, waitingSpells } from './conditions';
import { anySpellOf, castIdOf, whereabouts } from './record';

function spellView(state: State, { id, name, system, maker, effect }: Spell): SpellView {
  const castId = castIdOf(id);
  const current = { id: maker.id, name: state.characters.get(maker.id)?.name ?? maker.name };
  return { id, name, system, maker: current, effect, castId, secret: state.secrets.has(castId) };
}

function outlook(
  state: State,
  spell: Spell,
  firesAt: number | null,
  missing: string[],
  stuck: boolean,
): string {
  if (firesAt !== null) return `Fires in ${duration(firesAt - state.clock)}, on ${moment(firesAt)}`;
  if (!spell.primed) return 'All held when it was laid, so it waits for one to lapse';
  if (!stuck) return 'Its times never overlap, so it cannot fire by itself';
  return missing.length > 2
    ? `Missing ${missing[0]} and ${missing.length - 1} more`
    : `Missing ${list(missing)}`;
}

/** Nearest to firing first: those that only time holds back, soonest first, then by how few conditions are missing. */
export function waitingViews(state: State): WaitingView[] {
  const spells = waitingSpells(state);
  const ranked = spells.map((spell) => {
    const timings = timingsOf(state, spell);
    const holding = timings.map((timing) => holdsAt(timing, state.clock));
    const conditions = conditionsOf(state, spell).map(({ id, text, rule }, index) => {
      const broken = breakage(state, rule);
      return {
        id,
        text,
        rule,
        holds: holding[index] ?? false,
        note: broken ?? capital(conditionRule(rule, state.units)),
        broken: broken !== null,
        secret: state.secrets.has(id),
        sharedWith: spells
          .filter((other) => other !== spell && other.delay?.conditionIds.includes(id))
          .map(({ name }) => name),
      };
    });
    const missing = conditions.filter(({ holds }) => !holds).map(({ text }) => text);
    const firesAt = firingMoment(timings, state.clock, spell.primed);
    const stuck = timings.some((timing) => timing.kind === 'fixed' && !timing.holds);
    const holder = spell.delay?.holder ?? { kind: 'reserve', id: null, name: '' };
    const base = spellView(state, spell);
    const view = {
      ...base,
      holder,
      whereabouts: whereabouts(holder, base.maker.name),
      conditions,
      met: conditions.length - missing.length,
      outlook: outlook(state, spell, firesAt, missing, stuck),
    };
    // One that holds in full and is not primed needs two changes: a lapse, and that condition again.
    return { view, firesAt: firesAt ?? Number.MAX_VALUE, steps: missing.length || 2 };
  });
  return ranked.sort((a, b) => a.firesAt - b.firesAt || a.steps - b.steps).map(({ view }) => view);
}

export const activeViews = (state: State): ActiveView[] =>
  [...state.spells.values()]
    .filter(({ status }) => status === 'active')
    .map((spell) => ({
      ...spellView(state, spell),
      left: spell.until === null ? null : spell.until - state.clock,
    }))
    .sort((a, b) => (a.left ?? Number.MAX_VALUE) - (b.left ?? Number.MAX_VALUE));

/** Delayed spells that no longer wait, and dispelled ones: those still in effect, then the latest to end. */
export const pastSpells = (state: State, count: number): PastSpell[] =>
  [...state.past.values(), ...[...state.spells.values()].filter(({ delay, begun }) => delay && begun)]
    .reverse()
    .slice(0, count)
    .map((spell) => ({
      ...spellView(state, spell),
      status: capital(spell.status),
      history: details([
        ['Conditions', list(conditionsOf(state, spell).map(({ text }) => text))],
        ...spell.history.map(({ clock, text }): [string, string] => [moment(clock), text]),
      ]),
    }));

export const dueView = (state: State): Due => ({
  firings: [...state.firings].map(([id, firing]) => ({
    ...spellView(state, anySpellOf(state, { id, name: '' })),
    ...firing,
  })),
  sanRolls: [...state.sanRolls.values()],
  pause: state.pause,
});
