/** Characters at a glance, with each system's part. */
import { harmName } from '#shared/format/spell';
import { joined } from '#shared/format/text';
import { System } from '#shared/model/basics';
import type { Card, CharacterView } from '#shared/views/table';
import { bySystem, SYSTEMS, type State } from './index';
import { lookOf } from '../table/characters/look';
import { withPresentNames } from '../table/names';
import { isHere, sheetOf, type Character } from '../table/state';

/** A system that the campaign does not use has no part. */
export function cardOf(state: State, character: Character): Card {
  return {
    name: character.name,
    role: joined(
      state.systems.map((name) => SYSTEMS[name].character.role(withPresentNames(state, sheetOf(character)))),
    ),
    look: lookOf(character),
    harm: character.harm.map(({ level, kind }) => ({ level, kind })),
    fallen: state.fallen.has(character.id),
    ...bySystem<'card', null>((system, name) =>
      state.systems.includes(name) ? system.character.card(state, character) : null,
    ),
  };
}

/** A card in words. Every card has the same parts in the same order, and those that it lacks are empty. */
export function cardParts(card: Card, harm = joined(card.harm.map(harmName))): string[] {
  const parts = System.options.map((name) => card[name] && SYSTEMS[name].character.cardText(card[name]));
  return [
    card.fallen ? 'fallen' : '',
    ...parts.map((part) => part?.figures ?? ''),
    harm,
    ...parts.map((part) => part?.notes ?? ''),
  ];
}

export const cardText = (card: Card): string => joined(cardParts(card));

export function characterView(state: State, character: Character, unmet: boolean): CharacterView {
  const { id, name, retired, xp } = character;
  const { role, fallen, look } = cardOf(state, character);
  return {
    id,
    name,
    role,
    sheet: withPresentNames(state, sheetOf(character)),
    retired,
    fallen,
    here: isHere(state, character),
    unmet,
    secret: state.secrets.has(id),
    harm: character.harm.map(({ id, level, kind, note }) => ({ id, level, kind, note })),
    look,
    xp,
    ...bySystem<'character', null>((system, name) =>
      state.systems.includes(name) ? system.character.view(state, character) : null,
    ),
  };
}
