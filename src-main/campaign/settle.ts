import { firstLapse, holdsAt } from '../rules/triggers';
import type { Entry, Event } from './entry';
import { timingsOf, waitingSpells } from './spells/conditions';
import { spellRef } from './spells/record';
import { ref, type State } from './state';

type Timed = Extract<Event, { at: number }>;

function* dueByClock(state: State): Generator<Timed> {
  const due = (at: number | null): at is number => at !== null && at <= state.clock;
  for (const spell of state.spells.values()) {
    if (due(spell.until)) yield { type: 'spell.expired', spell: spellRef(spell), at: spell.until };
  }
  for (const source of state.sources.values()) {
    if (due(source.refillsAt) && !source.out)
      yield { type: 'source.refilled', source: ref(source), at: source.refillsAt };
  }
  for (const { id, alteration, until } of state.standing.values()) {
    if (due(until)) yield { type: 'standing.lapsed', standingId: id, alteration, at: until };
  }
  for (const character of state.characters.values()) {
    for (const word of character.magicWords.values()) {
      if (due(word.readyAt))
        yield { type: 'word.studied', character: ref(character), word: ref(word), at: word.readyAt };
    }
  }
}

/** What follows by itself once an entry's own fact is folded in, whichever command it came from. */
export function settle(state: State, { clock, fact }: Entry): Event[] {
  const events: Event[] = [...dueByClock(state)].sort((a, b) => a.at - b.at);
  for (const spell of waitingSpells(state)) {
    const timings = timingsOf(state, spell);
    const primed = spell.primed || (firstLapse(timings, clock) ?? Infinity) <= state.clock;
    if (primed && timings.every((timing) => holdsAt(timing, state.clock))) {
      const by = fact.type === 'marker.moved' ? fact.marker.name : '';
      events.push({ type: 'spell.fired', spell: spellRef(spell), at: state.clock, by });
    } else if (primed && !spell.primed) {
      events.push({ type: 'spell.primed', spell: spellRef(spell) });
    }
  }
  return events;
}
