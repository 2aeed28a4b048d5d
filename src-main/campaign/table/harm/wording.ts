/** Harm and healing in words. */
import { HARM_LEVELS } from '#shared/format/spell';
import { capital, joined, list } from '#shared/format/text';
import type { Target } from '#shared/model/spell';
import { CRITICAL } from '../../../rules/harm';
import { HARM_TAKEN, marksText } from '../characters/harm';
import type { HarmTold } from '../story';
import { namesByTotal } from '../totals';
import type { Tally } from '../wording';
import type { Hurt } from '../dealt';
import { doesAnything, healedBy } from './hurt';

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

export const harmTold = (dealt: Hurt[] = []): HarmTold[] =>
  dealt
    .filter(doesAnything)
    .map((hurt) => ({ target: hurt.target, amount: hurt.amount > 0 ? hurt.amount : -healedBy(hurt) }));

/** Someone's Harm and their healing are added up apart. */
const harmByAmount = (all: HarmTold[]): { names: string[]; amount: number }[] =>
  namesByTotal(
    all.map(({ target, amount }) => ({
      key: `${amount > 0} ${target.id ?? target.name}`,
      name: target.name || 'The target',
      amount,
    })),
  );

/** Such as "Bandit and Thug took 2 Harm each". */
export const harmSentences = (all: HarmTold[]): string[] =>
  harmByAmount(all).map(({ names, amount }) => {
    const isMany = names.length > 1;
    const verb = amount > 0 ? 'took' : `${isMany ? 'were' : 'was'} healed of`;
    return joined([list(names), verb, `${Math.abs(amount)} Harm`, isMany && 'each'], ' ');
  });

export const hurtSentences = (dealt: Hurt[] = []): string[] => harmSentences(harmTold(dealt));

/** Such as "dealt 2 Harm to Tobin, and 1 Harm to Mira". */
export const harmDeed = (all: HarmTold[]): string =>
  harmByAmount(all)
    .map(({ names, amount }, index, totals) => {
      const harm = joined([`${Math.abs(amount)} Harm`, names.length > 1 && 'each'], ' ');
      if (amount <= 0) return `healed ${list(names)} of ${harm}`;
      const followsHarm = (totals[index - 1]?.amount ?? 0) > 0;
      return joined([!followsHarm && 'dealt', `${harm} to ${list(names)}`], ' ');
    })
    .join(', and ');

/** The rows of an entry's working. A cast gives its `targets`, and a lone one goes unnamed. */
export const hurtRows = (targets: Target[] | null, dealt: Hurt[] = []): [string, string][] =>
  dealt.map((hurt) => {
    const { target, amount, kind, marks } = hurt;
    const isOnlyTarget = !!targets && targets.length < 2 && target.id === (targets[0]?.id ?? null);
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
