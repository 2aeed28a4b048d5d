/** What is on the cast panel, and whose it is. */
import { dequal } from 'dequal';
import { createContext, untrack } from 'svelte';
import { z } from 'zod';
import { blankDelay, isSameDraft } from '#shared/blanks';
import { comparable } from '#shared/format/text';
import { Id, System } from '#shared/model/basics';
import { SpellDraft } from '#shared/model/systems';
import type { Quote } from '#shared/views/systems';
import type { CharacterView } from '#shared/views/table';
import { notify } from '../../client/notices.svelte';
import { screen } from '../../client/screen.svelte';
import type { Table } from '../../client/table';
import type { DraftStore } from '../../ui/drafts/store.svelte';
import { Handle } from '../../ui/focus';
import { Agenda, type Subject } from './agenda.svelte';
import type { Replaced } from './editing';
import { keptState } from './kept-state.svelte';
import { bringIntoView, isOnThisTab } from './panel-tabs';
import { Recall } from './recall';
import { withRulings, type Proposal } from './rulings';
import { Spell, spellForm, type Whose } from './spell.svelte';
import { Spells } from './spells.svelte';
import type { CastSystem, CastSystems } from './system';
import { Targeting } from './targeting';
import { followTurns } from './turns.svelte';

const Kept = z.object({
  casterId: Id.nullable(),
  /** The system that each caster last used. */
  systems: z.record(Id, System.optional()),
});
type Kept = z.infer<typeof Kept>;

const SET_ASIDE = 'The spell that you had begun is set aside, in the menu under the line.';

export const blowForm = (strikerId: string): string => `blow ${strikerId}`;

export class Casting {
  private readonly table: Table;
  private readonly systems: CastSystems;
  private readonly drafts: DraftStore;
  private readonly kept: Kept;
  readonly spells: Spells;
  readonly recall: Recall;
  readonly agenda: Agenda;
  readonly targeting = new Targeting(this);
  /** The quote for the spell on the panel, from which the map draws its lines. */
  quote = $state.raw<Quote | null>(null);

  /** Parts of the panel to which shortcuts send the keyboard. */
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
  /** No field of the spell has been changed. */
  readonly untouched = $derived.by(() => !this.draft || this.spells.isBlank(this.draft));
  /** The spell is untouched, and has no dice, extra fields or unread line either. */
  readonly isBlank = $derived.by(() => {
    const { spell } = this;
    return this.untouched && !spell?.extras.length && !spell?.dice.entered && !spell?.unread;
  });

  readonly turnId = $derived.by(() => this.table.view.scene.fight?.order.find(({ current }) => current)?.id);

  /** Who is striking a blow on the panel. That includes a caster who has no spell that they could cast. */
  readonly striker = $derived.by(() => {
    const { agenda, spell, caster, table } = this;
    return agenda.subject.kind === 'spell' && !spell ? caster : (table.creature(agenda.idOf('blow')) ?? null);
  });

  /** It follows the campaign for as long as the component that makes it lives. */
  constructor(table: Table, systems: CastSystems, drafts: DraftStore) {
    this.table = table;
    this.systems = systems;
    this.drafts = drafts;
    this.kept = keptState(drafts, 'panel', Kept, { casterId: null, systems: {} });
    this.spells = new Spells(table, systems, drafts);
    this.recall = new Recall(table, this);
    this.agenda = new Agenda(table, this, drafts);
    $effect.pre(() => {
      const { whose } = this;
      if (whose && !this.spells.of(whose)) untrack(() => this.spells.start(whose));
    });
    followTurns(table, this);
    this.agenda.follow();
  }

  get correctingId(): string | null {
    return this.agenda.idOf('correction');
  }

  /** The panel also falls back to the spell if whoever was about to strike has left the scene. */
  get showsSpell(): boolean {
    return ['spell', 'blow'].includes(this.agenda.subject.kind) && !this.striker;
  }

  get isPanelShown(): boolean {
    return isOnThisTab(this);
  }

  get withOwnMagic(): CharacterView[] {
    return this.table.present.filter(({ id }) => this.practisedBy(id).length > 0);
  }

  /** What the panel shows when no result, trap or correction has it. */
  get usualSubject(): Subject {
    const id = this.turnId ?? this.caster?.id;
    return id && this.isBlank && this.practisedBy(id).length === 0 ? { kind: 'blow', id } : { kind: 'spell' };
  }

  turnTo(kind: 'spell' | 'trap'): void {
    this.agenda.turnTo({ kind });
  }

  correct(castId: string): void {
    this.agenda.turnTo({ kind: 'correction', id: castId });
    bringIntoView(this);
  }

  /** The system that a draft, a quote or a cast belongs to. */
  systemOf<S extends System>({ system }: { system: S }): CastSystem<S> {
    return this.systems[system];
  }

  /** The systems in which a character could cast something now. */
  systemsOf(character: CharacterView): System[] {
    return Object.values(this.systems)
      .filter(({ id, drafting }) => this.table.uses(id) && drafting.offers(character, this.table.view))
      .map(({ id }) => id);
  }

