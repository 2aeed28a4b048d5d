/** A way to cast a spell: a change to it, and what the panel's own quote makes of that. */
import { joined, list, namesOf, thaums } from '#shared/format/text';
import type { WellspringDraft } from '#shared/model/wellspring';
import type { WellspringQuote } from '#shared/views/wellspring';
import { sum } from '../../../../rules/numbers';
import type { Moment } from '../../../table/moment';
import { prepareWellspring } from '../casting/quote';
import { suppliesFor, type Supplied } from '../casting/reckoning';
import type { WellspringState } from '../state';

export interface Way {
  change: Partial<WellspringDraft>;
  quote: WellspringQuote;
}

/** The Sources that a plan may count on: those that the spell names, and then the strongest that the caster knows of. */
export function usableSupplies(now: Moment, draft: WellspringDraft): Supplied[] {
  const supplies = suppliesFor(now, draft);
  const draws = typeof draft.draws === 'string' ? [] : draft.draws;
  const named = draws.flatMap(({ sourceId }) => supplies.find(({ id }) => id === sourceId) ?? []);
  const others = supplies.filter((supply) => supply.byDefault && !named.includes(supply));
  return [...named, ...others.sort((a, b) => b.reach - a.reach)];
}

function enoughFor(supplies: Supplied[], wanted: number): WellspringDraft['draws'] {
  const draws = [];
  for (const { id, reach } of supplies) {
    if (wanted > 0 && reach > 0) draws.push({ sourceId: id, thaums: null });
    wanted -= reach;
  }
  return draws;
}

/** The Wellspring pays alone if it can. If not, the change names as many Sources as it takes. */
export function wayToCast(
  now: Moment<WellspringState>,
  draft: WellspringDraft,
  change: Partial<WellspringDraft> = {},
): Way {
  const paidFrom = (draws: WellspringDraft['draws']): Way => ({
    change: { ...change, draws },
    quote: prepareWellspring(now, { ...draft, ...change, draws }).quote,
  });
  const alone = paidFrom([]);
  const { overdraw } = alone.quote.payment;
  return overdraw > 0 ? paidFrom(enoughFor(usableSupplies(now, draft), overdraw)) : alone;
}

export const isAffordable = ({ cost, payment }: WellspringQuote): boolean =>
  cost !== null && payment.overdraw === 0;

export const tappedBy = ({ sources }: WellspringQuote): WellspringQuote['sources'] =>
  sources.filter(({ draw }) => draw > 0);

/** Amounts that were set by hand can be more than reaches, or more than the spell costs. */
export const drawsTooMuch = ({ sources, cost }: WellspringQuote): boolean =>
  sources.some(({ draw, reach }) => draw > reach) ||
  sum(sources.map(({ draw }) => draw)) > (cost ?? Infinity);

/** Its cost, who pays and its Harm, in words. */
export function promiseOf(quote: WellspringQuote): string {
  const { cost, payment, backlash } = quote;
  if (cost === null) return 'no price';
  const tapped = namesOf(tappedBy(quote));
  return joined(
    [
      thaums(cost),
      tapped.length > 0 ? `with ${list(tapped)}` : payment.overdraw === 0 && 'within the Wellspring',
      payment.overdraw && `${payment.overdraw} Harm for certain`,
      backlash.harm && `${backlash.harm} Harm at stake`,
    ],
    ', ',
  );
}
