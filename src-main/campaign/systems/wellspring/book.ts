/** In a book, a Wellspring spell goes by its Words. */
import { namesOf } from '#shared/format/text';
import type { WellspringDeclaration } from '#shared/model/declaration';
import type { WellspringDraft } from '#shared/model/wellspring';
import { holdsWord, readWords } from '../../../rules/wellspring/words';
import type { Bookbinding } from '../../table/magic-system';
import { withPresentNames } from '../../table/names';
import { characterOf } from '../../table/state';
import { timesCast, wordsKey, type WellspringState } from './state';

const key = ({ words }: WellspringDeclaration): string => wordsKey(words);

/**
 * Drops the presets that do not apply to this caster: for a Word that they know by now, or for a spell that
 * is not familiar to them.
 */
function suited(state: WellspringState, draft: WellspringDraft, casterId: string): WellspringDraft {
  const { rules } = state;
  const caster = characterOf(state, casterId);
  const { words, spoken, unknown } = readWords(rules, draft.words);
  const known = caster.wellspring?.words ?? [];
  const holds = {
    never: true,
    unknownWord: unknown.length > 0 || words.some((word) => !holdsWord(known, word)),
    familiar:
      casterId === draft.casterId || timesCast(state, caster, spoken) >= rules.wellspring.familiarAfter,
  };
  const alterations = draft.alterations.filter(({ presetId }) => {
    const preset = rules.presets.find(({ id }) => id === presetId);
    return holds[preset?.suggest ?? 'never'];
  });
  return { ...draft, casterId, alterations };
}

export const WELLSPRING_BOOK: Bookbinding<'wellspring', WellspringState> = {
  key,
  title: (state, { words }: WellspringDeclaration) => namesOf(withPresentNames(state, words)).join(' '),
  filedUnder: (declared: WellspringDeclaration) => [key(declared)],
  lookedUpBy: (_, declared: WellspringDeclaration) => [key(declared)],
  ruling: () => ({ change: {}, text: '' }),
  suited,
  priceTag: ({ cost }) => ({ price: String(cost ?? '?'), unit: cost === 1 ? 'Thaum' : 'Thaums' }),
};
