/** A Normality spell as a player declares it: foci, Magic Words, a belief, targets, a duration and its things. */
import { blankNormality, unnaturalEffects } from '#shared/blanks';
import { duration } from '#shared/format/time';
import { ref } from '#shared/model/basics';
import type { NormalityDraft } from '#shared/model/normality';
import { DAY, HOUR } from '#shared/time';
import { QUESTION_KEYS } from '#shared/views/phone';
import { sum } from '../../../../rules/numbers';
import { prepareNormality } from '../../../systems/normality/casting/quote';
import { magicianOf } from '../../../systems/normality/state';
import { idsOf, targetQuestion, TYPED_TIME, type Asking } from '../../asking';

const DURATIONS = [0, HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const THINGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export const NORMALITY_ASKING: Asking = {
  name: 'Normality',
  tone: 'normality',
  takesConditions: true,

  questions(state, caster) {
    const { foci, magicWords } = magicianOf(state, caster);
    const beliefs = caster.normality?.beliefs ?? [];
    const carried = [...foci.values()].filter((focus) => focus.carried);
    const known = [...magicWords.values()].filter(({ status }) => status === 'known');
    return [
      { key: 'foci', label: 'Foci', kind: 'many', isLarge: true, options: carried.map(ref) },
      {
        key: 'words',
        label: 'Magic Words',
        kind: 'many',
        isLarge: true,
        options: known.map(({ id, name, definition }) => ({ id, name, meaning: definition })),
      },
      {
        key: 'belief',
        label: 'Belief',
        kind: 'one',
        options: beliefs.map((name) => ({ id: name, name })),
        usualId: beliefs[0],
      },
      targetQuestion(state, caster),
      {
        key: QUESTION_KEYS.time,
        label: 'Lasts',
        kind: 'one',
        options: DURATIONS.map((seconds) => ({ id: String(seconds), name: duration(seconds) })),
        usualId: '0',
        typed: TYPED_TIME,
      },
      {
        key: 'things',
        label: 'Things',
        kind: 'one',
        options: THINGS.map((count) => ({ id: String(count), name: String(count) })),
        usualId: '1',
      },
    ];
  },

  draft: (_, caster, answers): NormalityDraft => ({
    ...blankNormality(caster.id, answers.belief?.[0]?.name),
    focusIds: idsOf(answers.foci),
    wordIds: idsOf(answers.words),
    seconds: Number(answers.time?.[0]?.id),
    things: unnaturalEffects(Number(answers.things?.[0]?.id)),
  }),

  onOccasion: (draft, { targets = [] }) => (targets.length > 0 ? { ...draft, targets } : draft),

  answerIds: (_, { focusIds, wordIds, belief, seconds, things }: NormalityDraft) => ({
    foci: focusIds,
    words: wordIds,
    belief: [belief],
    time: [String(seconds)],
    things: [String(sum((things ?? []).map(({ count }) => count)))],
  }),

  priceable: (_, draft) => ({ draft, lacks: [] }),
  dice: (now, draft: NormalityDraft) => prepareNormality(now, draft, false).quote.casting.dice,
  command: (draft: NormalityDraft, casting) => [
    'cast.normality',
    { sides: [{ draft, casting, normality: { by: 'app' }, seal: null }] },
  ],
};
