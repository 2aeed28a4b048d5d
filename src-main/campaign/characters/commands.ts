import { capital, folded } from '#shared/format';
import { refuse } from '#shared/result';
import { growth, proposeHarm } from '../../rules/wellspring/harm';
import { findWord } from '../../rules/wellspring/words';
import type { Commands } from '../handlers';
import { characterOf, need, ref } from '../state';
import { FIGURES, harmLevels, wellspringOf } from './figures';

export const characterCommands = {
  'character.add': ({ sheet, secret }) => ({ type: 'character.added', sheet, secret }),

  'character.edit'({ characterId, sheet, secret }, { state }) {
    const character = characterOf(state, characterId);
    const maximum = sheet.wellspring?.maximum ?? 0;
    const wasFull = character.thaums === (character.wellspring?.maximum ?? 0);
    const thaums = wasFull ? maximum : Math.min(character.thaums, maximum);
    return { type: 'character.edited', character: ref(character), sheet, secret, thaums };
  },

  'character.retire': ({ characterId, retired }, { state }) => ({
    type: 'character.retired',
    character: ref(characterOf(state, characterId)),
    retired,
  }),

  'character.adjust'({ characterId, figure, value, reason }, { state }) {
    const character = characterOf(state, characterId);
    const { label, get, most } = FIGURES[figure];
    const limit = most?.(character) ?? Infinity;
    if (value > limit) refuse(`${capital(label)} can be at most ${limit} for ${character.name}.`);
    return {
      type: 'character.adjusted',
      character: ref(character),
      figure,
      from: get(character),
      to: value,
      reason,
    };
  },

  'character.harm'({ characterId, amount, kind, reason }, { state }) {
    const character = characterOf(state, characterId);
    const marks = proposeHarm(state.rules, harmLevels(character), amount, kind);
    return { type: 'character.harmed', character: ref(character), amount, marks, reason };
  },

  'character.heal'({ characterId, harmId }, { state }) {
    const character = characterOf(state, characterId);
    const { level, kind, cause } =
      character.harm.find(({ id }) => id === harmId) ?? refuse('That Harm is healed already.');
    return { type: 'character.healed', character: ref(character), harmId, mark: { level, kind }, cause };
  },

  'character.spendXp'({ characterId, on, word: spoken }, { state }) {
    const character = characterOf(state, characterId);
    const { maximum, words } = wellspringOf(character);
    const name = spoken && (findWord(state.rules, spoken)?.word ?? refuse(`${spoken} is in no Word list.`));
    if (name && words.includes(name)) refuse(`${character.name} knows ${name} already.`);
    const notes = character.slippage.length;
    return {
      type: 'character.spentXp',
      character: ref(character),
      on,
      word: name ? { name, xp: state.rules.wellspring.wordXp } : null,
      notes,
      from: maximum,
      to: maximum + growth(state.rules, notes),
    };
  },

  'character.saveSpell'({ name, draft }, { state, id }) {
    const character = characterOf(state, draft.casterId);
    const namesake = [...character.saved.values()].find((saved) => folded(saved.name) === folded(name));
    return {
      type: 'character.savedSpell',
      character: ref(character),
      savedId: namesake?.id ?? id,
      name,
      draft,
    };
  },

  'character.forgetSpell'({ characterId, savedId }, { state }) {
    const character = characterOf(state, characterId);
    const { name } = need(character.saved, savedId, 'saved spell');
    return { type: 'character.savedSpell', character: ref(character), savedId, name, draft: null };
  },
} satisfies Partial<Commands>;
