/** How an entry counts when a correction has changed the table before it. Later play stands, as far as the table allows. */
import { dequal } from 'dequal';
import { once } from 'es-toolkit';
import { behaviourOf, type Entry, type Event } from './entry';
import { fallenDue, finishEntry, fold, foldEvent, foldFact, triggered } from './fold';
import type { AnyFact, Player, Versions } from '../ledger/entry';
import { castsOf, type State } from '../systems';
import type { Replay } from '../table/fact';
import { isTrigger, type Trigger } from '../table/spells/triggers';
import { Unsettled } from '../table/spells/unsettled';

interface Run extends Replay {
  unsettled(): Unsettled;
}

export function replayed<F extends AnyFact>(state: State, fact: F, run: Replay): F | null {
  const { replay } = behaviourOf(fact);
  return typeof replay === 'function' ? replay(state, fact, run) : fact;
}

const isTimed = (event: AnyFact): boolean => behaviourOf(event).replay === 'timed';

/** What an entry does to the waiting spells: as it is on record, or afresh for those that a correction bears on. */
function replayTriggers(state: State, entry: Entry, recorded: Trigger[], unsettled: Unsettled): AnyFact[] {
  const triggers: AnyFact[] = [];
  if (recorded.length === 0 && !unsettled.isAny) return triggers;
  for (const spell of state.spells.values()) {
    if (spell.status !== 'waiting') continue;
    const isUnsettled = unsettled.has(state, spell);
    if (!isUnsettled && recorded.length === 0) continue;
    const own = recorded.filter((event) => event.spell.id === spell.id);
    const fresh = isUnsettled ? triggered(state, entry, spell) : own;
    // An older Grimoire fired some spells that this one would only offer. Such a firing stands while its conditions hold.
    const firedUnasked = fresh[0]?.type === 'spell.offered' && own[0]?.type === 'spell.fired';
    triggers.push(...(firedUnasked ? own : fresh));
  }
  return triggers;
}

/** Folds some of an entry's events, and returns those that still count, as they count. */
function foldAgain(state: State, entry: Entry, events: AnyFact[], run: Run): Event[] {
  const played: Event[] = [];
  for (const each of events) {
    const event = replayed(state, each as Event, run);
    if (!event) continue;
    foldEvent(state, event, entry);
    played.push(event);
  }
  return played;
}

/**
 * Folds what follows an entry whose fact has just been folded, in the order of a new entry's events. A correction can
 * move the time at which a spell ends or fires, so those events are worked out from what is now on record.
 */
function replayEvents(state: State, entry: Entry, run: Run): Event[] {
  const recorded = (entry.after ?? []).filter((event) => !entry.inert || behaviourOf(event).outlasts);
  const direct = recorded.filter((event) => !isTimed(event) && !isTrigger(event));
  const played = foldAgain(state, entry, direct, run);
  const hasTimePassed = state.clock !== entry.clock || behaviourOf(entry.fact).passesTurn;
  if (hasTimePassed || recorded.some(isTimed)) played.push(...foldAgain(state, entry, fallenDue(state), run));

  const triggers = replayTriggers(state, entry, recorded.filter(isTrigger), run.unsettled());
  if (triggers.length === 0) return played;
  played.push(...foldAgain(state, entry, triggers, run));
  played.push(...foldAgain(state, entry, fallenDue(state), run));
  return played;
}

/** An entry that comes out as it was recorded stays the same object. */
function replayEntry(state: State, entry: Entry, run: Run): Entry {
  const fact = entry.inert ? entry.fact : replayed(state, entry.fact, run);
  let played = entry;
  if (fact === null) played = { ...entry, inert: 'moot' };
  else if (fact !== entry.fact) played = { ...entry, fact };
  foldFact(state, played);
  const after = replayEvents(state, played, run);
  const isSame = entry.after ? dequal(after, entry.after) : after.length === 0;
  if (!isSame) played = { ...played, after };
  return played;
}

export function player(
  { lastVersionOf, revised }: Versions<Entry>,
  finish = finishEntry,
): Player<State, Entry> {
  const run = { lastVersionOf, castsOf, unsettled: once(() => new Unsettled(revised(), castsOf)) };
  return (state, entry, isReplay) => {
    if (!isReplay && !entry.upgraded) {
      fold(state, entry, finish);
      return entry;
    }
    const played = replayEntry(state, entry, run);
    finish(state, played);
    return played;
  };
}
