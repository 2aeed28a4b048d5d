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
    lostPools: z.array(z.string()),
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
  /** The pools whose typed dice went aside with the spell that this one was typed over. */
  lostPools: string[];
  /** The secret page that the Director has chosen to cast in the open. */
  openedPage = $state<string | null>(null);

  constructor(
    draft: D,
    { dice = null, extras = [], unread = null, lostPools = [] }: Partial<Trimmings> = {},
  ) {
    this.draft = $state(draft);
    this.dice = new TableDice(dice);
    this.extras = $state(extras);
    this.unread = $state.raw(unread);
    this.lostPools = $state.raw(lostPools);
  }

  get trimmings(): Trimmings {
    return {
      dice: this.dice.typed,
      extras: [...this.extras],
      unread: this.unread,
      lostPools: this.lostPools,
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

  /** Stops the first cast that would roll a lost pool, as the line may only have been typed again. */
  checkDice(): void {
    const wouldRoll = this.lostPools.some((pool) => !this.dice.filled.includes(pool));
    this.lostPools = [];
    if (wouldRoll)
      refuse('Your dice were set aside with the old line. Type them again, or cast again to roll.');
  }

  declares(draft: SpellDraft): boolean {
    return dequal($state.snapshot(this.draft), $state.snapshot(draft));
  }
}
