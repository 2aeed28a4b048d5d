/** Cuts a line into its phrases. What is no phrase, or is said twice, becomes a doubt. */
import { capital } from '#shared/format/text';
import type { Meaning } from '#shared/views/line';
import { stretchAt } from '../table/parsing/free-text';
import { EFFECT, OPENING, TARGETS, type Grammar } from '../table/parsing/grammar';
import type { Doubt, TypedLine, Phrase, Stretch, Suggestion } from '../table/parsing/typed-line';
import { ARTICLES } from '../table/parsing/names';
import { LIKELY } from '../table/parsing/nearness';
import { isQuotation, quoted } from '../table/parsing/tokens';
import type { Targets } from './targets';

export type Placed = Phrase & { at: number; isUnknown?: boolean };

/** A line, with what is needed to read it for one caster in one system. */
export interface LineContext {
  line: TypedLine;
  grammar: Grammar;
  targets: Targets;
  /** The casters that the line's first words may have been meant for. */
  casters(stretch: Stretch): Suggestion[];
}

const LATER_ADVICE = 'Say at whom, for how long, or an Effect in "quotes".';

/** The choice to take unknown words as the Effect, from any article before them up to the next firm phrase. */
function asEffect(line: TypedLine, at: number): Meaning {
  const start = ARTICLES.has(line.key(at - 1)) && !line.isPause(at) ? at - 1 : at;
  const stretch = stretchAt(line, start, (index) => index > at && line.phraseAt(index)?.force === 'firm');
  const said = line.said(stretch);
  return line.meaning(stretch, { label: `The Effect is “${said}”`, text: quoted(said) });
}

/**
 * The doubt about words that are no phrase. `isOpened` says that the line has named its spell already, and
 * `wantsWords` that the spell still lacks a Word.
 */
function unknownAt(
  { line, grammar, casters }: LineContext,
  at: number,
  isOpened: boolean,
  wantsWords: boolean,
): Placed {
  const stretch = stretchAt(line, at, (index) => (line.phraseAt(index)?.force ?? 'filler') !== 'filler');
  const firstWord = { at, end: at + 1 };

  function near(words: Stretch): Meaning[] {
    const all = [...(at === 0 ? casters(words) : []), ...line.suggest(words)].filter(
      ({ kind }) => (kind !== 'spell' || !isOpened) && (kind !== 'word' || wantsWords),
    );
    // Until the spell is named, a word is likeliest to be its name or its caster's. Then a keyword wins a tie.
    const opens = ({ kind }: Suggestion): boolean => kind === 'spell' || kind === 'word' || kind === 'caster';
    const rank = (each: Suggestion): number =>
      each.score + (!isOpened && opens(each) ? LIKELY : 0) + (each.kind === 'keyword' ? 0.05 : 0);
    const likely = all.filter(({ score }) => score > LIKELY).sort((one, other) => rank(other) - rank(one));
    return likely.map((suggestion) => line.meaning(words, suggestion));
  }

  function meanings(): Meaning[] {
    const whole = near(stretch);
    const first = near(firstWord);
    // In "firebal skeleton 1" the slip is in the first word, and the rest is only what comes after it.
    const isFirstAlone = first.length > 0 && !first.some(({ label }) => label === whole[0]?.label);
    const words = isFirstAlone ? first : whole;
    const effect =
      line.tokens.some(isQuotation) || line.tokens[at]?.kind !== 'word' ? [] : [asEffect(line, at)];
    const isProse = grammar.opensWithEffect && !isOpened && whole.length === 0;
    return [...(isProse ? [...effect, ...words] : [...words, ...effect]), line.leaveOut(stretch)];
  }

  const problem = `“${line.said(stretch)}” is not understood. ${isOpened ? LATER_ADVICE : grammar.howToStart}`;
  return { ...stretch, force: 'soft', isUnknown: true, doubts: [{ ...stretch, problem, meanings }] };
}

const saidTwice = (line: TypedLine, stretch: Stretch, what: string): Doubt => ({
  at: stretch.at,
  end: stretch.end,
  problem: `${capital(what)} is said twice.`,
  meanings: () => [line.leaveOut(stretch)],
});

/** What a phrase sets that an earlier phrase has set already, such as "the Size". */
function repeatedIn(line: TypedLine, phrase: Placed, earlier: Placed[]): string | undefined {
  const goesOn = phrase.isList && (line.isPause(phrase.at) || line.key(phrase.at - 1) === 'and');
  const given = earlier.flatMap(({ gives = [], isList }) => (goesOn && isList ? [] : gives));
  const repeated = phrase.gives?.filter((each) => given.includes(each)) ?? [];
  return repeated.length > 0 && phrase.opening ? 'the spell' : repeated[0];
}

/** A list that names one thing twice most likely meant another. */
function repeatedNames(line: TypedLine, phrases: Placed[]): Doubt[] {
  const seen = new Set<string>();
  return phrases
    .flatMap(({ marks = [] }) => marks)
    .flatMap((mark) => {
      const again = mark.things?.find(({ id }) => seen.has(`${mark.tone} ${id}`));
      for (const { id } of mark.things ?? []) seen.add(`${mark.tone} ${id}`);
      return again ? saidTwice(line, mark, again.name) : [];
    });
}

export function phrasesOf(context: LineContext, start: number): { phrases: Placed[]; doubts: Doubt[] } {
  const { line } = context;
  const phrases: Placed[] = [];
  const has = (what: string): boolean => phrases.some(({ gives }) => gives?.includes(what));
  for (let at = start; at < line.tokens.length;) {
    const isOpened = has(EFFECT) || phrases.some(({ opening }) => opening);
    const keyword = line.keywordAt(at);
    const soFar = { isOpened, isJustOpened: !!phrases.at(-1)?.opening, hasTargets: has(TARGETS) };
    const bare = line.bareAt(at, soFar);
    // The longest name wins over a keyword.
    const isBare = bare && (!keyword || (bare.marks?.[0]?.end ?? at) > keyword.end);
    const phrase: Placed = {
      at,
      ...(isBare ? bare : (line.phraseAt(at) ?? unknownAt(context, at, isOpened, !OPENING.every(has)))),
    };
    const repeated = repeatedIn(line, phrase, phrases);
    const { end, force } = phrase;
    phrases.push(repeated ? { at, end, force, doubts: [saidTwice(line, phrase, repeated)] } : phrase);
    at = end;
  }
  const doubts = [...phrases.flatMap(({ doubts = [] }) => doubts), ...repeatedNames(line, phrases)];
  return { phrases, doubts: doubts.sort((one, other) => one.at - other.at) };
}
