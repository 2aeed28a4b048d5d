/** Reads a spell that is said in one line. docs/saying.md has the grammar. */
import { distinct } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import type { System } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import { AT_WHOM, wantsTarget } from '#shared/unnamed-target';
import { refuse } from '#shared/result';
import type { LinePart, LineReading } from '#shared/views/line';
import type { CampaignMoment } from '../fold/campaign-ledger';
import { SYSTEMS } from '../systems';
import { EFFECT } from '../table/parsing/grammar';
import { TypedLine, type Clause, type Doubt, type Mark } from '../table/parsing/typed-line';
import { ARTICLES, Names } from '../table/parsing/names';
import { tokensOf, type Token } from '../table/parsing/tokens';
import { activeCharacters, characterOf, type Character } from '../table/state';
import { alterationClauses } from './alterations';
import { casterAt, castersNear, type NamedCaster } from './caster';
import { effect, filler, secrecy, time } from './common';
import { harm } from './harm';
import { unsayable } from './unsayable';
import { pageClauses } from './pages';
import { phrasesOf, type Placed, type LineContext } from './phrases';
import { targetNames, targetsClause } from './targets';

const MOST_MEANINGS = 6;

type Speaker = Pick<SpellDraft, 'casterId' | 'system'>;

/** The line as it reads in one system. */
interface Attempt extends LineContext {
  system: System;
  phrases: Placed[];
  doubts: Doubt[];
}

/** All that one caster can say in one system. */
type Vocabulary = Pick<LineContext, 'targets'> & { clauses: Clause[] };

interface Best {
  found: Attempt;
  hasMagic: boolean;
}

const namesSpell = ({ opening, gives }: Placed): boolean => !!opening || !!gives?.includes(EFFECT);

const wordsInDoubt = ({ doubts }: Attempt): number => doubts.reduce((sum, { at, end }) => sum + end - at, 0);

/** Cuts a list of meanings short. The last is the way out, such as "Something else", so it always stays. */
const shortlist = <T>(all: T[]): T[] =>
  all.length > MOST_MEANINGS ? [...all.slice(0, MOST_MEANINGS - 1), ...all.slice(-1)] : all;

/**
 * The parts of a line to highlight. Meanings are slow to find, so only two doubts get them: the first, and
 * the last, which may be the word being typed.
 */
function partsOf(line: TypedLine, marks: Mark[], doubts: Doubt[]): LinePart[] {
  const isClear = (mark: Mark): boolean => doubts.every(({ at, end }) => end <= mark.at || at >= mark.end);
  const stops = doubts.map((doubt, index): LinePart => {
    const { problem, isQuestion, unread = line.said(doubt) } = doubt;
    const isAsked = index === 0 || index === doubts.length - 1;
    return {
      ...line.letters(doubt),
      tone: isQuestion ? 'question' : 'mistake',
      problem,
      meanings: isAsked ? shortlist(distinct(doubt.meanings?.() ?? [], ({ label }) => label)) : [],
      unread: isQuestion ? '' : unread,
    };
  });
  const names = marks.filter(isClear).map(({ at, end, tone }): LinePart => {
    const hasArticle = ARTICLES.has(line.key(at)) && end > at + 1;
    return { ...line.letters({ at: hasArticle ? at + 1 : at, end }), tone };
  });
  return [...names, ...stops].sort((one, other) => one.from - other.from);
}

function isOpeningInDoubt(all: Placed[]): boolean {
  const phrases = all.filter(({ force }) => force !== 'filler');
  const last = phrases.findLastIndex(({ opening }) => opening);
  const hasEffect = phrases.some(({ gives, doubts }) => gives?.includes(EFFECT) && !doubts);
  if (last < 0) return !hasEffect && phrases.some(({ doubts }) => doubts?.length);
  return phrases.slice(0, last + 2).some(({ isUnknown }) => isUnknown);
}

/** Reads any number of lines at one moment, with the names that they need looked up once. */
class LineReader {
  readonly targets: ReturnType<typeof targetNames>;
  private readonly casters: Names<Character>;
  private readonly vocabularies = new Map<string, Vocabulary>();

  constructor(private readonly now: CampaignMoment) {
    this.targets = targetNames(now.state);
    this.casters = new Names(activeCharacters(now.state));
  }

