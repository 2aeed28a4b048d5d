/** The Ledger's rows. Each spell and note has its own, and the minor entries between them fold into one. */
import { dequal } from 'dequal';
import { groupBy } from 'es-toolkit';
import type { Input } from '#shared/contract';
import { NO_FILTER } from '#shared/blanks';
import { sessionName } from '#shared/format/story';
import { capital, distinct, joined, plural } from '#shared/format/text';
import { dayOf, moment } from '#shared/format/time';
import type { LedgerFilter } from '#shared/model/ledger';
import type { LedgerPart, LedgerRows, RowLine } from '#shared/views/ledger';
import type { CampaignMoment } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import { pageOfCast } from '../book/pages';
import { isStep } from '../ledger/entry';
import { isHousekeeping } from '../story/account';
import { castsOf } from '../systems';
import { sessionOf } from '../table/sessions/numbers';
import { sentence } from '../table/wording';
import { directorsAccount, lineOf } from './describe';
import { headingsOf, type Heading } from './headings';
import { matching } from './search';

/** More entries of one sort than this are counted, and not told one by one. */
const MOST_TOLD = 2;

interface Listed {
  entry: Entry;
  line: RowLine;
}

function rowLine(now: CampaignMoment, entry: Entry): RowLine {
  const account = directorsAccount(now, entry);
  const casts = castsOf(entry.fact);
  const spells = (account.glances?.() ?? []).map((glance) => {
    const cast = casts.find(({ caster }) => caster.id === glance.caster.id);
    const page = cast && pageOfCast(now.ledger, entry.id, cast);
    return { ...glance, name: page?.givenName || glance.name };
  });
  return { ...lineOf(now, entry, account), spells, cameOf: account.cameOf };
}

function isMinorEntry({ entry, line }: Listed): boolean {
  const hasFired = [entry.fact, ...(entry.after ?? [])].some(({ type }) => type === 'spell.fired');
  const isTrapOrItsEffect = entry.fact.type === 'spell.prepared' || entry.fact.type === 'spell.recorded';
  return !(line.isCast || line.note !== null || hasFired || isTrapOrItsEffect);
}

/** Entries of one sort, in few words. */
function gistOfSort(sort: Listed[]): string[] {
  const facts = sort.map(({ entry }) => entry.fact);
  const told = sort.map(({ line }) => sentence(line));
  const last = facts.at(-1);
  if (sort.length > 1 && last?.type === 'clock.moved') {
    const hasSleep = facts.some((fact) => fact.type === 'clock.moved' && fact.sleepers.length > 0);
    return [joined([`The clock moved on to ${moment(last.to)}`, hasSleep && 'with sleep'], ', ')];
  }
  if (sort.length <= MOST_TOLD) return told;
  if (last?.type !== 'condition.ticked') return [`${told[0]} (first of ${sort.length} entries)`];
  const ticked = facts.filter((fact) => fact.type === 'condition.ticked' && fact.ticked).length;
  const lapsed = sort.length - ticked;
  const counts = [ticked && `${plural(ticked, 'condition')} came to hold`, lapsed && `${lapsed} lapsed`];
  return [joined(counts, ', ')];
}

function gistOf(run: Listed[]): string {
  // That the session or a fight began is plain from the headings.
  const news = run.filter(({ line }) => line.kind !== 'session');
  const sorts = Object.values(groupBy(news.length > 0 ? news : run, ({ entry }) => entry.fact.type));
  return joined(distinct(sorts.flatMap(gistOfSort)).map(capital));
}

/** A fold holds one round at most, and nothing that was undone or struck out. */
function rowsOf(listed: Listed[], folds: boolean): LedgerPart['rows'] {
  const runs: Listed[][] = [];
  const isFoldable = (each: Listed): boolean => folds && isMinorEntry(each) && each.line.status === 'live';
  for (const each of listed) {
    const run = runs.at(-1);
    const before = run?.at(-1);
    const joins = before && isFoldable(before) && isFoldable(each) && before.line.round === each.line.round;
    if (joins) run?.push(each);
    else runs.push([each]);
  }
  return runs.map((run) => ({
    lines: run.map(({ line }) => line),
    isQuiet: run.every(isMinorEntry),
    gist: run.length > 1 ? gistOf(run) : '',
  }));
}

interface Part {
  heading: Heading | undefined;
  listed: Listed[];
}

/** What was undone has no heading of its own, and stays under the one before it. */
function inParts(listed: Listed[], headingOf: (entry: Entry) => Heading | undefined): Part[] {
  const parts: Part[] = [];
  for (const each of listed) {
    const part = parts.at(-1);
    const heading = headingOf(each.entry) ?? part?.heading;
    if (part && dequal(part.heading, heading)) part.listed.push(each);
    else parts.push({ heading, listed: [each] });
  }
  return parts;
}

function withoutMinorHeadings(all: Part[]): Part[] {
  const parts: Part[] = [];
  for (const part of all) {
    const before = parts.at(-1);
    if (!part.heading?.isMinor || !part.listed.every(isMinorEntry)) parts.push(part);
    else if (before) before.listed.push(...part.listed);
    else parts.push({ ...part, heading: undefined });
  }
  return parts;
}

/** One session stands under its scenes, and a search of them all under its sessions. */
function partsOf(now: CampaignMoment, filter: LedgerFilter, entries: Entry[]): LedgerPart[] {
  const { ledger, state } = now;
  const scenes = filter.session === null ? null : headingsOf(ledger, filter.session);
  function ofSession(entry: Entry): Heading {
    const number = sessionOf(state, entry);
    const title = sessionName({ number, title: state.titles.get(number) ?? '' });
    return { title, about: `Day ${dayOf(entry.clock)}`, isMinor: false };
  }
  const listed = entries.map((entry) => ({ entry, line: rowLine(now, entry) }));
  const parts = inParts(listed, (entry) => (scenes ? scenes.get(entry.id) : ofSession(entry)));
  // What was looked for is not folded away.
  const folds = !filter.search.trim() && filter.kind === null;
  return withoutMinorHeadings(parts).map(({ heading, listed }) => ({
    title: heading?.title ?? '',
    about: heading?.about ?? '',
    rows: rowsOf(listed, folds),
  }));
}

/** The `count` entries round one, or else the last so many. */
export function ledgerRows(
  now: CampaignMoment,
  { filter, aroundId, count }: Input<'ledger.rows'>,
): LedgerRows {
  const all = matching(now.ledger, { ...filter, housekeeping: true });
  const entries = filter.housekeeping
    ? all
    : all.filter((each) => isStep(each.fact) || !isHousekeeping(each));
  const around = entries.findIndex(({ id }) => id === aroundId);
  const lastStart = entries.length - count;
  const from = Math.max(0, around < 0 ? lastStart : Math.min(lastStart, around - Math.floor(count / 2)));
  const stretch = entries.slice(from, from + count);
  return {
    total: entries.length,
    earlier: from,
    later: entries.length - from - stretch.length,
    housekeeping: all.length - entries.length,
    parts: partsOf(now, filter, stretch),
  };
}

/** The narrowest filter that shows an entry in its session. */
export function filterShowing({ ledger, state }: CampaignMoment, entryId: string): LedgerFilter | null {
  const entry = ledger.find(entryId);
  if (!entry) return null;
  return {
    ...NO_FILTER,
    session: sessionOf(state, entry),
    housekeeping: isHousekeeping(entry),
    undone: ledger.isUndone(entry) || entry.inert === 'moot',
  };
}
