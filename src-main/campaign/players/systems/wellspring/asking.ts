/** A Wellspring spell as a player declares it: known Words, targets, a Size, a Time and Sources. */
import { blankWellspring, usualSize } from '#shared/blanks';
import { capital, distinct, namesOf, thaums } from '#shared/format/text';
import { duration, inRounds } from '#shared/format/time';
import { Category, type WellspringDraft } from '#shared/model/wellspring';
import { isUnnamed } from '#shared/unnamed-target';
import { readDistance } from '#shared/quantities';
import { ROUND } from '#shared/time';
import { QUESTION_KEYS } from '#shared/views/phone';
import { price, sizeOf } from '../../../../rules/wellspring/cost';
import { holdsWord, readWords } from '../../../../rules/wellspring/words';
import { prepareWellspring } from '../../../systems/wellspring/casting/quote';
import { burning, reachOf, sourcesAtHand } from '../../../systems/wellspring/sources/reach';
import { sceneOf, type Character } from '../../../table/state';
import { feetText, idsOf, targetQuestion, TYPED_TIME, type SystemQuestion, type Asking } from '../../asking';
import type { PlayersState } from '../../moment';

/** The choices of Time that a fight adds to those of the rules. */
const ROUNDS = [ROUND, 2 * ROUND, 3 * ROUND];

const wordQuestions = ({ rules }: PlayersState, { wellspring }: Character): SystemQuestion[] =>
  Category.options.map((category) => ({
    key: category,
    label: capital(category),
    kind: 'one',
    isLarge: true,
    options: rules[`${category}s`]
      .filter((row) => holdsWord(wellspring?.words ?? [], row))
      .map(({ id, word, meaning }) => ({ id, name: word, meaning })),
  }));

const DISTANCE = { key: QUESTION_KEYS.feet, label: 'Distance' };

const distanceQuestion = ({ units }: PlayersState): SystemQuestion => ({
  ...DISTANCE,
  kind: 'one',
  isOccasion: true,
  options: [],
  typed: { hint: `how far, in ${units}`, read: (name) => ({ id: String(readDistance(name, units)), name }) },
});

function timeQuestion(state: PlayersState): SystemQuestion {
  const { rules } = state;
  const rounds = sceneOf(state).fight ? ROUNDS : [];
  const times = distinct([...rules.times.map(({ seconds }) => seconds), ...rounds]).sort((a, b) => a - b);
  const options = times.map((seconds) => ({
    id: String(seconds),
    name: rounds.includes(seconds) ? inRounds(seconds) : duration(seconds),
    note: String(price(rules, { sizeId: null, feet: 0, seconds, alterations: [] }).time ?? ''),
  }));
  const usualId = String(rules.times[0]?.seconds);
  return { key: QUESTION_KEYS.time, label: 'Time', kind: 'one', options, usualId, typed: TYPED_TIME };
}

function sourceQuestion(state: PlayersState, caster: Character): SystemQuestion {
  const options = sourcesAtHand(state).map((source) => {
    const { id, name, feet, reach } = reachOf(state, source, caster.id);
    const held = burning(source);
    const note = feetText(state, feet);
    if (held === 0) return { id, name, note, meaning: source.out ? 'out' : 'spent', most: 0 };
    // A Source at an unknown distance can still be chosen, as the Director can give the distance.
    if (feet === null && reach === 0) return { id, name, meaning: `holds ${thaums(held)}`, most: held };
    const gives = reach > 0 ? `gives up to ${reach}` : 'too few to reach you';
    return { id, name, note, meaning: `holds ${thaums(held)}, ${gives}`, most: reach };
  });
  options.sort((a, b) => Number(b.most > 0) - Number(a.most > 0));
  return { key: QUESTION_KEYS.sources, label: 'From', isOccasion: true, kind: 'many', options };
}

export const WELLSPRING_ASKING: Asking = {
  name: 'Wellspring',
  tone: 'well',
  takesConditions: false,

  questions: (state, caster) => [
    ...wordQuestions(state, caster),
    targetQuestion(state, caster),
    distanceQuestion(state),
    {
      key: 'size',
      label: 'Size',
      kind: 'one',
      options: state.rules.sizes.map(({ id, name, thaums }) => ({ id, name, note: String(thaums) })),
      usualId: usualSize(state.rules)?.id,
    },
    timeQuestion(state),
    sourceQuestion(state, caster),
  ],

  draft: ({ rules }, caster, answers): WellspringDraft => ({
    ...blankWellspring(rules, caster.id),
    words: namesOf(Category.options.flatMap((category) => answers[category] ?? [])).join(' '),
    sizeId: answers.size?.[0]?.id ?? null,
    seconds: Number(answers.time?.[0]?.id),
  }),

  onOccasion: (draft: WellspringDraft, { targets = [], feet = [], sources = [] }): WellspringDraft => ({
    ...draft,
    // A page's distance belongs to the page's target, so it is dropped when another target is chosen.
    ...(targets.length > 0 && { targets, feet: draft.targets.every(isUnnamed) ? draft.feet : null }),
    ...(feet[0] && { feet: Number(feet[0].id) }),
    draws: sources.flatMap(({ id, amount = null }) => (id ? { sourceId: id, thaums: amount } : [])),
  }),

  answerIds({ rules }, { words, sizeId, seconds }: WellspringDraft) {
    const spoken = idsOf(readWords(rules, words).spoken);
    return {
      ...Object.fromEntries(Category.options.map((category) => [category, spoken])),
      size: [sizeOf(rules, sizeId).id],
      time: [String(seconds)],
    };
  },

  priceable(now, draft: WellspringDraft) {
    const { feet, missing } = prepareWellspring(now, draft).quote;
    return {
      draft: { ...draft, words: draft.words || '…', omitted: missing, feet: feet ?? 0 },
      lacks: feet === null ? [DISTANCE] : [],
    };
  },

  dice: (now, draft: WellspringDraft) => prepareWellspring(now, draft).quote.pool.dice,
  command: (draft: WellspringDraft, dice) => ['cast.wellspring', { draft, dice, seal: null }],
};
