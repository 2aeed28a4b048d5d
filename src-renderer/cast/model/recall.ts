/** Bringing a page of the book, an earlier cast or an undone one onto the panel. */
import { tick } from 'svelte';
import { NO_FILTER } from '#shared/blanks';
import { wantsTarget } from '#shared/unnamed-target';
import { notify } from '../../client/notices.svelte';
import { screen } from '../../client/screen.svelte';
import { ask } from '../../client/store.svelte';
import type { Table } from '../../client/table';
import type { Handle } from '../../ui/focus';
import { delayOver } from './editing';
import { Spell, type Whose } from './spell.svelte';
import type { Spells } from './spells.svelte';
import { typedFor } from './table-dice.svelte';

interface RecallPanel {
  readonly spells: Spells;
  readonly lineField: Handle<HTMLTextAreaElement>;
  readonly diceField: Handle<HTMLElement>;
  put(spell: Spell): void;
  clear(whose: Whose): void;
}

export async function lastCastId(): Promise<string | undefined> {
  const page = await ask('ledger.page', { filter: { ...NO_FILTER, kind: 'cast' }, offset: 0, count: 20 });
  const last = page?.lines.find(({ isCast }) => isCast);
  if (!last) notify('Nothing has been cast yet.');
  return last?.id;
}

export class Recall {
  /** Settles once the panel shows the spell last asked for. */
  loading: Promise<void> = Promise.resolve();
  /** The undone cast that was last put back on the panel. */
  private returned: { castId: string; spells: Spell[] } | null = null;

  constructor(
    private readonly table: Table,
    private readonly panel: RecallPanel,
  ) {}

  /** Puts an earlier cast on the panel, with the focus on its dice. */
  load(id: string): Promise<void> {
    this.loading = this.fetch(id);
    return this.loading;
  }

  loadPage(casterId: string, pageId: string): Promise<void> {
    this.loading = ask('book.spell', { casterId, pageId }).then((draft) =>
      draft ? this.take([new Spell(draft)]) : undefined,
    );
    return this.loading;
  }

  loadLast(): Promise<void> {
    this.loading = lastCastId().then((id) => (id ? this.fetch(id) : undefined));
    return this.loading;
  }

  private async fetch(id: string): Promise<void> {
    const drafts = await ask('cast.recall', { id });
    if (!drafts) return;
    // A waiver is for one cast.
    await this.take(drafts.map((draft) => new Spell({ ...draft, waivedIds: [] })));
  }

  /**
   * Puts spells on the panel, with the focus on the dice, or on the line if a target is wanted. A spell is secret or
   * delayed if the one that it replaces was.
   */
  async take(spells: Spell[]): Promise<void> {
    for (const { draft } of spells) {
      const old = this.panel.spells.of(draft)?.draft;
      if (old) Object.assign(draft, { secret: draft.secret || old.secret, delay: delayOver(old, draft) });
    }
    this.putAll(spells);
    screen.tab = 'table';
    await tick();
    const field = spells.some(({ draft }) => wantsTarget(draft))
      ? this.panel.lineField
      : this.panel.diceField;
    field.element?.focus();
  }

  /** An undone cast comes back to the panel to be put right, with the dice that were typed for it. */
  async offerBack(castId: string): Promise<void> {
    const asked = { id: castId };
    const [drafts, dice] = await Promise.all([ask('cast.recall', asked), ask('cast.typedDice', asked)]);
    if (!drafts || this.table.view.redo?.id !== castId) return;
    const spells = drafts.map((draft, side) => new Spell(draft, { dice: typedFor(dice?.[side]) }));
    this.putAll(spells);
    this.returned = { castId, spells };
  }

  /** On Redo, clears what `offerBack` put on the panel, unless it has been changed. */
  takeBack(castId: string): void {
    const { spells } = this.panel;
    if (this.returned?.castId !== castId) return;
    for (const spell of this.returned.spells) {
      if (spells.of(spell.draft) === spell && spells.isAsLoaded(spell)) this.panel.clear(spell.draft);
    }
  }

  /** Each of opposed spells goes to its own caster, and the first is shown. */
  private putAll(spells: Spell[]): void {
    for (const spell of spells.toReversed()) this.panel.put(spell);
    if (spells.length > 1)
      notify('Each side is on its caster’s panel. Opposed, under More, casts them together.');
  }
}
