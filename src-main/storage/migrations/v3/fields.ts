/** The fields that version 3 could leave out, because older files lacked them, and those that version 4 adds. */
import { omit } from 'es-toolkit';
import { z } from 'zod';
import { validate } from '#shared/validate';
import type { Memory } from '../memory';
import { adding, checked, WithId, type OldEntry, type OldFact } from '../migration';

const TOKEN = { stance: 'foe', limit: null, notes: '', cold: false, renumbered: [] };
const CLOCK = { passing: false, nap: false };

/** What a field that is missing stood for, by the kind of fact. */
const MISSING = new Map<string, object>(
  Object.entries({
    'character.added': { more: [], renumbered: [], start: null },
    'character.edited': { was: null, renumbered: [] },
    'character.savedSpell': { was: null },
    'character.spentXp': { charged: 0 },
    'token.added': { ...TOKEN, more: [] },
    'token.edited': TOKEN,
    'scene.added': { standing: [] },
    'scene.shown': { toldIds: [] },
    'scene.pictured': { fit: null },
    'clock.moved': CLOCK,
    'round.ended': CLOCK,
    'cast.corrected': { mends: [] },
    'cast.reversed': { mends: [] },
  }),
);

const Part = z.compile(z.looseObject({}));
const Version = z.looseObject({ type: z.string() });

/** A cast that version 2's step has previewed gets the same object again, and so is validated only once. */
const upgradedCasts = new WeakMap<OldFact, OldFact>();

function withPoolAlterations(cast: OldFact): OldFact {
  const pool = checked(Part, cast.pool);
  if ('alterations' in pool) return cast;
  const upgraded = upgradedCasts.get(cast) ?? { ...cast, pool: adding(pool, { alterations: 0 }) };
  upgradedCasts.set(cast, upgraded);
  return upgraded;
}

export function withAllFields(recorded: OldFact): OldFact {
  const missing = MISSING.get(recorded.type);
  const fact = missing ? Object.assign({ type: recorded.type }, missing, recorded) : recorded;
  if (fact.fight) return { ...fact, fight: { interruptedIds: [], ...validate(Part, fact.fight) } };
  if (fact.type === 'cast.wellspring') return withPoolAlterations(fact);
  if (fact.type === 'character.healed') return adding(fact, { healed: [fact.mark] });
  if (fact.type !== 'cast.corrected') return fact;
  // Whether a corrected spell is armed is now worked out when it is replayed.
  return {
    ...omit(fact, ['primed']),
    type: fact.type,
    version: withAllFields(validate(Version, fact.version)),
  };
}

const Refill = z.compile(z.looseObject({ source: WithId, refillsAt: z.number().nullable().optional() }));

/** A fire that was put out or relit in version 2 kept its time of being full again. Version 4 records that time. */
export function withRefillTime(entry: OldEntry, memory: Memory): OldEntry {
  const { id, fact } = entry;
  const draws = fact.type === 'cast.wellspring' && Array.isArray(fact.draws) ? fact.draws : [];
  const timings = fact.type === 'source.edited' || fact.type === 'source.lit' ? [fact] : draws;
  for (const timing of timings) {
    const { source, refillsAt } = checked(Refill, timing);
    const key = `refill ${source.id}`;
    if (refillsAt !== undefined) memory.set(id, key, refillsAt);
    else if (timing === fact) return { ...entry, fact: { ...fact, refillsAt: memory.get(key) ?? null } };
  }
  return entry;
}
