import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '#shared/format/distance';
import { percent } from '#shared/format/text';
import { duration } from '#shared/format/time';
import { readDice, readDistance, readDuration, readMoment, readTimeOfDay } from '#shared/quantities';
import { roundFeet } from '#main/rules/geometry';

test('a distance label names the very hundredth of a foot that the rules use', () => {
  expect([distance(9.99, 'ft'), distance(9.99, 'm'), distance(10, 'm'), distance(19.69, 'm')]).toEqual([
    '9.99 ft',
    '3.045 m',
    '3.048 m',
    '6 m',
  ]);
  fc.assert(
    fc.property(fc.nat(1e8), fc.constantFrom('ft', 'm'), (hundredths, units) => {
      expect(roundFeet(readDistance(distance(hundredths / 100, units), 'ft'))).toBe(hundredths / 100);
    }),
    { numRuns: 1000 },
  );
});

test('a duration reads back as it is shown', () => {
  fc.assert(fc.property(fc.nat(1e10), (seconds) => readDuration(duration(seconds)) === seconds));
});

test('quantities are read as people type them', () => {
  expect(['1,000', '1,5', '1 mile'].map((text) => readDistance(text, 'ft'))).toEqual([1000, 1.5, 5280]);
  expect(['1h 30m', '1.5 Hours', '1 year'].map(readDuration)).toEqual([5400, 5400, 365 * 86_400]);
  expect(['6 pm', '12am', '18.30'].map(readTimeOfDay)).toEqual([64_800, 0, 66_600]);
  expect(['Day 2, 01:00', '07:00', '09:00'].map((text) => readMoment(text, 28_800))).toEqual([
    90_000, 111_600, 32_400,
  ]);
  expect(readDice('6,3 21', 'faces')).toEqual({ by: 'faces', faces: [6, 3, 2, 1] });
});

test('what cannot be read is refused by name', () => {
  expect(() => readDuration('10')).toThrow('“10” is not a length of time');
  expect(() => readDuration('2 moons')).toThrow('“2 moons”');
  expect(() => readDistance('-5', 'ft')).toThrow('“-5” is not a distance');
  expect(() => readTimeOfDay('25:00')).toThrow('“25:00”');
  expect(() => readDice('6 7', 'faces')).toThrow('“7” is not a face');
});

test.each([
  '6-1-4',
  '6/1/4',
  '6.1.4.',
  '6 – 1 – 4',
  '6|1|4',
  '6:1:4',
  '6, 1 and 4',
  '6 & 1 & 4',
  '{6·1·4}',
  '６、１、４',
  '6،1،4',
])('the dice %s are three faces', (text) =>
  expect(readDice(text, 'faces')).toEqual({ by: 'faces', faces: [6, 1, 4] }),
);

test.each([
  ['6 10 4', '10'],
  ['3d6', '3d6'],
  ['6*2', '6*2'],
  ['1+2=3', '2=3'],
  ['six', 'six'],
  ['--', '--'],
])('the dice %s are refused, with what would work', (text, wrong) => {
  expect(() => readDice(text, 'faces')).toThrow(
    `“${wrong}” is not a face of a six-sided die. Type each die as 1 to 6, such as 6 1 4`,
  );
});

test.each(['6 1 4', '-1', '1.5'])('%s is no count of successes, and the refusal says what is', (text) => {
  expect(() => readDice(text, 'count')).toThrow('Type one number, such as 2, or choose Each die.');
});

test('a doubt never reads as a certainty', () => {
  expect([0, 1e-9, 0.5981, 0.99999, 1].map(percent)).toEqual(['0%', '<1%', '60%', '>99%', '100%']);
});
