import { dequal } from 'dequal';
import { z } from 'zod';
import { SpellDraft } from '#shared/model/systems';
import { refuse } from '#shared/result';
import type { LineReading } from '#shared/views/line';
import type { PanelQuote } from '#shared/views/systems';
import { TableDice, TypedDice } from './table-dice.svelte';

export type Whose = Pick<SpellDraft, 'casterId' | 'system'>;

/** The name of the form that keeps a caster's spell. */
export const spellForm = ({ casterId, system }: Whose): string => `spell ${system} ${casterId}`;

/** A line that has not all been read into the draft, and what is wrong with it once that is known. */
const UnreadLine = z.object({ text: z.string(), problem: z.string().optional() }).nullable();
type UnreadLine = z.infer<typeof UnreadLine>;

export function unreadOf({ text, parts }: Pick<LineReading, 'text' | 'parts'>): UnreadLine {
  const problem = parts.find((part) => part.unread)?.problem;
  return problem ? { text, problem } : null;
}

/** What a spell keeps beside its draft. */
export const Trimmings = z
  .object({
    dice: TypedDice,
    extras: z.array(z.string()),
    unread: UnreadLine,
    lostDice: TypedDice,
  })
  .partial();
export type Trimmings = Required<z.infer<typeof Trimmings>>;

export const KeptSpell = Trimmings.extend({ draft: SpellDraft });
export type KeptSpell = z.infer<typeof KeptSpell>;

/**
 * One caster's spell as it is being declared. The panel shows one, opposed spells are several, and so are the
 * sides of a cast that is being corrected.
 */
export class Spell<D extends SpellDraft = SpellDraft> {
  draft: D;
  readonly dice: TableDice;
  /** The rare fields that are on the panel, by their labels. One stays when it is emptied, so that nothing jumps. */
  extras: string[];
  unread: UnreadLine;
  /** The typed dice that went aside with the spell that this one replaced. */
  lostDice: TypedDice;
  /** The secret page that the Director has chosen to cast in the open. */
  openedPage = $state<string | null>(null);

  constructor(
    draft: D,
    { dice = null, extras = [], unread = null, lostDice = null }: Partial<Trimmings> = {},
  ) {
    this.draft = $state(draft);
    this.dice = new TableDice(dice);
    this.extras = $state(extras);
    this.unread = $state.raw(unread);
    this.lostDice = $state.raw(lostDice);
  }

  get trimmings(): Trimmings {
    return {
      dice: this.dice.typed,
      extras: [...this.extras],
      unread: this.unread,
      lostDice: this.lostDice,
    };
  }

  shows(extra: string): boolean {
    return this.extras.includes(extra);
  }

  show(extra: string): void {
    if (!this.shows(extra)) this.extras.push(extra);
  }

  /** The name of the secret page that casting this in the open would give away, until the Director allows that. */
  givesAway(quote: PanelQuote | null): string | null {
    const page = quote?.secretPage ?? null;
    return this.draft.secret || page === this.openedPage ? null : page;
  }

  /** The pools of `lostDice` that have not been typed again, each with its old text. */
  get lostPools(): [pool: string, text: string][] {
    const pools = Object.entries(this.lostDice?.pools ?? {});
    return pools.filter(([pool, text]) => text.trim() && !this.dice.filled.includes(pool));
  }

  /** The `lostDice` of a spell that replaces this one. */
  get diceToLose(): TypedDice {
    const { typed } = this.dice;
    return typed
      ? { ...typed, pools: { ...typed.pools, ...Object.fromEntries(this.lostPools) } }
      : this.lostDice;
  }

  useLostDice(): void {
    if (this.lostDice && !this.dice.entered) this.dice.as = this.lostDice.as;
    for (const [pool, text] of this.lostPools) this.dice.type(pool, text);
  }

  /** Stops the first cast that would roll a lost pool, as the line may only have been typed again. */
  checkDice(): void {
    const wouldRoll = this.lostPools.length > 0;
    this.lostDice = null;
    if (wouldRoll)
      refuse('Your dice were set aside with the old spell. Type them again, or cast again to roll.');
  }

  declares(draft: SpellDraft): boolean {
    return dequal($state.snapshot(this.draft), $state.snapshot(draft));
  }
}