  nameOf(draft: SpellDraft): string {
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

  /** The turn may not pass over a blow that is typed and not dealt, which would come up again a round later. */
  mayPassTurn(): boolean {
    const striker = this.table.creature(this.turnId ?? null);
    if (!striker || !this.drafts.has(blowForm(striker.id))) return true;
    if (!this.agenda.isHeld) this.agenda.turnTo({ kind: 'blow', id: striker.id });
    notify(`${striker.name} has a blow that is typed and not dealt. Deal it or clear it first.`, 'bad');
    return false;
  }

  stepCaster(step: number): void {
    const { here } = this.table;
    const next = here.at((here.findIndex(({ id }) => id === this.caster?.id) + step) % here.length);
    if (next) this.select(next.id);
  }

  /** Puts a spell on the panel. A half-written one that was in its place is set aside. */
  put(spell: Spell): void {
    if (this.spells.put(spell)) notify(SET_ASIDE);
    this.show(spell.draft);
    if (screen.tab === 'triggers') bringIntoView(this);
  }

  /** Puts a player's proposal on the panel, with what the Director has ruled of it so far. */
  putProposal(proposal: Proposal): void {
    const { draft, isOpened } = proposal;
    const begun = this.spells.of(draft);
    const blank = this.spells.blank(draft);
    const ruled = begun && $state.snapshot(begun.draft);
    if (!ruled || !blank || this.spells.isBlank(ruled)) return this.put(new Spell(structuredClone(draft)));

    const openingOf = (each: SpellDraft): string => comparable(this.nameOf({ ...each, delay: null }));
    const isSameSpell = openingOf(ruled) === openingOf(draft);
    if (isSameSpell && isOpened) return this.show(draft);

    const spell = new Spell(withRulings(proposal, ruled, blank, isSameSpell));
    const holdsRulings = !spell.declares(draft);
    const hasSetAside = this.spells.put(spell, holdsRulings);
    if (hasSetAside && !isSameSpell) notify(SET_ASIDE);
    this.show(draft);
  }

  bringBack({ form, draft }: { form: string; draft: SpellDraft }): void {
    this.spells.bringBack(form);
    this.show(draft);
  }

  /** Clears a spell that its player has cast from a phone, and shows its result. A spell that was changed since stays. */
  spendOffered(offered: SpellDraft): void {
    const spell = this.spells.of(offered);
    const draft = $state.snapshot(spell?.draft);
    if (!spell || !draft || !isSameDraft(SpellDraft.safeParse(draft).data, offered)) return;
    const wasShown = spell === this.spell && this.showsSpell;
    this.spend(draft, spell);
    if (wasShown && this.isBlank) this.agenda.goOn(this.table.view.results.at(-1)?.castId);
  }

  spend(sent: SpellDraft, spell: Spell): void {
    this.spells.spend(sent, spell);
    this.returnToOwnMagic(sent);
  }

  clear(whose: Whose): void {
    this.spells.clear(whose);
    this.returnToOwnMagic(whose);
  }

  /** The line now says another spell, perhaps by another caster. That spell takes the place of the `old` one. */
  startOver(old: Replaced, draft: SpellDraft): Spell {
    const replaced = this.spells.of(old.draft);
    // Another system has other pools, in which these dice would mean nothing.
    const lostDice = draft.system === old.draft.system ? replaced?.diceToLose : null;
    const spell = new Spell(draft, { lostDice });
    const hasSetOldAside = this.spells.replace(old);
    const hasSetAnotherAside = this.spells.put(spell, true);
    if (hasSetOldAside || hasSetAnotherAside) notify(SET_ASIDE);
    this.returnToOwnMagic(old.draft);
    this.show(draft);
    return spell;
  }

  /** Makes a spell a delayed one, and says whether it could. Only a caster's own magic can be delayed. */
  startDelay(draft = this.draft): boolean {
    const caster = this.table.view.characters.find(({ id }) => id === draft?.casterId);
    if (!draft || !caster || !this.systemOf(draft).drafting.practises(caster)) return false;
    this.systemOf(draft).drafting.onDelay?.(draft);
    // What the party does is open by default, and what others prepare starts secret.
    if (!draft.delay && caster.sheet.npc) draft.secret = true;
    draft.delay ??= blankDelay();
    return true;
  }

  /** Makes the spell an ordinary one again, unless something has been typed for its delay. */
  dropEmptyDelay(): void {
    const { draft } = this;
    if (!draft || this.drafts.get(spellForm(draft)).fields) return;
    if (dequal($state.snapshot(draft.delay), blankDelay())) draft.delay = null;
  }

  private show({ casterId, system }: Whose): void {
    this.turnTo('spell');
    this.select(casterId, system);
  }

  /** Countermagic is open to anyone, but should not stay on the panel of someone who is no magician. */
  private returnToOwnMagic({ casterId, system }: Whose): void {
    const caster = this.table.present.find(({ id }) => id === casterId);
    if (!caster || !this.systems[system].drafting.practises(caster)) this.kept.systems[casterId] = undefined;
  }
}

export const [getCasting, setCasting] = createContext<Casting>();
