import { afterEach, expect, test, vi } from 'vitest';
import { sessionSpan } from '#shared/format/story';
import { calendarDay, when } from '../../src-renderer/ui/dates';

afterEach(() => vi.useRealTimers());

test('a real date is written as in a recap, with its year unless that is this one', () => {
  vi.setSystemTime(new Date(2027, 5, 1));
  const lastYear = new Date(2026, 8, 27, 19, 5).getTime();
  expect(calendarDay(lastYear)).toBe('27 September 2026');
  expect(sessionSpan({ date: '2026-09-27', from: 0, to: 60 })).toContain('27 September 2026');
  expect(when(lastYear)).toBe('27 September 2026, 19:05');
  expect(when(new Date(2027, 0, 4, 9, 30).getTime())).toBe('4 January, 09:30');
});
