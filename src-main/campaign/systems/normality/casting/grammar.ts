/** Normality's part of the line: foci, Magic Words, things, a belief and countermagic. */
import { blankNormality, unnaturalEffects } from '#shared/blanks';
import { plural } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import { ref, type Ref } from '#shared/model/basics';
import type { NormalityDraft } from '#shared/model/normality';
import { sum } from '../../../../rules/numbers';
import { namesFor, quotationAt } from '../../../table/parsing/clauses';
import { stretchAt } from '../../../table/parsing/free-text';
import { EFFECT, fixed, listed, OPENING, TARGETS, TIME, type Grammar } from '../../../table/parsing/grammar';
import type { Clause, Doubt, TypedLine, Phrase } from '../../../table/parsing/typed-line';
import { meansClause } from '../../../table/parsing/means';
import { choicesOf, namedAt } from '../../../table/parsing/named';
import { Names } from '../../../table/parsing/names';
import { keywords } from '../../../table/parsing/tokens';
import { characterOf, type Character, type TableState } from '../../../table/state';
import { magicianOf, type NormalityState } from '../state';

type Means = Ref & { isWord: boolean };

const BEFORE_MEANS = keywords('the word, the magic word, word, magic word, using, with');
const BELIEVING = keywords('belief, believing, believing that, believes, because');
const DISPEL = keywords(
  'dispel, dispels, countermagic, countermagic against, countermagic on, countermagic at',
);

/** What a magician can cast with now. */
function meansOf(state: NormalityState, caster: Character): Names<Means> {
  const { foci, magicWords } = magicianOf(state, caster);
  return new Names([
    ...[...foci.values()].flatMap(({ id, name, carried }) => (carried ? { id, name, isWord: false } : [])),
    ...[...magicWords.values()].flatMap(({ id, name, status }) =>
      status === 'known' ? { id, name, isWord: true } : [],
    ),
  ]);
}

const spellNames = ({ spells }: TableState): Names<Ref> => new Names([...spells.values()].map(ref));

function means(state: NormalityState, caster: Character): Clause<NormalityDraft> {
  const names = meansOf(state, caster);
  const nameAt = (line: TypedLine, at: number): number => line.after(at, BEFORE_MEANS);
  return meansClause<Means, NormalityDraft>({
    keyword: 'with',
    tone: 'focus',
    canBeTarget: false,
    names,
    nameAt,
    named: (line, at) => namedAt(line, at, names) ?? namedAt(line, nameAt(line, at), names),
    question: 'With what? Name a focus or a Magic Word.',
    unknown: (said) => `${caster.name} has no focus or Magic Word called “${said}” at hand.`,
    clear: (draft) => Object.assign(draft, { focusIds: [], wordIds: [], supernal: null }),
    add(draft, { things }) {
      for (const { id, isWord } of things) (isWord ? draft.wordIds : draft.focusIds).push(id);
    },
  });
}

const things: Clause<NormalityDraft> = {
  read(line, at) {
    const [, count] = /^(\d{1,6}) things?$/.exec(`${line.key(at)} ${line.key(at + 1)}`) ?? [];
    if (!count || line.isPause(at + 1)) return null;
    const change = (draft: NormalityDraft): unknown => (draft.things = unnaturalEffects(Number(count)));
    return { end: at + 2, force: 'firm', gives: ['the number of things'], change };
  },
};

/** The one thing that is named after a keyword, or the question which it is. */
function oneAfter(
  line: TypedLine,
  at: number,
  start: number,
  names: Names<Ref>,
  problem: string,
): { end: number; thing?: Ref; doubts: Doubt[] } {
  const item = namedAt(line, start, names);
  if (item?.things.length === 1) return { end: item.end, thing: item.things[0], doubts: [] };
  const endsAt = (index: number): boolean => index >= (item?.end ?? start) && line.keywordAt(index) !== null;
  const stretch = stretchAt(line, at, endsAt);
  const keyword = line.said({ at, end: start });
  const meanings = (): ReturnType<typeof choicesOf> =>
    choicesOf(line, stretch, names, names.things).map((choice) => ({
      ...choice,
      text: `${keyword} ${choice.text}`,
    }));
  return { end: stretch.end, doubts: [{ ...stretch, problem, meanings }] };
}

function belief(caster: Character): Clause<NormalityDraft> {
  const names = namesFor(caster.normality?.beliefs ?? []);
  const gives = 'the belief';
  const change = (draft: NormalityDraft, text: string): unknown => (draft.belief = text);
  return {
    read(line, at) {
      const start = line.after(at, BELIEVING);
      if (start === at) return null;
      const exact = quotationAt(line, start, { gives, limit: LIMITS.name, change });
      if (exact) return exact;
      const { end, thing, doubts } = oneAfter(
        line,
        at,
        start,
        names,
        'Which belief? Put a new one in "quotes".',
      );
      if (!thing) return { end, force: 'faint', doubts };
      return { end, force: 'firm', gives: [gives], change: (draft) => change(draft, thing.name) };
    },
  };
}

/** Anyone may cast it. It has no target but the spell, no Time and no Effect of its own. */
function countermagic(state: TableState): Clause<NormalityDraft> {
  return {
    read(line, at) {
      const start = line.after(at, DISPEL);
      if (start === at) return null;
      const { end, thing, doubts } = oneAfter(
        line,
        at,
        start,
        spellNames(state),
        'Which active or waiting spell?',
      );
      const phrase: Phrase<NormalityDraft> = {
        end,
        force: 'soft',
        gives: [...OPENING, TARGETS, TIME, EFFECT],
        isForAnyone: true,
      };
      if (!thing) return { ...phrase, doubts };
      return {
        ...phrase,
        opening: [thing.id],
        marks: [{ at, end, tone: 'name' }],
        clear: (draft) => Object.assign(draft, { dispelId: thing.id, things: null, belief: '' }),
      };
    },
  };
}

export const NORMALITY_GRAMMAR: Grammar<NormalityDraft, NormalityState> = {
  isPractisedBy: ({ normality }) => normality !== null,
  blank: (_, { id, normality, npc }) => blankNormality(id, normality?.beliefs[0], npc),
  presets: ({ rules }) => rules.normalityPresets,
  unit: 'things',
  howToStart: 'Put what the spell does in "quotes".',
  opensWithEffect: true,
  clauses: (state, caster) => [things, means(state, caster), belief(caster), countermagic(state)],

  write(state, { casterId, focusIds, wordIds, things, belief, dispelId }) {
    const caster = characterOf(state, casterId);
    const names = meansOf(state, caster);
    const used = [...focusIds, ...wordIds].flatMap((id) => names.things.filter((each) => each.id === id));
    const dispelled = state.spells.get(dispelId ?? '');
    const count = things && sum(things.map(({ count }) => count));
    const isUsualCount = count === null || (count === 1 && !dispelled);
    const isUsualBelief = !!dispelled || belief.trim() === (caster.normality?.beliefs[0] ?? '');
    return {
      opening: dispelled ? listed('dispel', [{ name: spellNames(state).labelOf(dispelled) }]) : null,
      rest: [
        listed(
          'with',
          used.map((each) => ({ name: names.label(each) })),
        ),
        isUsualCount ? null : fixed(plural(count, 'thing').replaceAll(',', '')),
        isUsualBelief ? null : listed('believing', [{ name: belief.trim() }]),
      ],
    };
  },
};
