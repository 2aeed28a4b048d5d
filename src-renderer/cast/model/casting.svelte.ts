/** What is on the cast panel, and whose it is. */
import { dequal } from 'dequal';
import { createContext, untrack } from 'svelte';
import { z } from 'zod';
import { blankDelay, isSameDraft } from '#shared/drafts';
import { comparable } from '#shared/format';
import { Id, System, type Ref } from '#shared/model/basics';
import { Draft } from '#shared/model/systems';
import { isUnnamed, wantsTarget } from '#shared/occasion';
import type { ProposalStatus } from '#shared/views/phone';
import type { Quote } from '#shared/views/systems';
import type { CharacterView } from '#shared/views/table';
import { notify } from '../../client/notices.svelte';
import { screen } from '../../client/screen.svelte';
import type { Table } from '../../client/table';
import type { DraftStore } from '../../ui/drafts/store.svelte';
import { Handle } from '../../ui/focus';
import { Agenda, type Subject } from './agenda.svelte';
import type { Replaced } from './editing';
import { Recall } from './recall';
import { RULINGS, STAKES, withRulings } from './rulings';
import { Spell, spellForm, type Whose } from './spell.svelte';
import { Spells } from './spells.svelte';
import type { CastSystem, CastSystems } from './system';

const Kept = z.object({
  casterId: Id.nullable(),
  /** The system that each caster last used. */
  systems: z.record(Id, System.optional()),
});
type Kept = z.infer<typeof Kept>;

const SET_ASIDE = 'The spell that you had begun is set aside, in the menu under the line.';
const PANEL = 'panel';
const AT_REST: Kept = { casterId: null, systems: {} };

export const blowForm = (strikerId: string): string => `blow ${strikerId}`;

export class Casting {
  private readonly table: Table;
  private readonly systems: CastSystems;
  private readonly store: DraftStore;
  private readonly kept: Kept;
  readonly spells: Spells;
  readonly recall: Recall;
  readonly agenda: Agenda;
  /** What the panel shows of the present spell, for the map to draw. */
  quote = $state.raw<Quote | null>(null);

  /** The panel's form, its line, its field for conditions, and the first for table dice. */
  readonly form = new Handle<HTMLFormElement>();
  readonly lineField = new Handle<HTMLTextAreaElement>();
  readonly conditionField = new Handle<HTMLElement>();
  readonly diceField = new Handle<HTMLElement>();

  readonly caster = $derived.by(() => {
    const { present } = this.table;
    return present.find(({ id }) => id === this.kept.casterId) ?? this.table.here[0] ?? present[0] ?? null;
  });
  /** The caster's own kinds of magic. */
  readonly practised = $derived.by(() => this.practisedBy(this.caster?.id));
  private readonly whose = $derived.by((): Whose | null => {
    if (!this.caster) return null;
    const offered = this.systemsOf(this.caster);
    const last = this.kept.systems[this.caster.id];
    const system = offered.find((each) => each === last) ?? this.practised[0] ?? offered[0];
    return system ? { casterId: this.caster.id, system } : null;
  });
  readonly spell = $derived.by(() => (this.whose && this.spells.of(this.whose)) ?? null);
  readonly draft = $derived(this.spell?.draft ?? null);
  readonly untouched = $derived.by(() => !this.draft || this.spells.isBlank(this.draft));
  readonly isBlank = $derived.by(() => {
    const { spell } = this;
    return this.untouched && !spell?.extras.length && !spell?.dice.entered && !spell?.unread;
  });

  private readonly turnId = $derived.by(
    () => this.table.view.scene.fight?.order.find(({ current }) => current)?.id,
  );

  /** Whoever has the panel for a blow. A caster who has nothing to cast does too. */
  readonly striker = $derived.by(() => {
    const { agenda, spell, caster, table } = this;
    return agenda.subject.kind === 'spell' && !spell ? caster : (table.figure(agenda.idOf('blow')) ?? null);
  });

