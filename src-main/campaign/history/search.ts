import { folded } from '#shared/format';
import type { Units } from '#shared/model/basics';
import type { LedgerFilter } from '#shared/model/ledger';
import { behaviourOf, type Entry } from '../entry';
import type { Ledger } from '../ledger';
import { castsOf, isHousekeeping, outcomesOf, systemOfFact, tell } from './tell';

interface Index {
  units: Units;
  /** The words of each entry so far, folded. Entries never change, so each is told once. */
  texts: string[];
  /** The last answer, kept while the Director scrolls through it. */
  last: { question: string; entries: Entry[] } | null;
}

const indexes = new WeakMap<Ledger, Index>();

function indexOf(ledger: Ledger): Index {
  const { units } = ledger.state;
  const kept = indexes.get(ledger);
  const index = kept?.units === units ? kept : { units, texts: [], last: null };
  indexes.set(ledger, index);
  return index;
}

/** Makes up to `most` more entries searchable, and says whether all are. */
export function extendIndex(ledger: Ledger, most = Infinity): boolean {
  const { texts, units } = indexOf(ledger);
  for (const entry of ledger.entries.slice(texts.length, texts.length + most)) {
    const { subject, text, aside, verdict, after, details } = tell(entry, units);
    const words = folded(
      [subject, text, aside, verdict?.text, ...after, ...details.map((each) => each.text)].join(' '),
    );
    // A search term holds no space, so each word needs keeping only once.
    texts.push([...new Set(words.split(/\s+/))].join(' '));
  }
  return texts.length === ledger.entries.length;
}

function involves({ id: entryId, fact }: Entry, id: string): boolean {
  if (castsOf(fact).some(({ caster, target }) => caster.id === id || target.id === id)) return true;
  if ('character' in fact) return fact.character.id === id;
  if ('cast' in fact) return fact.cast.casters.some((each) => each.id === id);
  if ('spell' in fact) return fact.spell.makerId === id;
  if ('sleepers' in fact) return fact.sleepers.some((each) => each.id === id);
  if ('scope' in fact) return fact.scope.kind === 'character' && fact.scope.id === id;
  return 'marker' in fact ? fact.marker.id === id : entryId === id;
}

function passes(ledger: Ledger, entry: Entry, filter: LedgerFilter): boolean {
  const { fact, after } = entry;
  const { session, kind, system, outcome, characterId } = filter;
  return (
    (session === null || entry.session === session) &&
    (fact.type === 'undo' || fact.type === 'redo'
      ? filter.undone
      : filter.housekeeping || !isHousekeeping(entry)) &&
    (filter.undone || !ledger.struck.has(entry)) &&
    (kind === null ||
      [fact, ...(after ?? [])].some(
        (each) => behaviourOf(each).kind === kind && (each === fact || !behaviourOf(each).housekeeping),
      )) &&
    (system === null || systemOfFact(fact) === system) &&
    (outcome === null || outcomesOf(fact).includes(outcome)) &&
    (characterId === null || involves(entry, characterId))
  );
}

/** The entries that pass a filter, newest first. Search ignores case and accents, and needs every term. */
export function matching(ledger: Ledger, filter: LedgerFilter): Entry[] {
  const index = indexOf(ledger);
  const question = JSON.stringify([ledger.entries.length, filter]);
  if (index.last?.question === question) return index.last.entries;
  const terms = folded(filter.search).split(/\s+/).filter(Boolean);
  if (terms.length > 0) extendIndex(ledger);
  const entries = ledger.entries
    .filter(
      (entry, at) => terms.every((term) => index.texts[at]?.includes(term)) && passes(ledger, entry, filter),
    )
    .reverse();
  index.last = { question, entries };
  return entries;
}
