/**
 * One spell of a caster's book: as the Director wrote it in, or else as it was last cast. An open cast is
 * preferred to a secret one.
 */
import { asName, comparable } from '#shared/format/text';
import type { Declaration } from '#shared/model/declaration';
import type { SpellHarm } from '#shared/model/spell';
import type { SpellDraft } from '#shared/model/systems';
import { unnamedTarget } from '#shared/unnamed-target';
import { withoutOccasion } from '#shared/spell-fields';
import { SYSTEMS } from '../systems';
import { characterOf } from '../table/state';
import type { Noted, NotedCast } from './contents';
import { harmDoneBy } from './harm';
import type { Reader } from './reader';

/** A written page's last writing. */
export interface Written extends Noted {
  name: string;
  declared: Declaration;
}

const NO_RENAMES = new Map<string, string>();

export class Page {
  /** The entry that its spell is taken from. */
  private readonly source: Noted & { declared: Declaration };

  /** `casts` are oldest first. A page that is not written has at least one. */
  constructor(
    readonly reader: Reader,
    readonly id: string,
    readonly casts: NotedCast[],
    source: Written | NotedCast,
    readonly written = 'cast' in source ? null : source,
  ) {
    this.source = 'cast' in source ? { ...source, declared: source.cast.declared } : source;
  }

  get system(): Declaration['system'] {
    return this.source.declared.system;
  }

  /** A delay with no name of its own belongs to the occasion, unless it was written in. */
  get isDelayed(): boolean {
    const { delay } = this.source.declared;
    return !!(this.written ? delay : delay?.name);
  }

  /** The place of the last entry that cast it or wrote it. */
  get place(): number {
    return Math.max(this.source.place, this.casts.at(-1)?.place ?? 0);
  }

  get declared(): Declaration {
    return this.reader.spellIn(this.source, this.source.declared);
  }

  /**
   * The name that the Director gave it. One that only repeats its Words or its Effect is ignored, so that the
   * page follows when a Word is renamed.
   */
  get givenName(): string {
    if (!this.written) return '';
    const { name, declared } = this.written;
    const then = { ...this.reader.now.state, renames: NO_RENAMES };
    const isOwn = comparable(name) !== comparable(SYSTEMS[this.system].book.title(then, declared));
    return isOwn ? name : '';
  }

  get title(): string {
    const { declared } = this;
    return asName(
      declared.delay?.name || SYSTEMS[this.system].book.title(this.reader.now.state, declared) || 'A spell',
    );
  }

  get name(): string {
    return this.givenName || this.title;
  }

  /** The last Effect that was typed for it. An untold cast's Effect is used only on a secret page. */
  get effect(): string {
    const { effect, secret } = this.declared;
    const isFit = ({ cast, entry }: NotedCast): boolean => cast.effect !== '' && (secret || !entry.onlyFor);
    return effect || (this.casts.findLast(isFit)?.cast.effect ?? '');
  }

  /** The rules have no damage table, so this is only ever what the Director wrote, said or dealt. */
  get harm(): SpellHarm | null {
    const own = this.written && this.declared.harm;
    if (own) return own;
    const last = this.casts.findLast((note) => harmDoneBy(this.reader, note) !== undefined);
    return (last && harmDoneBy(this.reader, last)) ?? null;
  }

  /** The spell for the panel. One that was last cast at someone asks whom it is at now. */
  get draft(): SpellDraft {
    const draft = { ...this.spell(), effect: this.effect, harm: this.harm, waivedIds: [] };
    const wasAimed = !!this.casts.at(-1)?.cast.declared.targets.length;
    return draft.targets.length === 0 && wasAimed ? { ...draft, targets: [unnamedTarget()] } : draft;
  }

  /** It holds only as much of an occasion as the Director wrote in. */
  private spell(): SpellDraft {
    const { now, ledger } = this.reader;
    const { spell, grammar, book } = SYSTEMS[this.system];
    const whole = structuredClone(spell.recall(now, this.declared));
    const last = this.casts.at(-1)?.cast.declared;
    // The players' table has no presets, and `suited` needs them, so it is given the campaign's rules.
    const draft = book.suited({ ...now.state, rules: ledger.state.rules }, whole, whole.casterId, last);
    if (this.written) return draft;
    const blank = grammar.blank(now.state, characterOf(now.state, draft.casterId));
    return { ...withoutOccasion(draft, blank), delay: this.isDelayed ? draft.delay : null };
  }
}