  /** It follows the campaign for as long as the component that makes it lives. */
  constructor(table: Table, systems: CastSystems, store: DraftStore) {
    this.table = table;
    this.systems = systems;
    this.store = store;
    this.kept = $state(Kept.safeParse(store.get(PANEL).values).data ?? structuredClone(AT_REST));
    this.spells = new Spells(table, systems, store);
    this.recall = new Recall(table, this);
    this.agenda = new Agenda(table, this, store);
    $effect.pre(() => {
      const { whose } = this;
      if (whose && !this.spells.of(whose)) untrack(() => this.spells.start(whose));
    });
    // Whoever's turn it is gets the panel, also on Undo. After a restart, a result that had it keeps it.
    const turn = $derived(`${this.turnId} ${table.view.scene.fight?.round}`);
    let isStarting = true;
    let lastTurn = '';
    $effect.pre(() => {
      void turn;
      untrack(() => {
        const { turnId, agenda } = this;
        const shown = isStarting && agenda.shown;
        // Back from a look at another scene, the spell that was left on the panel stays.
        const isBack = turn === lastTurn && !this.isBlank;
        if (turnId) lastTurn = turn;
        if (turnId && !isBack) this.select(turnId);
        if (!turnId && !isStarting && agenda.subject.kind === 'blow') agenda.putOff();
        if (shown) agenda.open(shown);
      });
      isStarting = false;
    });
    this.agenda.follow();

    $effect(() => {
      const values = $state.snapshot(this.kept);
      store.change(PANEL, { values: dequal(values, AT_REST) ? undefined : values });
    });
  }

  get correctingId(): string | null {
    return this.agenda.idOf('correction');
  }

  /** Whether the spell has the panel. One who was about to strike and is gone leaves it that. */
  get showsSpell(): boolean {
    return ['spell', 'blow'].includes(this.agenda.subject.kind) && !this.striker;
  }

  /** The Table always has the panel. Other tabs have it only while something is being done on it there. */
  get isPanelShown(): boolean {
    if (screen.tab === 'ledger') return this.correctingId !== null;
    if (screen.tab !== 'triggers') return screen.tab === 'table';
    const { shown, subject } = this.agenda;
    if (shown) return shown.kind === 'firing' || shown.result.isOpen || screen.isLaying;
    return subject.kind === 'trap' || (screen.isLaying && this.showsSpell && !!this.draft?.delay);
  }

  /** Those who have magic of their own, and so could lay a spell. */
  get layers(): CharacterView[] {
    return this.table.present.filter(({ id }) => this.practisedBy(id).length > 0);
  }

  get usualSubject(): Subject {
    const id = this.turnId ?? this.caster?.id;
    return id && this.isBlank && this.practisedBy(id).length === 0 ? { kind: 'blow', id } : { kind: 'spell' };
  }

  turnTo(kind: 'spell' | 'trap'): void {
    this.agenda.turnTo({ kind });
  }

  correct(castId: string): void {
    this.agenda.turnTo({ kind: 'correction', id: castId });
    if (screen.tab !== 'ledger') screen.tab = 'table';
  }

  /** The system of a draft, a quote or a cast, typed to take it. */
  systemOf<S extends System>({ system }: { system: S }): CastSystem<S> {
    return this.systems[system];
  }

  /** The systems in which a character could cast something now. */
  systemsOf(character: CharacterView): System[] {
    return Object.values(this.systems)
      .filter(({ id, drafting }) => this.table.uses(id) && drafting.offers(character, this.table.view))
      .map(({ id }) => id);
  }

  nameOf(draft: Draft): string {
    return draft.delay?.name || this.systemOf(draft).cast.fallbackName(draft) || draft.effect;
  }

  /** The kinds of magic that are someone's own. A token has none. */
  practisedBy(id: string | undefined): System[] {
    const character = this.table.present.find((each) => each.id === id);
    if (!character) return [];
    return this.systemsOf(character).filter((system) => this.systems[system].drafting.practises(character));
  }

  /** Gives the panel to a character or a token: for a spell, or for a blow if they have no magic. */
  select(id: string, system?: System): void {
    const isCharacter = this.table.present.some((each) => each.id === id);
    if (isCharacter) this.kept.casterId = id;
    if (system) this.kept.systems[id] = system;
    const casts = isCharacter && (!!system || this.practised.length > 0 || !this.untouched);
    if (!this.agenda.isHeld) this.agenda.turnTo(casts ? { kind: 'spell' } : { kind: 'blow', id });
  }

  /** A blow that is typed and not dealt would otherwise come up again a round later. This shows it instead. */
  mayPassTurn(): boolean {
    const striker = this.table.figure(this.turnId ?? null);
    if (!striker || !this.store.has(blowForm(striker.id))) return true;
    if (!this.agenda.isHeld) this.agenda.turnTo({ kind: 'blow', id: striker.id });
    notify(`${striker.name} has a blow that is typed and not dealt. Deal it or clear it first.`, 'bad');
    return false;
  }

  turn(step: number): void {
    const { here } = this.table;
    const next = here.at((here.findIndex(({ id }) => id === this.caster?.id) + step) % here.length);
    if (next) this.select(next.id);
  }

  /** Puts a spell on the panel. A half-written one that was in its place is set aside. */
  put(spell: Spell): void {
    if (this.spells.put(spell)) notify(SET_ASIDE);
    this.show(spell.draft);
    if (screen.tab === 'triggers' && !this.isPanelShown) screen.tab = 'table';
  }

