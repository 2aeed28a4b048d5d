import { harmCounts, HINDERED } from '#shared/format/spell';
import { capital, plural } from '#shared/format/text';
import type { SystemCard } from '../../system';
import CardFigures from './CardFigures.svelte';

export const card: SystemCard = {
  Figures: CardFigures,

  ailments: ({ harm, wellspring }) => [
    ...harmCounts(harm),
    ...(wellspring?.slippage ? [plural(wellspring.slippage, 'Slippage note')] : []),
    ...(wellspring?.hindrances ?? []).map((each) => capital(HINDERED[each])),
  ],
};
