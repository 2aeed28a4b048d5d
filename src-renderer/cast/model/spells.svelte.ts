/** Each caster's half-declared spells, kept as drafts: one on their panel for each system, and any that were set aside. */
import { dequal } from 'dequal';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { System } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import type { CharacterView } from '#shared/views/table';
import type { Table } from '../../client/table';
import type { DraftStore } from '../../ui/drafts/store.svelte';
import { changedFields, ownPartOf, type Replaced } from './editing';
import { restored } from './restored';
import { KeptSpell, Spell, spellForm, unreadOf, type Whose } from './spell.svelte';
import type { CastSystem, CastSystems } from './system';

const ASIDE = 'aside ';
/** For each caster. There must be a limit, as every line that is typed over another sets one aside. */
const MOST_ASIDE = 12;

export class Spells {
  private readonly open = new SvelteMap<string, Spell>();
  /** Each spell as it was loaded from a book, a cast or a proposal. An unchanged one can be loaded again, so is not set aside. */
  private readonly asLoaded = new WeakMap<Spell, SpellDraft>();

  /** It follows the campaign for as long as the component that makes it lives. */
  constructor(
    private readonly table: Table,
    private readonly systems: CastSystems,
    private readonly store: DraftStore,
  ) {
    for (const form of [...store.named('spell '), ...store.named(ASIDE)])
      if (store.get(form).values !== undefined && !this.keptIn(form)) store.discard(form);
    for (const form of store.named('spell ')) this.restore(form);
    let before = table.view;
    $effect.pre(() => {
      const { view } = table;
      untrack(() => this.drafts.forEach((draft) => this.drafting(draft).follow?.(draft, before, view)));
      before = view;
    });
    $effect.pre(() => this.drafts.forEach((draft) => this.drafting(draft).prune?.(draft, table.view)));
    $effect.pre(() => this.drafts.forEach((draft) => this.followRenames(draft)));
    $effect(() => this.open.forEach((spell) => this.keep(spell)));
  }

  of(whose: Whose): Spell | undefined {
    return this.open.get(spellForm(whose));
  }

  blank(whose: Whose): SpellDraft | undefined {
    const caster = this.casterOf(whose);
    return caster && this.drafting(whose).blank(caster, this.table.view);
  }

  isBlank(draft: SpellDraft): boolean {
    const blank = this.blank(draft);
    return !blank || dequal($state.snapshot(draft), blank);
  }

  /** What is wrong with something that was typed for a spell, whether or not that spell is on the panel now. */
  unreadIn(whose: Whose): string | undefined {
    return this.of(whose)?.unread?.problem ?? this.store.get(spellForm(whose)).unread;
  }

  /** Starts a blank spell. Text that was typed for it and could not be read is still in its draft. */
  start(whose: Whose): void {
    const blank = this.blank(whose);
    if (blank) this.open.set(spellForm(whose), new Spell(blank));
  }

  clear(whose: Whose): void {
    this.store.discard(spellForm(whose));
    this.start(whose);
  }

  /** Takes a spell off its caster's panel. Returns whether something was set aside that its line did not show. */
  replace({ draft, reading, wasAllSaid, wasTypedOver }: Replaced): boolean {
    const spell = this.of(draft);
    if (!spell) return false;
    spell.draft = draft;
    spell.unread = unreadOf(reading);
    const hasMore = !wasAllSaid || spell.dice.entered || !!this.store.get(spellForm(draft)).fields;
    const isWorthKeeping = hasMore || (wasTypedOver && !this.isBlank(ownPartOf(draft)));
    const hasSetAside = isWorthKeeping && this.setAside(draft);
    this.clear(draft);
    return hasSetAside && hasMore;
  }

  /** Puts a spell on its caster's panel, and returns whether another was set aside. `isTyped` is for one that was not loaded. */
  put(spell: Spell, isTyped = false): boolean {
    spell.lostDice ??= this.of(spell.draft)?.diceToLose ?? null;
    const hasSetAside = !this.of(spell.draft)?.declares(spell.draft) && this.setAside(spell.draft);
    if (!isTyped) this.asLoaded.set(spell, $state.snapshot(spell.draft));
    this.store.discard(spellForm(spell.draft));
    this.open.set(spellForm(spell.draft), spell);
    return hasSetAside;
  }

