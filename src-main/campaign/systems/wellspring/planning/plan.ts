/** The Wellspring planner: the budget, the price of every Size and Time, and ways to afford a spell. */
import { capital, joined, thaums } from '#shared/format/text';
import { duration, shortDuration } from '#shared/format/time';
import type { WellspringDraft } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { Plan, PlanCell, PlanGrid } from '#shared/views/plan';
import type { WellspringQuote } from '#shared/views/wellspring';
import { sum } from '../../../../rules/numbers';
import { budgetTotal } from '../../../../rules/wellspring/budget';
import { sizeOf } from '../../../../rules/wellspring/cost';
import type { Moment } from '../../../table/moment';
import { prepareWellspring } from '../casting/quote';
import type { WellspringState } from '../state';
import { remediesFor } from './remedies';
import { drawsTooMuch, isAffordable, promiseOf, tappedBy, usableSupplies, wayToCast, type Way } from './way';

function marksOf(quote: WellspringQuote): Pick<PlanCell, 'mark' | 'tone'> {
  if (quote.cost === null) return { mark: '', tone: 'plain' };
  if (quote.payment.overdraw > 0) return { mark: `▲${quote.payment.overdraw}`, tone: 'bad' };
  return tappedBy(quote).length > 0 ? { mark: '◐', tone: 'mixed' } : { mark: '●', tone: 'good' };
}

function grid(now: Moment<WellspringState>, draft: WellspringDraft): PlanGrid {
  const { rules } = now.state;
  const ownSize = sizeOf(rules, draft.sizeId);
  const ownTime = rules.times.find(({ seconds }) => (draft.seconds ?? Infinity) <= seconds);
  // Cells whose Size and Time add up alike differ in nothing that is shown, so they share a quote.
  const ways = new Map<number, Way>();
  return {
    columns: rules.times.map(({ seconds }) => shortDuration(seconds)),
    rows: rules.sizes.map(({ id: sizeId, name, thaums: forSize }) => ({
      label: name,
      cells: rules.times.map(({ seconds, thaums: forTime }) => {
        const way = ways.get(forSize + forTime) ?? wayToCast(now, draft, { sizeId, seconds });
        ways.set(forSize + forTime, way);
        const { change, quote } = way;
        return {
          ...marksOf(quote),
          text: String(quote.cost ?? '?'),
          label: `${name}, ${duration(seconds)}: ${promiseOf(quote)}`,
          current: sizeId === ownSize.id && seconds === ownTime?.seconds,
          change: { ...change, sizeId, seconds },
        };
      }),
    })),
    legend: '● Wellspring alone   ◐ with Sources   ▲ Harm even with them',
  };
}

export function planWellspring(now: Moment<WellspringState>, draft: WellspringDraft): Plan {
  const { quote } = prepareWellspring(now, draft);
  if (quote.feet === null && draft.price === null) refuse('Give the distance to the target first.');
  const budget = {
    wellspring: quote.payment.before,
    sources: sum(usableSupplies(now, draft).map(({ reach }) => reach)),
  };
  const problem = drawsTooMuch(quote) ? quote.problem : null;
  const promise = joined([capital(promiseOf(quote)), draft.price !== null && '(fixed price)'], ' ');
  return {
    summary: [
      {
        label: 'Budget',
        text: `${thaums(budgetTotal(budget))}: ${budget.wellspring} in the Wellspring, ${budget.sources} from Sources`,
      },
      { label: 'This spell', text: problem ?? promise },
    ],
    grid: grid(now, draft),
    remedies: isAffordable(quote) && !problem ? [] : remediesFor(now, draft, budget),
  };
}
