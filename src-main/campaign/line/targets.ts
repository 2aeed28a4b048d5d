/** Whom a spell is at. */
import { LIMITS } from '#shared/limits';
import { ref, type Ref } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import { AT_WHOM, unnamedTarget } from '#shared/unnamed-target';
import type { Meaning } from '#shared/views/line';
import { asTyped, freeTextAt } from '../table/parsing/free-text';
import { TARGETS } from '../table/parsing/grammar';
import type { Clause, TypedLine, Phrase, Stretch } from '../table/parsing/typed-line';
import { isFinished, listAfter, suggestionsOf, type Joint, type List } from '../table/parsing/lists';
import { choicesNear, choicesOf, namedAt, saysKind, type Item } from '../table/parsing/named';
import { ARTICLES, isSmallWord, Names, type Typed } from '../table/parsing/names';
import { LIKELY, SAME } from '../table/parsing/nearness';
import { keySet, keywords } from '../table/parsing/tokens';
import { propsAtHand, stanceOf } from '../table/scenes/places';
import { activeCharacters, isHere, isSecret, type Character, type TableState } from '../table/state';

const KEYWORDS = keywords(
  'at, on, onto, upon, against, vs, versus, around, toward, towards, target, targets, targeting, aim at, aimed at, aiming at',
);
/** These lead to a target only if it has "the" or is on record: "over there" names none. */
const PLACING = keySet('over, across, into, inside, along, down');
/** These lead to a target only if it is on record. */
const VERBS = keywords('hit, hits, blast, blasts, attack, attacks, strike, strikes, zap, zaps, heal, heals');
const SELF = keywords('me, myself, self, himself, herself, themself, themselves, the caster');
const NO_ONE = keywords('no one, noone, nobody, nothing, no target, none');
const BEFORE_STRANGER = keywords('the, that, this, those, these, a, an');

/** None of these names a thing: each points at someone, or tells when or how. */
const VAGUE_WORDS = keySet(
  `him, them, it, us, you, me, myself, everyone, everybody, everything, anyone, all, both, each, every, party, group,
  allies, enemy, enemies, foe, foes, nearest, closest, other, others, same, usual, rest, no, there, here, way, time, turn,
  once, range, power, dawn, dusk, noon, midnight, night, sunrise, sunset, purpose, top`,
);

interface Candidate extends Ref {
  /** A `thing` is one of a system's own, such as a Source. */
  where: 'here' | 'thing' | 'elsewhere';
  /** Hidden or fallen, and so perhaps not among those that a plural means. */
  isAside: boolean;
}

/** Foes on their feet first, as they are the likeliest answer to "at whom?". */
export function targetNames(state: TableState): Names<Candidate> {
  const candidate = (thing: Ref, where: Candidate['where']): Candidate => ({
    ...ref(thing),
    where,
    isAside: isSecret(state, thing.id) || state.fallen.has(thing.id),
  });
  const all = [
    ...activeCharacters(state).flatMap((each) => (isHere(state, each) ? candidate(each, 'here') : [])),
    ...propsAtHand(state).map((prop) => candidate(prop, prop.role === 'token' ? 'here' : 'thing')),
  ];
  const isFoe = ({ id, where }: Candidate): boolean =>
    where === 'here' && stanceOf(state, id) === 'foe' && !state.fallen.has(id);
  return new Names([...all.filter(isFoe), ...all.filter((each) => !isFoe(each))]);
}

export interface Targets extends Clause {
  /** The answers to "at whom?", to be put at the end of a line. */
  answers(line: TypedLine): Meaning[];
}

