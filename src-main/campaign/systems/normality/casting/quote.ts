import { dayOf, distinct, namesOf } from '#shared/format';
import { ref, type Ref } from '#shared/model/basics';
import type { NormalityDraft, Thing } from '#shared/model/normality';
import type { Target } from '#shared/model/spell';
import { AT_WHOM, wantsTarget } from '#shared/occasion';
import { attempt, refuse } from '#shared/result';
import type { NormalityQuote } from '#shared/views/normality';
import { castablePools, daysCounted, pools, usualSupernal } from '../../../../rules/normality/pools';
import { sum } from '../../../../rules/numbers';
import { alterationsOn, amounts } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import { NO_VERSIONS, type Alike } from '../../../table/redecide';
import { castingCharacter, sealed, spellName } from '../../../table/spells/cast';
import { layDelay, QUOTED } from '../../../table/spells/conditions';
import { castOfSpell, spellRef } from '../../../table/spells/record';
import { need, type Character, type Spell, type TableState } from '../../../table/state';
import { isNewBelief, magicianOf, ongoingOf, type NormalityState } from '../state';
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

function adviceFor(state: TableState, side: Omit<PreparedSide, 'delay'>, met: Spell | undefined): string[] {
  const { caster, belief, words, sanRoll, dispel, declared } = side;
  const triedToday = met?.dispelTries.some(
    ({ characterId, day }) => characterId === caster.id && day === dayOf(state.clock),
  );
  return [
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
 * the very same figures from `prepared`, which is missing while the spell cannot be cast. In a correction,
 * `alike` finds the figures on record that the change has left untouched.
 */
export function prepareNormality(
  now: Moment<NormalityState>,
  draft: NormalityDraft,
  opposed: boolean,
  laying = QUOTED,
  alike: Alike<PreparedSide, NormalityDraft> = NO_VERSIONS,
): { quote: NormalityQuote; prepared: PreparedSide | null } {
  const { state } = now;
  const caster = castingCharacter(state, draft);
  const met = draft.dispelId === null ? undefined : state.spells.get(draft.dispelId);
  const against = alike('dispelId')[0]?.dispel ?? (met ? spellRef(met) : null);
  if (draft.dispelId !== null && !against) refuse('That spell is over. Choose another to dispel.');
  if (!against && !caster.normality)
    refuse(`${caster.name} is not a magician, and can only dispel. Choose a spell.`);
  if (against && draft.delay) refuse('Countermagic cannot be delayed.');
  const declared = declareNormality(state, draft);
  const { words, supernal, foci } =
    alike('casterId', 'wordIds', 'supernal', 'focusIds').find(({ delay }) => !delay === !draft.delay) ??
    instruments(state, caster, draft);
  const used = { words, supernal, foci };
  const { standing, applied: bearing } = alterationsOn(state, declared, words);
  const applied = alike('casterId', 'wordIds', 'alterations', 'waivedIds')[0]?.alterations ?? bearing;
  const seconds = against ? 0 : draft.seconds;
  const things = alike('things', 'dispelId')[0]?.things ?? draft.things ?? thingsToDispel(now, against);
  const days = daysCounted(state.rules, seconds ?? 0);
  const targets = against ? [] : (alike('targets', 'dispelId')[0] ?? declared).targets;
  const living =
    alike('targets', 'uncountedIds', 'dispelId')[0]?.living ?? livingAmong(state, targets, draft);
  const before = ongoingOf(state, caster);
  const [sameCaster] = alike('casterId');
  const belief = used.words.length > 0 ? '' : draft.belief;

  const working = {
    things: sum(things.map(({ count }) => count)) + living.length + days,
    foci: used.foci.length,
    supernal: used.supernal.length,
    extraWords: Math.max(0, used.words.length - 1),
    dispel: against !== null,
    conditions: draft.delay?.conditions.length ?? null,
    ongoing: sameCaster?.ongoingDice ?? before.ongoing,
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
    newBelief: alike('casterId', 'belief', 'wordIds')[0]?.newBelief ?? isNewBelief(caster, belief),
    ...used,
    things,
    living,
    days,
    counted: sized.things,
    dispel: against,
    dispelDice: sized.dispelDice,
    ongoingDice: sized.ongoingDice,
    extra: opposed ? draft.extra : 0,
    lingeringBefore: sameCaster?.lingeringBefore ?? magicianOf(state, caster).lingering,
    // Ruling: Ongoing Normality is read before the cast.
    sanRoll: alike('casterId', 'wordIds')[0]?.sanRoll ?? (before.wordsProvokeSan && words.length > 0),
    consequence: draft.consequence,
    secretConsequence: draft.secretConsequence,
  };

  const prepared = attempt((): PreparedSide => {
    if (wantsTarget(draft)) refuse(AT_WHOM);
    if (seconds === null)
      refuse('Normality counts each day of a spell, so it cannot be permanent. Give it a duration.');
    castablePools(state.rules, working);
    const delay = alike('delay')[0]?.delay ?? (draft.delay && layDelay(now, draft.delay, laying));
    return { ...side, declared: declareNormality(state, draft, delay), delay };
  });
  const worked = { ...side, delay: draft.delay };
  const quote: Omit<NormalityQuote, 'seal'> = {
    system: 'normality',
    problem: prepared.ok ? null : prepared.reason,
    advice: adviceFor(state, side, met),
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
  return { quote: sealed(quote), prepared: prepared.ok ? prepared.value : null };
}