  read(speaker: Speaker, text: string): LineReading {
    const { state } = this.now;
    const tokens = tokensOf(text);
    if (tokens.length > LIMITS.lineWords)
      refuse(`A line can have ${LIMITS.lineWords} words outside quotation marks.`);
    const present = characterOf(state, speaker.casterId);
    const { named, caster, found, hasMagic } = this.whoseSpell(present, speaker.system, text, tokens);
    const { line, phrases, system, targets } = found;

    const draft =
      phrases.find(({ spell }) => spell)?.spell?.() ?? SYSTEMS[system].grammar.blank(state, caster);
    for (const phrase of phrases) phrase.clear?.(draft);
    for (const phrase of phrases) phrase.change?.(draft);

    const doubts = [...found.doubts];
    if (named && (named.doubt || !hasMagic)) {
      draft.casterId = present.id;
      const doubt = named.doubt ?? { ...named, problem: `${caster.name} has no magic.` };
      // The word "caster" is added, as the name alone would be read as a target later in a line.
      doubts.unshift({ ...doubt, unread: `caster ${line.said(named)}` });
    }
    if (doubts.length === 0 && wantsTarget(draft)) {
      const end = tokens.length;
      doubts.push({
        at: end,
        end,
        problem: AT_WHOM,
        isQuestion: true,
        meanings: () => targets.answers(line),
      });
    }
    const marks = phrases.flatMap(({ marks = [] }) => marks);
    const said = phrases.find(({ secrecy }) => secrecy !== undefined);
    const others = tokens.filter((_, index) => !said || index < said.at || index >= said.end);
    return {
      text,
      draft,
      parts: partsOf(line, named ? [{ ...named, tone: 'name' }, ...marks] : marks, doubts),
      opening: phrases.flatMap(({ opening = [] }) => opening),
      isOpeningInDoubt: !!named?.doubt || isOpeningInDoubt(phrases),
      secrecy: said?.secrecy ?? null,
      besidesSecrecy: others.map((token) => token.key || token.text).join(' '),
    };
  }

  /** "Tobin evokes light" is Tobin's spell, but "Tobin falls asleep" is not. */
  private whoseSpell(
    present: Character,
    usual: System,
    text: string,
    tokens: Token[],
  ): Best & { named: NamedCaster | null; caster: Character } {
    const named = casterAt(this.contextFor(present, usual, text, tokens).line, this.casters);
    const caster = named?.caster ?? present;
    const best = this.bestAttempt(caster, usual, text, tokens, named?.end ?? 0);
    const first = best.found.phrases.find((phrase) => phrase.isUnknown || namesSpell(phrase));
    if (!named?.caster || named.isAnnounced || (first && namesSpell(first)))
      return { ...best, named, caster };
    return { ...this.bestAttempt(present, usual, text, tokens, 0), named: null, caster: present };
  }

  /**
   * Reads the line in the system that leaves the fewest words in doubt. A system that the caster does not
   * practise counts only for a spell that anyone may cast.
   */
  private bestAttempt(caster: Character, usual: System, text: string, tokens: Token[], start: number): Best {
    const attemptIn = (system: System): Attempt => {
      const context = this.contextFor(caster, system, text, tokens);
      return { ...context, system, ...phrasesOf(context, start) };
    };
    const isOpen = ({ grammar, phrases }: Attempt): boolean =>
      grammar.isPractisedBy(caster) || phrases.some(({ isForAnyone }) => isForAnyone);
    const first = attemptIn(usual);
    if (isOpen(first) && first.doubts.length === 0) return { found: first, hasMagic: true };
    const others = this.now.state.systems.filter((system) => system !== usual).map(attemptIn);
    const [best] = [first, ...others]
      .filter(isOpen)
      .sort((one, other) => wordsInDoubt(one) - wordsInDoubt(other));
    return { found: best ?? first, hasMagic: !!best };
  }

  private contextFor(caster: Character, system: System, text: string, tokens: Token[]): LineContext {
    const { grammar } = SYSTEMS[system];
    const { targets, clauses } = this.vocabularyOf(caster, system);
    const line = new TypedLine(text, tokens, clauses);
    return { line, grammar, targets, casters: (stretch) => castersNear(this.casters, line.typed(stretch)) };
  }

  private vocabularyOf(caster: Character, system: System): Vocabulary {
    const known = this.vocabularies.get(`${system} ${caster.id}`);
    if (known) return known;
    const { state } = this.now;
    const { grammar } = SYSTEMS[system];
    const targets = targetsClause(state, caster, this.targets);
    const pages = pageClauses(this.now, caster, system);
    // The order matters: of two phrases of the same length, the earlier clause's wins.
    const clauses = [
      secrecy,
      pages.whole,
      ...grammar.clauses(state, caster),
      harm,
      unsayable,
      time,
      targets,
      effect,
      ...alterationClauses(grammar.presets(state), grammar.unit),
      filler,
      pages.inPart,
    ];
    this.vocabularies.set(`${system} ${caster.id}`, { targets, clauses });
    return { targets, clauses };
  }
}

/** Looking the names up takes longer than reading a line, so a reader serves until the ledger has another entry. */
const readers = new WeakMap<object, { last: unknown; reader: LineReader }>();

export function readerAt(now: CampaignMoment): LineReader {
  const last = now.ledger.entries.at(-1);
  const kept = readers.get(now.ledger);
  if (kept && kept.last === last) return kept.reader;
  const reader = new LineReader(now);
  readers.set(now.ledger, { last, reader });
  return reader;
}
