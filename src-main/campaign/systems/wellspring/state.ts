import { comparable } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { SpokenWord } from '#shared/model/declaration';
import type { Hindrance, SourceSheet, WellspringSheet } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { factFor } from '../../table/fact';
import { characterOf, missing, need, type Character, type Prop, type TableState } from '../../table/state';

/** Wellspring's part of a character, beyond their sheet. */
export type Caster = Readonly<{
  thaums: number;
  /** The cause of each Slippage note. It is added to in place, and replaced for any other change. */
  slippage: string[];
  hindrances: Hindrance[];
  /** By the Words spoken. */
  timesCast: Map<string, number>;
}>;

export interface Source extends Prop, SourceSheet {
  role: 'source';
  left: number;
  out: boolean;
  refillsAt: number | null;
  /** When it next loses a Thaum, if it fades. */
  fadesAt: number | null;
}

export interface WellspringState extends TableState {
  casters: Map<string, Caster>;
}

export const wellspringFact = factFor<WellspringState>();

export const casterOf = (state: WellspringState, { id }: Ref): Caster =>
  state.casters.get(id) ?? { thaums: 0, slippage: [], hindrances: [], timesCast: new Map() };

export function updateCaster(state: WellspringState, character: Ref, change: Partial<Caster>): void {
  const { id, name, wellspring } = characterOf(state, character);
  if ((change.thaums ?? 0) > (wellspring?.maximum ?? 0))
    refuse(`It gives ${name} more Thaums than their Wellspring holds.`);
  state.casters.set(id, { ...casterOf(state, character), ...change });
}

export const wellspringOf = ({ wellspring, name }: Character): WellspringSheet =>
  wellspring ?? refuse(`${name} has no Wellspring.`);

export const wordsKey = (words: SpokenWord[]): string =>
  words.map(({ id, name }) => id ?? comparable(name)).join(' ');

export const timesCast = (state: WellspringState, character: Ref, words: SpokenWord[]): number =>
  casterOf(state, character).timesCast.get(wordsKey(words)) ?? 0;

/** The caster must be on record already. */
export function countCast(state: WellspringState, character: Ref, words: SpokenWord[]): void {
  const counts = casterOf(state, character).timesCast;
  const key = wordsKey(words);
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export const isSource = (prop: Prop | undefined): prop is Source => prop?.role === 'source';

export function sourceOf(state: TableState, which: string | Ref): Source {
  const prop = need(state.props, which, 'Source');
  return isSource(prop) ? prop : missing(which, 'Source');
}
