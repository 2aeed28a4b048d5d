/** Normality's part of the line: foci, Magic Words and things. */
import { blankNormality } from '#shared/drafts';
import { list, namesOf, plural } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { NormalityDraft } from '#shared/model/normality';
import { sum } from '../../../../rules/numbers';
import { listOf } from '../../../table/line/clauses';
import type { Grammar } from '../../../table/line/grammar';
import type { Clause } from '../../../table/line/line';
import { characterOf, type Character } from '../../../table/state';
import { magicianOf, type NormalityState } from '../state';

/** What a magician can cast with now. */
function meansOf(state: NormalityState, caster: Character): (Ref & { isWord: boolean })[] {
  const { foci, magicWords } = magicianOf(state, caster);
  return [
    ...[...foci.values()].flatMap(({ id, name, carried }) => (carried ? { id, name, isWord: false } : [])),
    ...[...magicWords.values()].flatMap(({ id, name, status }) =>
      status === 'known' ? { id, name, isWord: true } : [],
    ),
  ];
}

const things: Clause<NormalityDraft> = {
  read(line, at) {
    if (!/^\d{1,6} things?$/.test(`${line.key(at)} ${line.key(at + 1)}`)) return null;
    const count = Number(line.key(at));
    return {
      length: 2,
      gives: 'the number of things',
      change: (draft) => (draft.things = [{ label: 'Unnatural effect', count }]),
    };
  },
};

export const NORMALITY_GRAMMAR: Grammar<NormalityDraft, NormalityState> = {
  isPractisedBy: ({ normality }) => normality !== null,
  blank: (_, { id, normality }) => blankNormality(id, normality?.beliefs[0]),
  presets: ({ rules }) => rules.normalityPresets,
  unit: 'things',
  howToStart: 'Put what the spell does in "quotes".',
  opening: () => null,

  clauses: (state, caster) => [
    things,
    listOf({
      keyword: 'with',
      gives: '“with”',
      tone: 'source',
      things: meansOf(state, caster),
      unknown: (said) => `${caster.name} has no focus or Magic Word called “${said}” at hand.`,
      change(draft, items) {
        const named = items.flatMap(({ thing }) => thing ?? []);
        draft.focusIds = named.flatMap(({ id, isWord }) => (isWord ? [] : id));
        draft.wordIds = named.flatMap(({ id, isWord }) => (isWord ? id : []));
        draft.supernal = null;
      },
    }),
  ],

  aim(draft) {
    draft.uncountedIds = [];
  },

  write(state, { casterId, focusIds, wordIds, things }) {
    const usedIds = [...focusIds, ...wordIds];
    const used = meansOf(state, characterOf(state, casterId)).filter(({ id }) => usedIds.includes(id));
    const count = things && sum(things.map(({ count }) => count));
    return {
      opening: '',
      rest: [
        used.length > 0 ? `with ${list(namesOf(used))}` : '',
        count === null ? '' : plural(count, 'thing'),
      ],
    };
  },
};
