/** The bookkeeping of spells, for casts of either system. */
import type { Ref } from '#shared/model/basics';
import type { Holder } from '#shared/model/spell';
import { refuse } from '#shared/result';
import {
  castIdOf,
  castRef,
  castThatMade,
  type Cast,
  type CastRef,
  type NewSpell,
  type SpellRef,
} from '../cast';
import { lastRoundOf } from './last-round';
import type { Context } from '../handlers';
import type { Moment } from '../moment';
import { withPresentNames } from '../names';
import { need, setSecret, type Spell, type TableState } from '../state';

export const spellRef = ({ id, name, maker }: Spell): SpellRef => ({ id, name, makerId: maker.id });

export const spellOf = (state: TableState, which: string | Ref): Spell =>
  need(state.spells, which, 'waiting or active spell');

export const anySpellOf = (state: TableState, which: Ref): Spell =>
  state.past.get(which.id) ?? spellOf(state, which);

export function whereabouts({ kind, name }: Holder, maker: string): string {
  if (kind === 'reserve') return `in reserve with ${maker}`;
  return kind === 'place' ? `at ${name}` : `passed on to ${name}`;
}

/** Keeps a spell by its status, with a line of history. An ordinary spell that runs out is left to the ledger. */
export function storeSpell(state: TableState, spell: Spell, text?: string, clock = state.clock): void {
  const next = text ? { ...spell, history: [...spell.history, { clock, text }] } : spell;
  const live = next.status === 'waiting' || next.status === 'active';
  (live ? state.past : state.spells).delete(next.id);
  if (live) state.spells.set(next.id, next);
  else if (next.delay || next.status === 'dispelled') state.past.set(next.id, next);
}

export function withoutOffer(spell: Spell): Spell {
  const settled = { ...spell };
  delete settled.offer;
  return settled;
}

/** The spell with its duration started. */
export const begun = (spell: Spell, clock: number): Spell => ({
  ...spell,
  began: clock,
  primed: true,
  status: spell.seconds === 0 ? 'spent' : 'active',
  until: spell.seconds === null ? null : clock + spell.seconds,
});

export function begunNow(state: TableState, spell: Spell): Spell {
  const lastRound = lastRoundOf(state, spell);
  const started = begun(spell, state.clock);
  return lastRound ? { ...started, lastRound } : started;
}

export function foldSpell(state: TableState, id: string, made: NewSpell | null): void {
  if (!made) return;
  const { laid, works, name, maker, effect, seconds, targets, onTargets } = made;
  for (const { secret, ...condition } of laid?.conditions ?? []) {
    if (state.conditions.has(condition.id)) continue;
    state.conditions.set(condition.id, { ...condition, ticked: false, spellId: id });
    setSecret(state, condition.id, secret);
  }
  const spell: Spell = {
    id,
    status: works ? 'waiting' : 'failed',
    delay: laid && { holder: laid.holder, conditionIds: laid.conditions.map(({ id }) => id) },
    began: null,
    until: null,
    primed: false,
    dispelTries: [],
    history: [],
    name,
    maker,
    effect,
    seconds,
    targets,
    onTargets,
  };
  const text = laid && (works ? `Laid, ${whereabouts(laid.holder, maker.name)}` : 'Failed when it was laid');
  storeSpell(state, laid ? spell : begunNow(state, spell), text ?? `Cast by ${maker.name}`);
}

/** The spell whose entry says what this one is: itself, unless it was copied with a scene. */
export const originalOf = ({ prepared }: TableState, spellId: string): string =>
  prepared.get(spellId)?.originalId ?? spellId;

/** The cast that made a spell, as it now stands. */
export function castOfSpell(now: Moment, spellId: string): Cast | undefined {
  const originalId = originalOf(now.state, spellId);
  const fact = now.ledger.find(castIdOf(originalId))?.fact;
  return fact && castThatMade(now.castsOf(fact), originalId);
}

/** A cast that is among the live entries, or a refusal. */
export function liveCast({ state, ledger, castsOf }: Context, id: string): CastRef {
  const entry = ledger.find(id);
  const casts = entry ? castsOf(entry.fact) : [];
  if (!entry || casts.length === 0) return refuse('That is not a cast.');
  if (ledger.isUndone(entry)) refuse('That cast was undone.');
  return withPresentNames(state, castRef(id, casts));
}
