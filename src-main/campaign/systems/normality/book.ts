/** In a book, a Normality spell goes by its Effect, or else by its Magic Words or its belief. */
import { comparable, namesOf, plural } from '#shared/format/text';
import type { NormalityDeclaration } from '#shared/model/declaration';
import type { NormalityDraft } from '#shared/model/normality';
import { sum } from '../../../rules/numbers';
import type { Bookbinding } from '../../table/magic-system';
import { magicianOf, type Magician, type NormalityState } from './state';

const ownerOf = (state: NormalityState, id: string): Magician => magicianOf(state, { id, name: '' });

/** Letter case and a closing stop do not make another Effect. */
const byEffect = (effect: string): string => `effect ${comparable(effect).replace(/[.!]$/, '')}`;

const byWords = (wordIds: string[]): string => `words ${wordIds.toSorted().join(' ')}`;

function wordNames(state: NormalityState, { casterId, wordIds }: NormalityDeclaration): string[] {
  const { magicWords } = ownerOf(state, casterId);
  return namesOf(wordIds.flatMap((id) => magicWords.get(id) ?? []));
}

/** A Magic Word is each magician's own, so another's is the same one if it has the same name. */
function lookedUpBy(state: NormalityState, declared: NormalityDeclaration): string[] {
  const wanted = wordNames(state, declared).map(comparable);
  const spoken = [...state.magicians.values()].flatMap(({ magicWords }) => {
    const same = [...magicWords.values()].filter(({ name }) => wanted.includes(comparable(name)));
    return same.length > 0 && same.length === wanted.length ? byWords(same.map(({ id }) => id)) : [];
  });
  return declared.effect ? [byEffect(declared.effect), ...spoken] : spoken;
}

/**
 * Casting with a belief adds it to the sheet. So a page must not offer one that has since been reworded or
 * given up.
 */
function beliefNow(
  state: NormalityState,
  { casterId, belief }: NormalityDraft,
  last?: NormalityDeclaration,
): string {
  const held = state.characters.get(casterId)?.normality?.beliefs ?? [];
  if (belief !== last?.belief || held.includes(belief)) return belief;
  return held.length === 1 ? held.join() : '';
}

/** A focus that was cleansed or left behind, and a Word that was forgotten, give no die. */
function suited(
  state: NormalityState,
  draft: NormalityDraft,
  casterId: string,
  last?: NormalityDeclaration,
): NormalityDraft {
  const { foci, magicWords } = ownerOf(state, casterId);
  const words = draft.wordIds.flatMap((id) => magicWords.get(id) ?? []);
  const known = words.filter(({ status }) => status === 'known');
  const isStillThere = (name: string): boolean => known.some(({ supernal }) => supernal.includes(name));
  return {
    ...draft,
    casterId,
    belief: beliefNow(state, draft, last),
    focusIds: draft.focusIds.filter((id) => foci.get(id)?.carried),
    wordIds: known.map(({ id }) => id),
    supernal: draft.supernal?.every(isStillThere) ? draft.supernal : null,
  };
}

export const NORMALITY_BOOK: Bookbinding<'normality', NormalityState> = {
  key({ effect, wordIds, belief }: NormalityDeclaration) {
    if (effect) return byEffect(effect);
    return wordIds.length > 0 ? byWords(wordIds) : `belief ${comparable(belief)}`;
  },
  title: (state, declared: NormalityDeclaration) =>
    declared.effect || wordNames(state, declared).join(' ') || declared.belief,
  filedUnder: ({ effect, wordIds }: NormalityDeclaration) => [
    ...(effect ? [byEffect(effect)] : []),
    ...(wordIds.length > 0 ? [byWords(wordIds)] : []),
  ],
  lookedUpBy,
  ruling: ({ things }: NormalityDraft) => ({
    change: { things },
    text: plural(sum((things ?? []).map(({ count }) => count)), 'thing'),
  }),
  suited,
  priceTag: ({ casting, normality }) => ({ price: `${casting.dice} v ${normality.dice}`, unit: 'dice' }),
};
