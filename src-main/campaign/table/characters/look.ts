/** A character's colour and portrait. */
import { minBy } from 'es-toolkit';
import { ref, Ref } from '#shared/model/basics';
import { Colour, Portrait, type Look } from '#shared/model/look';
import { NO_CHANGE, refuse } from '#shared/result';
import { fact, ON_A_SHEET, type FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { characterOf, type TableState } from '../state';

export const lookOf = ({ colour, portrait }: Look): Look => ({ colour, portrait });

/**
 * The least used colour among the characters that the players have seen. Counting the others would hint that
 * they exist.
 */
export function freeColour({ seen }: TableState): Colour {
  const met = [...seen.table.sights.values()].flatMap(({ character }) => character ?? []);
  const uses = (colour: Colour): number => met.filter((each) => each.colour === colour).length;
  return minBy(Colour.options, uses) ?? 'sky';
}

const traits = { ...ON_A_SHEET, housekeeping: true, replay: 'unaffected' } as const;

export const lookFacts = [
  fact(
    'character.coloured',
    { character: Ref, colour: Colour.nullable() },
    {
      ...traits,
      fold: (state, { character, colour }) => void (characterOf(state, character).colour = colour),
      showsOnly: ({ colour }) => ({ colour }),
      describe: ({ character, colour }) => ({
        subject: character.name,
        text: colour ? `was given the colour ${colour}` : 'has no colour of their own',
      }),
    },
  ),
  fact(
    'character.portrayed',
    { character: Ref, image: Portrait },
    {
      ...traits,
      fold: (state, { character, image }) =>
        void (characterOf(state, character).portrait = image?.file ?? null),
      showsOnly: ({ image }) => ({ portrait: image?.file ?? null }),
      describe: ({ character, image }) => ({
        subject: character.name,
        text: image ? 'was given a portrait' : 'no longer has a portrait',
      }),
    },
  ),
];

export const lookCommands = {
  'character.colour'({ characterId, colour }, { state }) {
    const character = characterOf(state, characterId);
    if (character.colour === colour) refuse(NO_CHANGE);
    return { type: 'character.coloured', character: ref(character), colour };
  },

  'character.portray': ({ characterId, image }, { state }) => ({
    type: 'character.portrayed',
    character: ref(characterOf(state, characterId)),
    image,
  }),
} satisfies Partial<Commands<FactsOf<typeof lookFacts>>>;
