/** What the offers of every system say alike. */
import { alteration, duration, inRounds } from '#shared/format';
import type { Applied } from '../table/cast';
import type { Knowledge } from './knowledge';

export const timeText = ({ state: { seen } }: Knowledge, seconds: number | null): string =>
  seen.table.sights.get(seen.stageId ?? '')?.scene?.fight ? inRounds(seconds) : duration(seconds);

export const alterationTexts = (applied: Applied[]): string[] =>
  applied.map((each) => (each.how === 'granted' ? alteration(each) : `${alteration(each)} (${each.how})`));
