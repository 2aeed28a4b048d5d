/** Keeps a right-to-left name from pulling the figures and names beside it into its own direction. */

/** The left-to-right mark. It has no width, and what follows it is laid out as if it followed a Latin letter. */
export const MARK = '\u200e';

/** The blocks that Unicode keeps for right-to-left scripts, and the right-to-left mark. */
const RTL = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
/** These come along when a name is copied from elsewhere, and turn round all the rest of a line. */
const OVERRIDES = /[\u202a-\u202e]/g;

const ANY = new RegExp(`${RTL}|${OVERRIDES.source}`, 'u');
/** Right-to-left words with no other letters between them, and none of the signs that Grimoire joins things with. */
const PASSAGE = new RegExp(String.raw`${RTL}(?:(?:(?!${RTL})[^\p{L}\n·→])*${RTL})*`, 'gu');
/** The same, with no punctuation between them that could part two names. */
const PHRASE = new RegExp(String.raw`${RTL}(?:[ \u00a0\d'"’\-\u200c\u200d]*${RTL})*`, 'gu');

/** A phrase this long is taken for prose, whose clauses must still run from right to left. */
const PROSE_WORDS = 5;

function marked(passage: string): string {
  const phrases = passage.match(PHRASE) ?? [];
  const isProse = phrases.some((phrase) => phrase.split(' ').length >= PROSE_WORDS);
  return isProse ? passage + MARK : passage.replace(PHRASE, `$&${MARK}`);
}

/** The text as it is shown, with a mark after each right-to-left name. Marking it twice changes nothing more. */
export function endRightToLeft(text: string): string {
  if (!ANY.test(text)) return text;
  return text.replaceAll(MARK, '').replace(OVERRIDES, '').replace(PASSAGE, marked);
}

/** By most of its letters and not the first, since an English note may begin with a Hebrew name. */
export function directionOf(prose: string): 'ltr' | 'rtl' {
  if (!ANY.test(prose)) return 'ltr';
  const letters = prose.match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => ANY.test(letter)).length > letters.length / 2 ? 'rtl' : 'ltr';
}
