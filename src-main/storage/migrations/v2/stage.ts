/** Version 2 kept no record of what the players had met or been told, so it is worked out from the play. */
import { foldedWatching, WITHOUT_PLAYERS, type Entry, type Folded, type State } from '../engine';
import { Met } from '../met';
import { adding, withEvents, type OldEntry, type OldFact } from '../migration';
import { RENAMINGS } from './scenes';

interface Applied {
  reason: string;
  amount: number;
  unit: string;
  how: string;
  from?: unknown;
}

type Standing = { id: string; alteration: Omit<Applied, 'how'> }[];

/** Those that stand, the secret ones first. */
const standingIn = ({ standing, secrets }: State): Standing =>
  [...standing.values()].sort((a, b) => Number(secrets.has(b.id)) - Number(secrets.has(a.id)));

const areSame = (some: object[], others: object[]): boolean =>
  some.every((each, index) => each === others[index]);

/**
 * A cast knew a standing Alteration only by its words. Of two alike, it takes the secret one. A cast that has none stays
 * the same object, and so is not validated again.
 */
function withStandingIds(fact: OldFact, standing: Standing): OldFact {
  const linked = (applied: Applied): object => {
    if (applied.how === 'granted' || applied.from) return applied;
    const same = standing.find(
      ({ alteration: { reason, amount, unit } }) =>
        reason === applied.reason && amount === applied.amount && unit === applied.unit,
    );
    return same ? adding(applied, { standingId: same.id }) : applied;
  };
  const side = (cast: OldFact): OldFact => {
    // The preview has checked this field.
    const recorded = cast.alterations as Applied[];
    const alterations = recorded.map(linked);
    return areSame(alterations, recorded) ? cast : { ...cast, alterations };
  };
  if (fact.type === 'cast.corrected')
    return { ...fact, version: withStandingIds(fact.version as OldFact, standing) };
  if (fact.type === 'cast.wellspring') return side(fact);
  if (fact.type !== 'cast.normality') return fact;
  const recorded = fact.sides as OldFact[];
  const sides = recorded.map(side);
  return areSame(sides, recorded) ? fact : { ...fact, sides };
}

/** What a fold of the play shows, by entry. */
interface Findings {
  events: Map<string, (OldFact & { sceneId?: string })[]>;
  standing: Map<string, Standing>;
  ledger: Folded;
}

/** `present` are the entries as the fold can read them. */
export function findingsIn(present: Entry[]): Findings {
  const events: Findings['events'] = new Map();
  const standing: Findings['standing'] = new Map();
  const met = new Met();
  const untold = new Map<string, string[]>();

  function after(state: State, { id, backstage, fact }: Entry): void {
    const added: OldFact[] = [];
    if (backstage && !RENAMINGS.has(fact.type)) {
      const ids = untold.get(backstage) ?? [];
      ids.push(id);
      untold.set(backstage, ids);
    }
    // All that was played in a hidden scene was told when that was shown.
    for (const [sceneId, toldIds] of untold) {
      if (state.secrets.has(sceneId)) continue;
      untold.delete(sceneId);
      for (const each of toldIds) met.backstage.delete(each);
      added.push({ type: 'play.told', toldIds, sceneId });
    }
    const things = met.newOnStage(state);
    met.meet(
      things.map((thing) => thing.id),
      id,
    );
    if (things.length > 0) added.push({ type: 'things.met', things });
    if (added.length > 0) events.set(id, added);
  }

  const ledger = foldedWatching(present, WITHOUT_PLAYERS, (state, entry) => {
    if (state.standing.size > 0) standing.set(entry.id, standingIn(state));
    const afterFold = met.follow(state, entry);
    return (played) => {
      afterFold(played);
      after(state, entry);
    };
  });
  return { events, standing, ledger };
}

/** The entries with those records. `present` are the same entries, as the fold can read them. */
export function withMeetings(entries: OldEntry[], present: Entry[], findings: Findings): OldEntry[] {
  const { events, standing, ledger } = findings;
  const { secrets, characters, prepared } = ledger.state;

  function factOf({ id, fact }: OldEntry, read: Entry['fact'] | undefined): OldFact {
    if (read?.type === 'spell.recorded' && read.reveal) {
      // A reveal gave the Effect only as part of a cast's own figures.
      const { id: spellId, makerId } = read.spell;
      const isNameOnly =
        prepared.has(spellId) || secrets.has(makerId) || characters.get(makerId)?.secretFigures;
      return isNameOnly ? { ...fact, nameOnly: true } : fact;
    }
    const stood = standing.get(read?.type === 'cast.corrected' ? read.cast.id : id);
    return stood ? withStandingIds(fact, stood) : fact;
  }

  return entries.map((entry, index) => {
    // Hiding a scene again hid that play again.
    const added = (events.get(entry.id) ?? []).map(({ sceneId, ...event }) =>
      sceneId && secrets.has(sceneId) ? { ...event, toldIds: [] } : event,
    );
    const fact = factOf(entry, present[index]?.fact);
    return withEvents(fact === entry.fact ? entry : { ...entry, fact }, added);
  });
}
