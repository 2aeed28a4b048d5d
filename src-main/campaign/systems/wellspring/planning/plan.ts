/** The Wellspring planner: the budget, the price of every Size and Time, and ways to afford a spell. */
import { capital, distance, duration, joined, shortDuration, thaums } from '#shared/format';
import type { Target } from '#shared/model/spell';
import type { WellspringDraft } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { Plan, PlanCell, PlanGrid, Remedy } from '#shared/views/plan';
import { feetBetween } from '../../../../rules/geometry';
import { sum } from '../../../../rules/numbers';
import { budgetTotal, shortfall, smallestCuts, type Budget } from '../../../../rules/wellspring/budget';
import { price, sizeOf, type Measures } from '../../../../rules/wellspring/cost';
import { reach } from '../../../../rules/wellspring/sources';
import { readWords } from '../../../../rules/wellspring/words';
import { alterationsOn, amounts } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import { placeOf } from '../../../table/scenes/places';
import { castingCharacter } from '../../../table/spells/cast';
import { sceneOf } from '../../../table/state';
import { declareWellspring } from '../casting/declaration';
import { feetToTargets, suppliesFor, type Supplied } from '../casting/reckoning';
import { falloffOf } from '../sources/reach';
import { casterOf, type WellspringState } from '../state';
import { nearestSpot } from './step';

const MOST_FIRES = 2;
/** To take a remedy is to choose the Sources that it counts on. */
const WITH_SOURCES = { draws: 'spare' } as const;

interface Planning {
  now: Moment<WellspringState>;
  draft: WellspringDraft;
  targets: Target[];
  measures: Measures;
  budget: Budget;
  supplies: Supplied[];
}

/** A fixed price stands over the tables, here as on the panel. */
const costOf = ({ now, draft, measures }: Planning, change: Partial<Measures> = {}): number | null =>
  draft.price ?? price(now.state.rules, { ...measures, ...change }).computed;

function fit(budget: Budget, cost: number | null): Pick<PlanCell, 'mark' | 'tone' | 'label'> {
  if (cost === null) return { mark: '', tone: 'plain', label: 'no price' };
  const harm = shortfall(budget, cost);
  if (harm > 0) return { mark: `▲${harm}`, tone: 'bad', label: `${thaums(cost)}, ${harm} Harm` };
  return cost <= budget.wellspring
    ? { mark: '●', tone: 'good', label: `${thaums(cost)}, within the Wellspring` }
    : { mark: '◐', tone: 'mixed', label: `${thaums(cost)}, with Sources` };
}

function grid(planning: Planning): PlanGrid {
  const { draft, budget } = planning;
  const { rules } = planning.now.state;
  const ownTime = rules.times.find(({ seconds }) => (draft.seconds ?? Infinity) <= seconds);
  return {
    columns: rules.times.map(({ seconds }) => shortDuration(seconds)),
    rows: rules.sizes.map(({ id: sizeId, name }) => ({
      label: name,
      cells: rules.times.map(({ seconds }) => {
        const cost = costOf(planning, { sizeId, seconds });
        const { label, ...marks } = fit(budget, cost);
        return {
          ...marks,
          text: String(cost ?? '?'),
          label: `${name}, ${duration(seconds)}: ${label}`,
          current: sizeId === sizeOf(rules, draft.sizeId).id && seconds === ownTime?.seconds,
          change: { ...(marks.tone !== 'good' && cost !== null && WITH_SOURCES), sizeId, seconds },
        };
      }),
    })),
    legend: '● Wellspring alone   ◐ with Sources   ▲ so much Harm',
  };
}

const promised = (cost: number, most: number): string => `costs ${cost}, budget ${most}`;

function cuts({ now, draft, measures, budget }: Planning): Remedy[] {
  if (draft.price !== null) return [];
  const most = budgetTotal(budget);
  return smallestCuts(now.state.rules, measures, most).map(({ size, seconds, cost, smaller, shorter }) => ({
    text: capital(
      joined([smaller && `shrink it to ${size.name}`, shorter && `cut it to ${duration(seconds)}`], ' and '),
    ),
    promise: promised(cost, most),
    change: { ...(cost > budget.wellspring && WITH_SOURCES), sizeId: size.id, seconds },
    act: null,
  }));
}

function step(planning: Planning): Remedy[] {
  const { now, draft, targets, budget, supplies } = planning;
  const { state } = now;
  let promise = '';
  const to = nearestSpot(now, draft.casterId, supplies, (moving, inReach) => {
    const cost = costOf(planning, { feet: feetToTargets(state, draft, targets, moving) }) ?? Infinity;
    const fits = cost <= budget.wellspring + inReach;
    if (fits) promise = promised(cost, budget.wellspring + inReach);
    return fits;
  });
  const from = placeOf(state, draft.casterId);
  if (!to || !from) return [];
  const feet = Math.round(feetBetween(from, to, sceneOf(state).scale));
  return [
    { text: `Step ${distance(feet, state.units)}`, promise, change: WITH_SOURCES, act: { kind: 'step', to } },
  ];
}

function fires({ now: { state }, budget, supplies }: Planning, cost: number): Remedy[] {
  const gains = supplies.map(({ source, feet, reach: before }) => {
    const falloff = falloffOf(state, source);
    const after =
      feet === null && falloff !== null
        ? 0
        : reach(source.out ? source.left : source.full, feet ?? 0, falloff);
    return { source, gain: after - before };
  });
  const remedy = (text: string, gain: number, act: Remedy['act']): Remedy[] =>
    cost <= budgetTotal(budget) + gain
      ? [{ text, promise: promised(cost, budgetTotal(budget) + gain), change: WITH_SOURCES, act }]
      : [];
  const single = gains.flatMap(({ source: { id: sourceId, name, out }, gain }) =>
    remedy(`${out ? 'Relight' : 'Stoke'} ${name}`, gain, { kind: out ? 'relight' : 'stoke', sourceId }),
  );
  if (single.length > 0) return single.slice(0, MOST_FIRES);
  return remedy('Stoke every Source', sum(gains.map(({ source, gain }) => (source.out ? 0 : gain))), {
    kind: 'stoke',
    sourceId: null,
  });
}

export function planWellspring(now: Moment<WellspringState>, draft: WellspringDraft): Plan {
  const { state } = now;
  const caster = castingCharacter(state, draft);
  const declared = declareWellspring(state, draft);
  const { targets } = declared;
  const feet = feetToTargets(state, draft, targets) ?? refuse('Give the distance to the target first.');
  const { applied } = alterationsOn(state, declared, readWords(state.rules, draft.words).words);
  const measures = {
    sizeId: draft.sizeId,
    feet,
    seconds: draft.seconds,
    alterations: amounts(applied, 'thaums'),
  };
  const supplies = suppliesFor(now, draft).filter(({ byDefault }) => byDefault);
  const budget = {
    wellspring: casterOf(state, caster).thaums,
    sources: sum(supplies.map((each) => each.reach)),
  };
  const planning = { now, draft, targets, measures, budget, supplies };
  const cost = costOf(planning);
  const isOver = cost === null || shortfall(budget, cost) > 0;
  return {
    summary: [
      {
        label: 'Budget',
        text: `${thaums(budgetTotal(budget))}: ${budget.wellspring} in the Wellspring, ${budget.sources} from Sources`,
      },
      { label: 'This spell', text: capital(fit(budget, cost).label) },
    ],
    grid: grid(planning),
    remedies: isOver ? [...cuts(planning), ...step(planning), ...fires(planning, cost ?? Infinity)] : [],
  };
}
