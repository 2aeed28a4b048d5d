import type { System } from '#shared/model/basics';
import { SYSTEMS } from '../systems';

/** A trap is of no system, and has the colour of secrets. */
export const toneOf = (system: System | null): string => (system ? SYSTEMS[system].tone : 'normality');
