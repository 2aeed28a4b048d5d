/** The parts of a cast that every system has, cut down to what the players know. */
import { capital, joined } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { Holder } from '#shared/model/spell';
import type { Detail } from '#shared/views/ledger';
import { inForce } from '../table/alterations/applied';
import type { Applied, CastBase, RecordedDelay } from '../table/cast';
import type { Hurt } from '../table/dealt';
import { hurtSentences, hurtTallies, hurtUpshot } from '../table/harm/wording';
import { storyOfSides, type CastStory } from '../table/story';
import { details, TONES, type CastSummary, type Wording } from '../table/wording';
import type { Knowledge } from './knowledge';

const UNSEEN_REASON = 'Something unseen';

/** An unknown reason is hidden. The amount never is, as the player's own figures must add up. */
function knownAlteration(
  known: Knowledge,
  { reason, amount, unit, how, standingId, from }: Applied,
): Applied {
  const spell = from && known.madeInSight(from.id);
  if (from) return { reason: spell ? (spell.label ?? spell.name) : UNSEEN_REASON, amount, unit, how };
  const isKnown = standingId === undefined || known.knows(standingId);
  return { reason: isKnown ? reason : UNSEEN_REASON, amount, unit, how };
}

export const knownHolder = (known: Knowledge, { kind, id, name }: Holder): Holder => ({
  kind,
  ...known.target({ id, name }),
});

function knownDelay(known: Knowledge, { holder, conditions }: RecordedDelay): RecordedDelay {
  return {
    holder: knownHolder(known, holder),
    conditions: conditions.map((each) => ({
      id: '',
      secret: false,
      ...(known.condition(each) ?? { name: 'a secret condition', rule: { kind: 'manual' } }),
    })),
  };
}

export function knownBase(known: Knowledge, cast: CastBase, caster: Ref, name: string): CastBase {
  const onTargets = cast.onTargets && !known.isWithheld(cast.onTargets.label) ? cast.onTargets : null;
  return {
    caster,
    name,
    targets: cast.targets.map((target) => known.target(target)),
    effect: cast.effect,
    seconds: cast.seconds,
    alterations: inForce(cast.alterations).map((each) => knownAlteration(known, each)),
    onTargets: onTargets && { label: onTargets.label, amount: onTargets.amount, unit: onTargets.unit },
    delay: cast.delay && knownDelay(known, cast.delay),
  };
}

/** The label that a spell leaves on its targets, if it now lasts on someone whom the players know. */
function labelSeen({ onTargets, targets, delay, seconds }: CastBase): string | undefined {
  const isOnSomeone = !delay && seconds !== 0 && targets.some(({ id }) => id !== null);
  return isOnSomeone ? onTargets?.label : undefined;
}

/** The wording of casts whose figures are secret. It says only who did what, and with what outcome. */
export function briefWording(
  deeds: {
    cast: CastSummary;
    text: string;
    story: CastStory;
    dealt: Hurt[] | undefined;
    base: CastBase;
  }[],
  rows: Detail[] = [],
): Wording | null {
  const [first, ...rest] = deeds;
  if (!first) return null;
  const { caster, outcome } = first.cast;
  const dealt = deeds.flatMap((deed) => deed.dealt ?? []);
  const labels = deeds.map(({ cast, base }) => cast.outcome !== 'failure' && labelSeen(base));
  return {
    subject: caster.name,
    text: first.text,
    cameOf: joined(hurtSentences(dealt)),
    aside: rest.map(({ cast, text }) => `then ${cast.caster.name} ${text} (${cast.outcome})`).join(', '),
    verdict: { text: capital(outcome), tone: TONES[outcome] },
    details: [...rows, ...details([['On its targets', joined(labels)], ...hurtUpshot(dealt)])],
    upshot: details(hurtUpshot(dealt)),
    story: storyOfSides(deeds.map(({ story }) => story)),
    tallies: hurtTallies(dealt),
    casts: deeds.map(({ cast }) => cast),
  };
}
