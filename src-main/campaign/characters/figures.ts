import type { Figure, NormalitySheet, WellspringSheet } from '#shared/model/character';
import { refuse } from '#shared/result';
import type { Standing } from '#shared/views/table';
import { standing } from '../../rules/normality/clash';
import type { Character } from '../state';

export const wellspringOf = (character: Character): WellspringSheet =>
  character.wellspring ?? refuse(`${character.name} has no Wellspring.`);

export const magicianOf = (character: Character): NormalitySheet =>
  character.normality ?? refuse(`${character.name} is not a magician.`);

export const standingOf = ({ foci, lingering, normality }: Character): Standing =>
  standing(foci.size, lingering.amount, normality?.san ?? null);

export const harmLevels = ({ harm }: Character, without?: string): number[] =>
  harm.filter(({ cause }) => cause !== without).map(({ level }) => level);

interface Adjustable {
  label: string;
  get(character: Character): number;
  set(character: Character, value: number, cause: string): void;
  most?(character: Character): number;
}

const onSheet = (label: string, key: 'maximum' | 'cast' | 'reason', most?: number): Adjustable => ({
  label,
  most: () => most ?? Infinity,
  get: (character) => wellspringOf(character)[key],
  set(character, value) {
    character.wellspring = { ...wellspringOf(character), [key]: value };
    character.thaums = Math.min(character.thaums, character.wellspring.maximum);
  },
});

/** Every figure that the Director can adjust with a reason. */
export const FIGURES: Record<Figure, Adjustable> = {
  thaums: {
    label: 'Thaums',
    most: (character) => wellspringOf(character).maximum,
    get: ({ thaums }) => thaums,
    set: (character, value) => void (character.thaums = value),
  },
  maximum: onSheet('the Wellspring maximum', 'maximum'),
  cast: onSheet('Cast', 'cast', 5),
  reason: onSheet('Reason', 'reason', 99),
  slippage: {
    label: 'Slippage notes',
    get: ({ slippage }) => slippage.length,
    set(character, length, cause) {
      character.slippage = Array.from({ length }, (_, index) => character.slippage[index] ?? cause);
    },
  },
  san: {
    label: 'total SAN',
    get: (character) => magicianOf(character).san,
    set: (character, san) => void (character.normality = { ...magicianOf(character), san }),
  },
  lingering: {
    label: 'lingering Normality',
    get: ({ lingering }) => lingering.amount,
    set: (character, amount, cause) => void (character.lingering = { amount, cause }),
  },
};
