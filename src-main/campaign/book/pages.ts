/** A caster's book: a page for each spell that was written in, and for each other that they have cast. */
import { dequal } from 'dequal';
import { maxBy, once, partition } from 'es-toolkit';
import { attempt, refuse } from '#shared/result';
import type { Ref } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { SpellDraft } from '#shared/model/systems';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import { SYSTEMS } from '../systems';
import type { Cast } from '../table/cast';
import { contentsOf, spellKey, type Chapter, type NotedCast, type Writing } from './contents';
import { Page, type Written } from './page';
import { directorsReader, type Reader } from './reader';

/** A caster's usual spells are judged by this many of their latest casts. */
const LATELY = 40;
/** A page that is written in counts as this many recent casts. */
const WRITTEN_WORTH = 2;
/** Only this many of the pages that are not written in can be found by name in the line and the palette. */
const MOST_SAID = 100;

/**
 * A page that is rewritten as another spell, or struck out, keeps its old spell's casts up to the place
 * `until`.
 */
interface Claim {
  pageId: string;
  until: number;
}

interface Writings {
  pages: Map<string, Written & { key: string }>;
  /** By the key of the spell, oldest first. */
  claims: Map<string, Claim[]>;
}

/** To a reader who may not see it, a page that is made secret is struck out. */
const withoutSecret = (writing: Writing): Writing =>
  writing.fact.declared?.secret ? { ...writing, key: null } : writing;

function readWritings(writings: Writing[]): Writings {
  const pages: Writings['pages'] = new Map();
  const claims: Writings['claims'] = new Map();
  for (const { entry, place, fact, key, formerKey } of writings) {
    const { savedId: pageId, name, declared } = fact;
    if (declared && key !== null) pages.set(pageId, { entry, place, name, declared, key });
    else pages.delete(pageId);
    if (formerKey === null || formerKey === key) continue;
    const isStillWritten = [...pages.values()].some((page) => page.key === formerKey);
    if (!isStillWritten) claims.set(formerKey, [...(claims.get(formerKey) ?? []), { pageId, until: place }]);
  }
  return { pages, claims };
}

/** Of two pages with the same Words, a cast belongs to the one that it has most fields in common with. */
function likeness(one: Declaration, other: Declaration): number {
  const theirs: Record<string, unknown> = other;
  return Object.entries(one).filter(([field, value]) => dequal(value, theirs[field])).length;
}

/** A cast never changes, and nor does a writing, so what is worked out for the two stays true. */
const likenesses = new WeakMap<Declaration, WeakMap<NotedCast, number>>();

function likenessTo({ declared }: Written, note: NotedCast): number {
  const worked = likenesses.get(declared) ?? new WeakMap<NotedCast, number>();
  likenesses.set(declared, worked);
  const score = worked.get(note) ?? likeness(declared, note.cast.declared);
  worked.set(note, score);
  return score;
}

class Book {
  private readonly chapter: Chapter;
  private readonly writings: Writings;
  /** The ids of the written pages, by the key of their spell. */
  private readonly idsByKey = new Map<string, string[]>();

  constructor(
    private readonly reader: Reader,
    private readonly casterId: string,
  ) {
    this.chapter = contentsOf(reader.ledger).chapterOf(casterId);
    const writings = reader.knownOf(this.chapter.writings, casterId);
    this.writings = readWritings(reader.sharesSecretsOf(casterId) ? writings : writings.map(withoutSecret));
    for (const [id, { key }] of this.writings.pages)
      this.idsByKey.set(key, [...(this.idsByKey.get(key) ?? []), id]);
  }

  /** The usual ones first, and then the latest. */
  readonly pages = once(() => this.sorted());

  private sorted(): Page[] {
    const written = [...this.writings.pages.keys()].flatMap((id) => this.writtenPage(id) ?? []);
    const others = [...this.chapter.castsByKey.keys()].flatMap((key) => this.unwrittenPage(key) ?? []);
    const since = this.known(this.chapter.casts).at(-LATELY)?.place ?? 0;
    const worth = ({ casts, written }: Page): number =>
      casts.length - (casts.findLastIndex(({ place }) => place < since) + 1) + (written ? WRITTEN_WORTH : 0);
    return [...written, ...others]
      .filter((page) => this.canCast(page))
      .map((page) => ({ page, worth: worth(page), place: page.place }))
      .sort((one, other) => other.worth - one.worth || other.place - one.place)
      .map(({ page }) => page);
  }

  /** Those that can be asked for by name. */
  sayable(): Page[] {
    let left = MOST_SAID;
    return this.pages().filter(({ written }) => written || left-- > 0);
  }

  page(id: string): Page {
    return this.pages().find((page) => page.id === id) ?? refuse('That page is no longer in the book.');
  }

  /** The page that a cast is on. */
  pageWith(entryId: string, declared: Declaration): Page | undefined {
    const key = spellKey(declared);
    const claimants = (this.writings.claims.get(key) ?? []).map(({ pageId }) => pageId);
    const written = [...(this.idsByKey.get(key) ?? []), ...claimants].map((id) => this.writtenPage(id));
    return [...written, this.unwrittenPage(key)].find((page) =>
      page?.casts.findLast(({ entry }) => entry.id === entryId),
    );
  }

