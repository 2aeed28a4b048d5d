/** A spell's Words in the line. */
import { comparable, distinct } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import type { Ref } from '#shared/model/basics';
import { Category, type WellspringDraft, type WellspringRules } from '#shared/model/wellspring';
import { spellings } from '#shared/words';
import { MOVING_ACTS } from '../../../../rules/wellspring/advice';
import { readWords } from '../../../../rules/wellspring/words';
import { quotationAt } from '../../../table/parsing/clauses';
import { OPENING } from '../../../table/parsing/grammar';
import type { Clause, TypedLine, Phrase, Suggestion } from '../../../table/parsing/typed-line';
import { ARTICLES, Names } from '../../../table/parsing/names';
import { LIKELY } from '../../../table/parsing/nearness';
import { keywords } from '../../../table/parsing/tokens';

/** One way to spell a Word. */
interface Spelling extends Ref {
  word: string;
  category: Category;
  meaning: string;
}

const LABEL = keywords('words, word');
const BETWEEN_WORDS = keywords('and, of, a, an, the, some');

const rank = ({ category }: Pick<Spelling, 'category'>): number => Category.options.indexOf(category);

function spellingsOf(rules: WellspringRules): Spelling[] {
  const listed = Category.options.flatMap((category) =>
    rules[`${category}s`].flatMap((row) =>
      spellings(row).map((name): Spelling => ({
        id: row.id,
        name,
        word: row.word,
        category,
        meaning: row.meaning,
      })),
    ),
  );
  // These are read, so that the panel can give its advice on them.
  const moving = MOVING_ACTS.map((name): Spelling => ({
    id: name,
    name,
    word: name,
    category: 'act',
    meaning: '',
  }));
  const all = [...listed, ...moving];
  return all.filter(
    ({ name }, index) => all.findIndex((each) => comparable(each.name) === comparable(name)) === index,
  );
}

/** An Act may also be said as a verb: "Mira conjures". */
function wordAt(line: TypedLine, at: number, names: Names<Spelling>): { word: Spelling; end: number } | null {
  const { length, found } = names.wholeAt(line.tokens, at);
  if (found[0]) return { word: found[0], end: at + length };
  const token = line.tokens[at];
  if (!token?.key.endsWith('s')) return null;
  const [verb] = names.wholeAt([{ ...token, key: token.key.replace(/ies$/, 'ys').slice(0, -1) }], 0).found;
  return verb?.category === 'act' ? { word: verb, end: at + 1 } : null;
}

function wordsAt(line: TypedLine, start: number, names: Names<Spelling>): { words: Spelling[]; end: number } {
  const words: Spelling[] = [];
  let end = start;
  let isPhrased = false;
  for (;;) {
    const at = words.length === 0 ? end : line.afterAll(end, BETWEEN_WORDS);
    const next = wordAt(line, at, names);
    // A longer name wins, as in "rend stone golem", unless it is all Words, as a token called Stone wall is.
    if (!next || (line.afterName(at) > next.end && !wordAt(line, next.end, names))) break;
    // A second Word of one kind may be a Size, or begin a target: "conjure heat orb, the wall".
    const isSecond = words.some(({ category }) => category === next.word.category);
    if (isSecond && (line.isPause(end) || ARTICLES.has(line.key(at - 1)) || isOtherKeyword(line, at))) break;
    isPhrased ||= line.key(end) === 'of';
    words.push(next.word);
    end = next.end;
  }
  // "Conjure an orb of heat" is Conjure Heat Orb.
  return { words: isPhrased ? words.toSorted((one, other) => rank(one) - rank(other)) : words, end };
}

function isOtherKeyword(line: TypedLine, at: number): boolean {
  const phrase = line.keywordAt(at);
  return phrase !== null && !phrase.opening;
}

/** Words that were said apart, with a slip or a target between them, are put in their order. */
function addWords(rules: WellspringRules, draft: WellspringDraft, words: Spelling[]): void {
  const earlier = draft.words
    .split(' ')
    .filter(Boolean)
    .map((word) => ({ word, category: readWords(rules, word).words[0]?.category ?? 'act' }));
  const all =
    earlier.length === 0 ? words : [...earlier, ...words].sort((one, other) => rank(one) - rank(other));
  draft.words = all.map(({ word }) => word).join(' ');
}

export function wordsClause(rules: WellspringRules, known: Ref[]): Clause<WellspringDraft> {
  const names = new Names(spellingsOf(rules));

  /** Words in quotation marks are taken as they are, in a list or not. */
  function exactly(line: TypedLine, at: number): Phrase<WellspringDraft> | null {
    const change = (draft: WellspringDraft, text: string): unknown =>
      (draft.words = readWords(rules, text).text);
    const phrase = quotationAt(line, at, { gives: 'the Words', limit: LIMITS.name, change });
    const opening = readWords(rules, line.quotation(at) ?? '').spoken.map(({ id, name }) => id ?? name);
    return phrase && { ...phrase, gives: OPENING, opening, marks: [{ at, end: at + 1, tone: 'name' }] };
  }

  return {
    read(line, at) {
      const start = line.after(at, LABEL);
      const exact = start > at && exactly(line, start);
      if (exact) return exact;
      const { words, end } = wordsAt(line, start, names);
      if (words.length === 0) return null;
      if (words.map(({ word }) => word).join(' ').length > LIMITS.name)
        return {
          end,
          force: 'soft',
          doubts: [{ at, end, problem: `The Words can have ${LIMITS.name} letters at most.` }],
        };
      const hasAct = words.some(({ category }) => category === 'act');
      return {
        end,
        // Without an Act they are everyday words, as in "the stone wall".
        force: !hasAct ? 'faint' : words.length > 1 ? 'firm' : 'soft',
        gives: distinct(words.map((word) => OPENING[rank(word)] ?? '')),
        opening: words.map(({ id }) => id),
        marks: [{ at: start, end, tone: 'name' }],
        change: (draft) => addWords(rules, draft, words),
      };
    },

    /** The kind that is due next comes first, and of that the caster's own Words. */
    suggest(typed, before) {
      const { missing, spoken } = readWords(rules, before);
      const near = names.near(typed);
      // After "conjure", an unknown word is most likely a Material by another name.
      const isAmongWords = !!spoken.at(-1)?.id && near.length === 0 && typed.keys.length === 1;
      const due = names.things.filter(({ name, word, category }) => category === missing[0] && name === word);
      const candidates = isAmongWords ? due.map((thing) => ({ thing, score: LIKELY })) : near;
      return candidates
        .filter(({ thing }) => !MOVING_ACTS.includes(thing.id))
        .map(({ thing: { id, name, word, category, meaning }, score }): Suggestion => {
          const leanings = [category === missing[0], known.some((each) => each.id === id), name === word];
          const lean = leanings.filter(Boolean).length / 10;
          return {
            kind: 'word',
            score: score + lean,
            label: name,
            text: name,
            hint: name === word ? meaning : word,
          };
        });
    },
  };
}
