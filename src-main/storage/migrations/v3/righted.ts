/** What version 3's corrections left that play could not have made. One more entry names each thing that is put right. */
import { HARM_LEVELS } from '#shared/format/spell';
import { list } from '#shared/format/text';
import { exactMoment } from '#shared/format/time';
import { ref, type Ref } from '#shared/model/basics';
import { folded, foldedWatching, WITH_PLAYERS, type Entry, type Folded, type State } from '../engine';
import { harmByFormat3, marksBetween, type OldMark } from '../harm';
import { closingEntry, keptEntry, keptHarm, type Kept } from '../kept';
import type { OldEntry } from '../migration';

/** Such as "2 Severe and 1 Lesser". */
function trackText(marks: OldMark[]): string {
  const rows = HARM_LEVELS.flatMap((name, below) => {
    const count = marks.filter(({ level }) => level === below + 1).length;
    return count > 0 ? `${count} ${name}` : [];
  });
  return list(rows.reverse()) || 'none';
}

const totalOf = (marks: OldMark[]): number => marks.reduce((total, { level }) => total + level, 0);

/**
 * A track is put right if a row is over full, or if it holds more than was dealt and not healed. Any other is kept as it
 * was shown. Version 2 had its own count of what was dealt, so for a campaign from there only the rows can tell.
 */
function harmRighted(
  entries: OldEntry[],
  state: State,
  wasUpgraded: boolean,
): { changes: string[]; kept: Kept[] } {
  const tracks = harmByFormat3(entries);
  const changes: string[] = [];
  const kept: Kept[] = [];
  for (const character of state.characters.values()) {
    const { id, name, harm } = character;
    const shown = tracks.get(id) ?? [];
    const { gained, lost } = marksBetween(shown, harm);
    const fits = state.rules.harm.every(
      ({ slots }, below) => shown.filter(({ level }) => level === below + 1).length <= slots,
    );
    if (fits && (wasUpgraded || totalOf(shown) <= totalOf(harm)))
      kept.push(...keptHarm(character, harm, shown));
    else if (gained.length + lost.length > 0)
      changes.push(`${name}’s Harm was ${trackText(shown)}, and is now ${trackText(harm)}`);
  }
  return { changes, kept };
}

/** The times at which each spell is on record as having fired. */
function recordedFirings(recorded: Entry[]): Map<string, number[]> {
  const times = new Map<string, number[]>();
  for (const each of recorded.flatMap(({ fact, after = [] }) => [fact, ...after]))
    if (each.type === 'spell.fired') times.set(each.spell.id, [...(times.get(each.spell.id) ?? []), each.at]);
  return times;
}

function firingsRighted(recorded: Entry[], { spells, past }: State): string[] {
  const firings = recordedFirings(recorded);
  return [...spells.values(), ...past.values()].flatMap(({ id, name, delay, status, began }) => {
    const times = firings.get(id) ?? [];
    if (status === 'waiting')
      return times.length > 0 ? `${name} waits again, as its conditions had not all held` : [];
    return delay && began !== null && !times.includes(began)
      ? `${name} fired on ${exactMoment(began)}, when it was due`
      : [];
  });
}

interface Felled {
  entryId: string;
  token: Ref;
}

/** The tokens that fell on reaching their limit, by Harm that was then corrected away. */
function wronglyFelled(present: Entry[], ledger: Folded): Felled[] {
  const castIds = ledger.live.flatMap(({ fact }) =>
    fact.type === 'cast.corrected' || fact.type === 'cast.reversed' ? fact.cast.id : [],
  );
  const isInDoubt = ({ id, fact }: Entry): boolean => {
    const place = ledger.indexOf(id);
    return (
      fact.type === 'marker.fell' &&
      castIds.some((castId) => ledger.indexOf(castId) < place && place < ledger.lastChangeOf(castId))
    );
  };
  const doubtful = new Set(ledger.live.filter(isInDoubt).map(({ id }) => id));
  const felled: Felled[] = [];
  if (doubtful.size === 0) return felled;
  foldedWatching(present, WITH_PLAYERS, ({ props }, { id: entryId, fact }) => {
    const token = doubtful.has(entryId) && fact.type === 'marker.fell' && props.get(fact.marker.id);
    if (token && token.limit && ledger.state.scenes.has(token.sceneId)) {
      const { limit } = token;
      const isSpent = ({ state }: Folded): boolean => (state.fallen.get(token.id)?.harm ?? 0) >= limit;
      const end = present.findIndex(({ id }) => id === entryId) + 1;
      if (!isSpent(ledger) && isSpent(folded(present.slice(0, end))))
        felled.push({ entryId, token: ref(token) });
    }
    return undefined;
  });
  return felled;
}

export function righted(
  entries: OldEntry[],
  present: Entry[],
  ledger: Folded,
  wasUpgraded: boolean,
): OldEntry[] {
  const recorded = present.filter(({ id }) => ledger.indexOf(id) >= 0);
  const harm = harmRighted(entries, ledger.state, wasUpgraded);
  const felled = wronglyFelled(present, ledger);
  const changes = [
    ...harm.changes,
    ...firingsRighted(recorded, ledger.state),
    ...felled.map(({ token }) => `${token.name} did not fall, as the Harm that felled it was corrected away`),
  ];
  const withdrawnIds = felled.map(({ entryId }) => entryId);
  const bodies = felled.flatMap(({ entryId }) => ledger.find(entryId)?.after ?? []);
  const removals = bodies.flatMap((event) =>
    event.type === 'body.left' && ledger.state.props.get(event.source.id)?.bodyOf
      ? { type: 'body.removed', source: event.source }
      : [],
  );
  const notice = closingEntry(
    'table-righted',
    ledger,
    { type: 'table.righted', changes, withdrawnIds },
    removals,
  );
  return [...entries, ...keptEntry('kept-harm', ledger, harm.kept), ...(changes.length > 0 ? [notice] : [])];
}
