import { capital, HARM_LEVELS, HINDERED, joined, plural } from '#shared/format';
import type { SystemCard } from '../../system';
import CardFigures from './CardFigures.svelte';

export const card: SystemCard = {
  Figures: CardFigures,

  ailments: ({ harm, wellspring }) => [
    ...HARM_LEVELS.flatMap((name, below) => {
      const count = harm.filter(({ level }) => level === below + 1).length;
      return count > 0
        ? [joined([count > 1 && `${count}`, name, name === 'Critical' ? 'Injury' : 'Harm'], ' ')]
        : [];
    }).reverse(),
    ...(wellspring?.slippage ? [plural(wellspring.slippage, 'Slippage note')] : []),
    ...(wellspring?.hindrances ?? []).map((each) => capital(HINDERED[each])),
  ],
};
