/** Version 2 kept no record of what the players had met or been told, so it is worked out from the play. */
import { foldedWatching, type Entry, type State } from '../engine';
import { Met } from '../met';
import { withEvents, type OldEntry, type OldFact } from '../migration';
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

/** A cast knew a standing Alteration only by its words. Of two alike, it takes the secret one. */
function withStandingIds(fact: OldFact, standing: Standing): OldFact {
  const linked = (applied: Applied): object => {
    if (applied.how === 'granted' || applied.from) return applied;
    const same = standing.find(
      ({ alteration: { reason, amount, unit } }) =>
        reason === applied.reason && amount === applied.amount && unit === applied.unit,
    );
    return same ? { ...applied, standingId: same.id } : applied;
  };
  // The preview has checked these fields.
  const side = (cast: OldFact): OldFact => ({
    ...cast,
    alterations: (cast.alterations as Applied[]).map(linked),
  });
  if (fact.type === 'cast.corrected')
    return { ...fact, version: withStandingIds(fact.version as OldFact, standing) };
  if (fact.type === 'cast.normality') return { ...fact, sides: (fact.sides as OldFact[]).map(side) };
  return fact.type === 'cast.wellspring' ? side(fact) : fact;
}

/** What a fold of the play shows, by entry. */
interface Findings {
  events: Map<string, (OldFact & { sceneId?: string })[]>;
  standing: Map<string, Standing>;
  state: State;
}

function follow(present: Entry[]): Findings {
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

  const { state } = foldedWatching(present, (state, entry) => {
    if (state.standing.size > 0) standing.set(entry.id, standingIn(state));
    const follow = met.follow(state, entry);
    return (played) => {
      follow(played);
      after(state, entry);
    };
  });
  return { events, standing, state };
}

/** The entries with those records. `present` are the same entries, as the fold can read them. */
export function withMeetings(entries: OldEntry[], present: Entry[]): OldEntry[] {
  const { events, standing, state } = follow(present);
  const { secrets, characters, prepared } = state;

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
    return withEvents({ ...entry, fact: factOf(entry, present[index]?.fact) }, added);
  });
}
