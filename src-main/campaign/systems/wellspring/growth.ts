/** Spending XP, which turns Slippage notes into a larger Wellspring. */
import { joined, plural } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import { Count, Label, ref, Ref, Total } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { growth } from '../../../rules/wellspring/harm';
import { holdsWord, wordById } from '../../../rules/wellspring/words';
import { A_MILESTONE, ON_A_SHEET, type FactsOf } from '../../table/fact';
import type { Commands } from '../../table/handlers';
import { characterOf } from '../../table/state';
import { plainStory, WEIGHT } from '../../table/story';
import { casterOf, updateCaster, wellspringFact, wellspringOf, type WellspringState } from './state';

export const spentXp = wellspringFact(
  'character.spentXp',
  {
    character: Ref,
    on: Label,
    word: Ref.nullable(),
    xp: Count,
    /** What came off their XP. It is 0 in entries from formats that kept no balance. */
    charged: Count,
    notes: Total,
    from: Count,
    to: Count,
  },
  {
    ...ON_A_SHEET,
    ...A_MILESTONE,
    system: 'wellspring',
    // After a correction the Wellspring still grows by the recorded amount. Only the starting figures change.
    replay(state, spent) {
      const notes = casterOf(state, spent.character).slippage.length;
      const from = characterOf(state, spent.character).wellspring?.maximum ?? 0;
      if (notes === spent.notes && from === spent.from) return spent;
      return { ...spent, notes, from, to: from + spent.to - spent.from };
    },
    looseEnd({ before, after: { fact: spent, state } }) {
      const { notes, from, to } = spent;
      const due = growth(state.rules, notes);
      if (notes === before.fact.notes || due === to - from) return null;
      const { name } = characterOf(state, spent.character);
      const cause = notes > 0 ? plural(notes, 'Slippage note') : 'no Slippage note';
      return {
        text: `${name}’s Wellspring ${to > from ? `grew to ${to}` : 'did not grow'} when they spent XP, with ${cause} now behind that`,
        remedy: `${name}’s Wellspring ${due > 0 ? 'grew to' : 'stayed at'} ${from + due}`,
        version: { ...spent, to: from + due },
      };
    },
    fold(state, { character, word, charged, to }) {
      const spender = characterOf(state, character);
      spender.xp -= charged;
      if (!spender.wellspring && !word) return;
      const sheet = wellspringOf(spender);
      spender.wellspring = { ...sheet, maximum: to, words: word ? [...sheet.words, word] : sheet.words };
      updateCaster(state, character, { slippage: [] });
    },
    describe({ character, on, word, xp, notes, from, to }) {
      const deed = word
        ? `learned the Word ${word.name}`
        : joined([xp ? `spent ${xp} XP` : 'spent XP', on], ' on ');
      const hasGrown = to > from;
      const cause = notes > 0 && `from ${plural(notes, 'Slippage note')}`;
      const told = joined(
        [`${character.name} ${deed}`, hasGrown && `and their Wellspring grew to ${to}`],
        ', ',
      );
      return {
        subject: character.name,
        text: word ? `${deed} for ${xp} XP` : deed,
        aside: hasGrown ? joined([`Wellspring maximum ${from} → ${to}`, cause], ', ') : '',
        // A shortened recap must not show the larger Wellspring and drop this line, so it weighs more than
        // the closing figures.
        story:
          word || hasGrown
            ? plainStory(told, WEIGHT.major, word ? [character, word] : [character])
            : undefined,
      };
    },
  },
);

export const growthCommands = {
  'character.spendXp'({ characterId, on, wordId, xp: amount }, { state }) {
    const character = characterOf(state, characterId);
    const { maximum = 0, words = [] } = character.wellspring ?? {};
    const word =
      wordId === null ? null : ref(wordById(state.rules, wordId) ?? refuse('That Word is in no list.'));
    if (word && holdsWord(words, word)) refuse(`${character.name} knows ${word.name} already.`);
    if (word && words.length >= LIMITS.list)
      refuse(`${character.name} knows ${LIMITS.list} Words, which is all that a sheet holds.`);
    const notes = character.wellspring ? casterOf(state, character).slippage.length : 0;
    const xp = amount ?? (word ? state.rules.wellspring.wordXp : 0);
    return {
      type: 'character.spentXp',
      character: ref(character),
      on,
      word,
      xp,
      charged: xp,
      notes,
      from: maximum,
      to: maximum + growth(state.rules, notes),
    };
  },
} satisfies Partial<Commands<FactsOf<(typeof spentXp)[]>, WellspringState>>;
