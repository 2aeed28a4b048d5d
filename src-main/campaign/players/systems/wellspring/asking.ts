/** A Wellspring spell as a player declares it: known Words, targets, a Size, a Time and Sources. */
import { blankWellspring, usualSize } from '#shared/drafts';
import { capital, duration, inRounds, joined, namesOf } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { WellspringDeclaration } from '#shared/model/declaration';
import { Category, type WellspringDraft } from '#shared/model/wellspring';
import { isUnnamed } from '#shared/occasion';
import { holdsWord } from '../../../../rules/wellspring/words';
import type { State } from '../../../systems';
import { prepareWellspring } from '../../../systems/wellspring/casting/quote';
import { reachOf, sourcesAtHand } from '../../../systems/wellspring/sources/reach';
import type { Moment } from '../../../table/moment';
import { sceneOf, type Character } from '../../../table/state';
import { feetText, idsOf, targetQuestion, type Asked, type Asking } from '../../asking';

const wordQuestions = ({ rules }: State, { wellspring }: Character): Asked[] =>
  Category.options.map((category) => ({
    key: category,
    label: capital(category),
    kind: 'one',
    isLarge: true,
    options: rules[`${category}s`]
      .filter((row) => holdsWord(wellspring?.words ?? [], row))
      .map(({ id, word }) => ({ id, name: word })),
  }));

function sourceQuestion(now: Moment<State>, caster: Character): Asked {
  const options = sourcesAtHand(now.state)
    .map((source) => reachOf(now.state, source, caster.id))
    .filter(({ reach, feet }) => reach > 0 || feet === null)
    .map(({ id, name, feet, reach }) => ({
      id,
      name,
      note: joined([feetText(now, feet), reach > 0 && `up to ${reach}`], ', '),
    }));
  return { key: 'sources', label: 'From', isOccasion: true, kind: 'many', options };
}

const drawsOn = (sources: Ref[] = []): WellspringDraft['draws'] =>
  sources.map(({ id }) => ({ sourceId: id, thaums: null }));

export const WELLSPRING_ASKING: Asking = {
  name: 'Wellspring',
  takesConditions: false,

  questions(now, caster) {
    const { sizes, times } = now.state.rules;
    const timeText = sceneOf(now.state).fight ? inRounds : duration;
    return [
      ...wordQuestions(now.state, caster),
      targetQuestion(now, caster),
      {
        key: 'size',
        label: 'Size',
        kind: 'one',
        options: sizes.map(({ id, name, thaums }) => ({ id, name, note: String(thaums) })),
        usualId: usualSize(now.state.rules)?.id,
      },
      {
        key: 'time',
        label: 'Time',
        kind: 'one',
        options: times.map(({ seconds, thaums }) => ({
          id: String(seconds),
          name: timeText(seconds),
          note: String(thaums),
        })),
        usualId: String(times[0]?.seconds),
      },
      sourceQuestion(now, caster),
    ];
  },

  draft: ({ state }, caster, answers): WellspringDraft => ({
    ...blankWellspring(state.rules, caster.id),
    words: namesOf(Category.options.flatMap((category) => answers[category] ?? [])).join(' '),
    targets: answers.targets ?? [],
    sizeId: answers.size?.[0]?.id ?? null,
    seconds: Number(answers.time?.[0]?.id),
    draws: drawsOn(answers.sources),
  }),

  onOccasion: (draft: WellspringDraft, { targets = [], sources }): WellspringDraft => ({
    ...draft,
    // The distance that was written in goes with the target that was.
    ...(targets.length > 0 && { targets, feet: draft.targets.every(isUnnamed) ? draft.feet : null }),
    draws: drawsOn(sources),
  }),

  answerIds: ({ words, size, seconds }: WellspringDeclaration) => ({
    ...Object.fromEntries(Category.options.map((category) => [category, idsOf(words)])),
    size: [size.id],
    time: [String(seconds)],
  }),

  priceable(now, draft: WellspringDraft) {
    const { feet, missing } = prepareWellspring(now, draft).quote;
    return {
      draft: { ...draft, words: draft.words || '…', omitted: missing, feet: feet ?? 0 },
      note: feet === null ? 'before Distance and Alterations' : 'before Alterations',
    };
  },

  dice: (now, draft: WellspringDraft) => prepareWellspring(now, draft).quote.pool.dice,
  command: (draft: WellspringDraft, dice) => ['cast.wellspring', { draft, dice, seal: null }],
};
