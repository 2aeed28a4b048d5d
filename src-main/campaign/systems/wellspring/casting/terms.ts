/** Steps 1 and 2: what the table makes of a spell that is declared and agreed. */
import type { Ref } from '#shared/model/basics';
import type { WellspringDeclaration } from '#shared/model/declaration';
import type { Target } from '#shared/model/spell';
import type { Category, WellspringDraft } from '#shared/model/wellspring';
import type { CommonQuote } from '#shared/views/quote';
import { abilityOf, type Ability } from '../../../../rules/wellspring/cast-test';
import { sizeOf } from '../../../../rules/wellspring/cost';
import { readWords, wordsWanted } from '../../../../rules/wellspring/words';
import { alterationsOn } from '../../../table/alterations/applied';
import type { Applied } from '../../../table/cast';
import { harmLevels } from '../../../table/characters/harm';
import type { Moment } from '../../../table/moment';
import { areaOf, bystandersIn } from '../../../table/scenes/area';
import { castingCharacter } from '../../../table/spells/cast';
import { delayTerm, QUOTED, type DelayTerm } from '../../../table/spells/conditions';
import { wellspringOf } from '../state';
import { declareWellspring } from './declaration';
import { feetToTargets } from './reckoning';

export interface Terms {
  declared: WellspringDeclaration;
  /** `feet` is `null` while it is not known, and so is `pricedAt`, unless a cast was priced without it. */
  aim: { targets: Target[]; feet: number | null; pricedAt: number | null };
  area: CommonQuote['area'];
  inside: Ref[];
  reading: ReturnType<typeof readWords>;
  words: { text: string; missing: Category[] };
  standing: CommonQuote['standing'];
  alterations: Applied[];
  ability: Ability;
  delay: DelayTerm;
}

export function termsOf(now: Moment, draft: WellspringDraft, laying = QUOTED): Terms {
  const { state } = now;
  const { rules } = state;
  const caster = castingCharacter(state, draft);
  const ability = abilityOf(rules, wellspringOf(caster), harmLevels(caster));
  const declared = declareWellspring(state, draft);
  const { targets } = declared;
  const feet = feetToTargets(state, draft, targets);
  const area = areaOf(state, caster.id, targets, sizeOf(rules, draft.sizeId).across);
  const reading = readWords(rules, draft.words);
  const { standing, applied } = alterationsOn(state, declared, reading.words);
  return {
    declared,
    aim: { targets, feet, pricedAt: feet },
    area,
    inside: bystandersIn(area, caster, targets),
    reading,
    words: { text: reading.text, missing: wordsWanted(reading, draft.omitted) },
    standing,
    alterations: applied,
    ability,
    delay: delayTerm(now, draft.delay, laying),
  };
}
