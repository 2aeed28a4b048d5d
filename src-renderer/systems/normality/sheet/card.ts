import type { SystemCard } from '../../system';
import CardFigures from './CardFigures.svelte';

export const card: SystemCard = { Figures: CardFigures, ailments: () => [] };
