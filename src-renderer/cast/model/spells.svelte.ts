/** Each caster's half-declared spells, kept as drafts: one on their panel for each system, and any that were set aside. */
import { dequal } from 'dequal';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { System } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import type { CharacterView } from '#shared/views/table';
import type { Table } from '../../client/table';
import type { DraftStore } from '../../ui/drafts/store.svelte';
import { Spell, spellForm, type KeptSpell, type Whose } from './spell.svelte';
import type { CastSystem, CastSystems } from './system';

const ASIDE = 'aside ';

export class Spells {
  private readonly open = new SvelteMap<string, Spell>();
  /** What each caster's next spell starts with. */
  private readonly habits = $state<Record<string, Partial<Draft> | undefined>>({});
  /** The spells as they were put here. While one is unchanged it can be had again, and is not worth setting aside. */
  private readonly asPut = new WeakMap<Spell, Draft>();

  /** It follows the campaign for as long as the component that makes it lives. */
  constructor(
    private readonly table: Table,
    private readonly systems: CastSystems,
    private readonly store: DraftStore,
  ) {
    Object.assign(this.habits, store.get('habits').values);
    $effect(() => {
      const values = $state.snapshot(this.habits);
      store.change('habits', { values: Object.values(values).some(Boolean) ? values : undefined });
    });
    for (const form of store.named('spell ')) this.restore(form);
    let before = table.view;
    $effect.pre(() => {
      const { view } = table;
      untrack(() => this.drafts.forEach((draft) => this.drafting(draft).follow?.(draft, before, view)));
      before = view;
    });
    $effect.pre(() => this.drafts.forEach((draft) => this.drafting(draft).prune?.(draft, table.view)));
    $effect(() => this.open.forEach((spell) => this.keep(spell)));
  }

  of(whose: Whose): Spell | undefined {
    return this.open.get(spellForm(whose));
  }

  isBlank(draft: Draft): boolean {
    const blank = this.blank(draft);
    return !blank || dequal($state.snapshot(draft), blank);
  }

  /** What is wrong with something that was typed for a spell, whether or not that spell is on the panel now. */
  unreadIn(whose: Whose): string | undefined {
    return this.store.get(spellForm(whose)).unread;
  }

  /** Starts a blank spell. Text that was typed for it and could not be read is still in its draft. */
  start(whose: Whose): void {
    const blank = this.blank(whose);
    if (blank) this.open.set(spellForm(whose), new Spell(blank));
  }

  clear(whose: Whose): Spell | undefined {
    this.store.discard(spellForm(whose));
    this.start(whose);
    return this.of(whose);
  }

  /** Puts a spell in its caster's place, and says whether one had to be set aside for it. */
  put(spell: Spell): boolean {
    const hasSetAside = !this.of(spell.draft)?.declares(spell.draft) && this.setAside(spell.draft);
    this.asPut.set(spell, $state.snapshot(spell.draft));
    this.store.discard(spellForm(spell.draft));
    this.open.set(spellForm(spell.draft), spell);
    return hasSetAside;
  }

  /** Whether a spell is still as it was put here. */
  isAsPut(spell: Spell): boolean {
    const draft = this.asPut.get(spell);
    return !!draft && spell.declares(draft);
  }

  /** Empties a spell that has been cast, but for what carries over and what was changed while it was on its way. */
  spend(sent: Draft): void {
    const spell = this.of(sent);
    this.habits[spellForm(sent)] = $state.snapshot(this.drafting(sent).habit?.(sent));
    const blank = this.blank(sent);
    if (!spell || !blank) return;
    const now = $state.snapshot(spell.draft);
    const changed = Object.entries(now).filter(
      ([field, value]) => !dequal(value, sent[field as keyof Draft]),
    );
    this.store.discard(spellForm(sent));
    spell.draft = { ...blank, ...Object.fromEntries(changed) };
    spell.dice.clear();
    spell.extras = [];
  }

  /** A caster's spells that were set aside, the latest first. */
  asideOf(casterId: string): { form: string; draft: Draft }[] {
    return this.store
      .named(ASIDE)
      .sort()
      .reverse()
      .map((form) => ({ form, draft: (this.store.get(form).values as KeptSpell).draft }))
      .filter(({ draft }) => draft.casterId === casterId);
  }

  /** Brings back a spell that was set aside, with all that was typed for it. */
  bringBack(form: string): void {
    const { draft } = this.store.get(form).values as KeptSpell;
    this.setAside(draft);
    this.store.move(form, spellForm(draft));
    this.restore(spellForm(draft));
  }

  /** Says whether there was anything worth keeping. */
  setAside(whose: Whose): boolean {
    const spell = this.of(whose);
    const { fields } = this.store.get(spellForm(whose));
    if (!spell || (!fields && (this.isBlank(spell.draft) || this.isAsPut(spell)))) return false;
    this.store.change(spellForm(whose), { values: { draft: spell.draft, ...spell.trimmings } });
    const latest = Math.max(0, ...this.store.named(ASIDE).map((form) => Number(form.slice(ASIDE.length))));
    this.store.move(spellForm(whose), ASIDE + String(latest + 1).padStart(6, '0'));
    return true;
  }

  private restore(form: string): void {
    const kept = this.store.get(form).values as KeptSpell | undefined;
    if (kept) this.open.set(form, new Spell(kept.draft, kept));
  }

  private keep({ draft, trimmings }: Spell): void {
    const isEmpty = this.isBlank(draft) && !trimmings.dice && trimmings.extras.length === 0;
    // A retired caster's spell counts as blank, but waits for them in case they return.
    if (this.casterOf(draft))
      this.store.change(spellForm(draft), { values: isEmpty ? undefined : { draft, ...trimmings } });
  }

  private get drafts(): Draft[] {
    return [...this.open.values()].map(({ draft }) => draft);
  }

  private casterOf({ casterId }: Whose): CharacterView | undefined {
    return this.table.present.find(({ id }) => id === casterId);
  }

  private drafting<S extends System>({ system }: { system: S }): CastSystem<S>['drafting'] {
    return this.systems[system].drafting;
  }

  private blank(whose: Whose): Draft | undefined {
    const caster = this.casterOf(whose);
    if (!caster) return undefined;
    const draft = this.drafting(whose).blank(caster, this.table.view);
    Object.assign(draft, $state.snapshot(this.habits[spellForm(whose)]));
    this.drafting(whose).prune?.(draft, this.table.view);
    return draft;
  }
}