export function targetsClause(state: TableState, caster: Character, names: Names<Candidate>): Targets {
  const absent = activeCharacters(state).filter((each) => !isHere(state, each));
  const elsewhere = new Names(
    absent.map((each): Candidate => ({ ...ref(each), where: 'elsewhere', isAside: false })),
  );
  const self: Candidate = { ...ref(caster), where: 'here', isAside: false };
  const selves = new Names(['myself', 'himself', 'herself'].map((name): Candidate => ({ ...self, name })));
  /**
   * The names that a mistyped word is compared with. "Myself" and its like are left out for short words, as
   * "him" and "her" seldom mean the caster.
   */
  const nearby = ({ keys }: Typed): Names<Candidate>[] =>
    keys.some((key) => key.length > 4) ? [names, elsewhere, selves] : [names, elsewhere];
  const noOne = { label: 'No one', text: 'no one' };

  /**
   * Whether a name surely means a target. A Source must be called by its kind, as "the tavern" is not the
   * Tavern hearth, and must follow a keyword or "and", as it might otherwise be meant to be drawn on.
   */
  function isMeant(line: TypedLine, item: Item<Candidate>, joint: Joint): boolean {
    return (
      item.things.every(({ where }) => where === 'here') || (joint !== 'comma' && saysKind(line, item, names))
    );
  }

  function named(line: TypedLine, at: number, joint: Joint): Item<Candidate> | null {
    const here = namedAt(line, at, names);
    const away = namedAt(line, at, elsewhere);
    const items = [
      here && isMeant(line, here, joint) && here,
      away?.isWhole && away,
      { at, end: line.after(at, SELF), things: [self] },
      { at, end: line.after(at, NO_ONE), things: [] },
    ].filter((item) => !!item);
    return items.filter(({ end }) => end > at).sort((one, other) => other.end - one.end)[0] ?? null;
  }

  function isVague(line: TypedLine, { at, end }: Stretch): boolean {
    const { keys } = line.typed({ at, end });
    const isAdverb = (key: string, index: number): boolean => index > 0 && key.endsWith('ly');
    return keys.every(isSmallWord) || keys.some((key, index) => VAGUE_WORDS.has(key) || isAdverb(key, index));
  }

  function other(line: TypedLine, at: number, joint: Joint, begun: Item<Candidate> | null): Item<Candidate> {
    const exact = line.quotation(at);
    if (exact && exact.length <= LIMITS.name) return { at, end: at + 1, things: [], stranger: exact };
    const start = line.isPause(at + 1) ? at : line.after(at, BEFORE_STRANGER);
    const endsAt = (index: number): boolean =>
      line.key(index) === 'and' || line.phraseAt(index)?.force === 'firm';
    const text = freeTextAt(line, start, endsAt);
    const said = line.said(text);
    // After "and", words with no article may be something that the caster does: "and run".
    const mayBeDeed = joint === 'and' && !ARTICLES.has(line.key(at));
    if (!text.isInDoubt && !mayBeDeed && !isVague(line, text))
      return { at: start, end: text.end, things: [], stranger: said };

    function meanings(): Meaning[] {
      const head = { at: start, end: text.split };
      const near = nearby(line.typed(head)).flatMap((each) => choicesNear(line, head, each));
      const isLikely = ({ thing, score }: (typeof near)[number]): boolean =>
        score > LIKELY || !!begun?.things.includes(thing);
      const likely = near.filter(isLikely).map(({ meaning }) => meaning);
      const unlikely = near.filter((each) => !isLikely(each)).map(({ meaning }) => meaning);
      const anyone =
        near.length === 0 && head.end === start + 1 && isVague(line, head)
          ? choicesOf(line, head, names, names.things)
          : [];
      // In "on the room", the word may be meant as the Size.
      const keyword = line.keywordAt(start);
      const isKeyword =
        joint === 'keyword' && keyword?.end === text.end && !keyword.doubts?.length && !keyword.opening;
      const noTarget = { label: `No target, only “${said}”`, text: `no one, ${said}` };
      return [
        ...likely,
        ...anyone,
        ...asTyped(line, text, (name) => `Something else called “${name}”`),
        ...(isKeyword ? [line.meaning({ at, end: text.end }, noTarget)] : []),
        ...unlikely,
      ];
    }
    const doubt = { ...text, problem: `Who or what is “${said}”?`, meanings };
    // The panel keeps the target that was recognised so far, or it would flicker as the next word is typed.
    return { at, end: text.end, things: begun?.things ?? [], doubt };
  }

  const list: List<Candidate, SpellDraft> = {
    keyword: 'at',
    tone: 'target',
    names,
    named,
    other,
    question: AT_WHOM,
    otherAnswers: [noOne],
    clear: (draft) => (draft.targets = []),
    add(draft, { things, stranger, doubt }) {
      draft.targets.push(...things.map(ref));
      if (stranger) draft.targets.push({ id: null, name: stranger });
      if (doubt?.isQuestion && draft.targets.length === 0) draft.targets.push(unnamedTarget());
    },
  };
  const targetsAt = (line: TypedLine, at: number, end: number): Phrase => ({
    ...listAfter(line, { at, end }, list),
    gives: [TARGETS],
  });

  function isNamed(line: TypedLine, at: number): boolean {
    const item = line.quotation(at) === null && named(line, at, 'comma');
    return !!item && isFinished(line, item);
  }

  return {
    names,
    suggest: (typed) => nearby(typed).flatMap((each) => suggestionsOf(each, 'at', typed)),
    read(line, at) {
      const start = line.after(at, KEYWORDS);
      if (start > at) return targetsAt(line, at, start);
      if (PLACING.has(line.key(at)) && (line.key(at + 1) === 'the' || isNamed(line, at + 1)))
        return targetsAt(line, at, at + 1);
      const afterVerb = line.after(at, VERBS);
      // A spell may be called "Heal" or "Blast".
      const isVerb =
        afterVerb > at &&
        !line
          .suggest({ at, end: afterVerb })
          .some(({ kind, score }) => (kind === 'spell' || kind === 'word') && score >= SAME);
      return isVerb && isNamed(line, afterVerb) ? targetsAt(line, at, afterVerb) : null;
    },
    readBare(line, at, { isOpened, isJustOpened, hasTargets }) {
      if (!isOpened || hasTargets) return null;
      const isStranger = isJustOpened && line.key(at) === 'the' && !line.isPause(at) && !line.keywordAt(at);
      return isStranger || isNamed(line, at) ? targetsAt(line, at, at) : null;
    },
    answers(line) {
      const end = { at: line.tokens.length, end: line.tokens.length };
      const answers = [...choicesOf(line, end, names, names.things), line.meaning(end, noOne)];
      return answers.map((answer) => ({ ...answer, text: ` at ${answer.text}` }));
    },
  };
}
