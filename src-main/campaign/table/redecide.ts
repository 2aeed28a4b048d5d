/** Deciding a cast again for a correction: the part that every system shares. */
import { dequal } from 'dequal';
import { mapValues } from 'es-toolkit';
import { dice } from '#shared/format/text';
import type { Declaration } from '#shared/model/declaration';
import type { DiceInput } from '#shared/model/spell';
import type { CorrectionDraft, SpellDraft } from '#shared/model/systems';
import type { Result } from '#shared/result';
import type { Quote } from '#shared/views/systems';
import { roll, type Roll } from '../../rules/dice';
import type { Die } from '../../rules/numbers';
import type { AnyFact } from '../ledger/entry';
import type { Laying } from './cast';

/** What a correction starts from. */
export interface Earlier<F = AnyFact, D = CorrectionDraft> {
  castId: string;
  /** The cast's versions, the last first, each with the form that it fills. */
  versions: { fact: F; form: D }[];
  laying: Laying;
  die: Die;
}

/** A cast decided again. */
export interface Redecided {
  quotes: Quote[];
  fact: Result<AnyFact>;
  /** The pools that have changed and have no dice typed, in words. */
  unrolled: string[];
}

/** The versions whose figures a correction may keep. Another caster's are no guide. */
export const versionsToKeep = <V extends { draft: SpellDraft }>(
  versions: V[],
  draft: SpellDraft,
  afresh: boolean,
): V[] => (afresh ? [] : versions.filter((each) => each.draft.casterId === draft.casterId));

/**
 * The terms of a corrected spell. Each term is worked out for the new draft and for the earlier ones. Where
 * those agree, the correction has not touched that term, so it keeps the value that was recorded.
 */
export function keepUntouched<D, V extends { draft: D }, T extends object>(
  draft: D,
  versions: V[],
  termsOf: (draft: D) => T,
  recordedTerms: (version: V) => Partial<T>,
): T {
  const earlier = versions.map((each) => ({ fresh: termsOf(each.draft), recorded: recordedTerms(each) }));
  return mapValues(termsOf(draft), (value, key) => {
    const same = earlier.find(({ fresh }) => dequal(fresh[key], value));
    return same && key in same.recorded ? same.recorded[key] : value;
  }) as T;
}

/** An earlier roll of as many dice stands, unless others are typed. */
export function rollAgain(
  pool: Parameters<typeof roll>[0],
  input: DiceInput | undefined,
  earlier: (Roll & { dice: number })[],
  { die, unrolled }: { die: Die; unrolled: string[] },
): Roll {
  if (input && input.by !== 'app') return roll(pool, input, die);
  const same = earlier.find((each) => each.dice === pool.dice);
  if (same) return { by: same.by, faces: same.faces, successes: same.successes };
  const [last] = earlier;
  const size = last ? `now ${dice(pool.dice)}, not ${last.dice}` : dice(pool.dice);
  if (pool.dice > 0) unrolled.push(`${pool.name} is ${size}.`);
  return roll(pool, { by: 'app' }, die);
}

/** Secrecy is no part of a version: the correction itself hides or shows. */
const withoutSecrecy = ({ delay, ...draft }: SpellDraft): unknown => ({
  ...draft,
  secret: false,
  delay: delay && { ...delay, conditions: delay.conditions.map((each) => ({ ...each, secret: false })) },
});

/**
 * The recorded declaration if the draft is unchanged. Otherwise the new one, which keeps the cast's declared
 * secrecy.
 */
export function keptDeclaration<T extends Declaration>(
  versions: { cast: { declared: T }; draft: SpellDraft }[],
  draft: SpellDraft,
  fresh: T,
): T {
  const same = versions.find((version) => dequal(withoutSecrecy(version.draft), withoutSecrecy(draft)));
  return same?.cast.declared ?? { ...fresh, secret: versions[0]?.cast.declared.secret ?? false };
}
