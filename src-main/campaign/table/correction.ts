/** Correcting a cast: the part that every system shares. It is priced as of its time, and settled against the present. */
import { dequal } from 'dequal';
import { dice, moment } from '#shared/format';
import type { DiceInput } from '#shared/model/spell';
import { roll, type Roll } from '../../rules/dice';
import type { Die } from '../../rules/numbers';
import type { AnyFact } from '../ledger/entry';
import { spellIdOf, type Cast, type CastRef, type NewSpell } from './cast';
import type { CommonCorrection, Moments } from './corrected';
import type { Behaviour } from './fact';
import { isTableFact } from './facts';
import type { Moment } from './moment';
import { revise } from './revisions';
import { storeSpell } from './spells/record';
import { remakeSpell } from './spells/remake';
import { castersOf, whoseCast } from './spells/reversal';
import { isDue, setSecret, type TableState } from './state';
import { details } from './wording';

/** The earlier roll stands unless other dice are typed or the pool has changed. */
export function rollAgain(
  pool: Parameters<typeof roll>[0],
  input: DiceInput | undefined,
  { dice: before, ...earlier }: Roll & { dice: number },
  { die, unrolled }: { die: Die; unrolled: string[] },
): Roll {
  if (input && input.by !== 'app') return roll(pool, input, die);
  if (before === pool.dice) return earlier;
  if (pool.dice > 0) unrolled.push(`${pool.name} is now ${dice(pool.dice)}, not ${before}.`);
  return roll(pool, { by: 'app' }, die);
}

type Spells = Map<string, NewSpell | null>;

const spellsOf = (castId: string, casts: Cast[]): Spells =>
  new Map(casts.map(({ spell }, index) => [spellIdOf(castId, casts, index), spell]));

/** Whether play has ended a spell, as against its time running out. */
function wasEnded({ state, ledger }: Moment, id: string): boolean {
  if (state.spells.has(id)) return false;
  const status = state.past.get(id)?.status;
  if (status) return status !== 'failed';
  return ledger.live.some(
    ({ fact }) => isTableFact(fact) && fact.type === 'spell.ended' && fact.spell.id === id,
  );
}

/** A condition that is kept keeps its tick, and the spells that share it. One that is taken away stays with those alone. */
function settleConditions(
  state: TableState,
  before: Spells,
  after: Spells,
  { conditions, done }: CommonCorrection,
): void {
  const [old = [], fresh = []] = [before, after].map((spells) =>
    [...spells.values()].flatMap((made) => made?.laid?.conditions ?? []),
  );
  const others = [...state.spells.values(), ...state.past.values()].filter(({ id }) => !before.has(id));
  for (const { id, name, secret } of old) {
    const kept = fresh.find((each) => each.id === id);
    const isShared = others.some(({ delay }) => delay?.conditionIds.includes(id));
    if (kept ? kept.secret !== secret : !isShared) conditions.push({ id, secret: kept?.secret ?? true });
    if (kept && kept.secret !== secret) done.push(`${name} is ${kept.secret ? 'now' : 'no longer'} secret`);
    if (!kept && (isShared || state.conditions.get(id)?.ticked))
      done.push(`${name} goes, with its ${isShared ? 'sharing' : 'tick'}`);
  }
}

/** Whether an ordinary spell, cast at `clock`, would have run out by now. */
const hasRunOut = (state: TableState, made: NewSpell | null, clock: number): boolean =>
  !!made && !made.laid && made.seconds !== null && isDue(state, clock + made.seconds);

/** A correction with its spells settled. Each system adds its own part. */
export function commonCorrection(
  { now, then }: Moments,
  cast: CastRef,
  facts: [AnyFact, AnyFact],
  secret: boolean,
): CommonCorrection {
  const [before, after] = [
    spellsOf(cast.id, now.castsOf(facts[0])),
    spellsOf(cast.id, now.castsOf(facts[1])),
  ];
  const correction: CommonCorrection = {
    cast,
    clock: then.state.clock,
    secret,
    remade: [],
    conditions: [],
    renamed: [],
    done: [],
    kept: [],
  };
  settleConditions(now.state, before, after, correction);
  for (const [id, made] of after) {
    const old = before.get(id) ?? null;
    if (dequal(old, made)) continue;
    const [name, spell] = [(made ?? old)?.name, now.state.spells.get(id)];
    if (old && made && old.name !== made.name) correction.renamed.push({ id, name: made.name });
    if (wasEnded(now, id)) {
      correction.kept.push(`${name}, which play has ended since`);
      // It may yet come back, if the countermagic is reversed or corrected.
      const ended = now.state.past.get(id);
      if (ended?.status === 'dispelled') correction.remade.push({ id, holder: ended.delay?.holder ?? null });
      continue;
    }
    if (!spell && [old, made].every((each) => hasRunOut(now.state, each, correction.clock))) {
      if (old?.seconds !== made?.seconds) correction.kept.push(`when ${name} ran out`);
      continue;
    }
    const isMoved = !dequal(old?.laid?.holder, made?.laid?.holder);
    correction.remade.push({ id, holder: isMoved ? null : (spell?.delay?.holder ?? null) });
    if (spell && !made?.works) correction.done.push(`${name} ends`);
    else if (!spell && made?.works)
      correction.done.push(`${name} ${made.laid ? 'waits' : `runs from ${moment(correction.clock)}`}`);
    if (spell?.delay && spell.began !== null && !made?.works) correction.kept.push(`the firing of ${name}`);
  }
  return correction;
}

/** `casts` are those of the corrected fact, whose `fields` stand for the cast's from now on. */
export function foldCorrection(
  state: TableState,
  correction: CommonCorrection,
  fields: object,
  casts: Cast[],
): void {
  const { cast, clock, secret, remade, conditions, renamed, kept } = correction;
  const made = spellsOf(cast.id, casts);
  revise(state, cast.id, fields, kept);
  setSecret(state, cast.id, secret);
  for (const each of conditions) setSecret(state, each.id, each.secret);
  for (const { id, name } of renamed) {
    state.renames = new Map(state.renames).set(id, name);
    const ended = state.past.get(id);
    if (ended) storeSpell(state, { ...ended, name });
  }
  for (const { id, holder } of remade) remakeSpell(state, id, made.get(id) ?? null, { holder, clock });
}

export const CORRECTION: Omit<Behaviour<TableState, CommonCorrection>, 'fold'> = {
  kind: 'cast',
  housekeeping: true,
  concerns: castersOf,
  describe: ({ cast, done, kept }) => ({
    subject: whoseCast(cast),
    text: 'was corrected',
    details: details([
      ['Put right', done.join('; ')],
      ['Left as it is', kept.join('; ')],
    ]),
  }),
  public: 'never',
};
