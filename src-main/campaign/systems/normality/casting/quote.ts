import { namesOf } from '#shared/format/text';
import { dayOf } from '#shared/format/time';
import { ref } from '#shared/model/basics';
import type { NormalityDraft } from '#shared/model/normality';
import { AT_WHOM, wantsTarget } from '#shared/unnamed-target';
import { attempt, refuse, valueOf } from '#shared/result';
import type { NormalityQuote } from '#shared/views/normality';
import { castablePools, daysCounted, pools } from '../../../../rules/normality/pools';
import { sum } from '../../../../rules/numbers';
import { amounts } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import { fallenAdvice, sealed, spellName } from '../../../table/spells/cast';
import { characterOf, type TableState } from '../../../table/state';
import type { NormalityState } from '../state';
import { declareNormality } from './declaration';
import { castingWorking, normalityWorking } from './describe';
import { oddsFor } from './odds';
import type { PreparedSide } from './record';
import { termsOf } from './terms';

function adviceFor(state: TableState, side: Omit<PreparedSide, 'delay'>): string[] {
  const { caster, belief, words, sanRoll, dispel, declared } = side;
  const triedToday = state.spells
    .get(dispel?.id ?? '')
    ?.dispelTries.some(({ characterId, day }) => characterId === caster.id && day === dayOf(state.clock));
  return [
    ...fallenAdvice(state, caster),
    !dispel && !belief && words.length === 0 && 'Name the belief or the Magic Word that this spell enforces.',
    sanRoll && 'Ongoing Normality is above total SAN: using a Magic Word calls for a SAN roll.',
    declared.delay &&
      declared.focusIds.length > 0 &&
      'A delayed spell’s conditions are its only foci, so those named add no dice.',
    words.length > 1 && 'Whether the effect suits every Word is your call.',
    triedToday && `${caster.name} has already tried to dispel this today.`,
  ].filter((line) => typeof line === 'string');
}

/**
 * Everything about a spell before the dice. The panel shows `quote`, and a cast records
 * the very same figures from `prepared`, which is missing while the spell cannot be cast.
 */
export function prepareNormality(
  now: Moment<NormalityState>,
  draft: NormalityDraft,
  opposed: boolean,
  terms = termsOf(now, draft),
): { quote: NormalityQuote; prepared: PreparedSide | null } {
  const { state } = now;
  const { declared, things, standing, alterations } = terms;
  const { targets, living } = terms.aim;
  const { against } = terms.dispel;
  const caster = characterOf(state, draft.casterId);
  if (draft.dispelId !== null && !against) refuse('That spell is over. Choose another to dispel.');
  if (!against && !caster.normality)
    refuse(`${caster.name} is not a magician, and can only dispel. Choose a spell.`);
  if (against && draft.delay) refuse('Countermagic cannot be delayed.');
  const used = valueOf(terms.instruments.used);
  const seconds = against ? 0 : draft.seconds;
  const days = daysCounted(state.rules, seconds ?? 0);
  const belief = used.words.length > 0 ? '' : draft.belief;

  const working = {
    things: sum(things.map(({ count }) => count)) + living.length + days,
    foci: used.foci.length,
    supernal: used.supernal.length,
    extraWords: Math.max(0, used.words.length - 1),
    dispel: against !== null,
    conditions: draft.delay?.conditions.length ?? null,
    ongoing: terms.ongoing,
    alteredThings: sum(amounts(alterations, 'things')),
    alteredDice: sum(amounts(alterations, 'dice')),
  };
  const sized = pools(state.rules, working);
  const side = {
    declared,
    caster: ref(caster),
    name: against
      ? 'Countermagic'
      : spellName(draft.delay?.name, draft.effect, namesOf(used.words).join(' '), belief),
    targets,
    effect: draft.effect,
    seconds,
    alterations,
    onTargets: against ? null : draft.onTargets,
    belief,
    newBelief: terms.newBelief,
    ...used,
    things,
    living,
    days,
    counted: sized.things,
    dispel: against,
    dispelDice: sized.dispelDice,
    ongoingDice: sized.ongoingDice,
    extra: opposed ? draft.extra : 0,
    lingeringBefore: terms.lingeringBefore,
    sanRoll: terms.sanRoll,
    consequence: draft.consequence,
    secretConsequence: draft.secretConsequence,
  };

  const prepared = attempt((): PreparedSide => {
    if (wantsTarget(draft)) refuse(AT_WHOM);
    if (seconds === null)
      refuse('Normality counts each day of a spell, so it cannot be permanent. Give it a duration.');
    castablePools(state.rules, working);
    const delay = valueOf(terms.delay.laid);
    return { ...side, declared: declareNormality(state, draft, delay), delay };
  });
  const worked = { ...side, delay: draft.delay };
  const quote: Omit<NormalityQuote, 'seal'> = {
    system: 'normality',
    problem: prepared.ok ? null : prepared.reason,
    advice: adviceFor(state, side),
    standing,
    targets,
    area: null,
    things,
    living,
    days,
    supernal: used.supernal,
    casting: { dice: sized.castingDice, working: castingWorking(worked) },
    normality: { dice: sized.normalityDice, working: normalityWorking(worked) },
    odds: prepared.ok ? oddsFor(state, caster, sized, side.extra) : null,
  };
  return {
    quote: sealed(quote, now.state.lastCasts.get(draft.casterId)),
    prepared: prepared.ok ? prepared.value : null,
  };
}
