import { expect, test } from 'vitest';
import { HOUR } from '#shared/time';
import { readSpan } from '../../src-renderer/clock/span';

const hours = (text) => readSpan(text, 20 * HOUR) / HOUR;

test('a span is a length or a time, and a keyword says which', () => {
  expect(['2 hours', 'for 2h', '06:00', 'until 2am', 'Until 6'].map(hours)).toEqual([2, 2, 10, 6, 10]);
  for (const text of ['6', 'for 6:00', 'until 2 hours']) expect(() => hours(text)).toThrow();
});
