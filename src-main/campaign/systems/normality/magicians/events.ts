/** What happens to magicians by itself. */
import { moment } from '#shared/format/time';
import { ref, Ref, Seconds } from '#shared/model/basics';
import { NormalityStart } from '#shared/model/normality';
import type { AnyFact } from '../../../ledger/entry';
import { A_MILESTONE, CHORE, type FactsOf } from '../../../table/fact';
import { isTableFact } from '../../../table/facts';
import type { Timed } from '../../../table/magic-system';
import { isDue } from '../../../table/state';
import { changeMagician, normalityFact, type NormalityState } from '../state';
import { checkSupernal } from './commands';
import { MAGICIAN_TRAITS, setWord } from './facts';

const character = Ref;

export const magicianEvents = [
  normalityFact(
    'word.studied',
    { character, word: Ref, at: Seconds },
    {
      ...MAGICIAN_TRAITS,
      ...A_MILESTONE,
      replay: 'timed',
      fold: (state, { character, word }) => setWord(state, character, word, 'known'),
      describe: ({ character, word, at }) => ({
        subject: character.name,
        text: `mastered the Word ${word.name} on ${moment(at)}`,
      }),
    },
  ),
  normalityFact(
    'magician.equipped',
    { character, ...NormalityStart.shape },
    {
      ...CHORE,
      replay: 'unaffected',
      fold(state, { character, foci, magicWords, lingering }) {
        const magician = changeMagician(state, character);
        const idOf = (kind: string, index: number): string => `${character.id}.${kind}${index}`;
        foci.forEach((name, index) =>
          magician.foci.set(idOf('f', index), { id: idOf('f', index), name, carried: true }),
        );
        magicWords.forEach((word, index) =>
          magician.magicWords.set(idOf('w', index), {
            ...word,
            id: idOf('w', index),
            status: 'known',
            readyAt: null,
          }),
        );
        magician.lingering = { amount: lingering, cause: null };
      },
      describe: ({ character }) => ({
        subject: character.name,
        text: 'came with their foci and Magic Words',
      }),
    },
  ),
];

/** What a magician who is entered from paper has already. */
export function equipment(fact: AnyFact): FactsOf<typeof magicianEvents>[] {
  if (!isTableFact(fact) || fact.type !== 'character.added' || !fact.sheet.normality || !fact.start)
    return [];
  const { normality } = fact.start;
  for (const { supernal } of normality.magicWords) checkSupernal(supernal);
  return [fact.character, ...fact.more].map((character) => ({
    type: 'magician.equipped',
    character,
    ...normality,
  }));
}

export function studiesDone(state: NormalityState): (FactsOf<typeof magicianEvents> & Timed)[] {
  const done: (FactsOf<typeof magicianEvents> & Timed)[] = [];
  for (const character of state.characters.values()) {
    for (const word of state.magicians.get(character.id)?.magicWords.values() ?? [])
      if (isDue(state, word.readyAt))
        done.push({ type: 'word.studied', character: ref(character), word: ref(word), at: word.readyAt });
  }
  return done;
}
