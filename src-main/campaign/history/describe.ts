/** Entries in words, for the screen and for exports. */
import { asName, joined, sentences } from '#shared/format';
import type { System } from '#shared/model/basics';
import type { Description, Detail, Line } from '#shared/views/ledger';
import type { CampaignMoment } from '../campaign-ledger';
import { behaviourOf, type Entry } from '../entry';
import type { AnyFact, Stamp } from '../ledger/entry';
import { ALL_SYSTEMS, type State } from '../systems';
import { withNames } from '../table/names';
import { isNote } from '../table/sessions/facts';
import { details, sentence, type CastSummary, type Tally, type Wording } from '../table/wording';
import { differences, NAMES_THEN } from './differences';

/** A fact, and what an audience is told of it. */
export interface Worded {
  fact: AnyFact;
  wording: Wording;
}

/** An entry as an audience knows it: in words, and in the figures that recaps and logs are made from. */
export interface Account {
  description: Description;
  casts: CastSummary[];
  tallies: Tally[];
  firings: Detail[];
  upshot: Detail[];
  /** What a recap tells of it. */
  story: string[];
}

export function systemOfFact(fact: AnyFact): System | null {
  const { system } = behaviourOf(fact);
  return (typeof system === 'function' ? system(fact) : system) ?? null;
}

export const isNoteworthy = (event: AnyFact): boolean => !behaviourOf(event).housekeeping;

/** A token move is housekeeping, unless it set something off. */
export const isHousekeeping = ({ fact, after }: Entry): boolean =>
  !isNoteworthy(fact) && !after?.some(isNoteworthy);

export function accountOf(
  { clock, session, round }: Stamp,
  { fact, wording }: Worded,
  after: Worded[],
): Account {
  const { subject, text, verdict = null, pools = [], casts = [], tallies = [], sheet } = wording;
  const parts = [wording, ...(sheet ? ALL_SYSTEMS.map((system) => system.sheetWording(sheet)) : [])];
  const firings = [wording, ...after.map((each) => each.wording)].flatMap(({ firing }) => firing ?? []);
  const description: Description = {
    subject,
    text,
    aside: joined(parts.map(({ aside }) => aside)),
    verdict: verdict ?? (firings.length > 0 ? { text: 'Fired', tone: 'mixed' } : null),
    after: after.map((each) => sentence(each.wording)),
    details: parts.flatMap(({ details = [] }) => details),
    pools,
    kind: behaviourOf(fact).kind,
    system: systemOfFact(fact),
    outcome: casts[0]?.outcome ?? null,
    clock,
    session,
    round: round ?? null,
    corrected: false,
  };
  const story = [wording, ...after.map((each) => each.wording)].flatMap((each) =>
    each.story === undefined ? [] : sentences([sentence(each).replace(/^Note: /, ''), each.story]),
  );
  return { description, casts, tallies, firings, story, upshot: wording.upshot ?? [] };
}

/** The Director's words for a fact: present names, with those of the time in the working where they differ. */
export function directorsWording({ renames, units }: State, fact: AnyFact): Worded {
  const behaviour = behaviourOf(fact);
  if (behaviour.keepsNames || renames.size === 0) return { fact, wording: behaviour.describe(fact, units) };
  const earlier = new Set<string>();
  const present = withNames(fact, ({ id, name }) => {
    const now = renames.get(id);
    if (now !== undefined && now !== name) earlier.add(`${now} was ${name}`);
    return now;
  });
  const wording = behaviour.describe(present, units);
  return {
    fact,
    wording: {
      ...wording,
      details: [...(wording.details ?? []), ...details([[NAMES_THEN, [...earlier].join('; ')]])],
    },
  };
}

/** The old figures of a corrected cast. What was only added to it, such as its complication, was not wrong. */
function oldFigures({ state, ledger }: CampaignMoment, entry: Entry): Detail[] {
  if (!behaviourOf(entry.fact).isCast) return [];
  const [first, ...revised] = ledger.versionsOf(entry.id);
  const last = revised.at(-1);
  if (!first || !last) return [];
  const changed = differences(
    directorsWording(state, first.fact).wording,
    directorsWording(state, last.fact).wording,
  );
  return details(changed.map(({ label, before }) => [`${label}, before`, before]));
}

export function directorsAccount(now: CampaignMoment, entry: Entry): Account {
  const { state } = now;
  const after = (entry.after ?? []).filter(isNoteworthy).map((event) => directorsWording(state, event));
  const account = accountOf(entry, directorsWording(state, entry.fact), after);
  const old = oldFigures(now, entry);
  account.description.details.push(...old);
  account.description.corrected = old.length > 0;
  return account;
}

export const labelOf = (state: State, entry: Entry): string =>
  asName(sentence(directorsWording(state, entry.fact).wording));

export function statusOf(
  { state, ledger }: Pick<CampaignMoment, 'state' | 'ledger'>,
  entry: Entry,
): Line['status'] {
  if (ledger.isUndone(entry)) return 'undone';
  if (entry.inert === 'moot') return 'moot';
  if (entry.inert && behaviourOf(entry.fact).isCast) return 'reversed';
  return entry.inert || state.struckOut.has(entry.id) ? 'struck out' : 'live';
}

/** Whether a log has it. A reversed cast stays there, marked so. */
export const isInLog = (now: CampaignMoment, entry: Entry): boolean =>
  ['live', 'reversed'].includes(statusOf(now, entry));

function reversedBy({ id, fact, inert }: Entry): string | null {
  if (fact.type === 'cast.reversed') return inert ? null : fact.cast.id;
  return inert && behaviourOf(fact).isCast ? id : null;
}

export function lineOf(now: CampaignMoment, entry: Entry): Line {
  const { state, visibility } = now;
  const { id, fact } = entry;
  const { isCast = false } = behaviourOf(fact);
  const canBeSecret = isCast || isNote(fact) || state.prepared.has(id);
  return {
    ...directorsAccount(now, entry).description,
    id,
    status: statusOf(now, entry),
    secret: canBeSecret ? visibility.isMarked(id) : null,
    backstage: visibility.hidesEntry(id) && !visibility.isMarked(id),
    isCast,
    reversedId: reversedBy(entry),
    keepsFigures: fact.type === 'figures.kept',
    note: isNote(fact) ? fact.text : null,
  };
}
