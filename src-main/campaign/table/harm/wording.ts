/** Harm and healing in words. */
import { capital, HARM_LEVELS, joined, list } from '#shared/format';
import type { Target } from '#shared/model/spell';
import { CRITICAL } from '../../../rules/harm';
import { HARM_TAKEN, marksText } from '../characters/harm';
import type { HarmTold } from '../story';
import type { Tally } from '../wording';
import { doesAnything, healedBy, type Hurt } from './hurt';

/** Why healing did nothing, or less than it might have. */
export const healingWasted = (dealt: Hurt[] = []): string[] =>
  dealt.flatMap((hurt) => {
    const { target, amount, tooSevere } = hurt;
    if (!tooSevere) return amount < 0 && !doesAnything(hurt) ? `${target.name} had no Harm to heal` : [];
    const mark = `${HARM_LEVELS[tooSevere - 1]} ${tooSevere === CRITICAL ? 'Injury' : 'Harm'}`;
    const spare = -amount - healedBy(hurt);
    const healing = doesAnything(hurt) ? `The other ${spare}` : `Healing ${spare}`;
    return `${healing} is too little for ${target.name}’s ${mark}, which takes ${tooSevere}`;
  });

/** Such as "Bandit took 2 Harm". */
export const hurtSentences = (dealt: Hurt[] = []): string[] =>
  dealt.filter(doesAnything).map((hurt) => {
    const name = hurt.target.name || 'The target';
    return hurt.amount > 0
      ? `${name} took ${hurt.amount} Harm`
      : `${name} was healed of ${healedBy(hurt)} Harm`;
  });

export const harmTold = (dealt: Hurt[] = []): HarmTold[] =>
  dealt
    .filter(doesAnything)
    .map((hurt) => ({ target: hurt.target, amount: hurt.amount > 0 ? hurt.amount : -healedBy(hurt) }));

/** The rows of a cast's working. */
export const hurtRows = (targets: Target[], dealt: Hurt[] = []): [string, string][] =>
  dealt.map((hurt) => {
    const { target, amount, kind, marks } = hurt;
    const isOnlyTarget = targets.length < 2 && target.id === (targets[0]?.id ?? null);
    const whom = isOnlyTarget ? 'the target' : target.name;
    return amount > 0
      ? [`Harm to ${whom}`, joined([`${amount} ${capital(kind)}`, marksText(marks)], ': ')]
      : [
          `Healing of ${whom}`,
          joined(
            [joined([`${healedBy(hurt)} Harm`, marksText(marks)], ': '), ...healingWasted([hurt])],
            '. ',
          ),
        ];
  });

/** In few enough words for the players' screen. */
export const hurtUpshot = (dealt: Hurt[] = []): [string, string][] => [
  [
    'Harm dealt',
    list(
      dealt.flatMap(({ target, amount, kind }) =>
        amount > 0 ? joined([`${amount} ${capital(kind)}`, target.name], ' to ') : [],
      ),
    ),
  ],
  [
    'Healed',
    list(
      dealt.flatMap((hurt) =>
        healedBy(hurt) > 0 ? joined([`${healedBy(hurt)} Harm`, hurt.target.name], ' of ') : [],
      ),
    ),
  ],
];

export const hurtTallies = (dealt: Hurt[] = []): Tally[] =>
  dealt.map(({ target, amount }) => ({
    kind: HARM_TAKEN,
    id: target.id ?? target.name,
    name: target.name || 'Unnamed targets',
    amount: Math.max(0, amount),
  }));
