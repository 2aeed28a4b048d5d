/** How an entry changes the state, when it is new and as it stands. */
import type { z } from 'zod';
import { complaint, plainSubject, validate } from '#shared/validate';
import { behaviourOf, Entry } from './entry';
import type { AnyEntry, AnyFact } from '../ledger/entry';
import { ALL_SYSTEMS, type State } from '../systems';
import { lapses } from '../table/alterations/facts';
import { isPlay } from '../table/fact';
import type { Timed } from '../table/magic-system';
import { notePlay, reachSession } from '../table/sessions/facts';
import { sessionOf } from '../table/sessions/numbers';
import { trapsFollowing } from '../table/spells/traps';
import { asOffers, expiries, firings } from '../table/spells/triggers';
import { setSecret, type Spell } from '../table/state';
import { waitingSpells } from '../table/waiting';
import { extendTrails } from './trail';
import { witness } from './witness';

const unrecordable = (issue: z.core.$ZodIssue): string =>
  `That cannot be recorded: ${plainSubject(issue).toLowerCase()} ${complaint(issue)}.`;

export const recordable = (entry: AnyEntry): Entry => validate(Entry, entry, unrecordable);

export function foldFact(state: State, entry: Entry): void {
  const behaviour = behaviourOf(entry.fact);
  reachSession(state, entry);
  if (isPlay(behaviour)) notePlay(state, entry);
  state.seen.place++;
  if (!entry.inert) behaviour.fold(state, entry.fact, entry);
  for (const { id, secret } of behaviour.secrets?.(entry.fact, entry.id) ?? []) setSecret(state, id, secret);
  if (entry.asks && !entry.inert) state.results.add(entry.id);
  if (behaviour.isCast)
    for (const id of behaviour.subjects?.(entry.fact, state) ?? []) state.lastCasts.set(id, entry.id);
}

export function foldEvent(state: State, event: AnyFact, entry: Entry): void {
  const behaviour = behaviourOf(event);
  if (isPlay(behaviour) && sessionOf(state, entry) === state.session.number) notePlay(state, entry);
  behaviour.fold(state, event, entry);
}

/** The last step of every entry, once its events are folded. */
export function finishEntry(state: State, entry: Entry): void {
  extendTrails(state, entry);
  witness(state, entry);
}

export type Finish = typeof finishEntry;

export function fold(state: State, entry: Entry, finish = finishEntry): void {
  foldFact(state, entry);
  for (const event of entry.after ?? []) foldEvent(state, event, entry);
  finish(state, entry);
}

/** The events whose time the clock has reached, earliest first. */
export function fallenDue(state: State): AnyFact[] {
  const due: Timed[] = expiries(state);
  for (const system of ALL_SYSTEMS) due.push(...system.events.due(state));
  due.push(...lapses(state));
  return due.sort((a, b) => a.at - b.at);
}

/** What an entry that has just been folded does to a waiting spell. */
export function triggered(state: State, { fact, clock }: Entry, spell: Spell): AnyFact[] {
  const mover = fact.type === 'marker.moved' ? fact.marker : null;
  const events = firings(state, spell, clock, mover);
  return events.length > 0 && behaviourOf(fact).arranges?.(state) ? asOffers(events) : events;
}

/** Records some events with an entry, and folds them. */
function addEvents(state: State, entry: Entry, events: AnyFact[]): void {
  if (events.length === 0) return;
  const after = validate(Entry.shape.after, events, unrecordable) ?? [];
  entry.after = [...(entry.after ?? []), ...after];
  for (const event of after) foldEvent(state, event, entry);
}

/** Adds what follows by itself from an entry, whichever command it came from. */
export function foldNew(state: State, entry: Entry): void {
  const { fact } = entry;
  const consequences = ALL_SYSTEMS.flatMap((system) => system.events.following(state, fact, entry.id));
  const traps = trapsFollowing(state, fact);
  foldFact(state, entry);
  addEvents(state, entry, [...traps, ...consequences]);
  addEvents(state, entry, fallenDue(state));
  const triggers = waitingSpells(state).flatMap((spell) => triggered(state, entry, spell));
  addEvents(state, entry, triggers);
  // A spell that fired early in a long move of the clock may have run out by its end.
  if (triggers.length > 0) addEvents(state, entry, fallenDue(state));
  finishEntry(state, entry);
}
