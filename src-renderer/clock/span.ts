import { readDuration, readLater, readMoment } from '#shared/quantities';
import { refuse } from '#shared/result';

/** "For" marks a length, and "until" a time. A bare number could be either, so it goes to `readDuration` to be refused. */
function secondsIn(text: string, clock: number): number {
  const [, keyword = '', rest = ''] = /^\s*(for|until|till)\s+(\S.*)$/i.exec(text) ?? [];
  if (/^for$/i.test(keyword)) return readDuration(rest);
  if (keyword) return readMoment(rest, clock) - clock;
  return /^\s*\d+\s*$/.test(text) ? readDuration(text) : readLater(text, clock) - clock;
}

/** The seconds from now that a length of time, or a time to come, stands for. */
export function readSpan(text: string, clock: number): number {
  const seconds = secondsIn(text, clock);
  return seconds > 0 ? seconds : refuse('The clock only goes forward. To take time back, use Undo.');
}
