/** Who is casting, and each caster's half-declared spell. */
import { tick, untrack } from 'svelte';
import { blankNormality, blankWellspring, NO_FILTER } from '#shared/drafts';
import type { Ref, System } from '#shared/model/basics';
import type { Draft } from '#shared/model/spell';
import type { CharacterView } from '#shared/views/table';
import { notify } from '../client/notices.svelte';
import { screen } from '../client/screen.svelte';
import { ask, store } from '../client/store.svelte';
import { prune } from './prune';

interface Kept {
  casterId: string | null;
  /** The system that each caster last used. */
  systems: Record<string, System>;
  drafts: Record<string, Draft>;
}

const keyOf = (casterId: string, system: System): string => `${system} ${casterId}`;

/** Anyone may cast countermagic, once there is a spell to dispel. */
export function systemsOf({ wellspring, sheet }: CharacterView): System[] {
  const { waiting, active } = store.table;
  const normality = store.uses('normality') && (sheet.normality || waiting.length + active.length > 0);
  return [...(wellspring ? ['wellspring' as const] : []), ...(normality ? ['normality' as const] : [])];
}

function blank({ id, sheet }: CharacterView, system: System): Draft {
  const draft =
    system === 'wellspring'
      ? blankWellspring(store.table.rules, id)
      : blankNormality(id, sheet.normality?.beliefs[0]);
  prune(draft);
  return draft;
}

class Casting {
  private kept = $state<Kept>({ casterId: null, systems: {}, drafts: {} });
  private offered: { castId: string; draft: Draft } | null = null;
  /** Goes up whenever the panel is filled or cleared from outside, so that its fields start afresh. */
  edition = $state(0);
  displaced = $state.raw<Draft | null>(null);
  /** Settles once the panel shows the spell last asked for. */
  loading: Promise<void> = Promise.resolve();

  readonly caster = $derived(
    store.present.find(({ id }) => id === this.kept.casterId) ?? store.present[0] ?? null,
  );
  readonly systems = $derived(this.caster ? systemsOf(this.caster) : []);
  readonly system = $derived(
    this.systems.find((each) => each === this.kept.systems[this.caster?.id ?? '']) ?? this.systems[0] ?? null,
  );
  readonly draft = $derived(
    (this.caster && this.system && this.draftOf(this.caster.id, this.system)) || null,
  );
  readonly untouched = $derived(!this.draft || this.isBlank(this.draft));

  /** Ties the drafts to a campaign for as long as the calling component lives. They outlast a reload of the page. */
  follow(campaignId: string): void {
    let loaded = false;
    $effect.pre(() => {
      if (!loaded)
        this.kept = JSON.parse(
          sessionStorage.getItem(campaignId) ?? '{"casterId":null,"systems":{},"drafts":{}}',
        );
      if (!loaded) this.displaced = null;
      loaded = true;
      const { caster, system } = this;
      if (caster && system && !this.draftOf(caster.id, system))
        this.kept.drafts[keyOf(caster.id, system)] = untrack(() => blank(caster, system));
      for (const draft of Object.values(this.kept.drafts)) prune(draft);
    });
    $effect(() => sessionStorage.setItem(campaignId, JSON.stringify(this.kept)));
  }

  draftOf(casterId: string, system: System): Draft | undefined {
    return this.kept.drafts[keyOf(casterId, system)];
  }

  isBlank(draft: Draft): boolean {
    const caster = store.present.find(({ id }) => id === draft.casterId);
    return !caster || JSON.stringify(draft) === JSON.stringify(blank(caster, draft.system));
  }

  select(casterId: string, system?: System): void {
    this.kept.casterId = casterId;
    if (system) this.kept.systems[casterId] = system;
  }

  turn(step: number): void {
    const next = store.present.at(
      (store.present.findIndex(({ id }) => id === this.caster?.id) + step) % store.present.length,
    );
    if (next) this.select(next.id);
  }

  /** A caster who has only dispelled goes back to their own magic. */
  clear({ casterId, system }: Draft): void {
    const caster = store.present.find(({ id }) => id === casterId);
    if (caster) this.kept.drafts[keyOf(casterId, system)] = blank(caster, system);
    if (!caster?.sheet.normality) this.kept.systems[casterId] = 'wellspring';
    this.edition++;
  }

  aim({ id, name }: Ref): void {
    const { draft } = this;
    if (draft) draft.target = { id, name };
    if (draft?.system === 'wellspring') draft.feet = null;
  }

  /** Makes the present spell a delayed one, if this caster has one to make. */
  startDelay(): boolean {
    const { draft, caster } = this;
    if (!draft || (draft.system === 'normality' && !caster?.sheet.normality)) return false;
    if (draft.system === 'normality') draft.dispelId = null;
    if (!draft.delay) draft.secret = true;
    draft.delay ??= { name: '', holder: { kind: 'reserve', id: null, name: '' }, conditions: [] };
    return true;
  }

  dispel(spellId: string): void {
    if (this.caster) this.put({ ...blankNormality(this.caster.id), dispelId: spellId });
  }

  /** Puts a saved spell or an earlier cast on the panel, with the focus on its dice. */
  load(id: string): Promise<void> {
    return (this.loading = this.fetch(id));
  }

  loadLast(): Promise<void> {
    return (this.loading = this.fetchLast());
  }

  /** Swaps the panel with the spell that a loaded one displaced. */
  bringBack(): void {
    if (this.displaced) this.put(this.displaced);
  }

  private async fetch(id: string): Promise<void> {
    const draft = await ask('cast.recall', { id });
    if (!draft) return;
    this.put(draft);
    screen.tab = 'table';
    await tick();
    document.querySelector<HTMLElement>('[data-dice]')?.focus();
  }

  private async fetchLast(): Promise<void> {
    const page = await ask('ledger.page', { filter: { ...NO_FILTER, kind: 'cast' }, offset: 0, count: 20 });
    const last = page?.lines.find(({ isCast }) => isCast);
    if (last) await this.fetch(last.id);
    else notify('Nothing has been cast yet.');
  }

  /** An undone cast comes back to the panel to be corrected, unless another is being declared there. */
  async offerBack(castId: string): Promise<void> {
    const draft = await ask('cast.recall', { id: castId });
    const there = draft && this.draftOf(draft.casterId, draft.system);
    if (!draft || store.table.redo?.id !== castId || !this.untouched || (there && !this.isBlank(there)))
      return;
    this.put(draft);
    this.offered = { castId, draft };
  }

  /** And leaves it again on Redo, unless it was changed meanwhile. */
  takeBack(castId: string): void {
    if (this.offered?.castId === castId && JSON.stringify(this.offered.draft) === JSON.stringify(this.draft))
      this.clear(this.offered.draft);
  }

  private put(draft: Draft): void {
    const there = this.draftOf(draft.casterId, draft.system);
    this.displaced =
      there && !this.isBlank(there) && JSON.stringify(there) !== JSON.stringify(draft) ? there : null;
    if (this.displaced) notify('The spell that was on the panel is under Saved spells.');
    this.kept.drafts[keyOf(draft.casterId, draft.system)] = draft;
    this.select(draft.casterId, draft.system);
    this.edition++;
  }
}

export const casting = new Casting();
