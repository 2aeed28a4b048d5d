/** The engine, given Grimoire's facts. */
import { complaint, plainSubject, validate } from '#shared/validate';
import type { Die } from '../rules/numbers';
import { behaviourOf, Entry } from './entry';
import type { AnyEntry, AnyFact, Model } from './ledger/entry';
import { Ledger, type ReadonlyLedger } from './ledger/ledger';
import { ALL_SYSTEMS, castsOf, emptyState, SYSTEMS, type State } from './systems';
import { lapses } from './table/alterations/facts';
import { isPlay } from './table/fact';
import type { Context } from './table/handlers';
import type { Moment } from './table/moment';
import { beginSession, notePlay } from './table/sessions/facts';
import { expiries, firings } from './table/spells/triggers';
import { copyState, noteBackstage } from './table/state';
import { Visibility } from './table/visibility';

const recordable = (entry: AnyEntry): Entry =>
  validate(
    Entry,
    entry,
    (issue) => `That cannot be recorded: ${plainSubject(issue).toLowerCase()} ${complaint(issue)}.`,
  );

function foldFact(state: State, entry: Entry): void {
  const behaviour = behaviourOf(entry.fact);
  if (entry.session !== state.session.number) beginSession(state, entry.session);
  if (isPlay(behaviour)) notePlay(state, entry.at);
  if (behaviour.public !== 'never' && !behaviour.everywhere) noteBackstage(state, entry.id);
  behaviour.fold(state, entry.fact, entry);
}

function foldEvents(state: State, entry: Entry): void {
  for (const event of entry.after ?? []) {
    const behaviour = behaviourOf(event);
    if (isPlay(behaviour) && entry.session === state.session.number) notePlay(state, entry.at);
    behaviour.fold(state, event, entry);
  }
}

/** What follows by itself from an entry, whichever command it came from. */
function settle(state: State, entry: Entry): void {
  const { fact, clock } = entry;
  // No entry is looked up here, only what the state itself marks.
  const visibility = new Visibility({ state, find: () => undefined }, castsOf);
  const consequences = ALL_SYSTEMS.flatMap((system) => system.consequences({ state, visibility }, fact));
  foldFact(state, entry);
  const due = [...expiries(state), ...ALL_SYSTEMS.flatMap((system) => system.due(state)), ...lapses(state)];
  const after = [
    ...consequences,
    ...due.sort((a, b) => a.at - b.at),
    ...firings(state, clock, fact.type === 'marker.moved' ? fact.marker : null),
  ];
  if (after.length > 0) entry.after = recordable({ ...entry, after }).after;
  foldEvents(state, entry);
}

/** What would follow by itself from a fact, if it were entered now. */
export function wouldFollow({ state }: ReadonlyCampaign, fact: AnyFact): AnyFact[] {
  const entry = recordable({
    id: 'supposed',
    at: new Date(0).toISOString(),
    clock: state.clock,
    session: state.session.number,
    fact,
  });
  settle(copyState(state), entry);
  return entry.after ?? [];
}

const MODEL: Model<State, Entry> = {
  empty: emptyState,
  copy: copyState,
  validate: recordable,
  fold(state, entry) {
    foldFact(state, entry);
    foldEvents(state, entry);
  },
  settle,
  isCreation: ({ fact }) => fact.type === 'campaign.created',
};

export class CampaignLedger extends Ledger<State, Entry> {
  constructor(id: string, entries: Entry[]) {
    super(MODEL, id, entries);
  }
}

export type ReadonlyCampaign = ReadonlyLedger<State, Entry>;

export interface CampaignMoment extends Moment<State> {
  ledger: ReadonlyCampaign;
}

export const momentOf = (ledger: ReadonlyCampaign): CampaignMoment => ({
  ledger,
  state: ledger.state,
  visibility: new Visibility(ledger, castsOf),
  castsOf,
});

export interface CampaignContext extends Context<State> {
  ledger: ReadonlyCampaign;
}

export const contextOf = (ledger: ReadonlyCampaign, die: Die): CampaignContext => ({
  ...momentOf(ledger),
  systems: SYSTEMS,
  die,
});

/** Up to `count` of the newest live entries that `pick` makes something of, newest first. */
export function newest<T>({ live }: ReadonlyCampaign, count: number, pick: (entry: Entry) => T | null): T[] {
  const picked: T[] = [];
  for (let index = live.length - 1; index >= 0 && picked.length < count; index--) {
    const entry = live[index];
    const made = entry && pick(entry);
    if (made) picked.push(made);
  }
  return picked;
}