  isAsLoaded(spell: Spell): boolean {
    const draft = this.asLoaded.get(spell);
    return !!draft && spell.declares(draft);
  }

  /** Empties a spell that has been cast. Fields that were changed while the cast was being saved are kept. */
  spend(sent: SpellDraft, spell: Spell): void {
    if (spell !== this.of(sent)) {
      // Another spell was begun meanwhile, which set this one aside.
      const aside = this.asideOf(sent.casterId).find(({ draft }) => dequal(draft, sent));
      if (aside) this.store.discard(aside.form);
      return;
    }
    const blank = this.blank(sent);
    if (!blank) return;
    const changed = changedFields(sent, $state.snapshot(spell.draft));
    this.store.discard(spellForm(sent));
    spell.draft = Object.assign(blank, changed);
    spell.dice.clear();
    spell.lostDice = null;
    spell.extras = [];
    spell.openedPage = null;
  }

  /** A caster's spells that were set aside, the latest first. */
  asideOf(casterId: string): { form: string; draft: SpellDraft }[] {
    return this.store
      .named(ASIDE)
      .sort()
      .reverse()
      .flatMap((form) => {
        const kept = this.keptIn(form);
        return kept ? { form, draft: kept.draft } : [];
      })
      .filter(({ draft }) => draft.casterId === casterId);
  }

  /** Brings back a spell that was set aside, with all that was typed for it. */
  bringBack(form: string): void {
    const kept = this.store.get(form);
    const draft = this.keptIn(form)?.draft;
    if (!draft) return;
    this.store.discard(form);
    this.setAside(draft);
    this.store.discard(spellForm(draft));
    this.store.change(spellForm(draft), kept);
    this.restore(spellForm(draft));
  }

  /** Returns whether there was anything worth keeping. */
  private setAside(whose: Whose): boolean {
    const spell = this.of(whose);
    const { fields } = this.store.get(spellForm(whose));
    if (!spell) return false;
    const isTyped = !!fields || !!spell.unread || (spell.dice.entered && !this.isBlank(spell.draft));
    if (!isTyped && (this.isBlank(ownPartOf(spell.draft)) || this.isAsLoaded(spell))) return false;
    this.store.change(spellForm(whose), { values: { draft: spell.draft, ...spell.trimmings } });
    const kept = this.store.get(spellForm(whose));
    for (const form of this.store.named(ASIDE))
      if (dequal(this.store.get(form), kept)) this.store.discard(form);
    const numbers = this.store.named(ASIDE).map((form) => Number(form.slice(ASIDE.length)));
    const latest = Math.max(0, ...numbers);
    this.store.move(spellForm(whose), ASIDE + String(latest + 1).padStart(6, '0'));
    for (const { form } of this.asideOf(whose.casterId).slice(MOST_ASIDE)) this.store.discard(form);
    return true;
  }

  private keptIn(form: string): KeptSpell | undefined {
    return restored(KeptSpell, this.store.get(form).values);
  }

  private restore(form: string): void {
    const kept = this.keptIn(form);
    // A draft from an earlier release lacks the fields that were added since.
    if (kept) this.open.set(form, new Spell({ ...this.blank(kept.draft), ...kept.draft }, kept));
  }

  private keep({ draft, trimmings }: Spell): void {
    const isEmpty =
      this.isBlank(draft) && !trimmings.dice && !trimmings.unread && trimmings.extras.length === 0;
    // A retired caster's spell counts as blank, but waits for them in case they return.
    if (this.casterOf(draft))
      this.store.change(spellForm(draft), { values: isEmpty ? undefined : { draft, ...trimmings } });
  }

  private followRenames({ targets }: SpellDraft): void {
    const { characters, scene } = this.table.view;
    for (const target of targets) {
      const present = [...characters, ...scene.props].find(({ id }) => id === target.id);
      if (present) target.name = present.name;
    }
  }

  private get drafts(): SpellDraft[] {
    return [...this.open.values()].map(({ draft }) => draft);
  }

  private casterOf({ casterId }: Whose): CharacterView | undefined {
    return this.table.present.find(({ id }) => id === casterId);
  }

  private drafting<S extends System>({ system }: { system: S }): CastSystem<S>['drafting'] {
    return this.systems[system].drafting;
  }
}