  /** The page that a cast is on, if it was given a name. This reads no other cast, so it is quick in any book. */
  namedPageOf(note: NotedCast): Ref | undefined {
    const key = spellKey(note.cast.declared);
    const id = this.claimantOf(key, note) ?? this.likestOf(key, note);
    const written = this.writings.pages.get(id ?? '');
    if (!id || !written || this.known([note]).length === 0) return undefined;
    const name = new Page(this.reader, id, [], written).givenName;
    return name ? { id, name } : undefined;
  }

  /** A secret page that has this spell, unless an open page is more like it. */
  secretPageLike(declared: Declaration): Page | undefined {
    const ids = this.idsByKey.get(spellKey(declared)) ?? [];
    const spells = ids.flatMap((id) => {
      const written = this.writings.pages.get(id);
      return written ? { id, spell: this.reader.spellIn(written, written.declared) } : [];
    });
    // `maxBy` takes the first of equals, so a tie goes to the secret page.
    const secretFirst = partition(spells, ({ spell }) => spell.secret).flat();
    const nearest = maxBy(secretFirst, ({ spell }) => likeness({ ...spell, secret: false }, declared));
    return nearest?.spell.secret ? this.writtenPage(nearest.id) : undefined;
  }

  private canCast({ system }: Page): boolean {
    const { systems, characters } = this.reader.now.state;
    const caster = characters.get(this.casterId);
    return !!caster && systems.includes(system) && SYSTEMS[system].grammar.isPractisedBy(caster);
  }

  private known(casts: NotedCast[] = []): NotedCast[] {
    return this.reader.knownOf(casts, this.casterId);
  }

  private unclaimed(key: string): NotedCast[] {
    const casts = this.known(this.chapter.castsByKey.get(key));
    const claim = this.writings.claims.get(key)?.at(-1);
    return claim ? casts.filter(({ place }) => place > claim.until) : casts;
  }

  /** The id of the page that had a cast's spell, and has since been rewritten or struck out. */
  private claimantOf(key: string, { place }: NotedCast): string | undefined {
    return this.writings.claims.get(key)?.find(({ until }) => place < until)?.pageId;
  }

  /** The id of the written page, among those that have a cast's spell now, that is most like the cast. */
  private likestOf(key: string, note: NotedCast): string | undefined {
    return maxBy(this.idsByKey.get(key) ?? [], (id) => {
      const written = this.writings.pages.get(id);
      return written ? likenessTo(written, note) : 0;
    });
  }

  private claimedBy(pageId: string): NotedCast[] {
    return [...this.writings.claims].flatMap(([key, claims]) => {
      if (!claims.some((claim) => claim.pageId === pageId)) return [];
      const casts = this.known(this.chapter.castsByKey.get(key));
      return casts.filter((note) => this.claimantOf(key, note) === pageId);
    });
  }

  private writtenPage(id: string): Page | undefined {
    const written = this.writings.pages.get(id);
    if (!written) return undefined;
    const { key } = written;
    const hasRivals = this.idsByKey.get(key)?.length !== 1;
    const all = this.unclaimed(key);
    const own = hasRivals ? all.filter((note) => this.likestOf(key, note) === id) : all;
    const claimed = this.claimedBy(id);
    const casts = claimed.length > 0 ? [...claimed, ...own].sort((a, b) => a.place - b.place) : own;
    return new Page(this.reader, id, casts, written);
  }

  /** It has the id of its first cast. */
  private unwrittenPage(key: string): Page | undefined {
    const casts = this.idsByKey.has(key) ? [] : this.unclaimed(key);
    const [first] = casts;
    const { secrets } = this.reader.ledger.state;
    const isOpen = ({ entry }: NotedCast): boolean => !secrets.has(entry.id) && !entry.onlyFor?.length;
    const last = casts.findLast(isOpen) ?? casts.at(-1);
    return first && last && new Page(this.reader, first.entry.id, casts, last);
  }
}

const opened = new WeakMap<Reader, Map<string, Book>>();

export function bookOf(reader: Reader, casterId: string): Book {
  const books = opened.get(reader) ?? new Map<string, Book>();
  opened.set(reader, books);
  const book = books.get(casterId) ?? new Book(reader, casterId);
  books.set(casterId, book);
  return book;
}

/** The page of the Director's copy that a cast is on. */
export const pageOfCast = (
  ledger: ReadonlyCampaign,
  castId: string,
  { caster, declared }: Cast,
): Page | undefined => bookOf(directorsReader(ledger), caster.id).pageWith(castId, declared);

/** The name of the secret page that an open spell would give away. */
export function secretPageOf(ledger: ReadonlyCampaign, draft: SpellDraft): string | null {
  if (draft.secret) return null;
  const declared = attempt(() => SYSTEMS[draft.system].spell.declare(ledger.state, draft));
  if (!declared.ok) return null;
  return bookOf(directorsReader(ledger), draft.casterId).secretPageLike(declared.value)?.name ?? null;
}
