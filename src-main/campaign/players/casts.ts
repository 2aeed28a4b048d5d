/** Casts as the players may know them. Every field is copied by name, so a new one stays hidden until it is listed. */
import { capital } from '#shared/format';
import type { Detail } from '#shared/views/ledger';
import { sum } from '../../rules/numbers';
import type { FactOf } from '../entry';
import type { Glimpse } from '../history/tell';
import { works, type CastSide } from '../normality/facts';
import { normalityDeed, sideDetails } from '../normality/tell';
import type { CastBase } from '../spells/cast';
import type { WellspringCast } from '../wellspring/facts';
import { TONES, wellspringDeed } from '../wellspring/tell';
import type { Secrets } from './secrets';

export const pick = <T, K extends keyof T>(from: T, ...keys: K[]): Pick<T, K> =>
  Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<T, K>;

const UNSEEN = { id: 'unseen', name: 'an unseen Source' };

function base(secrets: Secrets, cast: CastBase): CastBase {
  const { delay } = cast;
  return {
    ...pick(cast, 'caster', 'name', 'effect', 'seconds'),
    target: secrets.mask(cast.target),
    alterations: cast.alterations.filter(({ how }) => how !== 'waived'),
    delay: delay && {
      holder: { kind: delay.holder.kind, ...secrets.mask(delay.holder) },
      conditions: delay.conditions.map(({ id, text, rule }) => {
        const watched = rule.kind === 'near' && typeof rule.who !== 'string' ? rule.who.id : null;
        const hidden = secrets.hides(id) || secrets.hides(watched);
        return {
          id,
          secret: false,
          ...(hidden ? { text: 'a secret condition', rule: { kind: 'manual' } } : { text, rule }),
        };
      }),
    },
  };
}

function glimpse(
  system: Glimpse['system'],
  details: Detail[],
  deeds: { cast: CastBase; text: string; outcome: 'success' | 'partial' | 'failure' }[],
): Glimpse | null {
  const [first, ...rest] = deeds;
  if (!first) return null;
  const later = rest.map(({ cast, text, outcome }) => `then ${cast.caster.name} ${text} (${outcome})`);
  const verdict = { text: capital(first.outcome), tone: TONES[first.outcome] };
  return {
    type: 'glimpse',
    kind: 'cast',
    system,
    told: { subject: first.cast.caster.name, text: first.text, aside: later.join(', '), verdict, details },
    casts: deeds.map(({ cast, outcome }) => ({
      caster: cast.caster.name,
      spell: cast.name,
      target: cast.target.name,
      outcome,
    })),
  };
}

export function publicWellspring(
  secrets: Secrets,
  cast: WellspringCast,
): FactOf<'cast.wellspring'> | Glimpse | null {
  if (secrets.hides(cast.caster.id)) return null;
  const common = { ...base(secrets, cast), ...pick(cast, 'words', 'outcome') };
  if (secrets.hidesFigures(cast.caster.id))
    return glimpse('wellspring', [], [{ cast: common, text: wellspringDeed(common), outcome: cast.outcome }]);

  const unseen = sum(cast.draws.filter(({ source }) => secrets.hides(source.id)).map(({ thaums }) => thaums));
  const draws = [
    ...cast.draws
      .filter(({ source }) => !secrets.hides(source.id))
      .map((draw) => pick(draw, 'source', 'feet', 'typed', 'thaums')),
    ...(unseen > 0 ? [{ source: UNSEEN, feet: null, typed: false, thaums: unseen }] : []),
  ];
  const { target, targetHarm } = cast;
  return {
    type: 'cast.wellspring',
    ...common,
    ...pick(
      cast,
      'risks',
      'size',
      'feetTyped',
      'lasts',
      'price',
      'cost',
      'payment',
      'position',
      'desperate',
      'pool',
      'needed',
      'roll',
    ),
    ...pick(cast, 'rolled', 'severe', 'backlash', 'harm', 'complication'),
    feet: secrets.hides(target.id) ? null : cast.feet,
    draws: draws.map((draw) => ({ ...draw, held: 0, refillsAt: null })),
    atStake: 0,
    targetHarm: targetHarm && {
      ...pick(targetHarm, 'amount', 'kind'),
      marks: target.id && secrets.hidesFigures(target.id) ? [] : targetHarm.marks,
    },
    secret: false,
  };
}

function publicSide(secrets: Secrets, side: CastSide): CastSide {
  const { dispel } = side;
  return {
    ...base(secrets, side),
    ...pick(
      side,
      'belief',
      'words',
      'supernal',
      'foci',
      'things',
      'counted',
      'dispelDice',
      'ongoingDice',
      'casting',
      'normality',
    ),
    ...pick(side, 'rolled', 'success', 'shaken', 'voided', 'extra', 'taken', 'sanRoll', 'consequence'),
    // A spell with no other name goes by its belief, which is among a character's figures.
    name: side.name === side.belief && secrets.hidesFigures(side.caster.id) ? 'a spell' : side.name,
    dispel:
      dispel &&
      (secrets.hidesSpell(dispel) ? { id: 'unseen', name: 'an unseen spell', makerId: 'unseen' } : dispel),
    lingeringBefore: { amount: 0, cause: null },
    lingering: 0,
  };
}

export function publicNormality(
  secrets: Secrets,
  all: CastSide[],
): FactOf<'cast.normality'> | Glimpse | null {
  const seen = all.filter(({ caster }) => !secrets.hides(caster.id));
  const sides = seen.map((side) => publicSide(secrets, side));
  // Countermagic's pool is the things of the spell that it meets, and so tells of that spell.
  const guarded = seen.map(
    ({ caster, dispel }) =>
      secrets.hidesFigures(caster.id) ||
      (!!dispel && (secrets.hidesSpell(dispel) || secrets.hidesFigures(dispel.makerId))),
  );
  if (sides.length > 0 && !guarded.includes(true)) return { type: 'cast.normality', sides, secret: false };
  const known = sides
    .filter((_, index) => !guarded[index])
    .flatMap((side) => [{ label: 'Caster', text: side.caster.name }, ...sideDetails(side, 'ft')]);
  return glimpse(
    'normality',
    known,
    sides.map((side) => ({
      cast: side,
      text: normalityDeed(side),
      outcome: works(side) ? 'success' : 'failure',
    })),
  );
}
