import { ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { AnyFact } from '../ledger/entry';
import { alterationCommands } from './alterations/commands';
import { characterCommands } from './characters/commands';
import { lookCommands } from './characters/look';
import { clockCommands } from './clock/commands';
import { fallCommands } from './falls/commands';
import { fightCommands } from './fights/commands';
import type { Commands } from './handlers';
import { harmCommands } from './harm/commands';
import { keptFiguresCommands } from './kept-figures';
import { sceneCommands } from './scenes/commands';
import { sessionCommands } from './sessions/commands';
import { setupCommands } from './setup/commands';
import { spellCommands } from './spells/commands';
import { characterOf } from './state';

/** Commands whose fact is a system's own. */
const handedOn = {
  'character.adjust'({ characterId, figure, value, reason }, { state, systems }) {
    const character = characterOf(state, characterId);
    for (const system of Object.values(systems)) {
      const { type, figures } = system.character.adjustable;
      const from = figures[figure]?.get(state, character);
      if (from !== undefined) return { type, character: ref(character), figure, from, to: value, reason };
    }
    return refuse('No kind of magic has that figure.');
  },
} satisfies Partial<Commands<AnyFact>>;

export const tableCommands = {
  ...setupCommands,
  ...sessionCommands,
  ...characterCommands,
  ...lookCommands,
  ...sceneCommands,
  ...alterationCommands,
  ...spellCommands,
  ...clockCommands,
  ...fightCommands,
  ...harmCommands,
  ...fallCommands,
  ...keptFiguresCommands,
  ...handedOn,
};
