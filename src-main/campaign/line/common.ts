/** The short phrases that every system has. */
import { LIMITS } from '#shared/limits';
import { readDuration } from '#shared/quantities';
import type { Meaning } from '#shared/views/line';
import { keywordsNear, namesFor, quantityAt, quotationAt } from '../table/parsing/clauses';
import { stretchAt } from '../table/parsing/free-text';
import { EFFECT, TIME } from '../table/parsing/grammar';
import type { Clause, TypedLine } from '../table/parsing/typed-line';
import { keySet, keywords } from '../table/parsing/tokens';

const BEFORE_TIME = keywords('for, lasting, lasts, last, duration, time, of, about, around, just, only');
const PERMANENT = keywords('permanent, permanently, forever, for ever, for good');
const INSTANT = keywords('instant, instantly, instantaneous');
const UNITS_OF_TIME = namesFor(['rounds', 'seconds', 'minutes', 'hours', 'days', 'weeks']);

function timeAt(line: TypedLine, at: number): { end: number; value: number | null } | null {
  if (line.after(at, PERMANENT) > at) return { end: line.after(at, PERMANENT), value: null };
  if (line.after(at, INSTANT) > at) return { end: line.after(at, INSTANT), value: 0 };
  return quantityAt(line, at, readDuration);
}

/** As in "1 hour 30 m". */
const mayBeMinutes = (line: TypedLine, at: number): boolean =>
  !line.isPause(at) && /^h\w* \d+ m$/.test(line.typed({ at: at - 1, end: at + 2 }).keys.join(' '));

export const time: Clause = {
  read(line, at) {
    if (/^(of|about|around|just|only)$/.test(line.key(at))) return null;
    const start = line.after(at, PERMANENT) > at ? at : line.afterAll(at, BEFORE_TIME);
    const found = timeAt(line, start);
    // By itself, "6 m" is a distance.
    if (found && start === at && line.key(at + 1) === 'm') return null;
    if (found && mayBeMinutes(line, found.end)) {
      const end = found.end + 2;
      const problem = `Is “${line.said({ at: found.end, end })}” minutes or metres? Type min, or put a comma before it.`;
      return { end, force: 'firm', doubts: [{ at, end, problem }] };
    }
    if (found && (found.value ?? 0) <= LIMITS.seconds) {
      const force = /^(permanent|instant)$/.test(line.key(at)) ? 'soft' : 'firm';
      return { end: found.end, force, gives: [TIME], change: (draft) => (draft.seconds = found.value) };
    }
    if (line.key(at) !== 'for') return null;
    const stretch = stretchAt(line, at, (index) => line.keywordAt(index) !== null);
    const problem = `“${line.said(stretch)}” is not a length of time. Try for 10 minutes.`;
    const [, amount, begun = ''] =
      /^for (\d+)(?: (\p{L}+))?$/u.exec(line.typed(stretch).keys.join(' ')) ?? [];
    const near = keywordsNear(UNITS_OF_TIME, { keys: [begun], isLast: true }).map(({ label }) => label);
    const meanings = (): Meaning[] =>
      (amount ? near : []).map((unit) =>
        line.meaning(stretch, { label: `for ${amount} ${unit}`, text: `for ${amount} ${unit}` }),
      );
    return { end: stretch.end, force: 'faint', doubts: [{ ...stretch, problem, meanings }] };
  },
};

const SECRET = keywords(
  "secret, secretly, in secret, keep it secret, keep it a secret, as a secret, hidden from the players, hidden from players, gm only, don't show the players, don't tell the players",
);
const OPEN = keywords('not secret, not secretly, not in secret, not a secret, non secret, openly, publicly');
/** Each of these may mean that the players are not to know, or only that the caster is careful. */
const LIKE_SECRET = keySet(
  'hidden, covert, covertly, quiet, quietly, silently, stealthily, sneakily, private, privately',
);

export const secrecy: Clause = {
  suggest: ({ keys }) =>
    keys.some((key) => LIKE_SECRET.has(key))
      ? [{ kind: 'keyword', score: 3, label: 'secret', text: 'secret' }]
      : [],
  read(line, at) {
    const end = line.after(at, [...SECRET, ...OPEN]);
    if (end === at) return null;
    const force = line.key(end - 1).endsWith('ly') ? 'firm' : 'soft';
    const isSecret = line.after(at, SECRET) > at;
    return {
      end,
      force,
      gives: ['secrecy'],
      secrecy: isSecret,
      change: (draft) => (draft.secret = isSecret),
    };
  },
};

const BEFORE_EFFECT = keywords('effect');

export const effect: Clause = {
  read: (line, at) =>
    quotationAt(line, line.after(at, BEFORE_EFFECT), {
      gives: EFFECT,
      limit: LIMITS.text,
      change: (draft, text) => (draft.effect = text),
    }),
};

const FILLER = keywords(
  `i, i'd, i'll, i'm, am, is, it's, will, would, want, wants, wanna, like to, going, gonna, try, tries, trying,
  to, let's, let's do, do a, let me, can i, please, ok, okay, so, now, right now, then, and, just, right, straight, make it, over there,
  there, away, the, a, an, that, this, my, his, her, their, spell, cast, casts, casting, throw, throws, hurl, hurls,
  shoot, shoots, fling, flings, lob, lobs, send, sends, launch, launches, fire a, fires a, say, says, speak, speaks`,
);
/** These are filler only at the start of a sentence. Elsewhere "he" may be "Heat", half typed. */
const SUBJECTS = keywords("he, she, we, they, he's, she's, they're, he'll, she'll, we'll, it");
const KEYWORDS = namesFor(['secret', 'secretly', 'permanent', 'from', 'for', 'using', 'with', 'at', 'and']);

/** Words that mean nothing by themselves. */
export const filler: Clause = {
  suggest: (typed) => keywordsNear(KEYWORDS, typed),
  read(line, at) {
    // "But secret" adds to the spell, and "but Tam" takes from it.
    if (line.key(at) === 'but' && line.keywordAt(at + 1) && !line.keywordAt(at + 1)?.isList)
      return { end: at + 1, force: 'filler' };
    const startsSentence = at === 0 || line.isPause(at) || line.key(at - 1) === 'and';
    const end = line.after(at, startsSentence ? [...FILLER, ...SUBJECTS] : FILLER);
    return end > at ? { end, force: 'filler' } : null;
  },
};
