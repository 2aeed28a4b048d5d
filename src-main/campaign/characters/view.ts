import { dayOf, harmName, joined, plural, signed } from '#shared/format';
import type { Card, CharacterView } from '#shared/views/table';
import { growth } from '../../rules/wellspring/harm';
import { ref, type Character, type State } from '../state';
import { standingOf } from './figures';

export const activeCharacters = (state: State): Character[] =>
  [...state.characters.values()].filter(({ retired }) => !retired);

export function cardOf({ systems }: State, character: Character): Card {
  const wellspring = systems.includes('wellspring') ? character.wellspring : null;
  const feelsNormality =
    systems.includes('normality') && (character.normality || character.lingering.amount > 0);
  return {
    name: character.name,
    role: wellspring?.trade ?? '',
    wellspring: wellspring && { thaums: character.thaums, maximum: wellspring.maximum },
    normality: feelsNormality ? { ...standingOf(character), san: character.normality?.san ?? null } : null,
    harm: character.harm.map(({ level, kind }) => ({ level, kind })),
    slippage: wellspring ? character.slippage.length : 0,
  };
}

export const cardText = ({ wellspring, normality, harm, slippage }: Card): string =>
  joined([
    wellspring && `${wellspring.thaums} of ${plural(wellspring.maximum, 'Thaum')}`,
    normality &&
      joined(
        [`Ongoing Normality ${normality.ongoing}`, normality.san !== null && `against SAN ${normality.san}`],
        ' ',
      ),
    normality?.disposition && `disposition ${signed(normality.disposition)}`,
    ...harm.map(harmName),
    slippage && plural(slippage, 'Slippage note'),
  ]);

export function characterView(state: State, character: Character): CharacterView {
  const { id, name, npc, secretFigures, notes, wellspring, normality, retired } = character;
  return {
    ...cardOf(state, character),
    id,
    retired,
    sheet: { name, npc, secretFigures, notes, wellspring, normality },
    secret: state.secrets.has(id),
    harm: character.harm.map(({ id, level, kind, note }) => ({ id, level, kind, note })),
    growth: growth(state.rules, character.slippage.length),
    foci: [...character.foci.values()],
    magicWords: [...character.magicWords.values()],
    mayCleanse: character.cleansedOn !== dayOf(state.clock),
    saved: [...character.saved.values()]
      .map((saved) => ({ ...ref(saved), system: saved.draft.system }))
      .filter(({ system }) => state.systems.includes(system)),
  };
}
