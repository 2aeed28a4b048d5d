/** A Wellspring spell on offer. The player decides whether to cast, knowing the cost, the Position and the Risks. */
import { roughDistance } from '#shared/format/distance';
import { dice, joined, percent, plural, signed, thaums } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { OfferedSpell, PricePart } from '#shared/views/offer';
import type { WellspringQuote } from '#shared/views/wellspring';
import { sum } from '../../../../rules/numbers';
import type { PricedSpell } from '../../../systems/wellspring/casting/record';
import { sharesOf } from '../../../systems/wellspring/casting/result';
import { amounts } from '../../../table/alterations/applied';
import { delayRows, targetsText } from '../../../table/spells/cast';
import { details } from '../../../table/wording';
import type { Knowledge } from '../../knowledge';
import { alterationTexts, timeText } from '../../offer-wording';
import { knownSpell } from './casts';

export interface WellspringOfferFigures {
  priced: PricedSpell;
  odds: WellspringQuote['odds'];
  isFixed: boolean;
}

function workingOf(known: Knowledge, { size, feet, seconds, price, alterations }: PricedSpell): PricePart[] {
  const part = (label: string, amount: number | null, note: string): PricePart => ({
    label,
    amount: String(amount ?? 'unpriced'),
    note,
  });
  const distance = feet === null ? 'not known' : roughDistance(feet, known.state.units);
  const parts: PricePart[] = [
    part('Size', price.size, size.name),
    { ...part('Distance', price.distance, distance), key: 'distance' },
    part('Time', price.time, timeText(known, seconds)),
  ];
  const altered = amounts(alterations, 'thaums');
  if (altered.length > 0)
    parts.push({ key: 'alterations', label: 'Alterations', amount: signed(sum(altered)), note: '' });
  return parts;
}

function worstCaseOf({ payment: { overdraw }, atStake, desperate }: PricedSpell): string[] {
  const lines = overdraw > 0 ? [`${overdraw} Harm for certain`] : [];
  const cause = desperate ? 'A failure' : 'A Severe Complication';
  if (atStake > 0) lines.push(`${cause} deals ${atStake} ${overdraw > 0 ? 'more' : 'Harm'}`);
  return lines;
}

const fixedText = ({ price: { computed }, cost }: PricedSpell): string =>
  joined(
    ['Price fixed by the Director', computed !== null && computed !== cost && `in place of ${computed}`],
    ', ',
  );

export function offerOf(
  { priced, odds, isFixed }: WellspringOfferFigures,
  caster: Ref,
  known: Knowledge,
): OfferedSpell {
  const spell = knownSpell(known, priced, caster);
  const test = [
    dice(spell.pool.dice),
    spell.needed > 1 && `${plural(spell.needed, 'six', 'sixes')} needed`,
    odds.partial > 0 && `${percent(odds.partial)} partial`,
  ];
  return {
    title: spell.words,
    targets: targetsText(spell.targets),
    effect: spell.effect,
    terms: {
      price: thaums(spell.cost),
      fixed: isFixed ? fixedText(spell) : '',
      working: workingOf(known, spell),
      alterations: alterationTexts(spell.alterations),
      payment: sharesOf(spell),
      position: spell.position.name,
      odds: { success: percent(odds.success), note: joined(test, ', ') },
      risks: spell.risks,
      details: details(delayRows(spell, known.state.units)),
      worstCase: worstCaseOf(spell),
    },
  };
}
