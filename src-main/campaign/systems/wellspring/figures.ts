/** Wellspring's figures that a correction can change, and the events that keep those of an older format. */
import { z } from 'zod';
import { Id, Ref, Seconds } from '#shared/model/basics';
import { CHORE } from '../../table/fact';
import { count, type Figure } from '../../table/figure';
import { characterOf } from '../../table/state';
import { casterOf, isSource, sourceOf, updateCaster, wellspringFact, type WellspringState } from './state';

export const casterFigures = (state: WellspringState): Figure[] => [
  ...[...state.characters.values()].flatMap((character) => {
    const { id, name } = character;
    const { thaums, slippage } = casterOf(state, character);
    return [
      count(`thaums ${id}`, `${name}’s Wellspring`, thaums),
      count(`maximum ${id}`, `${name}’s Wellspring maximum`, character.wellspring?.maximum ?? 0),
      count(`notes ${id}`, `${name}’s Slippage notes`, slippage.length),
    ];
  }),
  ...[...state.props.values()]
    .filter(isSource)
    .map(({ id, name, left }) => count(`thaums ${id}`, name, left)),
];

const within = (thaums: number, most: number): number => Math.max(0, Math.min(thaums, most));

/** Thaums are added or taken, not set, so that a later correction of an older cast still shows. */
export const keptWellspringEvents = [
  wellspringFact(
    'caster.kept',
    { character: Ref, thaums: z.int(), slippage: z.array(Id).nullable() },
    {
      ...CHORE,
      changes: ({ character }) => [character.id],
      replay: 'unaffected',
      fold(state, { character, thaums, slippage }) {
        const caster = casterOf(state, character);
        const most = characterOf(state, character).wellspring?.maximum ?? 0;
        updateCaster(state, character, {
          thaums: within(caster.thaums + thaums, most),
          slippage: [...(slippage ?? caster.slippage)],
        });
      },
      describe: ({ character }) => ({ subject: character.name, text: 'kept their figures' }),
    },
  ),
  wellspringFact(
    'source.kept',
    { source: Ref, thaums: z.int(), refillsAt: Seconds.nullable() },
    {
      ...CHORE,
      changes: ({ source }) => [source.id],
      replay: 'unaffected',
      fold(state, { source: which, thaums, refillsAt }) {
        const source = sourceOf(state, which);
        source.left = within(source.left + thaums, source.full);
        source.refillsAt = refillsAt;
      },
      describe: ({ source }) => ({ subject: source.name, text: 'kept its Thaums' }),
    },
  ),
];
