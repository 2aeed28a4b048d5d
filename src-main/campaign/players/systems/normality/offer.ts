/** A Normality spell on offer: both pools, the odds, and what may linger. */
import { dice, joined, percent, signed } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { NormalityQuote } from '#shared/views/normality';
import type { OfferedSpell, OfferTerms, PricePart } from '#shared/views/offer';
import { sum } from '../../../../rules/numbers';
import { castingWorking } from '../../../systems/normality/casting/describe';
import { itemised, type PreparedFigures, type PreparedSide } from '../../../systems/normality/casting/record';
import { amounts } from '../../../table/alterations/applied';
import { delayRows, targetsText } from '../../../table/spells/cast';
import { details } from '../../../table/wording';
import type { Knowledge } from '../../knowledge';
import { alterationTexts, timeText } from '../../offer-wording';
import { knownPrepared, knowsPools } from './casts';

export interface NormalityOfferFigures {
  prepared: PreparedSide;
  castingDice: number;
  normalityDice: number;
  odds: NonNullable<NormalityQuote['odds']>;
}

/** Where Normality's dice come from. */
function workingOf(known: Knowledge, side: PreparedFigures): PricePart[] {
  const part = (label: string, amount: string, note = ''): PricePart => ({ label, amount, note });
  const parts = itemised(side).flatMap(({ label, count }) => (count > 0 ? part(label, String(count)) : []));
  const altered = amounts(side.alterations, 'things');
  if (side.seconds) parts.push(part('Duration', String(side.days), timeText(known, side.seconds)));
  if (altered.length > 0) parts.push({ ...part('Alterations', signed(sum(altered))), key: 'alterations' });
  if (side.delay) parts.push(part('Delayed', '×2'));
  if (side.ongoingDice > 0) parts.push(part('Ongoing Normality', signed(side.ongoingDice)));
  return parts;
}

function worstCaseOf({ sanRoll }: PreparedFigures, normalityDice: number): string[] {
  const lines = normalityDice > 0 ? [`Up to ${normalityDice} may linger`] : [];
  if (sanRoll) lines.push('It calls for a SAN roll');
  return lines;
}

export function offerOf(figures: NormalityOfferFigures, caster: Ref, known: Knowledge): OfferedSpell {
  const { prepared, castingDice, normalityDice, odds } = figures;
  const side = knownPrepared(known, prepared, caster);
  const spell = {
    title: side.dispel ? `Countermagic against ${side.dispel.name}` : side.name,
    targets: targetsText(side.targets),
    effect: side.effect === side.name ? '' : side.effect,
  };
  const ownDice: OfferTerms = {
    price: dice(castingDice),
    fixed: '',
    working: [],
    alterations: [],
    payment: [{ from: 'foci', text: joined([dice(castingDice), castingWorking(side)], ': '), note: '' }],
    position: '',
    odds: { success: percent(odds.success), note: '' },
    risks: '',
    details: [],
    worstCase: ['Normality’s dice are not known'],
  };
  if (!knowsPools(known, caster.id, side.dispel?.id)) return { ...spell, terms: ownDice };
  return {
    ...spell,
    terms: {
      ...ownDice,
      price: `${castingDice} against ${normalityDice}`,
      working: workingOf(known, side),
      alterations: alterationTexts(side.alterations),
      odds: { success: percent(odds.success), note: `${percent(odds.shaken)} shaken` },
      details: details([
        // Any other time is a part of the working.
        ['Lasts', !side.seconds && timeText(known, side.seconds)],
        ['Belief', side.belief !== side.name && side.belief],
        ['Lingers', normalityDice > 0 && `${odds.meanLingering.toFixed(1)} on average`],
        ...delayRows(side, known.state.units),
      ]),
      worstCase: worstCaseOf(side, normalityDice),
    },
  };
}
