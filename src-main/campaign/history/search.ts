import { dequal } from 'dequal';
import { comparable } from '#shared/format';
import type { Units } from '#shared/model/basics';
import type { LedgerFilter } from '#shared/model/ledger';
import type { ReadonlyCampaign } from '../campaign-ledger';
import { behaviourOf, type Entry } from '../entry';
import { isStep } from '../ledger/entry';
import { castsOf, type State } from '../systems';
import { withNames } from '../table/names';
import { factOf } from '../table/revisions';
import { directorsAccount, isHousekeeping, isNoteworthy, systemOfFact } from './describe';

interface Index {
  units: Units;
  renames: State['renames'];
  revisions: State['revisions'];
  /** The words of each entry so far, folded. */
  texts: string[];
  /** The last answer, kept while the Director scrolls through it. */
  last: { question: string; upTo: number; entries: Entry[] } | null;
}

const indexes = new WeakMap<ReadonlyCampaign, Index>();

function indexOf(ledger: ReadonlyCampaign): Index {
  const { units, renames, revisions } = ledger.state;
  const kept = indexes.get(ledger);
  const index = kept?.units === units ? kept : { units, renames, revisions, texts: [], last: null };
  indexes.set(ledger, index);
  followChanges(ledger, index);
  return index;
}

function searchText(state: State, entry: Entry): string {
  const { subject, text, aside, verdict, after, details } = directorsAccount(state, entry).description;
  const words = comparable(
    [subject, text, aside, verdict?.text, ...after, ...details.map((each) => each.text)].join(' '),
  );
  // A search term holds no space, so each word needs keeping only once.
  return [...new Set(words.split(/\s+/))].join(' ');
}

const changedKeys = <T>(before: ReadonlyMap<string, T>, now: ReadonlyMap<string, T>): Set<string> =>
  new Set(
    before === now
      ? []
      : [...before.keys(), ...now.keys()].filter((id) => !dequal(before.get(id), now.get(id))),
  );

/** Entries never change, so one is described again only when it has been revised, or something in it renamed. */
function followChanges({ state, entries }: ReadonlyCampaign, index: Index): void {
  const renamed = changedKeys(index.renames, state.renames);
  const revised = changedKeys(index.revisions, state.revisions);
  Object.assign(index, { renames: state.renames, revisions: state.revisions });
  if (renamed.size + revised.size === 0) return;
  index.last = null;
  const mentions = (value: object): boolean =>
    withNames(value, ({ id }) => (renamed.has(id) ? '' : undefined)) !== value;
  for (const [at, entry] of entries.slice(0, index.texts.length).entries()) {
    if (revised.has(entry.id) || (renamed.size > 0 && mentions([entry, state.revisions.get(entry.id)])))
      index.texts[at] = searchText(state, entry);
  }
}

/** Makes up to `most` more entries searchable, and says whether all are. */
export function extendIndex(ledger: ReadonlyCampaign, most = Infinity): boolean {
  const index = indexOf(ledger);
  const { texts } = index;
  for (const entry of ledger.entries.slice(texts.length, texts.length + most))
    texts.push(searchText(ledger.state, entry));
  return texts.length === ledger.entries.length;
}

function passes(ledger: ReadonlyCampaign, entry: Entry, filter: LedgerFilter): boolean {
  const [fact, { after }] = [factOf(ledger.state, entry), entry];
  const { session, kind, system, outcome, characterId } = filter;
  return (
    (session === null || entry.session === session) &&
    (isStep(fact) ? filter.undone : filter.housekeeping || !isHousekeeping(entry)) &&
    (filter.undone || ledger.statusOf(entry) === 'live') &&
    (kind === null ||
      [fact, ...(after ?? []).filter(isNoteworthy)].some((each) => behaviourOf(each).kind === kind)) &&
    (system === null || systemOfFact(fact) === system) &&
    (outcome === null || castsOf(fact).some((cast) => cast.outcome === outcome)) &&
    (characterId === null || !!behaviourOf(fact).concerns?.(fact).includes(characterId))
  );
}

/** The entries that pass a filter, oldest first. Search ignores case and accents, and needs every term. */
export function matching(ledger: ReadonlyCampaign, filter: LedgerFilter): Entry[] {
  const index = indexOf(ledger);
  const terms = comparable(filter.search).split(/\s+/).filter(Boolean);
  if (terms.length > 0) extendIndex(ledger);
  const question = JSON.stringify(filter);
  const { last } = index;
  // New entries only add to the last answer, unless one of them strikes or revives an older one.
  const stands =
    last?.question === question &&
    !ledger.entries.slice(last.upTo).some(({ fact, replaces }) => isStep(fact) || replaces);
  const { upTo, entries } = stands ? last : { upTo: 0, entries: [] as Entry[] };
  for (const [at, entry] of ledger.entries.slice(upTo).entries()) {
    if (terms.every((term) => index.texts[upTo + at]?.includes(term)) && passes(ledger, entry, filter))
      entries.push(entry);
  }
  index.last = { question, upTo: ledger.entries.length, entries };
  return entries;
}
