/** What the table makes of a Normality spell as it is declared. */
import { distinct } from '#shared/format/text';
import { ref, type Ref } from '#shared/model/basics';
import type { NormalityDeclaration } from '#shared/model/declaration';
import type { NormalityDraft, Thing } from '#shared/model/normality';
import type { Target } from '#shared/model/spell';
import { attempt, refuse, type Result } from '#shared/result';
import type { CommonQuote } from '#shared/views/quote';
import { usualSupernal } from '../../../../rules/normality/pools';
import { alterationsOn } from '../../../table/alterations/applied';
import type { Applied, SpellRef } from '../../../table/cast';
import type { Moment } from '../../../table/moment';
import { castingCharacter } from '../../../table/spells/cast';
import { delayTerm, QUOTED, type DelayTerm } from '../../../table/spells/conditions';
import { castOfSpell, spellRef } from '../../../table/spells/record';
import { need, type Character, type TableState } from '../../../table/state';
import { isNewBelief, magicianOf, ongoingOf, type Lingering, type NormalityState } from '../state';
import { declareNormality } from './declaration';
import type { CastSide } from './record';

type Instruments = Pick<CastSide, 'words' | 'supernal' | 'foci'>;

export interface Terms {
  declared: NormalityDeclaration;
  /** `against` is `null` if no spell is named, or if that one is over. */
  dispel: { id: string | null; against: SpellRef | null };
  /**
   * `asked` is there for a correction to compare, since two different drafts can be refused in the same
   * words.
   */
  instruments: { asked: unknown[]; used: Result<Instruments> };
  things: Thing[];
  aim: { targets: Target[]; living: Ref[] };
  standing: CommonQuote['standing'];
  alterations: Applied[];
  ongoing: number;
  lingeringBefore: Lingering;
  newBelief: boolean;
  sanRoll: boolean;
  delay: DelayTerm;
}

function instruments(state: NormalityState, caster: Character, draft: NormalityDraft): Instruments {
  const magician = magicianOf(state, caster);
  const words = distinct(draft.wordIds).map((id) => need(magician.magicWords, id, 'Magic Word'));
  const foci = distinct(draft.focusIds).map((id) => need(magician.foci, id, 'focus'));
  const supernal = distinct(draft.supernal ?? usualSupernal(words));
  for (const { name, status } of words)
    if (status !== 'known') refuse(`${caster.name} does not know ${name} now.`);
  for (const { name, carried } of foci) if (!carried) refuse(`${name} was left behind, and gives no die.`);
  for (const name of supernal) {
    if (!words.some((word) => word.supernal.includes(name)))
      refuse(`${name} is a focus of none of the Words used.`);
  }
  // Ruling: a delayed spell's conditions are its only foci.
  return draft.delay
    ? { words: words.map(ref), supernal: [], foci: [] }
    : { words: words.map(ref), supernal, foci: foci.map(ref) };
}

/** Ruling: countermagic meets the things of the spell that it is cast against. */
function thingsToDispel(now: Moment, against: Ref | null): Thing[] {
  if (!against) return [];
  const count = castOfSpell(now, against.id)?.toDispel ?? now.state.prepared.get(against.id)?.things ?? 0;
  return [{ label: 'The spell’s things', count }];
}

/** Ruling: each character or token that is named is a living target, unless it is struck off. */
const livingAmong = (state: TableState, targets: Target[], { uncountedIds }: NormalityDraft): Ref[] =>
  targets.flatMap(({ id, name }) => {
    const isLiving = id !== null && (state.characters.has(id) || state.props.get(id)?.role === 'token');
    return isLiving && !uncountedIds.includes(id) ? { id, name } : [];
  });

export function termsOf(now: Moment<NormalityState>, draft: NormalityDraft, laying = QUOTED): Terms {
  const { state } = now;
  const caster = castingCharacter(state, draft);
  const declared = declareNormality(state, draft);
  const met = state.spells.get(draft.dispelId ?? '');
  const against = met ? spellRef(met) : null;
  const used = attempt(() => instruments(state, caster, draft));
  const words = used.ok ? used.value.words : [];
  const targets = draft.dispelId === null ? declared.targets : [];
  const { standing, applied } = alterationsOn(state, declared, words);
  // Ruling: Ongoing Normality is read before the cast.
  const { ongoing, wordsProvokeSan } = ongoingOf(state, caster);
  return {
    declared,
    dispel: { id: draft.dispelId, against },
    instruments: { asked: [draft.wordIds, draft.supernal, draft.focusIds, !draft.delay], used },
    things: draft.things ?? thingsToDispel(now, against),
    aim: { targets, living: livingAmong(state, targets, draft) },
    standing,
    alterations: applied,
    ongoing,
    lingeringBefore: magicianOf(state, caster).lingering,
    newBelief: draft.wordIds.length === 0 && isNewBelief(caster, draft.belief),
    sanRoll: wordsProvokeSan && draft.wordIds.length > 0,
    delay: delayTerm(now, draft.delay, laying),
  };
}
