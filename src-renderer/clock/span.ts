import { readDuration, readLater } from '#shared/quantities';
import { refuse } from '#shared/result';

/** The seconds from now that a length of time, or a time to come, stands for. */
export function readSpan(typed: string, clock: number): number {
  const text = typed.replace(/^\s*(for|by|until|till)\s+(?=\S)/i, '');
  const seconds = /^\s*\d+\s*$/.test(text) ? readDuration(text) : readLater(text, clock) - clock;
  return seconds > 0 ? seconds : refuse('The clock only goes forward. To take time back, use Undo.');
}
