/** Who is casting, and each caster's half-declared spell. */
import { dequal } from 'dequal';
import { createContext, untrack } from 'svelte';
import type { Ref, System } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import type { Quote } from '#shared/views/systems';
import type { CharacterView } from '#shared/views/table';
import { screen } from '../../client/screen.svelte';
import type { Table } from '../../client/table';
import type { DraftStore } from '../../ui/drafts/store.svelte';
import { Handle } from '../../ui/focus';
import type { Drafting } from './drafting';
import { Recall } from './recall';
import { DISPLACED, shelfOf, spellForm, type KeptSpell, type Whose } from './spell-forms';
import { TableDice } from './table-dice.svelte';

/** What the panel remembers besides its spells. */
interface Kept {
  casterId: string | null;
  /** The system that each caster last used. */
  systems: Partial<Record<string, System>>;
  /** What each caster's next spell starts with. */
  habits: Record<string, Partial<Draft> | undefined>;
  /** The cast that is on the panel to be corrected, in place of the caster's spell. */
  correctingId: string | null;
  /** Whether a trap is being entered there. */
  isLayingTrap: boolean;
}

const PANEL = 'panel';
const AT_REST: Kept = { casterId: null, systems: {}, habits: {}, correctingId: null, isLayingTrap: false };

type Drafters = { [S in System]: Drafting<S> };

const keyOf = (casterId: string, system: System): string => spellForm({ casterId, system });

export class Casting {
  private readonly table: Table;
  private readonly drafters: Drafters;
  private readonly store: DraftStore;
  private readonly kept: Kept;
  private readonly drafts = $state<Record<string, Draft>>({});
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is filled while a derived value is read
  private readonly dice = new Map<string, TableDice>();
  /** Goes up whenever the panel is filled or cleared from outside, so that its fields start afresh. */
  edition = $state(0);
  /** What the panel shows of the present spell, for the map to draw. */
  quote = $state.raw<Quote | null>(null);
  planning = $state(false);

  readonly recall: Recall;

  /** The panel's form, its line, the first of its other fields, and the first field for table dice. */
  readonly form = new Handle<HTMLFormElement>();
  readonly lineField = new Handle<HTMLInputElement>();
  readonly firstField = new Handle<HTMLElement>();
  readonly diceField = new Handle<HTMLElement>();

  readonly caster = $derived.by(() => {
    const { present } = this.table;
    return present.find(({ id }) => id === this.kept.casterId) ?? this.table.here[0] ?? present[0] ?? null;
  });
  /** The caster's own kinds of magic. */
  readonly practised = $derived.by(() => {
    const { caster } = this;
    return caster ? this.systemsOf(caster).filter((system) => this.drafting(system).practises(caster)) : [];
  });
  readonly system = $derived.by(() => {
    if (!this.caster) return null;
    const offered = this.systemsOf(this.caster);
    const last = this.kept.systems[this.caster.id];
    return offered.find((each) => each === last) ?? this.practised[0] ?? offered[0] ?? null;
  });
  readonly draft = $derived(
    (this.caster && this.system && this.draftOf(this.caster.id, this.system)) || null,
  );
  readonly untouched = $derived(!this.draft || this.isBlank(this.draft));

  /** It follows the campaign for as long as the component that makes it lives. */
  constructor(table: Table, drafters: Drafters, store: DraftStore) {
    this.table = table;
    this.drafters = drafters;
    this.store = store;
    this.recall = new Recall(table, this);
    this.kept = $state({ ...structuredClone(AT_REST), ...(store.get(PANEL).values as Kept | undefined) });
    for (const { id: casterId } of table.view.characters) {
      const spells = table.view.systems.map((system) => ({ casterId, system }));
      for (const whose of spells) if (store.has(spellForm(whose))) this.load(whose);
    }
    let before = table.view;
    $effect.pre(() => {
      const { view } = table;
      untrack(() =>
        Object.values(this.drafts).forEach((draft) =>
          this.drafting(draft.system).follow?.(draft, before, view),
        ),
      );
      before = view;
    });
    $effect.pre(() => {
      const { caster, system } = this;
      if (caster && system && !this.draftOf(caster.id, system))
        this.drafts[keyOf(caster.id, system)] = untrack(() => this.blank(caster, system));
      for (const draft of Object.values(this.drafts)) this.drafting(draft.system).prune(draft, table.view);
    });
    // Whoever's turn it is becomes the caster, also on Undo and after a restart.
    const turn = $derived.by(() => {
      const { fight } = table.view.scene;
      return `${fight?.order.find(({ current }) => current)?.id} ${fight?.round}`;
    });
    $effect.pre(() => {
      const [id = ''] = turn.split(' ');
      untrack(() => table.present.some((each) => each.id === id) && this.select(id));
    });
    $effect(() => {
      const values = $state.snapshot(this.kept);
      store.change(PANEL, { values: dequal(values, AT_REST) ? undefined : values });
    });
    $effect(() => Object.values(this.drafts).forEach((draft) => this.keep(draft)));
  }

