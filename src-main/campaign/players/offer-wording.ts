/** What the offers of every system say alike. */
import { alteration, duration, inRounds } from '#shared/format';
import type { Applied } from '../table/cast';
import { stageOf } from '../table/state';
import type { Knowledge } from './knowledge';

export const timeText = ({ state }: Knowledge, seconds: number | null): string =>
  stageOf(state)?.fight ? inRounds(seconds) : duration(seconds);

export const alterationTexts = (applied: Applied[]): string[] =>
  applied.map((each) => (each.how === 'granted' ? alteration(each) : `${alteration(each)} (${each.how})`));
