/** Wellspring casts as the players may know them. */
import { dice, joined, percent } from '#shared/format';
import type { Units } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { Offer } from '#shared/views/app';
import { sum } from '../../../../rules/numbers';
import { appliedText } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import { atTargets, briefWording, delayRows, publicBase, summaryOf } from '../../../table/spells/cast';
import type { Visibility } from '../../../table/visibility';
import { details, type Wording } from '../../../table/wording';
import type { WellspringState } from '../state';
import { costText, describeWellspring, paymentText, wellspringDeed } from './describe';
import { prepareWellspring } from './quote';
import type { PricedSpell, WellspringCast } from './record';

/** Hidden Sources become one, and a hidden target loses its distance. */
function publicSpell<T extends PricedSpell>(spell: T, visibility: Visibility): T {
  const known = spell.draws.filter(({ source }) => !visibility.hides(source.id));
  const unseen = sum(spell.draws.filter((draw) => !known.includes(draw)).map(({ thaums }) => thaums));
  const source = { id: 'unseen', name: 'an unseen Source' };
  return {
    ...spell,
    ...publicBase(visibility, spell),
    feet: spell.targets.some(({ id }) => visibility.hides(id)) ? null : spell.feet,
    draws:
      unseen > 0
        ? [...known, { source, feet: null, typed: false, held: 0, thaums: unseen, refillsAt: null }]
        : known,
  };
}

export function publicWellspring(
  cast: WellspringCast,
  visibility: Visibility,
  units: Units,
): Wording | false {
  if (visibility.hidesFigures(cast.caster.id))
    return briefWording([{ cast: summaryOf(cast, cast.outcome, null), text: wellspringDeed(cast) }]);
  const known = {
    ...publicSpell(cast, visibility),
    dealt: cast.dealt.map(({ target, marks, ...harm }) => ({
      ...harm,
      target: visibility.hides(target.id) ? { ...target, id: null } : target,
      marks: target.id && visibility.hidesFigures(target.id) ? [] : marks,
    })),
  };
  return describeWellspring(known, units);
}

function harmText({ payment: { overdraw }, atStake }: PricedSpell, chance: number): string {
  const severe = chance > 0 ? `${percent(chance)} likely` : 'only on a Severe Complication';
  return (
    joined([overdraw && `${overdraw} for certain`, atStake && `${atStake} at stake, ${severe}`], '; ') ||
    'None'
  );
}

/** The whole bargain: the player decides whether to cast, knowing the cost, the Position and the Risks. */
export function offerWellspring(now: Moment<WellspringState>, draft: WellspringDraft): Offer {
  const { quote, priced } = prepareWellspring(now, draft);
  const { visibility, state } = now;
  const spell = publicSpell(
    visibility.withPublicNames(priced ?? refuse(quote.problem ?? 'Name a price.')),
    visibility,
  );
  const { success, partial, failure } = quote.odds;
  return {
    title: joined([spell.words, atTargets(spell.targets)], ' '),
    details: details([
      ['Effect', spell.effect],
      ['Cost', costText(spell, state.units)],
      ['Alterations', appliedText(spell.alterations)],
      ['Paid by', paymentText(spell, state.units)],
      ...delayRows(spell, state.units),
      ['Position', spell.position.name],
      ['Risks', spell.risks],
      [
        'Odds',
        joined(
          [
            `${dice(spell.pool.dice)}: ${percent(success)} success`,
            partial > 0 && `${percent(partial)} partial`,
            `${percent(failure)} failure`,
          ],
          ', ',
        ),
      ],
      ['Harm', harmText(spell, quote.backlash.chance)],
    ]),
  };
}
