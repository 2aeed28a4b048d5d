import { z } from 'zod';
import { Id, Seconds } from '#shared/model/basics';
import { alterationEvents, alterationFacts } from './alterations/facts';
import { characterFacts } from './characters/facts';
import { clockFacts } from './clock/facts';
import type { Behaviour } from './fact';
import { historyFacts } from './history/facts';
import { magicianEvents, magicianFacts } from './magicians/facts';
import { sceneFacts } from './map/scene-facts';
import { sourceEvents, sourceFacts } from './map/source-facts';
import { normalityFacts } from './normality/facts';
import { setupFacts } from './setup/facts';
import { spellEvents, spellFacts } from './spells/facts';
import type { State } from './state';
import { wellspringFacts } from './wellspring/facts';

const FACTS = [
  ...setupFacts,
  ...characterFacts,
  ...magicianFacts,
  ...sceneFacts,
  ...sourceFacts,
  ...wellspringFacts,
  ...normalityFacts,
  ...alterationFacts,
  ...spellFacts,
  ...clockFacts,
  ...historyFacts,
];

/** Facts that follow by themselves from an entry, and are undone with it. */
const EVENTS = [...spellEvents, ...sourceEvents, ...alterationEvents, ...magicianEvents];

type Some<T> = [T, ...T[]];

const schemasOf = <T extends { schema: z.ZodObject }>(kinds: T[]): Some<T['schema']> =>
  kinds.map(({ schema }) => schema) as Some<T['schema']>;

export const Entry = z.compile(
  z.strictObject({
    id: Id,
    /** The real time. */
    at: z.iso.datetime({ offset: true }),
    /** The game clock before the entry. */
    clock: Seconds,
    session: z.int().min(1),
    fact: z.discriminatedUnion('type', schemasOf(FACTS)),
    after: z.array(z.discriminatedUnion('type', schemasOf(EVENTS))).optional(),
    /** The cast that this entry amends, and stands in place of. */
    replaces: Id.optional(),
  }),
);
export type Entry = z.output<typeof Entry>;
export type Fact = Entry['fact'];
export type Event = NonNullable<Entry['after']>[number];
export type FactOf<T extends Fact['type']> = Extract<Fact, { type: T }>;

export const FACT_TYPES = FACTS.map(({ type }) => type);
export const EVENT_TYPES = EVENTS.map(({ type }) => type);

const BEHAVIOURS = new Map<string, unknown>([...FACTS, ...EVENTS].map((each) => [each.type, each]));

export const behaviourOf = <F extends Fact | Event>({ type }: F): Behaviour<F> =>
  BEHAVIOURS.get(type) as Behaviour<F>;

export const isCast = (fact: { type: string }): fact is FactOf<'cast.wellspring' | 'cast.normality'> =>
  fact.type === 'cast.wellspring' || fact.type === 'cast.normality';

export function foldFact(state: State, entry: Entry): void {
  if (entry.session !== state.session.number)
    state.session = { number: entry.session, started: false, lastCastAt: null };
  if (isCast(entry.fact)) state.session.lastCastAt = entry.at;
  behaviourOf(entry.fact).fold(state, entry.fact, entry);
}

export function foldEvents(state: State, entry: Entry): void {
  if (entry.after) for (const event of entry.after) behaviourOf(event).fold(state, event, entry);
}

export function fold(state: State, entry: Entry): void {
  foldFact(state, entry);
  foldEvents(state, entry);
}
