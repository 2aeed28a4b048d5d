/** Who is casting, and each caster's half-declared spell. */
import { dequal } from 'dequal';
import { createContext, untrack } from 'svelte';
import type { Ref, System } from '#shared/model/basics';
import type { TrapDraft } from '#shared/model/spell';
import type { Draft, CorrectionDraft } from '#shared/model/systems';
import type { Quote } from '#shared/views/systems';
import type { CharacterView } from '#shared/views/table';
import { screen } from '../client/screen.svelte';
import type { Table } from '../client/table';
import { Handle } from '../ui/focus';
import type { Drafting } from './drafting';
import { Recall } from './recall.svelte';
import { TableDice } from './table-dice.svelte';

interface Kept {
  casterId: string | null;
  /** The system that each caster last used. */
  systems: Partial<Record<string, System>>;
  drafts: Record<string, Draft>;
  /** Half-declared spells that come back once what interrupted them is cast or left. */
  shelved: Record<string, Draft | undefined>;
  /** What each caster's next spell starts with. */
  habits: Record<string, Partial<Draft> | undefined>;
}

type Drafters = { [S in System]: Drafting<S> };

const keyOf = (casterId: string, system: System): string => `${system} ${casterId}`;

export class Casting {
  private readonly table: Table;
  private readonly drafters: Drafters;
  private readonly kept: Kept;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is filled while a derived value is read
  private readonly dice = new Map<string, TableDice>();
  /** Goes up whenever the panel is filled or cleared from outside, so that its fields start afresh. */
  edition = $state(0);
  /** The cast that is on the panel to be corrected, in place of the caster's spell. */
  correctingId = $state<string | null>(null);
  /** Corrections that were left unfinished, by the cast as it stood. */
  readonly corrections: Partial<
    Record<string, { corrected: CorrectionDraft; dice: Map<CorrectionDraft['sides'][number], TableDice> }>
  > = {};
  /** What the panel shows of the present spell, for the map to draw. */
  quote = $state.raw<Quote | null>(null);
  planning = $state(false);
  /** A trap that is being entered, likewise. */
  trap = $state<TrapDraft | null>(null);

  readonly recall: Recall;

  /** The panel's form, the field where a declaration starts, and the first field for table dice. */
  readonly form = new Handle<HTMLFormElement>();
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

  /** It follows the campaign for as long as the component that makes it lives. Drafts outlast a reload of the page. */
  constructor(table: Table, drafters: Drafters) {
    const campaignId = table.view.id;
    this.table = table;
    this.drafters = drafters;
    this.recall = new Recall(table, this);
    this.kept = $state(
      JSON.parse(
        sessionStorage.getItem(campaignId) ??
          '{"casterId":null,"systems":{},"drafts":{},"shelved":{},"habits":{}}',
      ),
    );
    let before = table.view;
    $effect.pre(() => {
      const { view } = table;
      untrack(() =>
        Object.values(this.kept.drafts).forEach((draft) =>
          this.drafting(draft.system).follow?.(draft, before, view),
        ),
      );
      before = view;
    });
    $effect.pre(() => {
      const { caster, system } = this;
      if (caster && system && !this.draftOf(caster.id, system))
        this.kept.drafts[keyOf(caster.id, system)] = untrack(() => this.blank(caster, system));
      for (const draft of Object.values(this.kept.drafts))
        this.drafting(draft.system).prune(draft, table.view);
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
    $effect(() => sessionStorage.setItem(campaignId, JSON.stringify(this.kept)));
  }

  /** The systems in which a character could cast something now. */
  systemsOf(character: CharacterView): System[] {
    return Object.values(this.drafters)
      .filter(({ id, drafting }) => this.table.uses(id) && drafting.offers(character, this.table.view))
      .map(({ id }) => id);
  }

  draftOf(casterId: string, system: System): Draft | undefined {
    return this.kept.drafts[keyOf(casterId, system)];
  }

  /** The dice typed for a spell, which stay with it when the Director turns to another caster. */
  diceOf({ casterId, system }: Draft): TableDice {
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
    const there = $state.snapshot(this.kept.drafts[key]) ?? sent;
    const typed = (Object.keys(sent) as (keyof Draft)[]).filter(
      (field) =>
        typeof sent[field] === 'string' && typeof there[field] === 'string' && there[field] !== sent[field],
    );
    this.kept.habits[key] = $state.snapshot(this.drafting(sent.system).habit?.(sent));
    this.empty(sent);
    for (const field of typed) Object.assign(this.kept.drafts[key] ?? {}, { [field]: there[field] });
    return typed.length > 0;
  }

  clear(draft: Draft): void {
    this.empty(draft);
    this.edition++;
  }

  /** A caster who has only borrowed another system goes back to their own magic. */
  private empty({ casterId, system }: Draft): void {
    const caster = this.table.present.find(({ id }) => id === casterId);
    const key = keyOf(casterId, system);
    if (caster) this.kept.drafts[key] = this.kept.shelved[key] ?? this.blank(caster, system);
    this.kept.shelved[key] = undefined;
    this.dice.get(key)?.clear();
    if (!caster || !this.drafting(system).practises(caster)) this.kept.systems[casterId] = undefined;
  }

  /** Puts a spell on the panel for now. What was there comes back when it is cleared. */
  interrupt(draft: Draft): void {
    const key = keyOf(draft.casterId, draft.system);
    const there = this.kept.drafts[key];
    if (there && !this.isBlank(there)) this.kept.shelved[key] ??= there;
    this.place(draft);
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
    this.kept.drafts[keyOf(draft.casterId, draft.system)] = draft;
    this.diceOf(draft).clear();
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
