import { z } from 'zod';
import { alteration, folded, joined } from '#shared/format';
import type { System } from '#shared/model/basics';
import { Alteration, type Draft } from '#shared/model/spell';
import type { Quote } from '#shared/views/quote';
import type { State } from '../state';

/** An Alteration as a cast records it. A waived one is on record and changes nothing. */
export const Applied = z.strictObject({
  ...Alteration.shape,
  how: z.enum(['granted', 'standing', 'waived']),
});
export type Applied = z.infer<typeof Applied>;

export const systemOf = ({ unit }: Alteration): System => (unit === 'thaums' ? 'wellspring' : 'normality');

/** The standing Alterations that bear on a spell, and all that its cast will record. */
export function alterationsOn(
  state: State,
  draft: Draft,
  words: string[],
): { standing: Quote['standing']; applied: Applied[] } {
  const standing = [...state.standing.values()]
    .filter(({ alteration }) => systemOf(alteration) === draft.system)
    .filter(({ scope }) =>
      scope.kind === 'word'
        ? words.some((word) => folded(word) === folded(scope.name))
        : scope.id === (scope.kind === 'scene' ? state.sceneId : draft.casterId),
    )
    .map(({ id, alteration }) => ({ id, alteration, waived: draft.waivedIds.includes(id) }));
  const applied = [
    ...standing.map(({ alteration, waived }): Applied => ({
      ...alteration,
      how: waived ? 'waived' : 'standing',
    })),
    ...draft.alterations
      .filter((each) => systemOf(each) === draft.system)
      .map((each): Applied => ({ ...each, how: 'granted' })),
  ];
  return { standing, applied };
}

export const amounts = (applied: Applied[], of: Alteration['unit']): number[] =>
  applied.filter(({ unit, how }) => unit === of && how !== 'waived').map(({ amount }) => amount);

export const appliedText = (applied: Applied[]): string =>
  applied
    .map((each) => joined([alteration(each), each.how !== 'granted' && `(${each.how})`], ' '))
    .join('; ');

export const granted = (applied: Applied[]): Alteration[] =>
  applied
    .filter(({ how }) => how === 'granted')
    .map(({ reason, amount, unit }) => ({ reason, amount, unit }));
