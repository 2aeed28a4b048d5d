/** Single changes that let a caster afford a spell. Each is quoted on the table as it would then be. */
import { distance } from '#shared/format/distance';
import { capital, joined, list, namesOf } from '#shared/format/text';
import { duration } from '#shared/format/time';
import type { Point } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import type { Remedy } from '#shared/views/plan';
import { feetBetween } from '../../../../rules/geometry';
import { budgetTotal, smallestCuts, type Budget } from '../../../../rules/wellspring/budget';
import { price, type Measures } from '../../../../rules/wellspring/cost';
import { readWords } from '../../../../rules/wellspring/words';
import { alterationsOn, amounts } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import { placeOf } from '../../../table/scenes/places';
import { sceneOf } from '../../../table/state';
import { declareWellspring } from '../casting/declaration';
import { feetToTargets } from '../casting/reckoning';
import type { Source, WellspringState } from '../state';
import { nearestSpot } from './step';
import { isAffordable, promiseOf, tappedBy, usableSupplies, wayToCast, type Way } from './way';

type Now = Moment<WellspringState>;

const MOST_FIRES = 2;

const remedy = (text: string, { change, quote }: Way, act: Remedy['act'] = null): Remedy[] =>
  isAffordable(quote) ? [{ text, promise: promiseOf(quote), change, act }] : [];

function withMarkerAt(now: Now, id: string, at: Point): Now {
  const scene = sceneOf(now.state);
  const places = new Map(scene.places).set(id, at);
  const scenes = new Map(now.state.scenes).set(scene.id, { ...scene, places });
  return { ...now, state: { ...now.state, scenes } };
}

function withSources(now: Now, sources: Source[]): Now {
  const props = new Map(now.state.props);
  for (const source of sources) props.set(source.id, source);
  return { ...now, state: { ...now.state, props } };
}

/** For the searches, which try too many spells to quote each. What they find is then quoted. */
function measuresOf({ state }: Now, draft: WellspringDraft, feet: number | null): Measures {
  const { words } = readWords(state.rules, draft.words);
  const { applied } = alterationsOn(state, declareWellspring(state, draft), words);
  return { sizeId: draft.sizeId, feet, seconds: draft.seconds, alterations: amounts(applied, 'thaums') };
}

function cuts(now: Now, draft: WellspringDraft, measures: Measures, budget: Budget): Remedy[] {
  // No cut changes a fixed price.
  if (draft.price !== null) return [];
  const found = smallestCuts(now.state.rules, measures, budgetTotal(budget));
  return found.flatMap(({ size, seconds, smaller, shorter }) => {
    const parts = [smaller && `shrink it to ${size.name}`, shorter && `cut it to ${duration(seconds)}`];
    return remedy(capital(joined(parts, ' and ')), wayToCast(now, draft, { sizeId: size.id, seconds }));
  });
}

function step(now: Now, draft: WellspringDraft, measures: Measures, budget: Budget): Remedy[] {
  const { state } = now;
  const { targets } = declareWellspring(state, draft);
  const to = nearestSpot(now, draft.casterId, usableSupplies(now, draft), (moving, inReach) => {
    const feet = feetToTargets(state, draft, targets, moving);
    const cost = draft.price ?? price(state.rules, { ...measures, feet }).computed;
    return cost !== null && cost <= budget.wellspring + inReach;
  });
  const from = placeOf(state, draft.casterId);
  if (!to || !from) return [];
  const feet = Math.round(feetBetween(from, to, sceneOf(state).scale));
  const way = wayToCast(withMarkerAt(now, draft.casterId, to), draft);
  return remedy(`Step ${distance(feet, state.units)}`, way, { kind: 'step', to });
}

function fires(now: Now, draft: WellspringDraft): Remedy[] {
  const sources = usableSupplies(now, draft)
    .map(({ source }) => source)
    .filter(({ out, left, full }) => out || left < full);
  const stoked = (source: Source): Source => ({ ...source, left: source.full });
  const wayWith = (changed: Source[]): Way => wayToCast(withSources(now, changed), draft);
  const single = sources.flatMap((source) => {
    const { id: sourceId, name } = source;
    return source.out
      ? remedy(`Relight ${name}`, wayWith([{ ...source, out: false }]), { kind: 'relight', sourceId })
      : remedy(`Stoke ${name}`, wayWith([stoked(source)]), { kind: 'stoke', sourceId });
  });
  if (single.length > 0) return single.slice(0, MOST_FIRES);
  return remedy('Stoke every Source', wayWith(sources.map(stoked)), { kind: 'stoke', sourceId: null });
}

/** Where naming the Sources in reach is enough, nothing else is suggested. */
export function remediesFor(now: Now, draft: WellspringDraft, budget: Budget): Remedy[] {
  const way = wayToCast(now, draft);
  if (isAffordable(way.quote)) {
    const tapped = namesOf(tappedBy(way.quote));
    return remedy(tapped.length > 0 ? `Draw on ${list(tapped)}` : 'Draw on no Source', way);
  }
  const measures = measuresOf(now, draft, way.quote.feet);
  return [...cuts(now, draft, measures, budget), ...step(now, draft, measures, budget), ...fires(now, draft)];
}
