/** Wording that the offers of every system share. */
import { alteration } from '#shared/format/spell';
import { duration, inRounds } from '#shared/format/time';
import type { Applied } from '../table/cast';
import type { Knowledge } from './knowledge';
import { seenStage } from './news';

/** In rounds, while the players see a fight. */
export const timeText = ({ ledger }: Knowledge, seconds: number | null): string =>
  seenStage(ledger)?.fight ? inRounds(seconds) : duration(seconds);

export const alterationTexts = (applied: Applied[]): string[] =>
  applied.map((each) => (each.how === 'granted' ? alteration(each) : `${alteration(each)} (${each.how})`));
