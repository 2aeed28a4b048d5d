/** Normality casts as the players may know them. */
import { dice, joined, percent } from '#shared/format';
import type { Ref, Units } from '#shared/model/basics';
import type { NormalityDraft } from '#shared/model/normality';
import { refuse } from '#shared/result';
import type { Offer } from '#shared/views/app';
import { appliedText } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import { atTargets, briefWording, delayRows, publicBase } from '../../../table/spells/cast';
import type { Visibility } from '../../../table/visibility';
import { details, type Wording } from '../../../table/wording';
import { knownMagician, type Lingering, type Magician, type NormalityState } from '../state';
import { describeNormality, normalityDeed, sideDetails, sideSummary, thingsText } from './describe';
import { prepareNormality } from './quote';
import { isNormalityCast, namedAfter, type CastSide, type PreparedSide } from './record';

const publicSide = <T extends PreparedSide>(side: T, visibility: Visibility): T => ({
  ...side,
  ...publicBase(visibility, side),
  supernal: side.words.some(({ id }) => visibility.isRevised(id))
    ? side.supernal.map(() => 'a supernal focus')
    : side.supernal,
  consequence: side.secretConsequence ? '' : side.consequence,
  name: visibility.spellName({ ...side, namedFromSheet: namedAfter(side) }),
});

/** Countermagic's pool is the things of the spell that it meets, and so would give that spell's figures away. */
export const hidesFigures = (
  { caster, dispel }: Pick<PreparedSide, 'caster' | 'dispel'>,
  visibility: Visibility,
): boolean =>
  visibility.hidesFigures(caster.id) ||
  (!!dispel && (visibility.hidesSpell(dispel) || visibility.hidesFigures(dispel.makerId)));

/** What would linger on a character without the casts that `skip` names. */
function lingeringWithout(
  ledger: Moment['ledger'],
  characterId: string,
  lingering: Lingering,
  skip: (castId: string) => boolean,
): Lingering {
  // An edited file can make two casts each other's cause.
  const seen = new Set<string>();
  while (lingering.cause !== null && skip(lingering.cause) && !seen.has(lingering.cause)) {
    seen.add(lingering.cause);
    const fact = ledger.find(lingering.cause)?.fact;
    const side = isNormalityCast(fact) && fact.sides.find(({ caster }) => caster.id === characterId);
    if (!side) break;
    lingering = side.lingeringBefore;
  }
  return lingering;
}

/** A magician without the foci, Words and lingering Normality of hidden play. */
export function publicMagician(
  then: NormalityState,
  character: Ref,
  { ledger, visibility }: Pick<Moment, 'ledger' | 'visibility'>,
): Readonly<Magician> {
  const hides = (cause: string): boolean => visibility.hidesEntry(cause);
  const magician = knownMagician(then, character, (cause) => !hides(cause));
  return { ...magician, lingering: lingeringWithout(ledger, character.id, magician.lingering, hides) };
}

export function publicNormality(all: CastSide[], visibility: Visibility, units: Units): Wording | false {
  const sides = all
    .filter(({ caster }) => !visibility.hides(caster.id))
    .map((side) => publicSide(side, visibility));
  const open = sides.filter((side) => !hidesFigures(side, visibility));
  if (open.length > 0 && open.length === sides.length) return describeNormality(sides, units);
  return briefWording(
    sides.map((side) => ({ cast: sideSummary(side, null), text: normalityDeed(side) })),
    open.flatMap((side) => [{ label: 'Caster', text: side.caster.name }, ...sideDetails(side, units)]),
  );
}

export function offerNormality(now: Moment<NormalityState>, draft: NormalityDraft): Offer {
  const { quote, prepared } = prepareNormality(now, draft, false);
  const { odds, casting, normality } = quote;
  if (!prepared || !odds) return refuse(quote.problem ?? 'That cannot be cast.');
  const { visibility, state } = now;
  const side = publicSide(visibility.withPublicNames(prepared), visibility);
  const title = side.dispel
    ? `Countermagic against ${side.dispel.name}`
    : joined([side.name, atTargets(side.targets)], ' ');
  const ours: [string, string] = ['Casting', `${dice(casting.dice)}: ${casting.working}`];
  const success = `${percent(odds.success)} success`;
  if (hidesFigures(side, visibility)) return { title, details: details([ours, ['Odds', success]]) };
  return {
    title,
    details: details([
      ['Belief', side.belief !== side.name && side.belief],
      ['Effect', side.effect !== side.name && side.effect],
      ['Things', thingsText(side)],
      ['Alterations', appliedText(side.alterations)],
      ...delayRows(side, state.units),
      ours,
      ['Normality', `${dice(normality.dice)}: ${normality.working}`],
      ['Odds', `${success}, ${percent(odds.shaken)} shaken`],
      [
        'May linger',
        normality.dice > 0
          ? `${odds.meanLingering.toFixed(1)} on average, ${normality.dice} at most`
          : 'Nothing new',
      ],
    ]),
  };
}
