import type { AnyFact } from '../ledger/entry';
import { alterationEvents, alterationFacts } from './alterations/facts';
import { characterFacts } from './characters/facts';
import { lookFacts } from './characters/look';
import { clockFacts } from './clock/facts';
import type { FactsOf } from './fact';
import { fallEvents, fallFacts } from './falls/facts';
import { fightFacts } from './fights/facts';
import { harmFacts } from './harm/facts';
import { keptFiguresEvents, keptFiguresFacts } from './kept-figures';
import { recapFacts } from './recap-facts';
import { sceneEvents, sceneFacts } from './scenes/facts';
import { markerFacts } from './scenes/marker-facts';
import { sessionFacts } from './sessions/facts';
import { setupFacts } from './setup/facts';
import { spellEvents, spellFacts } from './spells/facts';
import { trapEvents } from './spells/traps';
import { tellingEvents, tellingFacts } from './telling-facts';

export const TABLE_FACTS = [
  ...setupFacts,
  ...sessionFacts,
  ...characterFacts,
  ...lookFacts,
  ...sceneFacts,
  ...markerFacts,
  ...tellingFacts,
  ...fightFacts,
  ...harmFacts,
  ...fallFacts,
  ...alterationFacts,
  ...spellFacts,
  ...clockFacts,
  ...keptFiguresFacts,
  ...recapFacts,
];

/** Facts that follow by themselves from an entry, and are undone with it. */
export const TABLE_EVENTS = [
  ...spellEvents,
  ...trapEvents,
  ...alterationEvents,
  ...sceneEvents,
  ...tellingEvents,
  ...fallEvents,
  ...keptFiguresEvents,
];

export type TableFact = FactsOf<typeof TABLE_FACTS>;

const TYPES = new Set<string>(TABLE_FACTS.map(({ type }) => type));

export const isTableFact = (fact: AnyFact): fact is TableFact => TYPES.has(fact.type);
