/** Where in the ledger each caster's spells and milestones are. It reads an entry once, and again only if that changes. */
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import type { Declaration } from '#shared/model/declaration';
import { behaviourOf, type Entry } from '../fold/entry';
import type { AnyFact } from '../ledger/entry';
import { castsOf, SYSTEMS } from '../systems';
import type { Cast } from '../table/cast';
import type { Milestone } from '../table/fact';
import { comparable } from '#shared/format/text';

/** `place` is the entry's among the live ones. */
export interface Noted {
  place: number;
  entry: Entry;
}

export interface NotedCast extends Noted {
  cast: Cast;
}

export interface Writing extends Noted {
  fact: Extract<Entry['fact'], { type: 'character.savedSpell' }>;
  /** The `spellKey` of the spell that it writes, and of the one that the page held before. */
  key: string | null;
  formerKey: string | null;
}

export interface NotedMilestone extends Noted, Milestone {
  fact: AnyFact;
}

/** All of one character's, oldest first. */
export interface Chapter {
  casts: NotedCast[];
  castsByKey: Map<string, NotedCast[]>;
  writings: Writing[];
  milestones: NotedMilestone[];
}

/** What two casts of one spell have in common. A delayed spell with a name of its own goes by that. */
export function spellKey(declared: Declaration): string {
  const { system, delay } = declared;
  return delay?.name ? `laid ${comparable(delay.name)}` : `${system} ${SYSTEMS[system].book.key(declared)}`;
}

function keptIn<T>(map: Map<string, T>, key: string, make: () => T): T {
  const found = map.get(key);
  if (found) return found;
  const made = make();
  map.set(key, made);
  return made;
}

const newList = (): NotedCast[] => [];
const newChapter = (): Chapter => ({ casts: [], castsByKey: new Map(), writings: [], milestones: [] });

class Contents {
  private readonly chapters = new Map<string, Chapter>();
  /** Everyone's casts, by the headings that their systems file them under. */
  private readonly rulings = new Map<string, NotedCast[]>();
  private readonly read: Entry[] = [];
  /** The list that each note went on, in order, so that the latest can be taken off again. */
  private readonly lists: Noted[][] = [];
  private edition = 0;

  chapterOf(characterId: string): Chapter {
    return keptIn(this.chapters, characterId, newChapter);
  }

  filedUnder(system: string, heading: string): NotedCast[] {
    return this.rulings.get(`${system} ${heading}`) ?? [];
  }

  catchUp({ live, edition }: ReadonlyCampaign): void {
    if (edition !== this.edition) this.forgetFrom(this.firstChange(live));
    this.edition = edition;
    for (const entry of live.slice(this.read.length)) {
      if (!entry.inert) this.note({ entry, place: this.read.length });
      this.read.push(entry);
    }
  }

  /** An entry that has not changed is the same object. */
  private firstChange(live: readonly Entry[]): number {
    const place = this.read.findIndex((entry, index) => entry !== live[index]);
    return place < 0 ? this.read.length : place;
  }

  private forgetFrom(place: number): void {
    this.read.length = place;
    while ((this.lists.at(-1)?.at(-1)?.place ?? -1) >= place) this.lists.pop()?.pop();
  }

  private add<T extends Noted>(list: T[], note: T): void {
    list.push(note);
    this.lists.push(list);
  }

  private note({ entry, place }: Noted): void {
    const { fact, after = [] } = entry;
    for (const cast of behaviourOf(fact).isCast ? castsOf(fact) : []) this.noteCast({ entry, place }, cast);
    if (fact.type === 'character.savedSpell') {
      const key = fact.declared && spellKey(fact.declared);
      const formerKey = fact.was && spellKey(fact.was);
      this.add(this.chapterOf(fact.character.id).writings, { entry, place, fact, key, formerKey });
    }
    this.noteMilestones({ entry, place }, fact);
    for (const event of after) this.noteMilestones({ entry, place }, event);
  }

  private noteMilestones({ entry, place }: Noted, fact: AnyFact): void {
    for (const { characterId, text, harm } of behaviourOf(fact).milestones?.(fact) ?? [])
      this.add(this.chapterOf(characterId).milestones, { entry, place, fact, characterId, text, harm });
  }

  /** Countermagic is made for the one spell that it meets, and so has no page. */
  private noteCast({ entry, place }: Noted, cast: Cast): void {
    if (cast.dispelId) return;
    const { caster, declared } = cast;
    const { system } = declared;
    const note = { entry, place, cast };
    const { casts, castsByKey } = this.chapterOf(caster.id);
    this.add(casts, note);
    this.add(keptIn(castsByKey, spellKey(declared), newList), note);
    for (const heading of SYSTEMS[system].book.filedUnder(declared))
      this.add(keptIn(this.rulings, `${system} ${heading}`, newList), note);
  }
}

const kept = new WeakMap<ReadonlyCampaign, Contents>();

export function contentsOf(ledger: ReadonlyCampaign): Contents {
  const contents = kept.get(ledger) ?? new Contents();
  kept.set(ledger, contents);
  contents.catchUp(ledger);
  return contents;
}
