/** When magicians finish their studies, and may next try a cleansing. */
import { dayOf } from '#shared/format/time';
import { DAY } from '#shared/time';
import type { Coming } from '#shared/views/triggers';
import { magicianOf, type NormalityState } from '../state';

export const comingOfMagicians = (state: NormalityState): Coming[] =>
  [...state.characters.values()].flatMap((character) => {
    const { foci, magicWords, cleansedOn } = magicianOf(state, character);
    const changes = [...magicWords.values()].flatMap(({ id, name, readyAt }) =>
      readyAt === null ? [] : { id, at: readyAt, text: `${character.name}’s study of ${name} is done` },
    );
    if (!character.retired && foci.size > 0 && cleansedOn === dayOf(state.clock)) {
      const text = `${character.name} may try to cleanse a focus`;
      changes.push({ id: character.id, at: cleansedOn * DAY, text });
    }
    return changes.map((change) => ({ ...change, kind: 'magician', detail: '', system: 'normality' }));
  });
