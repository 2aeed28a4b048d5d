/**
 * Harm as format 3 counted it. A mark stayed in the row that it was recorded in, whatever was corrected before it, and a
 * healing took the very mark that it named. The entries have been checked against the present schema by now.
 */
import type { OldEntry, OldFact } from './migration';

interface Slot {
  level: number;
  kind: string;
}

export interface OldMark extends Slot {
  cause: string;
  note: string;
}

interface OldHurt {
  target: { id: string | null };
  amount: number;
  marks: Slot[];
  healed?: { cause: string; amount: number }[];
}

interface OldCast {
  name: string;
  dealt?: OldHurt[];
}

type Who = { id: string };

type HarmFact =
  | { type: 'character.added'; character: Who; more?: Who[]; start?: { harm: Slot[] } | null }
  | ({ type: 'cast.wellspring'; caster: Who; marks: Slot[] } & OldCast)
  | { type: 'cast.normality'; sides: OldCast[] }
  | { type: 'harm.dealt'; dealt: OldHurt[]; reason: string }
  | { type: 'character.healed'; character: Who; mark: Slot; cause: string }
  | { type: 'harm.kept'; character: Who; gained: OldMark[]; lost: OldMark[] };

/** The entries that are not undone, as they were recorded. */
function liveEntries(entries: OldEntry[]): OldEntry[] {
  const live: OldEntry[] = [];
  const undone: OldEntry[] = [];
  for (const entry of entries) {
    if (entry.fact.type === 'undo') undone.push(...live.splice(-1));
    else if (entry.fact.type === 'redo') live.push(...undone.splice(-1));
    else live.push(entry);
  }
  return live;
}

/** The last version of each entry that was revised. `null` is one that was withdrawn. */
function lastVersions(live: OldEntry[]): Map<string, OldFact | null> {
  const versions = new Map<string, OldFact | null>();
  for (const { fact } of live) {
    if (fact.type === 'cast.corrected') versions.set((fact.cast as Who).id, fact.version as OldFact);
    if (fact.type === 'cast.reversed') versions.set((fact.cast as Who).id, null);
    if (fact.type === 'figures.dropped') versions.set(String(fact.entryId), null);
  }
  return versions;
}

/** The marks of each character. */
export function harmByFormat3(entries: OldEntry[]): Map<string, OldMark[]> {
  const tracks = new Map<string, OldMark[]>();

  function take(id: string | null, slots: Slot[], cause: string, note: string): void {
    tracks.get(id ?? '')?.push(...slots.map(({ level, kind }) => ({ level, kind, cause, note })));
  }

  /** The mark that was named, or else the worst from its cause that is no worse. */
  function healSlot({ id }: Who, cause: string, { level, kind }: Slot): void {
    const track = tracks.get(id) ?? [];
    const healable = track.filter((mark) => mark.cause === cause && mark.level <= level);
    const named = healable.find((mark) => mark.level === level && mark.kind === kind);
    const healed = named ?? healable.sort((a, b) => b.level - a.level)[0];
    if (healed) track.splice(track.indexOf(healed), 1);
  }

  function deal({ name, dealt = [] }: OldCast, cause: string): void {
    for (const { target, amount, marks, healed = [] } of dealt) {
      const track = tracks.get(target.id ?? '') ?? [];
      for (const wound of healed) {
        const place = track.findIndex((mark) => mark.cause === wound.cause && mark.level === wound.amount);
        if (place >= 0) track.splice(place, 1);
      }
      if (amount > 0) take(target.id, marks, cause, name);
    }
  }

  function fold(fact: HarmFact, id: string): void {
    switch (fact.type) {
      case 'character.added':
        for (const each of [fact.character, ...(fact.more ?? [])]) {
          tracks.set(each.id, []);
          take(each.id, fact.start?.harm ?? [], fact.character.id, '');
        }
        return;
      case 'cast.wellspring':
        take(fact.caster.id, fact.marks, id, 'Slippage');
        return deal(fact, id);
      case 'cast.normality':
        return fact.sides.forEach((side) => deal(side, id));
      case 'harm.dealt':
        return deal({ name: fact.reason, dealt: fact.dealt }, id);
      case 'character.healed':
        return healSlot(fact.character, fact.cause, fact.mark);
      case 'harm.kept':
        for (const mark of fact.lost) healSlot(fact.character, mark.cause, mark);
        for (const mark of fact.gained) take(fact.character.id, [mark], mark.cause, mark.note);
    }
  }

  const live = liveEntries(entries);
  const versions = lastVersions(live);
  for (const { id, fact, after = [] } of live) {
    const version = versions.get(id);
    if (version === null) continue;
    for (const each of [version ?? fact, ...after]) fold(each as OldFact & HarmFact, id);
  }
  return tracks;
}

/** What one track has more and less than another, whatever the causes. */
export function marksBetween(from: OldMark[], to: OldMark[]): { gained: OldMark[]; lost: OldMark[] } {
  const plain = ({ level, kind, cause, note }: OldMark): OldMark => ({ level, kind, cause, note });
  const lost = from.map(plain);
  const gained = to.map(plain).filter((mark) => {
    const twin = lost.findIndex(({ level, kind }) => level === mark.level && kind === mark.kind);
    if (twin >= 0) lost.splice(twin, 1);
    return twin < 0;
  });
  return { gained, lost };
}
