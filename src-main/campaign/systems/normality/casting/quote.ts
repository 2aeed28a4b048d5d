import { dayOf, distinct, namesOf } from '#shared/format';
import { LIMITS } from '#shared/limits';
import { ref } from '#shared/model/basics';
import type { NormalityDraft } from '#shared/model/normality';
import { attempt, refuse } from '#shared/result';
import type { NormalityQuote } from '#shared/views/normality';
import { castablePools, daysCounted, pools, usualSupernal } from '../../../../rules/normality/pools';
import { sum } from '../../../../rules/numbers';
import { alterationsOn, amounts } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import { castingCharacter, sealed, spellName } from '../../../table/spells/cast';
import { layDelay, QUOTED } from '../../../table/spells/conditions';
import { castOfSpell, spellRef } from '../../../table/spells/record';
import { need, type Character, type Spell, type TableState } from '../../../table/state';
import { magicianOf, ongoingOf, type NormalityState } from '../state';
import { declareNormality } from './declaration';
import { castingWorking, normalityWorking } from './describe';
import { oddsFor } from './odds';
import type { CastSide, PreparedSide } from './record';

function instruments(
  state: NormalityState,
  caster: Character,
  draft: NormalityDraft,
): Pick<CastSide, 'words' | 'supernal' | 'foci'> {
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

function adviceFor(state: TableState, side: Omit<PreparedSide, 'delay'>, against: Spell | null): string[] {
  const { caster, belief, words, sanRoll } = side;
  const triedToday = against?.dispelTries.some(
    ({ characterId, day }) => characterId === caster.id && day === dayOf(state.clock),
  );
  return [
    !against &&
      !belief &&
      words.length === 0 &&
      'Name the belief or the Magic Word that this spell enforces.',
    sanRoll && 'Ongoing Normality is above total SAN: using a Magic Word calls for a SAN roll.',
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
  laying = QUOTED,
): { quote: NormalityQuote; prepared: PreparedSide | null } {
  const { state } = now;
  const caster = castingCharacter(state, draft);
  const against =
    draft.dispelId === null
      ? null
      : (state.spells.get(draft.dispelId) ?? refuse('That spell is over. Choose another to dispel.'));
  if (!against && !caster.normality)
    refuse(`${caster.name} is not a magician, and can only dispel. Choose a spell.`);
  const { beliefs } = caster.normality ?? { beliefs: null };
  if (against && draft.delay) refuse('Countermagic cannot be delayed.');
  const declared = declareNormality(state, draft);
  const used = instruments(state, caster, draft);
  const { standing, applied } = alterationsOn(state, declared, used.words);
  const seconds = against ? 0 : draft.seconds;
  const things =
    draft.things ??
    (against
      ? [
          {
            label: 'The spell’s things',
            count: castOfSpell(now, against.id)?.toDispel ?? state.prepared.get(against.id)?.things ?? 0,
          },
        ]
      : []);
  const days = daysCounted(state.rules, seconds ?? 0);
  const targets = against ? [] : declared.targets;
  // Ruling: each character or token that is named is a living target, unless it is struck off.
  const living = targets.flatMap(({ id, name }) => {
    const isLiving = id !== null && (state.characters.has(id) || state.props.get(id)?.role === 'token');
    return isLiving && !draft.uncountedIds.includes(id) ? { id, name } : [];
  });
  const before = ongoingOf(state, caster);
  const belief = used.words.length > 0 ? '' : draft.belief;

  const working = {
    things: sum(things.map(({ count }) => count)) + living.length + days,
    foci: used.foci.length,
    supernal: used.supernal.length,
    extraWords: Math.max(0, used.words.length - 1),
    dispel: against !== null,
    conditions: draft.delay?.conditions.length ?? null,
    ongoing: before.ongoing,
    alteredThings: sum(amounts(applied, 'things')),
    alteredDice: sum(amounts(applied, 'dice')),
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
    alterations: applied,
    onTargets: against ? null : draft.onTargets,
    belief,
    newBelief: !!belief && !!beliefs && !beliefs.includes(belief) && beliefs.length < LIMITS.list,
    ...used,
    things,
    living,
    days,
    counted: sized.things,
    dispel: against && spellRef(against),
    dispelDice: sized.dispelDice,
    ongoingDice: sized.ongoingDice,
    extra: opposed ? draft.extra : 0,
    lingeringBefore: magicianOf(state, caster).lingering,
    // Ruling: Ongoing Normality is read before the cast.
    sanRoll: before.wordsProvokeSan && used.words.length > 0,
    consequence: draft.consequence,
    secretConsequence: draft.secretConsequence,
  };

  const prepared = attempt((): PreparedSide => {
    if (seconds === null)
      refuse('Normality counts each day of a spell, so it cannot be permanent. Give it a duration.');
    castablePools(state.rules, working);
    const delay = draft.delay && layDelay(now, draft.delay, laying);
    return { ...side, declared: declareNormality(state, draft, delay), delay };
  });
  const worked = { ...side, delay: draft.delay };
  const quote: Omit<NormalityQuote, 'seal'> = {
    system: 'normality',
    problem: prepared.ok ? null : prepared.reason,
    advice: adviceFor(state, side, against),
    standing,
    targets,
    area: null,
    things,
    living,
    supernal: used.supernal,
    casting: { dice: sized.castingDice, working: castingWorking(worked) },
    normality: { dice: sized.normalityDice, working: normalityWorking(worked) },
    odds: prepared.ok ? oddsFor(state, caster, sized, side.extra) : null,
  };
  return { quote: sealed(quote), prepared: prepared.ok ? prepared.value : null };
}
