import { z } from 'zod';
import { distinct, joined, list, namesOf } from '#shared/format';
import { Label } from '#shared/model/basics';
import { sum } from '../../../rules/numbers';
import { marksText } from '../characters/harm';
import { fact } from '../fact';
import { markerOf } from '../scenes/places';
import type { Wording } from '../wording';
import { doesAnything, foldHurt, healedBy, Hurt, hurtIds, Placing } from './hurt';
import { harmTold, healingWasted, hurtSentences, hurtTallies } from './wording';

/** All of them are harmed alike, or all healed. */
function describeDealt({ dealt: all, reason }: { dealt: Hurt[]; reason: string }): Wording {
  const dealt = all.filter(doesAnything);
  const [first] = dealt;
  const isHealing = dealt.some(({ amount }) => amount < 0);
  const amounts = dealt.map((hurt) => (isHealing ? healedBy(hurt) : hurt.amount));
  const isAlike = distinct(amounts).length === 1;
  const inAll = `${isAlike ? amounts[0] : sum(amounts)} Harm`;
  const harm =
    dealt.length > 1 ? `${inAll} ${isAlike ? 'each' : 'in all'}` : marksText(first?.marks ?? []) || inAll;
  return {
    subject: list(namesOf(dealt.map(({ target }) => target))),
    text: isHealing ? `${dealt.length > 1 ? 'were' : 'was'} healed of ${harm}` : `took ${harm}`,
    aside: joined([reason, ...(isAlike ? [] : hurtSentences(dealt)), ...healingWasted(all)]),
    story: { kind: 'harm', harm: harmTold(dealt), reason },
    verdict: isHealing ? null : { text: inAll, tone: 'bad' },
    tallies: hurtTallies(dealt),
  };
}

export const harmFacts = [
  fact(
    'harm.dealt',
    { dealt: z.array(Hurt).min(1), reason: Label },
    {
      kind: 'character',
      bookkeeping: ({ dealt }) => dealt.every(({ amount }) => amount < 0),
      concerns: ({ dealt }) => dealt.map(({ target }) => target.id),
      subjects: hurtIds,
      involves: hurtIds,
      replay(state, recorded) {
        const dealt = new Placing(state).again(recorded.dealt);
        if (dealt === recorded.dealt) return recorded;
        return dealt.some(doesAnything) ? { ...recorded, dealt } : null;
      },
      fold(state, { dealt, reason }, { id }) {
        for (const { target } of dealt) markerOf(state, { id: target.id ?? '', name: target.name });
        foldHurt(state, dealt, id, reason);
      },
      describe: describeDealt,
    },
  ),
];