  get correctingId(): string | null {
    return this.kept.correctingId;
  }

  set correctingId(castId) {
    this.kept.correctingId = castId;
  }

  get isLayingTrap(): boolean {
    return this.kept.isLayingTrap;
  }

  set isLayingTrap(isLaying) {
    this.kept.isLayingTrap = isLaying;
  }

  /** The spell that a loaded one took the place of. */
  get displaced(): Draft | undefined {
    return (this.store.get(DISPLACED).values as KeptSpell | undefined)?.draft;
  }

  /** What is wrong with a figure that was typed for a spell, whether or not that spell is on the panel now. */
  unreadIn(draft: Draft): string | undefined {
    return this.store.get(spellForm(draft)).unread;
  }

  /** The systems in which a character could cast something now. */
  systemsOf(character: CharacterView): System[] {
    return Object.values(this.drafters)
      .filter(({ id, drafting }) => this.table.uses(id) && drafting.offers(character, this.table.view))
      .map(({ id }) => id);
  }

  draftOf(casterId: string, system: System): Draft | undefined {
    return this.drafts[keyOf(casterId, system)];
  }

  /** The dice typed for a spell, which stay with it when the Director turns to another caster. */
  diceOf({ casterId, system }: Whose): TableDice {
    const dice = this.dice.get(keyOf(casterId, system)) ?? new TableDice();
    this.dice.set(keyOf(casterId, system), dice);
    return dice;
  }

  isBlank(draft: Draft): boolean {
    const caster = this.table.present.find(({ id }) => id === draft.casterId);
    return !caster || dequal($state.snapshot(draft), this.blank(caster, draft.system));
  }

  select(casterId: string, system?: System): void {
    this.kept.casterId = casterId;
    if (system) this.kept.systems[casterId] = system;
  }

  turn(step: number): void {
    const { here } = this.table;
    const next = here.at((here.findIndex(({ id }) => id === this.caster?.id) + step) % here.length);
    if (next) this.select(next.id);
  }

  /** Clears a spell that has been cast, but for what carries over and what was typed while it was on its way. Says whether anything was. */
  spend(sent: Draft): boolean {
    const key = keyOf(sent.casterId, sent.system);
    const there = $state.snapshot(this.drafts[key]) ?? sent;
    const typed = (Object.keys(sent) as (keyof Draft)[]).filter(
      (field) =>
        typeof sent[field] === 'string' && typeof there[field] === 'string' && there[field] !== sent[field],
    );
    this.kept.habits[key] = $state.snapshot(this.drafting(sent.system).habit?.(sent));
    this.empty(sent);
    for (const field of typed) Object.assign(this.drafts[key] ?? {}, { [field]: there[field] });
    return typed.length > 0;
  }

  clear(draft: Draft): void {
    this.empty(draft);
    this.edition++;
  }

  /** A caster who has only borrowed another system goes back to their own magic. */
  private empty({ casterId, system }: Draft): void {
    const caster = this.table.present.find(({ id }) => id === casterId);
    const whose = { casterId, system };
    this.store.discard(spellForm(whose));
    // A spell that was shelved may have text of its own to put back in the fields.
    if (this.store.has(shelfOf(whose))) this.edition++;
    this.store.swap(spellForm(whose), shelfOf(whose));
    this.load(whose);
    if (!caster || !this.drafting(system).practises(caster)) this.kept.systems[casterId] = undefined;
  }

