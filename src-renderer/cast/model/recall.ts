/** Bringing a saved spell, an earlier cast or an undone one onto the panel. */
import { tick } from 'svelte';
import { NO_FILTER } from '#shared/drafts';
import type { System } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import { notify } from '../../client/notices.svelte';
import { screen } from '../../client/screen.svelte';
import { ask } from '../../client/store.svelte';
import type { Table } from '../../client/table';
import type { Handle } from '../../ui/focus';

interface Panel {
  readonly untouched: boolean;
  readonly diceField: Handle<HTMLElement>;
  draftOf(casterId: string, system: System): Draft | undefined;
  isBlank(draft: Draft): boolean;
  displace(there: Draft): void;
  place(draft: Draft): void;
  clear(draft: Draft): void;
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
  /** The spell last loaded. While it is unchanged it can be had again, and is not worth keeping. */
  private loaded = '';
  private returned: { castId: string; drafts: Draft[] } | null = null;

  constructor(
    private readonly table: Table,
    private readonly panel: Panel,
  ) {}

  /** Puts a saved spell or an earlier cast on the panel, with the focus on its dice. */
  load(id: string): Promise<void> {
    this.loading = this.fetch(id);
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
    this.putAll(drafts.map((draft) => ({ ...draft, waivedIds: [] })));
    screen.tab = 'table';
    await tick();
    this.panel.diceField.element?.focus();
  }

  /** An undone cast comes back to the panel to be corrected, unless another is being declared there. */
  async offerBack(castId: string): Promise<void> {
    const drafts = await ask('cast.recall', { id: castId });
    const isFree = ({ casterId, system }: Draft): boolean => {
      const there = this.panel.draftOf(casterId, system);
      return !there || this.panel.isBlank(there);
    };
    if (!drafts?.every(isFree) || this.table.view.redo?.id !== castId || !this.panel.untouched) return;
    this.putAll(drafts);
    this.returned = { castId, drafts };
  }

  /** And leaves it again on Redo, unless it was changed meanwhile. */
  takeBack(castId: string): void {
    for (const draft of this.returned?.castId === castId ? this.returned.drafts : []) {
      if (JSON.stringify(draft) === JSON.stringify(this.panel.draftOf(draft.casterId, draft.system)))
        this.panel.clear(draft);
    }
  }

  /** Each of opposed spells goes to its own caster, and the first is shown. */
  private putAll(drafts: Draft[]): void {
    for (const draft of drafts.toReversed()) this.put(draft);
    if (drafts.length > 1) notify('Each side is on its caster’s panel. Opposed… casts them together.');
  }

  /** Puts a spell on the panel, keeping the one that it displaces. */
  put(draft: Draft): void {
    const there = this.panel.draftOf(draft.casterId, draft.system);
    const isAtHand = [this.loaded, JSON.stringify(draft)].includes(JSON.stringify(there));
    if (there && !this.panel.isBlank(there) && !isAtHand) {
      this.panel.displace(there);
      notify('The spell that was on the panel is under Saved spells.');
    }
    this.loaded = JSON.stringify(draft);
    this.panel.place(draft);
  }
}
