import { folded, list, plural } from '#shared/format';
import type { Rules } from '#shared/model/rules';
import type { Hindrance } from '#shared/model/spell';
import type { Reading } from './words';

export interface Declaration {
  caster: string;
  known: string[];
  reading: Reading;
  permanent: boolean;
  hindrances: Hindrance[];
  timesCast: number;
}

const HINDERED: Record<Hindrance, string> = {
  distracted: 'is distracted, and casting takes a focused mind',
  silenced: 'cannot speak, and the Words must be said aloud',
  handsFull: 'lacks the two free hands that casting takes',
};

const notKnown = ({ reading, known }: Declaration): string[] =>
  [...new Set(reading.words)].filter((word) => !known.includes(word));

/** Advice warns and never blocks. */
export function advise(spell: Declaration): string[] {
  const { caster, reading } = spell;
  const moves = (word: string): boolean => ['move', 'shift'].includes(folded(word));
  const unlisted = reading.unknown.filter((word) => !moves(word));
  const strange = notKnown(spell);
  return [
    strange.length > 0 && `${caster} does not know ${list(strange)}.`,
    unlisted.length > 0 && `${list(unlisted)} ${unlisted.length > 1 ? 'are' : 'is'} in no Word list.`,
    !reading.inOrder && 'The Words are out of order: Act, then Material, then Form.',
    reading.unknown.some(moves) && 'No Act for moving things is known, so there is no telekinesis.',
    ['Evoke', 'Light'].every((word) => reading.words.includes(word)) &&
      'A full illusion from Evoke Light is all but impossible.',
    spell.permanent && 'Lasting magic is rare, and no table prices it.',
    ...spell.hindrances.map((hindrance) => `${caster} ${HINDERED[hindrance]}.`),
  ].filter((line) => line !== false);
}

/** Presets worth a thought, each with its why. A suggestion is never applied by itself. */
export function suggest(rules: Rules, spell: Declaration): { reason: string; why: string }[] {
  const strange = notKnown(spell);
  const whys = {
    never: false as const,
    unknownWord: strange.length > 0 && `${spell.caster} does not know ${list(strange)}.`,
    familiar:
      spell.timesCast >= rules.wellspring.familiarAfter &&
      `${spell.caster} has cast these Words ${plural(spell.timesCast, 'time')}.`,
  };
  return rules.presets.flatMap(({ reason, suggest }) =>
    whys[suggest] ? [{ reason, why: whys[suggest] }] : [],
  );
}