  /** Puts a spell on the panel for now. What was there comes back when it is cleared. */
  interrupt(draft: Draft): void {
    if (!this.store.has(shelfOf(draft))) this.store.swap(spellForm(draft), shelfOf(draft));
    this.place(draft);
  }

  /** Starts a spell for the caster whom the line has just named. The line goes with it, and so leaves `from`. */
  handOver(from: Whose, to: Draft): Draft {
    this.store.change(spellForm(from), { fields: undefined, unread: undefined });
    const caster = this.table.present.find(({ id }) => id === to.casterId);
    this.recall.put(caster ? this.blank(caster, to.system) : to);
    return this.drafts[spellForm(to)] ?? to;
  }

  /** Keeps the spell that is on a caster's panel, for `bringBack`. */
  displace(there: Draft): void {
    this.store.swap(spellForm(there), DISPLACED);
  }

  /** Swaps the displaced spell with what its caster has on the panel now. */
  bringBack(): void {
    const { displaced } = this;
    if (!displaced) return;
    this.displace(displaced);
    this.load(displaced);
    this.show(displaced);
  }

  correct(castId: string): void {
    this.correctingId = castId;
    if (screen.tab !== 'ledger') screen.tab = 'table';
  }

  /** Makes a marker a target, or no longer one. */
  aim({ id, name }: Ref): void {
    const { draft } = this;
    if (!draft || this.correctingId) return;
    const targets = this.quote?.targets.length === draft.targets.length ? this.quote.targets : draft.targets;
    const others = draft.targets.filter((each, index) => each.id !== id && targets[index]?.id !== id);
    draft.targets = others.length < draft.targets.length ? others : [...others, { id, name }];
    this.drafting(draft.system).onAim?.(draft);
  }

  /** Makes the present spell a delayed one, if this caster has one to make. */
  startDelay(draft = this.draft): boolean {
    const caster = this.table.view.characters.find(({ id }) => id === draft?.casterId);
    if (!draft || !caster || !this.drafting(draft.system).practises(caster)) return false;
    this.drafting(draft.system).onDelay?.(draft);
    if (!draft.delay) draft.secret = true;
    draft.delay ??= { name: '', holder: { kind: 'reserve', id: null, name: '' }, conditions: [] };
    return true;
  }

  /** Puts a spell on the panel in place of its caster's. */
  place(draft: Draft): void {
    this.store.discard(spellForm(draft));
    this.drafts[spellForm(draft)] = draft;
    this.diceOf(draft).restore(null);
    this.show(draft);
  }

  private keep(draft: Draft): void {
    const values: KeptSpell = { draft, dice: this.diceOf(draft).typed };
    const isEmpty = this.isBlank(draft) && !values.dice;
    // A retired caster's spell counts as blank, but waits for them in case they return.
    if (this.table.present.some(({ id }) => id === draft.casterId))
      this.store.change(spellForm(draft), { values: isEmpty ? undefined : values });
  }

  /** Takes a caster's spell from its draft, or starts a blank one. */
  private load(whose: Whose): void {
    const kept = this.store.get(spellForm(whose)).values as KeptSpell | undefined;
    const caster = this.table.view.characters.find(({ id }) => id === whose.casterId);
    if (caster) this.drafts[spellForm(whose)] = kept?.draft ?? this.blank(caster, whose.system);
    this.diceOf(whose).restore(kept?.dice);
  }

  private show(draft: Draft): void {
    this.correctingId = null;
    this.select(draft.casterId, draft.system);
    this.edition++;
  }

  private drafting<S extends System>(system: S): Drafting<S>['drafting'] {
    return this.drafters[system].drafting;
  }

  private blank(caster: CharacterView, system: System): Draft {
    const draft = this.drafting(system).blank(caster, this.table.view);
    Object.assign(draft, $state.snapshot(this.kept.habits[keyOf(caster.id, system)]));
    this.drafting(system).prune(draft, this.table.view);
    return draft;
  }
}

export const [getCasting, setCasting] = createContext<Casting>();
