import { dayOf } from '#shared/format';
import type { NormalityDraft } from '#shared/model/spell';
import { attempt, refuse } from '#shared/result';
import type { NormalityQuote } from '#shared/views/quote';
import { clashOdds, lingeringAfter, standing as standingAt } from '../../rules/normality/clash';
import { castablePools, daysBegun, pools, type Pools } from '../../rules/normality/pools';
import { sum } from '../../rules/numbers';
import { alterationsOn, amounts } from '../alterations/applied';
import { magicianOf, standingOf } from '../characters/figures';
import { resolveTarget } from '../map/places';
import { casterOf, spellName } from '../spells/cast';
import { layDelay } from '../spells/conditions';
import { spellOf, spellRef } from '../spells/record';
import { need, ref, type Character, type State } from '../state';
import type { CastSide } from './facts';
import { castingWorking, normalityWorking } from './tell';

const MOST_BARS = 12;

/** The chance of each amount lingering, in few enough bars to read. Tails too thin to draw join the end bars. */
function bars(chances: number[], offset: number): { label: string; chance: number }[] {
  const visible = (chance: number): boolean => chance >= 0.001;
  const [first, last] = [
    Math.max(0, chances.findIndex(visible)),
    Math.max(0, chances.findLastIndex(visible)),
  ];
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const count = Math.ceil((last - first + 1) / width);
  return Array.from({ length: count }, (_, bar) => {
    const start = first + bar * width;
    const open = bar === count - 1 && start < chances.length - 1;
    const label =
      bar === 0 && start + width > 1
        ? `≤${start + width - 1 + offset}`
        : `${start + offset}${open ? '+' : ''}`;
    return {
      label,
      chance: sum(chances.slice(bar === 0 ? 0 : start, bar === count - 1 ? undefined : start + width)),
    };
  });
}

function oddsFor(
  state: State,
  caster: Character,
  { castingDice, normalityDice }: Pools,
  extra: number,
): NormalityQuote['odds'] {
  const { success, shaken, meanLingering, lingering } = clashOdds(state.rules, castingDice, normalityDice);
  const floor = lingeringAfter(caster.lingering.amount, normalityDice, extra);
  const san = caster.normality?.san ?? null;
  const chanceOfPenalty = (penalty: number): number => {
    const from = lingering.findIndex(
      (_, amount) => standingAt(caster.foci.size, floor + amount, san).disposition <= penalty,
    );
    return from < 0 ? 0 : from === 0 ? 1 : Math.min(sum(lingering.slice(from)), 1 - Number.EPSILON);
  };
  const bounds = san === null ? null : { half: chanceOfPenalty(-1), total: chanceOfPenalty(-2) };
  return { success, shaken, meanLingering: meanLingering + floor, bounds, bars: bars(lingering, floor) };
}

function instruments(
  caster: Character,
  draft: NormalityDraft,
): Pick<CastSide, 'words' | 'supernal' | 'foci'> {
  const words = [...new Set(draft.wordIds)].map((id) => need(caster.magicWords, id, 'Magic Word'));
  const foci = [...new Set(draft.focusIds)].map((id) => need(caster.foci, id, 'focus'));
  const supernal = [...new Set(draft.supernal)];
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

export type Declared = Omit<
  CastSide,
  'casting' | 'normality' | 'rolled' | 'success' | 'shaken' | 'voided' | 'taken' | 'lingering' | 'delay'
>;

/** Everything about a spell before the dice. The panel shows it, and the cast records the very same figures. */
export function weigh(
  state: State,
  draft: NormalityDraft,
  extra: number,
): { quote: NormalityQuote; declared: Declared } {
  const caster = casterOf(state, draft);
  const against = draft.dispelId === null ? null : spellOf(state, draft.dispelId);
  if (!against) magicianOf(caster);
  if (against && draft.delay) refuse('Countermagic cannot be delayed.');
  const used = instruments(caster, draft);
  const { standing, applied } = alterationsOn(
    state,
    draft,
    used.words.map(({ name }) => name),
  );
  const seconds = against ? 0 : draft.seconds;
  const things =
    draft.things ?? (against?.things == null ? [] : [{ label: 'The spell’s things', count: against.things }]);
  const before = standingOf(caster);

  const working = {
    things: sum(things.map(({ count }) => count)) + daysBegun(seconds ?? 0),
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
  const castable = attempt(() => {
    if (seconds === null)
      refuse('Normality counts each day of a spell, so it cannot be permanent. Give it a duration.');
    if (against?.things === null && things.length === 0)
      refuse(`Count the things of ${against.name}: a Wellspring spell has none on record.`);
    castablePools(state.rules, working);
    if (draft.delay) layDelay(state, draft.delay, 'quote');
  });

  const declared: Declared = {
    caster: ref(caster),
    name: against
      ? 'Countermagic'
      : spellName(
          draft.delay?.name,
          draft.effect,
          used.words.map(({ name }) => name).join(' '),
          draft.belief,
        ),
    target: against ? { id: null, name: '' } : resolveTarget(state, draft.target),
    effect: draft.effect,
    seconds,
    alterations: applied,
    belief: used.words.length > 0 ? '' : draft.belief,
    ...used,
    things,
    counted: sized.things,
    dispel: against && spellRef(against),
    dispelDice: sized.dispelDice,
    ongoingDice: sized.ongoingDice,
    extra,
    lingeringBefore: caster.lingering,
    // Ruling: Ongoing Normality is read before the cast.
    sanRoll: before.wordsProvokeSan && used.words.length > 0,
    consequence: draft.consequence,
  };
  const triedToday = against?.dispelTries.some(
    ({ characterId, day }) => characterId === caster.id && day === dayOf(state.clock),
  );
  const advice = [
    !against &&
      !draft.belief &&
      used.words.length === 0 &&
      'Name the belief or the Magic Word that this spell enforces.',
    declared.sanRoll && 'Ongoing Normality is above total SAN: using a Magic Word calls for a SAN roll.',
    used.words.length > 1 && 'Whether the effect suits every Word is your call.',
    triedToday && `${caster.name} has already tried to dispel this today.`,
  ].filter((line) => typeof line === 'string');
  const shown = { ...declared, delay: draft.delay };
  const quote: NormalityQuote = {
    system: 'normality',
    problem: castable.ok ? null : castable.reason,
    advice,
    standing,
    things,
    casting: { dice: sized.castingDice, working: castingWorking(shown) },
    normality: { dice: sized.normalityDice, working: normalityWorking(shown) },
    odds: castable.ok ? oddsFor(state, caster, sized, extra) : null,
  };
  return { quote, declared };
}
