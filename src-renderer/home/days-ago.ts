import { DAY } from '#shared/time';
import { calendarDay } from '../ui/dates';

const WEEK = 7;
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

const midnightOf = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

/** “yesterday” or “3 days ago” within a week, and otherwise the date. */
export function daysAgo(time: number, now = Date.now()): string {
  const days = Math.round((midnightOf(now) - midnightOf(time)) / (DAY * 1000));
  return days >= 0 && days <= WEEK ? relative.format(-days, 'day') : calendarDay(time);
}