  /** Puts a player's proposal on the panel, with what the Director has ruled of it so far. */
  putProposal({ draft, isOpened, isRevision }: NonNullable<ProposalStatus['asked']>): void {
    const there = this.spells.of(draft);
    const blank = this.spells.blank(draft);
    const ruled = there && $state.snapshot(there.draft);
    if (!ruled || !blank || this.spells.isBlank(ruled)) return this.put(new Spell(structuredClone(draft)));

    const openingOf = (each: Draft): string => comparable(this.nameOf({ ...each, delay: null }));
    const isSame = openingOf(ruled) === openingOf(draft);
    if (isSame && isOpened) return this.show(draft);
    const fields = isSame ? RULINGS : isOpened || isRevision ? STAKES : [];
    const spell = new Spell(withRulings(structuredClone(draft), ruled, blank, fields));
    // A player who changes an offer has its secrecy in front of them, and so has chosen.
    if (isSame && !isRevision) spell.draft.secret ||= ruled.secret;
    if (isSame && wantsTarget(draft)) spell.draft.targets = ruled.targets;
    // It holds the Director's typing, and so cannot simply be had again.
    const hasSetAside = this.spells.put(spell, !spell.declares(draft));
    if (hasSetAside && !isSame) notify(SET_ASIDE);
    this.show(draft);
  }

  bringBack({ form, draft }: { form: string; draft: Draft }): void {
    this.spells.bringBack(form);
    this.show(draft);
  }

  /** Lets go of a spell that its player has cast, unless the Director has since made it another. Its result takes its place. */
  spendOffered(offered: Draft): void {
    const spell = this.spells.of(offered);
    const there = $state.snapshot(spell?.draft);
    if (!spell || !there || !isSameDraft(Draft.safeParse(there).data, offered)) return;
    const wasShown = spell === this.spell && this.showsSpell;
    this.spend(there, spell);
    if (wasShown && this.isBlank) this.agenda.goOn(this.table.view.results.at(-1)?.castId);
  }

  spend(sent: Draft, spell: Spell): void {
    this.spells.spend(sent, spell);
    this.returnToOwnMagic(sent);
  }

  clear(whose: Whose): void {
    this.spells.clear(whose);
    this.returnToOwnMagic(whose);
  }

  /** Starts the spell that the line now says, perhaps for another caster, in the place of the one that it said. */
  startOver(old: Replaced, draft: Draft): Spell {
    const spell = new Spell(draft);
    const hasSetAside = [this.spells.replace(old), this.spells.put(spell, true)].includes(true);
    if (hasSetAside) notify(SET_ASIDE);
    this.returnToOwnMagic(old.draft);
    this.show(draft);
    return spell;
  }

  /** Makes a marker a target, or no longer one. */
  aim({ id, name }: Ref): void {
    const { draft } = this;
    if (!draft || this.agenda.isHeld) return;
    this.turnTo('spell');
    const named = draft.targets.filter((each) => !isUnnamed(each));
    const targets = this.quote?.targets.length === named.length ? this.quote.targets : named;
    const others = named.filter((each, index) => each.id !== id && targets[index]?.id !== id);
    draft.targets = others.length < named.length ? others : [...others, { id, name }];
    this.systemOf(draft).drafting.onAim?.(draft);
  }

  /** Makes a spell a delayed one, if its caster has one to make. */
  startDelay(draft = this.draft): boolean {
    const caster = this.table.view.characters.find(({ id }) => id === draft?.casterId);
    if (!draft || !caster || !this.systemOf(draft).drafting.practises(caster)) return false;
    this.systemOf(draft).drafting.onDelay?.(draft);
    // What the party does is open by default, and what others prepare starts secret.
    if (!draft.delay && caster.sheet.npc) draft.secret = true;
    draft.delay ??= blankDelay();
    return true;
  }

  /** Puts the panel away on the Triggers tab. A spell with no condition typed is no longer a delayed one. */
  stopLaying(): void {
    const { draft } = this;
    screen.isLaying = false;
    if (!draft || this.store.get(spellForm(draft)).fields) return;
    if (dequal($state.snapshot(draft.delay), blankDelay())) draft.delay = null;
  }

  private show({ casterId, system }: Whose): void {
    this.turnTo('spell');
    this.select(casterId, system);
  }

  private returnToOwnMagic({ casterId, system }: Whose): void {
    const caster = this.table.present.find(({ id }) => id === casterId);
    if (!caster || !this.systems[system].drafting.practises(caster)) this.kept.systems[casterId] = undefined;
  }
}

export const [getCasting, setCasting] = createContext<Casting>();
