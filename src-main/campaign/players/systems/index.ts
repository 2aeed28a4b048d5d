import type { System } from '#shared/model/basics';
import type { SystemProjection } from '../system';
import { NORMALITY } from './normality';
import { WELLSPRING } from './wellspring';

export const PROJECTIONS: Record<System, SystemProjection> = { wellspring: WELLSPRING, normality: NORMALITY };

export const ALL_PROJECTIONS = Object.values(PROJECTIONS);
