import { z } from 'zod';
import { distinct, joined, list, namesOf } from '#shared/format/text';
import { Label, Ref } from '#shared/model/basics';
import { sum } from '../../../rules/numbers';
import { marksText } from '../characters/harm';
import { fact } from '../fact';
import { markerOf } from '../scenes/places';
import { details, type Wording } from '../wording';
import { Hurt } from '../dealt';
import { doesAnything, foldHurt, healedBy, hurtIds, Placing } from './hurt';
import { harmDeed, harmTold, healingWasted, hurtRows, hurtSentences, hurtTallies } from './wording';

/** `by` is whoever dealt it with their own hand. */
const Dealt = z.strictObject({ dealt: z.array(Hurt).min(1), reason: Label, by: Ref.optional() });

/** All of them are harmed, or all healed. */
function describeDealt({ dealt: all, reason, by }: z.infer<typeof Dealt>): Wording {
  const dealt = all.filter(doesAnything);
  const [first] = dealt;
  const isHealing = dealt.some(({ amount }) => amount < 0);
  const amounts = dealt.map((hurt) => (isHealing ? healedBy(hurt) : hurt.amount));
  const isAlike = distinct(amounts).length === 1;
  const inAll = `${isAlike ? amounts[0] : sum(amounts)} Harm`;
  const harm =
    dealt.length > 1 ? `${inAll} ${isAlike ? 'each' : 'in all'}` : marksText(first?.marks ?? []) || inAll;
  const common: Partial<Wording> = {
    story: { kind: 'harm', harm: harmTold(dealt), reason, by },
    verdict: isHealing ? null : { text: inAll, tone: 'bad' },
    tallies: hurtTallies(dealt),
  };
  if (by) {
    const aside = joined([reason, ...healingWasted(all)]);
    const rows = details(hurtRows(null, dealt));
    return { ...common, subject: by.name, text: harmDeed(harmTold(dealt)), aside, details: rows };
  }
  return {
    ...common,
    subject: list(namesOf(dealt.map(({ target }) => target))),
    text: isHealing ? `${dealt.length > 1 ? 'were' : 'was'} healed of ${harm}` : `took ${harm}`,
    aside: joined([reason, ...(isAlike ? [] : hurtSentences(dealt)), ...healingWasted(all)]),
  };
}

const partiesTo = (blow: z.infer<typeof Dealt>): string[] => [
  ...(blow.by ? [blow.by.id] : []),
  ...hurtIds(blow),
];

export const harmFacts = [
  fact('harm.dealt', Dealt.shape, {
    kind: 'character',
    bookkeeping: ({ dealt }) => dealt.every(({ amount }) => amount < 0),
    concerns: partiesTo,
    subjects: (blow) => (blow.by ? [blow.by.id] : hurtIds(blow)),
    involves: partiesTo,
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
  }),
];
