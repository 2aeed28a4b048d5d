import { distinct, comparable, list, namesOf, plural } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { Hindrance, WellspringRules } from '#shared/model/wellspring';
import { rowId } from '../rows';
import { holdsWord, type Reading } from './words';

interface Advised {
  caster: string;
  known: Ref[];
  reading: Reading;
  /** Whether it is of a Person's size or more. */
  isLifeSize: boolean;
  /** The Sources that are named, but of which nothing reaches the caster. */
  outOfReach: Ref[];
  permanent: boolean;
  hindrances: Hindrance[];
  timesCast: number;
}

const WHY_HINDERED: Record<Hindrance, string> = {
  distracted: 'is distracted, and casting takes a focused mind',
  silenced: 'cannot speak, and the Words must be said aloud',
  handsFull: 'lacks the two free hands that casting takes',
};

/** Acts that people look for, and that no one knows. */
export const MOVING_ACTS = ['Move', 'Shift'];

const moves = (word: string): boolean => MOVING_ACTS.map(comparable).includes(comparable(word));

const notKnown = ({ reading, known }: Advised): string[] =>
  distinct(namesOf(reading.words.filter((word) => !holdsWord(known, word))));

/** Advice warns and never blocks. */
export function advise(spell: Advised): string[] {
  const { caster, reading } = spell;
  const unlisted = reading.unknown.filter((word) => !moves(word));
  const strange = notKnown(spell);
  return [
    reading.unknown.some(moves) && 'No Act for moving things is known, so there is no telekinesis.',
    strange.length > 0 && `${caster} does not know ${list(strange)}.`,
    unlisted.length > 0 && `${list(unlisted)} ${unlisted.length > 1 ? 'are' : 'is'} in no Word list.`,
    !reading.inOrder && 'The Words are out of order: Act, then Material, then Form.',
    spell.isLifeSize &&
      ['Evoke', 'Light'].every((name) => holdsWord(reading.words, { id: rowId('word', name) })) &&
      'A full illusion from Evoke Light is all but impossible.',
    ...spell.outOfReach.map(({ name }) => `Nothing of ${name} reaches ${caster}.`),
    spell.permanent && 'Lasting magic is rare, and no table prices it.',
    ...spell.hindrances.map((hindrance) => `${caster} ${WHY_HINDERED[hindrance]}.`),
  ].filter((line) => line !== false);
}

/** Presets worth a thought, each with its why. A suggestion is never applied by itself. */
export function suggest(rules: WellspringRules, spell: Advised): { presetId: string; why: string }[] {
  const strange = notKnown(spell);
  const whys = {
    never: false as const,
    unknownWord: strange.length > 0 && `${spell.caster} does not know ${list(strange)}.`,
    familiar:
      spell.timesCast >= rules.wellspring.familiarAfter &&
      `${spell.caster} has cast these Words ${plural(spell.timesCast, 'time')}.`,
  };
  return rules.presets.flatMap(({ id, suggest }) =>
    whys[suggest] ? [{ presetId: id, why: whys[suggest] }] : [],
  );
}
