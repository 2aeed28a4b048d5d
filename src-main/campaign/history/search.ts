import { comparable } from '#shared/format/text';
import type { Units } from '#shared/model/basics';
import type { LedgerFilter } from '#shared/model/ledger';
import { momentOf, type CampaignMoment, type ReadonlyCampaign } from '../fold/campaign-ledger';
import { behaviourOf, type Entry } from '../fold/entry';
import { bookOf } from '../book/pages';
import { directorsReader } from '../book/reader';
import { isStep } from '../ledger/entry';
import { castsOf, type State } from '../systems';
import { withNames } from '../table/names';
import { sessionOf } from '../table/sessions/numbers';
import { openingOf } from '../story/sessions';
import { isHousekeeping, isNoteworthy, systemOfFact } from '../story/account';
import { directorsAccount } from './describe';

interface Index {
  units: Units;
  edition: number;
  renames: State['renames'];
  /** Each entry so far as it then stood, and its words as they are compared. */
  described: Entry[];
  texts: string[];
  /** The last answer, kept while the Director scrolls through it. */
  last: { question: string; upTo: number; entries: Entry[] } | null;
}

/** “Tobins” finds “Tobin’s”. */
const searchable = (text: string): string => comparable(text).replaceAll("'", '');

const indexes = new WeakMap<ReadonlyCampaign, Index>();

function indexOf(ledger: ReadonlyCampaign): Index {
  const { edition, state } = ledger;
  const { units } = state;
  const kept = indexes.get(ledger);
  const index =
    kept?.units === units
      ? kept
      : { units, edition, renames: new Map(), described: [], texts: [], last: null };
  indexes.set(ledger, index);
  followChanges(ledger, index);
  return index;
}

const asItStands = (ledger: ReadonlyCampaign, recorded: Entry): Entry => ledger.find(recorded.id) ?? recorded;

function describe(now: CampaignMoment, index: Index, at: number, entry: Entry): void {
  const { subject, text, aside, verdict, after, details } = directorsAccount(now, entry).description;
  const words = searchable(
    [subject, text, aside, verdict?.text, ...after, ...details.map((each) => each.text)].join(' '),
  );
  index.described[at] = entry;
  // A search term holds no space, so each word needs keeping only once.
  index.texts[at] = [...new Set(words.split(/\s+/))].join(' ');
}

/** An entry is described again only when a correction has changed it, or something in it was renamed. */
function followChanges(ledger: ReadonlyCampaign, index: Index): void {
  const { renames } = ledger.state;
  const ids = [...index.renames.keys(), ...renames.keys()];
  const renamed = new Set(ids.filter((id) => index.renames.get(id) !== renames.get(id)));
  if (renamed.size === 0 && index.edition === ledger.edition) return;
  Object.assign(index, { renames: new Map(renames), edition: ledger.edition, last: null });

  const now = momentOf(ledger);
  const mentionsRenamed = (entry: Entry): boolean =>
    renamed.size > 0 && withNames(entry, ({ id }) => (renamed.has(id) ? '' : undefined)) !== entry;
  for (const [at, described] of index.described.entries()) {
    const entry = asItStands(ledger, described);
    if (entry !== described || mentionsRenamed(entry)) describe(now, index, at, entry);
  }
}

/** Makes up to `most` more entries searchable, and says whether all are. */
export function extendIndex(ledger: ReadonlyCampaign, most = Infinity): boolean {
  const index = indexOf(ledger);
  const { texts } = index;
  const now = momentOf(ledger);
  for (const entry of ledger.entries.slice(texts.length, texts.length + most))
    describe(now, index, texts.length, asItStands(ledger, entry));
  return texts.length === ledger.entries.length;
}

function passes(ledger: ReadonlyCampaign, entry: Entry, filter: LedgerFilter): boolean {
  const { fact, after } = entry;
  const { kind, system, outcome, characterId } = filter;
  return (
    (isStep(fact) ? filter.undone : filter.housekeeping || !isHousekeeping(entry)) &&
    (filter.undone || !(ledger.isUndone(entry) || entry.inert === 'moot')) &&
    (kind === null ||
      [fact, ...(after ?? []).filter(isNoteworthy)].some((each) => behaviourOf(each).kind === kind)) &&
    (system === null || systemOfFact(fact) === system) &&
    (outcome === null || castsOf(fact).some((cast) => cast.outcome === outcome)) &&
    (characterId === null || !!behaviourOf(fact).concerns?.(fact).includes(characterId))
  );
}

/**
 * More text to find an entry by, keyed by its id: a session's title for its first entry, and a page's name
 * for its casts. These can change at any time, so they are not indexed. Only names that hold one of the terms
 * are returned.
 */
function otherNames(ledger: ReadonlyCampaign, terms: string[]): Map<string, string> {
  const names = new Map<string, string>();
  if (terms.length === 0) return names;
  const hasATerm = (name: string): boolean => terms.some((term) => searchable(name).includes(term));
  const add = (id: string, name: string): unknown =>
    names.set(id, `${names.get(id) ?? ''} ${searchable(name)}`);
  for (const [session, title] of ledger.state.titles) {
    const opening = hasATerm(title) && openingOf(ledger, session);
    if (opening) add(opening.id, title);
  }
  const reader = directorsReader(ledger);
  for (const casterId of ledger.state.characters.keys()) {
    for (const { givenName, casts } of bookOf(reader, casterId).pages())
      if (hasATerm(givenName)) for (const { entry } of casts) add(entry.id, givenName);
  }
  return names;
}

/** The entries that pass a filter, oldest first. Search ignores case and accents, and needs every term. */
export function matching(ledger: ReadonlyCampaign, filter: LedgerFilter): Entry[] {
  const index = indexOf(ledger);
  const terms = searchable(filter.search).split(/\s+/).filter(Boolean);
  if (terms.length > 0) extendIndex(ledger);
  const others = otherNames(ledger, terms);
  const question = JSON.stringify([filter, [...others], ledger.state.joinedSessions]);
  const { last } = index;
  // New entries only add to the last answer, which is dropped when an older one changes.
  const { upTo, entries } = last?.question === question ? last : { upTo: 0, entries: [] as Entry[] };
  for (let at = upTo; at < ledger.entries.length; at++) {
    const recorded = ledger.entries[at];
    if (!recorded || (filter.session !== null && sessionOf(ledger.state, recorded) !== filter.session))
      continue;
    const text = index.texts[at];
    const other = others.get(recorded.id);
    if (!terms.every((term) => text?.includes(term) || other?.includes(term))) continue;
    const entry = asItStands(ledger, recorded);
    if (passes(ledger, entry, filter)) entries.push(entry);
  }
  index.last = { question, upTo: ledger.entries.length, entries };
  return entries;
}
