/** How an entry changes the state: when it is new, as it stands, and when a correction has changed the table before it. */
import { dequal } from 'dequal';
import type { z } from 'zod';
import { complaint, plainSubject, validate } from '#shared/validate';
import { behaviourOf, Entry, type Event } from './entry';
import type { AnyEntry, AnyFact, Playing } from './ledger/entry';
import { ALL_SYSTEMS, castsOf, type State } from './systems';
import { lapses } from './table/alterations/facts';
import { isPlay, type Replay } from './table/fact';
import { noteEncounters } from './table/met';
import { meetings } from './table/scenes/stage';
import { notePlay, reachSession } from './table/sessions/facts';
import { sessionOf } from './table/sessions/numbers';
import { trapsFollowing } from './table/spells/traps';
import { asOffers, expiries, firings } from './table/spells/triggers';
import { setSecret } from './table/state';

const unrecordable = (issue: z.core.$ZodIssue): string =>
  `That cannot be recorded: ${plainSubject(issue).toLowerCase()} ${complaint(issue)}.`;

export const recordable = (entry: AnyEntry): Entry => validate(Entry, entry, unrecordable);

function foldFact(state: State, entry: Entry): void {
  const behaviour = behaviourOf(entry.fact);
  reachSession(state, entry);
  if (isPlay(behaviour)) notePlay(state, entry);
  if (entry.backstage) state.backstage.set(entry.id, entry.backstage);
  if (!entry.inert) behaviour.fold(state, entry.fact, entry);
  for (const { id, secret } of behaviour.secrets?.(entry.fact, entry.id) ?? []) setSecret(state, id, secret);
  if (behaviour.involves && entry.inert !== 'moot')
    noteEncounters(state, behaviour.involves(entry.fact, entry.id), entry.id);
}

function foldEvent(state: State, event: AnyFact, entry: Entry): void {
  const behaviour = behaviourOf(event);
  if (isPlay(behaviour) && sessionOf(state, entry) === state.session.number) notePlay(state, entry);
  behaviour.fold(state, event, entry);
}

export function fold(state: State, entry: Entry): void {
  foldFact(state, entry);
  for (const event of entry.after ?? []) foldEvent(state, event, entry);
}

/** All whose time the clock has reached, in order. */
function fallenDue(state: State): AnyFact[] {
  const due = [...expiries(state), ...ALL_SYSTEMS.flatMap((system) => system.due(state)), ...lapses(state)];
  return due.sort((a, b) => a.at - b.at);
}

/** Records some events with an entry, and folds them. */
export function addEvents(state: State, entry: Entry, events: AnyFact[]): void {
  if (events.length === 0) return;
  const after = validate(Entry.shape.after, events, unrecordable) ?? [];
  entry.after = [...(entry.after ?? []), ...after];
  for (const event of after) foldEvent(state, event, entry);
}

/** Adds what follows by itself from an entry, whichever command it came from. */
export function foldNew(state: State, entry: Entry): void {
  const { fact, clock } = entry;
  const consequences = ALL_SYSTEMS.flatMap((system) => system.consequences({ state }, fact, entry.id));
  const traps = trapsFollowing(state, fact);
  foldFact(state, entry);
  addEvents(state, entry, traps);
  const mover = fact.type === 'marker.moved' ? fact.marker : null;
  const fired = firings(state, clock, mover);
  const triggered = behaviourOf(fact).arranges?.(state) ? asOffers(fired) : fired;
  addEvents(state, entry, [...consequences, ...fallenDue(state), ...triggered]);
  addEvents(state, entry, meetings(state));
}

function replayed<F extends AnyFact>(state: State, fact: F, replay: Replay): F | null {
  const behaviour = behaviourOf(fact);
  return behaviour.replay ? behaviour.replay(state, fact, replay) : fact;
}

/**
 * What followed an entry whose fact has just been folded. A correction can move the time at which a spell ends or a
 * fire is full again, so what falls due by the clock is read from the times that are now on record.
 */
function eventsToReplay(state: State, entry: Entry): AnyFact[] {
  const recorded = (entry.after ?? []).filter((event) => !entry.inert || behaviourOf(event).outlasts);
  const untimed = recorded.filter((event) => !behaviourOf(event).timed);
  const hasTimePassed = state.clock !== entry.clock || behaviourOf(entry.fact).passesTurn;
  if (!hasTimePassed && untimed.length === recorded.length) return recorded;
  const last = untimed.filter((event) => behaviourOf(event).kind === 'spell' || event.type === 'things.met');
  const first = untimed.filter((event) => !last.includes(event));
  return [...first, ...fallenDue(state), ...last];
}

/** Later play stands, as far as the table now allows. An entry that comes out as it was recorded stays the same object. */
function replayEntry(state: State, entry: Entry, replay: Replay): Entry {
  const fact = entry.inert ? entry.fact : replayed(state, entry.fact, replay);
  let played = entry;
  if (fact === null) played = { ...entry, inert: 'moot' };
  else if (fact !== entry.fact) played = { ...entry, fact };
  foldFact(state, played);

  const after: Event[] = [];
  for (const each of eventsToReplay(state, played)) {
    const event = replayed(state, each as Event, replay);
    if (!event) continue;
    foldEvent(state, event, played);
    after.push(event);
  }
  return dequal(after, entry.after ?? []) ? played : { ...played, after };
}

export function play(state: State, entry: Entry, { isReplay, lastVersionOf }: Playing<Entry>): Entry {
  if (isReplay || entry.upgraded) return replayEntry(state, entry, { lastVersionOf, castsOf });
  fold(state, entry);
  return entry;
}
