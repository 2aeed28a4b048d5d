/**
 * What a viewer knows, and by what name. A thing is unknown unless this says otherwise. It goes by what is secret now,
 * so older entries are not judged by what was secret in their day.
 */
import { asName, comparable } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { ConditionRule, Target } from '#shared/model/spell';
import type { CampaignMoment, ReadonlyCampaign } from '../campaign-ledger';
import { castsOf, type State } from '../systems';
import { castIdOf, castThatMade, type Cast, type RecordedCondition } from '../table/cast';
import { isMet, meetingOf } from '../table/met';
import { originalOf } from '../table/spells/record';

export const UNSEEN = 'something unseen';

/** The whole table, or the player of one character, who also knows a secret spell that they proposed. */
export type Viewer = { characterId: string } | 'table';

export interface KnownSpell {
  name: string;
  effect: string;
  /** What it leaves on its targets. */
  label: string | null;
  /** `null` if it was only shown at its firing, which brings nothing of how it was made. */
  maker: Ref | null;
  /** Whether its maker's figures are known too, and with them its amounts. */
  inFull: boolean;
  /** Whether they saw it cast in full. A trap was laid out of their sight, even one that they know of. */
  hasConditions: boolean;
}

/** A Knowledge serves one moment, so its answers hold. A log asks the same things again and again. */
function remembered<T>(work: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key) as T;
  };
}

export class Knowledge {
  readonly state: State;

  /** `shown` count as met, for an offer that shows them under those names. */
  constructor(
    readonly ledger: ReadonlyCampaign,
    private readonly viewer: Viewer = 'table',
    private readonly shown: Ref[] = [],
  ) {
    this.state = ledger.state;
  }

  showing(things: Ref[]): Knowledge {
    return new Knowledge(this.ledger, this.viewer, things);
  }

  /** A character, a prop or a scene. What someone carries is known no sooner than they are. */
  readonly knows: (id: string) => boolean = remembered((id) => {
    const { state } = this;
    const isShown = this.shown.some((each) => each.id === id) && !state.secrets.has(id);
    if (!isShown && !isMet(state, id)) return false;
    const carrierId = (state.props.get(id) ?? state.removedProps.get(id))?.carrierId;
    return !carrierId || this.knows(carrierId);
  });

  knowsFigures(characterId: string): boolean {
    return this.knows(characterId) && this.state.characters.get(characterId)?.secretFigures === false;
  }

  /** Whether an entry was made in secret or backstage. For what a known character did, that is all there is to ask. */
  isWithheld(entryId: string): boolean {
    const isHidden = this.state.secrets.has(entryId) || this.state.backstage.has(entryId);
    return isHidden && !this.isProposed(entryId);
  }

  /** An entry, and with it the Harm, focus or lingering Normality that it brought. */
  readonly isOpen: (entryId: string) => boolean = remembered((entryId) => {
    if (this.isProposed(entryId)) return true;
    if (this.isWithheld(entryId)) return false;
    const entry = this.ledger.find(entryId);
    const casts = entry ? castsOf(entry.fact) : [];
    return casts.length === 0 || casts.some(({ caster }) => this.knows(caster.id));
  });

  /** What the players call a character, a prop or a scene now, or `null` if they do not know it. */
  ref({ id, name }: Ref): Ref | null {
    if (!this.knows(id)) return null;
    const shown = this.shown.find((each) => each.id === id);
    if (shown && !isMet(this.state, id)) return shown;
    return { id, name: this.state.unseenRenames.get(id) ?? this.state.renames.get(id) ?? name };
  }

  /** A target, a holder or the like, as it was chosen or typed in an entry. */
  target({ id, name }: Target, entryId: string): Target {
    const meant = id === null ? this.meantBy(name, entryId) : { id, name };
    if (!meant) return { id: null, name };
    return this.ref(meant) ?? { id: null, name: UNSEEN };
  }

  /** A row of the rules, a focus or a Magic Word under its present name. */
  named({ id, name }: Ref, ifStruckOut = name): Ref {
    return { id, name: this.state.struckOut.has(id) ? ifStruckOut : (this.state.renames.get(id) ?? name) };
  }

  /** A spell that goes by its caster's belief or Magic Words is as secret as their figures. */
  spellName({ name, caster, namedFromSheet }: Pick<Cast, 'name' | 'caster' | 'namedFromSheet'>): string {
    if (!namedFromSheet) return name;
    if (!this.knowsFigures(caster.id)) return 'a spell';
    return asName(namedFromSheet.map((word) => this.named(word, 'a Magic Word').name).join(' ') || name);
  }

