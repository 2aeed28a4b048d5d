/** Version 2 kept no record of what the players had met or been told, so it is worked out from the play. */
import { MODEL } from '../../../campaign/campaign-ledger';
import { behaviourOf, type Entry, type Event } from '../../../campaign/entry';
import { addEvents } from '../../../campaign/fold';
import type { Playing } from '../../../campaign/ledger/entry';
import { Ledger } from '../../../campaign/ledger/ledger';
import { castsOf, type State } from '../../../campaign/systems';
import type { Applied } from '../../../campaign/table/cast';
import { meetings } from '../../../campaign/table/scenes/stage';

const isSame = (one: Applied, other: Omit<Applied, 'how'>): boolean =>
  one.reason === other.reason && one.amount === other.amount && one.unit === other.unit;

/** A cast knew a standing Alteration only by its words. Of two alike, it takes the secret one. */
function linkStanding(state: State, versions: Entry[]): void {
  if (state.standing.size === 0) return;
  for (const applied of versions
    .flatMap(({ fact }) => castsOf(fact))
    .flatMap(({ alterations }) => alterations)) {
    if (applied.how === 'granted' || applied.from) continue;
    const alike = [...state.standing.values()].filter(({ alteration }) => isSame(applied, alteration));
    const standing = alike.find(({ id }) => state.secrets.has(id)) ?? alike[0];
    if (standing) applied.standingId = standing.id;
  }
}

/** Adds those records to the entries, in place. */
export function recordMeetings(entries: Entry[]): void {
  const recorded = new Map(entries.map((entry) => [entry.id, entry]));
  const tellings: { sceneId: string; toldIds: string[] }[] = [];

  const untold = new Map<string, string[]>();

  /** All that was played in a hidden scene was told when that was shown. */
  function tell(state: State, entry: Entry, sceneId: string): void {
    const told: Event = { type: 'play.told', toldIds: untold.get(sceneId) ?? [] };
    untold.delete(sceneId);
    addEvents(state, entry, [told]);
    const added = entry.after?.at(-1);
    if (added?.type === 'play.told') tellings.push({ sceneId, toldIds: added.toldIds });
  }

  function play(state: State, entry: Entry, playing: Playing<Entry>): Entry {
    const own = recorded.get(entry.id) ?? entry;
    linkStanding(state, own === entry ? [own] : [own, entry]);
    const played = MODEL.play(state, entry, playing);
    if (entry.backstage && !behaviourOf(entry.fact).housekeeping) {
      const ids = untold.get(entry.backstage) ?? [];
      ids.push(entry.id);
      untold.set(entry.backstage, ids);
    }
    const isShown = [...untold.keys()].filter((sceneId) => !state.secrets.has(sceneId));
    for (const sceneId of isShown) tell(state, own, sceneId);
    addEvents(state, own, meetings(state));
    return played;
  }

  const { secrets, characters, prepared } = new Ledger({ ...MODEL, play }, 'meetings', entries).state;
  // A reveal gave the Effect only as part of a cast's own figures.
  for (const { fact } of entries) {
    if (fact.type !== 'spell.recorded' || !fact.reveal) continue;
    const { id, makerId } = fact.spell;
    if (prepared.has(id) || secrets.has(makerId) || characters.get(makerId)?.secretFigures)
      fact.nameOnly = true;
  }
  // Hiding a scene again hid that play again.
  for (const { sceneId, toldIds } of tellings) if (secrets.has(sceneId)) toldIds.length = 0;
}
