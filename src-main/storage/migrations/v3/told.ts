/**
 * In version 4 each entry says who was told of it. One is told if version 3 showed it and the present rules would have.
 * Events keep back whatever else version 3 withheld, and say which new names the players had.
 */
import type { Ref } from '#shared/model/basics';
import { castsOf, isHousekeeping, type Entry } from '../engine';
import { adding, withEvents, type OldEntry, type OldFact } from '../migration';
import { toldIdsOf, type OldKnowledge } from './knowledge';
import { textsIn, withheld } from './withheld';

const OLD_EVENTS = ['things.met', 'play.told'];

function plainFact(fact: OldFact): OldFact {
  if (fact.type === 'thing.revealed') return { ...fact, renumbered: [] };
  if (fact.type === 'scene.shown' || fact.type === 'play.told') return { ...fact, toldIds: [] };
  if (fact.type !== 'spell.recorded') return fact;
  const plain = { ...fact };
  delete plain.nameOnly;
  return plain;
}

/** An entry without version 3's record of the players. `withTellings` puts the new one in. */
export function withoutOldRecord(recorded: OldEntry): OldEntry {
  const entry: OldEntry = { ...recorded, fact: plainFact(recorded.fact) };
  if (entry.proposedBy) delete entry.proposedBy;
  if (!entry.after) return entry;
  entry.after = entry.after.filter(({ type }) => !OLD_EVENTS.includes(type));
  if (entry.after.length === 0) delete entry.after;
  return entry;
}

class Tellings {
  /** The things that the players had under a name which the new record may lack. */
  private readonly unlearned = new Map<string, Ref & { isTrue: boolean }>();
  /** The entries that a later one tells, and that are untold until then. */
  private readonly toldLater = new Set<string>();

  constructor(
    private readonly known: OldKnowledge,
    private readonly recorded: Map<string, OldEntry>,
  ) {
    for (const { id } of known.ledger.live) for (const toldId of this.toldBy(id)) this.toldLater.add(toldId);
  }

  stamped(old: OldEntry): OldEntry {
    const { ledger } = this.known;
    const entry = ledger.live[ledger.indexOf(old.id)];
    if (!entry) return this.undone(old);
    const onlyFor = this.toldLater.has(entry.id) ? [] : this.onlyFor(entry);
    const fact = this.factOf(old.fact, entry);
    const stamped = onlyFor || fact !== old.fact ? adding(old, onlyFor ? { fact, onlyFor } : { fact }) : old;
    return withEvents(stamped, this.eventsOf(entry, !onlyFor));
  }

  /** An undone entry may yet be redone. What it would then show is not known, so any doubt leaves it untold. */
  private undone(old: OldEntry): OldEntry {
    if (old.fact.type === 'undo' || old.fact.type === 'redo') return old;
    const { all } = textsIn(old);
    const isMarked = JSON.stringify(old).includes('"secret":true');
    const isDoubtful = !!old.backstage || isMarked || all.some((id) => this.known.state.secrets.has(id));
    return isDoubtful && old.fact.type !== 'scene.shown' ? { ...old, onlyFor: [] } : old;
  }

  private toldBy(entryId: string): string[] {
    const { ledger } = this.known;
    const fact = this.recorded.get(entryId)?.fact;
    return (fact ? toldIdsOf(fact) : []).filter((id) => {
      const entry = ledger.live[ledger.indexOf(id)];
      return entry && entry.fact.type !== 'spell.recorded' && !this.onlyFor(entry);
    });
  }

  private onlyFor(entry: Entry): string[] | undefined {
    const { known } = this;
    const { id, fact } = entry;
    const corrected = 'mends' in fact && 'cast' in fact && known.ledger.find(fact.cast.id);
    if (corrected) return this.onlyFor(corrected);
    if (this.isTold(entry)) return undefined;
    const proposer = this.recorded.get(id)?.proposedBy;
    const casts = castsOf(fact);
    const isProposed = casts.length > 0 && casts.every(({ caster }) => caster.id === proposer);
    return isProposed ? [String(proposer)] : [];
  }

  private isTold(entry: Entry): boolean {
    const { known } = this;
    const { id, fact } = entry;
    if (known.unseenIds.has(id) || fact.type === 'standing.added') return false;
    if (isHousekeeping(entry) && fact.type !== 'character.savedSpell') return true;
    if (fact.type === 'character.healed' && !known.isOpen(fact.cause)) return false;
    if (fact.type === 'spell.prepared' && known.unknownIds.has(fact.maker.id)) return false;
    return fact.type === 'campaign.created' || known.isOpen(id);
  }

  /** Version 2 kept back even a spell that was shown at its firing, while its maker was secret. */
  private isShown({ id, fact }: Entry): boolean {
    if (fact.type !== 'spell.recorded' || !this.known.isShownBy(fact.spell.id, id)) return false;
    return !(this.recorded.get(id)?.fact.nameOnly && this.known.state.secrets.has(fact.spell.makerId));
  }

  private factOf(old: OldFact, entry: Entry): OldFact {
    if (old.type === 'spell.recorded') return { ...old, reveal: this.isShown(entry) };
    return 'toldIds' in old ? { ...old, toldIds: this.toldBy(entry.id) } : old;
  }

  private eventsOf(entry: Entry, isTold: boolean): OldFact[] {
    const { known } = this;
    const recorded = this.recorded.get(entry.id);
    const corrections = known.ledger.versionsOf(entry.id).slice(1);
    const texts = textsIn([recorded?.fact, recorded?.after, corrections.at(-1)?.fact]);
    const isSeen = isTold || this.toldLater.has(entry.id) || !!recorded?.proposedBy;
    const names = this.namesLearned(entry, isTold ? texts.all : []);
    return [
      ...names.map(({ id, name }) => ({ type: 'name.told', thing: { id, name } })),
      ...withheld(known, { entry, recorded, texts, isSeen }),
    ];
  }

  /** The players learn a name given on stage at once, and one given backstage from the next told entry that names its bearer. */
  private namesLearned({ id, fact, backstage }: Entry, mentioned: string[]): Ref[] {
    if (fact.type === 'condition.reworded') return [{ id: fact.condition.id, name: fact.text }];
    const changed = this.known.names.get(id) ?? [];
    for (const thing of changed) this.unlearned.set(thing.id, thing);
    const learned = [...this.unlearned.values()].filter(
      (thing) => mentioned.includes(thing.id) || (!backstage && thing.isTrue && changed.includes(thing)),
    );
    for (const thing of learned) if (thing.isTrue) this.unlearned.delete(thing.id);
    return learned;
  }
}

/** `recorded` are the entries as version 3 had them, by id. */
export function withTellings(
  entries: OldEntry[],
  recorded: Map<string, OldEntry>,
  known: OldKnowledge,
): OldEntry[] {
  const tellings = new Tellings(known, recorded);
  return entries.map((entry) => tellings.stamped(entry));
}
