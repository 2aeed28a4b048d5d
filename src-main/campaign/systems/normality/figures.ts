/** Normality's figures that a correction can change, and the event that keeps those of an older format. */
import { z } from 'zod';
import { Id, listOf, Name, Ref } from '#shared/model/basics';
import { CHORE } from '../../table/fact';
import { count, type Figure } from '../../table/figure';
import { characterOf } from '../../table/state';
import {
  changeMagician,
  Lingering,
  magicianOf,
  normalityFact,
  noteBelief,
  type NormalityState,
} from './state';

export const magicianFigures = (state: NormalityState): Figure[] => [
  ...[...state.characters.values()].flatMap((character) => {
    const { id, name, normality } = character;
    const { lingering, magicWords } = magicianOf(state, character);
    return [
      count(`lingering ${id}`, `${name}’s lingering Normality`, lingering.amount),
      ...(normality?.beliefs ?? []).map((belief) => ({
        key: `belief ${id} ${belief}`,
        label: `${name}’s belief “${belief}”`,
        text: 'held',
        otherwise: 'not held',
      })),
      ...[...magicWords.values()].map((word) => ({
        key: `word ${word.id}`,
        label: `${name}’s Word ${word.name}`,
        text: word.status,
        otherwise: 'unknown',
      })),
    ];
  }),
  ...[...state.sanRolls.values()].map(({ id, character }) => ({
    key: `roll ${id}`,
    label: `${character.name}’s SAN roll`,
    text: 'due',
    otherwise: 'not due',
  })),
];

/** Each part is `null` where nothing needs keeping. */
export const keptNormalityEvents = [
  normalityFact(
    'magician.kept',
    {
      character: Ref,
      lingering: Lingering.nullable(),
      beliefs: listOf(z.strictObject({ belief: Name, cause: Id.nullable() })).nullable(),
      forgottenIds: z.array(Id),
      sanRolls: z.array(z.strictObject({ id: Id, words: listOf(Ref) })).nullable(),
    },
    {
      ...CHORE,
      changes: ({ character }) => [character.id],
      replay: 'unaffected',
      fold(state, { character: which, lingering, beliefs, forgottenIds, sanRolls }) {
        const character = characterOf(state, which);
        const magician = changeMagician(state, which);
        magician.lingering = lingering ?? magician.lingering;
        if (beliefs && character.normality)
          character.normality = { ...character.normality, beliefs: beliefs.map(({ belief }) => belief) };
        for (const { belief, cause } of beliefs ?? []) if (cause) noteBelief(magician, belief, cause);
        for (const word of magician.magicWords.values()) {
          if (forgottenIds.includes(word.id))
            magician.magicWords.set(word.id, { ...word, status: 'forgotten' });
        }
        if (!sanRolls) return;
        for (const roll of state.sanRolls.values())
          if (roll.character.id === which.id) state.sanRolls.delete(roll.id);
        for (const roll of sanRolls) state.sanRolls.set(roll.id, { ...roll, character: which });
      },
      describe: ({ character }) => ({ subject: character.name, text: 'kept their figures' }),
    },
  ),
];
