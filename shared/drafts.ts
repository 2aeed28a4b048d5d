/** Empty forms. */
import type { LedgerFilter } from './model/ledger';
import type { Rules } from './model/rules';
import type { Draft, NormalityDraft, WellspringDraft } from './model/spell';

const blank = (casterId: string): Omit<Draft, 'system' | 'seconds'> => ({
  casterId,
  target: { id: null, name: '' },
  effect: '',
  alterations: [],
  waivedIds: [],
  delay: null,
  secret: false,
});

export const blankWellspring = ({ sizes, times, positions }: Rules, casterId: string): WellspringDraft => ({
  system: 'wellspring',
  ...blank(casterId),
  words: '',
  risks: '',
  size: (sizes.find(({ name }) => name === 'Person') ?? sizes[0])?.name ?? '',
  feet: null,
  seconds: times[0]?.seconds ?? 0,
  hindrances: [],
  price: null,
  draws: 'spare',
  position: (positions.find(({ usual }) => usual) ?? positions[0])?.name ?? '',
  needed: 1,
  modifier: 0,
});

export const blankNormality = (casterId: string, belief = ''): NormalityDraft => ({
  system: 'normality',
  ...blank(casterId),
  seconds: 0,
  belief,
  wordIds: [],
  supernal: [],
  focusIds: [],
  things: null,
  dispelId: null,
  consequence: '',
});

export const NO_FILTER: LedgerFilter = {
  search: '',
  session: null,
  characterId: null,
  system: null,
  kind: null,
  outcome: null,
  housekeeping: false,
  undone: false,
};
