import { z } from 'zod';
import { Id, Seconds } from '#shared/model/basics';
import { RecordedSession } from '#shared/model/session';
import { correctionFacts, resultFacts } from './correction-facts';
import type { AnyEntry, AnyFact } from '../ledger/entry';
import { SYSTEM_EVENTS, SYSTEM_FACTS, type State } from '../systems';
import type { Behaviour } from '../table/fact';
import { TABLE_EVENTS, TABLE_FACTS } from '../table/facts';
import type { Sight } from '../table/seen';

const FACTS = [...TABLE_FACTS, ...SYSTEM_FACTS, ...correctionFacts, ...resultFacts];
const EVENTS = [...TABLE_EVENTS, ...SYSTEM_EVENTS];

type Some<T> = [T, ...T[]];

const schemasOf = <T extends { schema: z.ZodObject }>(kinds: T[]): Some<T['schema']> =>
  kinds.map(({ schema }) => schema) as Some<T['schema']>;

export const Entry = z.strictObject({
  id: Id,
  at: z.iso.datetime({ offset: true }),
  clock: Seconds,
  session: RecordedSession,
  between: z.enum(['preparation', 'bookkeeping']).optional(),
  round: z.int().min(1).optional(),
  backstage: Id.optional(),
  onlyFor: z.array(Id).optional(),
  curtained: z.literal(true).optional(),
  along: z.literal(true).optional(),
  asks: z.literal(true).optional(),
  fact: z.discriminatedUnion('type', schemasOf(FACTS)),
  after: z.array(z.discriminatedUnion('type', schemasOf(EVENTS))).optional(),
  /** It follows a correction made in an older format, so the fold may not give its figures, and it is always replayed. */
  upgraded: z.literal(true).optional(),
});
export type Entry = z.output<typeof Entry> & Pick<AnyEntry, 'inert'> & { pinned?: Pin };

/** An entry as the players had it, and what it showed them. */
export interface Pin {
  entry: Entry;
  sights: Sight[];
}

/** The form in which the players have an entry. */
export const asSeen = (entry: Entry): Entry => entry.pinned?.entry ?? entry;

export type Event = NonNullable<Entry['after']>[number];

export const FACT_TYPES = FACTS.map(({ type }) => type);
export const EVENT_TYPES = EVENTS.map(({ type }) => type);

const KINDS = [...FACTS, ...EVENTS];

/** Every behaviour is given every key, in one order. A fold reads dozens for each entry, and V8 is quick only with one shape. */
const BLANK = Object.fromEntries(KINDS.flatMap(Object.keys).map((key) => [key, undefined]));
const BEHAVIOURS = new Map<string, unknown>(KINDS.map((kind) => [kind.type, { ...BLANK, ...kind }]));

export const behaviourOf = <F extends AnyFact>({ type }: F): Behaviour<State, F> =>
  BEHAVIOURS.get(type) as Behaviour<State, F>;