  readonly spell: (spellId: string) => KnownSpell | null = remembered((spellId) => {
    const castId = castIdOf(spellId);
    const originalId = originalOf(this.state, spellId);
    const fact = this.ledger.find(castIdOf(originalId))?.fact;
    const made =
      fact?.type === 'spell.prepared'
        ? { ...fact, caster: fact.maker, namedFromSheet: null }
        : fact && castThatMade(castsOf(fact), originalId);
    if (!made) return null;
    const hasMaker = this.state.characters.has(made.caster.id);
    const prepared = this.state.prepared.get(spellId);
    // A trap that was copied with a scene is known no sooner than that scene.
    const isInUnknownCopy = !!prepared?.originalId && !this.knows(prepared.sceneId);
    const maker =
      this.isOpen(castId) && !isInUnknownCopy ? (hasMaker ? this.ref(made.caster) : made.caster) : null;
    const shownIn = this.state.revealed.get(castId);
    const isShown = shownIn !== undefined && this.isOpen(shownIn);
    if (!maker && !isShown) return null;
    const inFull = !!maker && (!hasMaker || this.knowsFigures(maker.id));
    const showing = isShown ? this.ledger.find(shownIn)?.fact : undefined;
    const hasConditions = inFull && !prepared && fact?.type !== 'spell.prepared';
    const isEffectKnown = hasConditions || (showing?.type === 'spell.recorded' && !showing.nameOnly);
    return {
      name: made.namedFromSheet && !maker ? 'a spell' : this.spellName(made),
      effect: isEffectKnown ? made.effect : '',
      label: made.onTargets?.label ?? null,
      maker,
      inFull,
      hasConditions,
    };
  });

  /** A condition of a spell that is known in full. One that watches something unknown would give that away. */
  condition({ id, name, rule, secret }: RecordedCondition): { name: string; rule: ConditionRule } | null {
    const laid = this.state.conditions.get(id);
    if (this.state.secrets.has(id) || (secret && !laid)) return null;
    const wording = laid?.name ?? name;
    if (rule.kind !== 'near') return { name: wording, rule };
    const scene = this.ref(rule.scene);
    const who = typeof rule.who === 'string' ? rule.who : this.ref(rule.who);
    return (
      scene &&
      who && { name: wording, rule: { kind: 'near', scene, who, feet: rule.feet, point: { x: 0, y: 0 } } }
    );
  }

  /** For the Director's marks: whether an id is that of a thing, a spell or a condition which they do not know. */
  isKeptFromThem(id: string): boolean {
    const { characters, props, removedProps, scenes, conditions, spells, past } = this.state;
    if ([characters, props, removedProps, scenes].some((things) => things.has(id))) return !this.knows(id);
    const condition = conditions.get(id);
    if (condition) return this.condition({ ...condition, secret: false }) === null;
    return (spells.has(id) || past.has(id) || this.state.secrets.has(id)) && !this.spell(id);
  }

  /** It is no longer theirs once a correction has given it to another caster. */
  private isProposed(entryId: string): boolean {
    const { viewer } = this;
    const entry = viewer !== 'table' && this.ledger.find(entryId);
    if (!entry || entry.proposedBy !== viewer.characterId) return false;
    return castsOf(entry.fact).every(({ caster }) => caster.id === viewer.characterId);
  }

  /** What a typed name stood for, if something bore it by then and the players had met nothing that did. */
  private meantBy(name: string, entryId: string): Ref | undefined {
    const { state, ledger } = this;
    const typedAt = ledger.indexOf(entryId) < 0 ? Infinity : ledger.lastChangeOf(entryId);
    let meant: Ref | undefined;
    for (let bearer = state.bearers.get(comparable(name)); bearer; bearer = bearer.earlier) {
      const { id } = bearer;
      const meeting = this.knows(id) ? meetingOf(state, id) : undefined;
      const isRenamed =
        state.renames.has(id) && comparable(this.ref({ id, name })?.name ?? '') !== comparable(name);
      if (meeting !== undefined && ledger.indexOf(meeting) < typedAt && !isRenamed) return undefined;
      // A thing's id starts with that of the entry that made it.
      if (ledger.indexOf(castIdOf(id)) < typedAt && (!meant || !this.knows(id))) meant = { id, name };
    }
    return meant;
  }
}

const ofMoments = new WeakMap<CampaignMoment, Knowledge>();

/** What the whole table knows, for marking the Director's own screens. */
export function knowledgeOf(now: CampaignMoment): Knowledge {
  const known = ofMoments.get(now) ?? new Knowledge(now.ledger);
  ofMoments.set(now, known);
  return known;
}
