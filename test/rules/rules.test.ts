import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namesOf } from '#shared/format/text';
import { seededDie } from '#main/campaign/sample/director';
import { clashOdds } from '#main/rules/normality/clash';
import { sum } from '#main/rules/numbers';
import { DEFAULT_RULES as RULES } from '#main/rules/rule-sets';
import { firingMoment, holdsAt } from '#main/rules/triggers';
import { backlash, safestDraw, sparingDraw } from '#main/rules/wellspring/sources';
import { rollStartingWords } from '#main/rules/wellspring/starting-words';
import { fillWords, readWords } from '#main/rules/wellspring/words';

const withBacklash = (backlash) => ({ ...RULES, wellspring: { ...RULES.wellspring, backlash } });
const offers = fc.array(
  fc.tuple(fc.nat(4), fc.nat(4)).map(([reach, more]) => ({ name: 'Fire', reach, held: reach + more })),
  { maxLength: 4 },
);
const everyDraw = ([first, ...rest]) =>
  first
    ? everyDraw(rest).flatMap((taps) =>
        Array.from({ length: first.reach + 1 }, (_, draw) => [{ ...first, draw }, ...taps]),
      )
    : [[]];
const drawn = (taps) => sum(taps.map(({ draw }) => draw));

test('no other draw spares the Wellspring more, or has less expected Harm, than the one proposed', () => {
  fc.assert(
    fc.property(
      offers,
      fc.nat(12),
      fc.nat(8),
      fc.constantFrom(0, 0.4, 0.83),
      fc.constantFrom('drawn', 'wholeSource'),
      (offers, cost, wellspring, chance, mode) => {
        const rules = withBacklash(mode);
        const all = everyDraw(offers).filter((taps) => drawn(taps) <= cost);
        const harm = (taps) => Math.max(0, cost - drawn(taps) - wellspring) + chance * backlash(rules, taps);
        expect(drawn(sparingDraw(rules, offers, cost))).toBe(Math.max(...all.map(drawn)));
        expect(harm(safestDraw(rules, offers, Math.max(0, cost - wellspring), chance))).toBeCloseTo(
          Math.min(...all.map(harm)),
          9,
        );
      },
    ),
    { numRuns: 300 },
  );
});

test('the odds of 730 dice match whole-number arithmetic', () => {
  const ways = (dice) => {
    const row = [2n ** BigInt(dice)];
    for (let hits = 0; hits < dice; hits++)
      row.push((row[hits] * BigInt(dice - hits)) / BigInt(hits + 1) / 2n);
    return row;
  };
  const theirs = ways(730);
  let shaken = 0n;
  ways(700).forEach((ours, hits) => (shaken += ours * theirs.slice(hits + 1).reduce((a, b) => a + b, 0n)));
  expect(clashOdds(RULES, 700, 730).shaken).toBeCloseTo(
    Number((shaken * 10n ** 15n) / 3n ** 1430n) / 1e15,
    12,
  );
  expect(clashOdds(RULES, 3, 10_000).meanLingering).toBeCloseTo(10_000 / 3 - 1, 6);
});

test('the firing moment is the one that trying every hour finds', () => {
  const hour = (most) => fc.nat(most).map((hours) => hours * 3600);
  const timing = fc.oneof(
    fc
      .record({ kind: fc.constant('daily'), from: hour(23), to: hour(23) })
      .filter(({ from, to }) => from !== to),
    fc.record({ kind: fc.constant('notBefore'), at: hour(100) }),
  );
  fc.assert(
    fc.property(
      fc.array(timing, { minLength: 1, maxLength: 3 }),
      hour(50),
      fc.boolean(),
      (timings, now, primed) => {
        const hours = Array.from({ length: 200 }, (_, step) => now + step * 3600);
        const holds = hours.map((clock) => timings.every((each) => holdsAt(each, clock)));
        const found = hours.find(
          (_, step) => holds[step] && (primed || holds.slice(0, step).includes(false)),
        );
        expect(firingMoment(timings, now, primed)).toBe(found ?? null);
      },
    ),
    { numRuns: 500 },
  );
});

test('starting Words are the Trade’s own and as many more, with none twice', () => {
  fc.assert(
    fc.property(fc.nat(1e6), fc.constantFrom(...RULES.trades), (seed, trade) => {
      const { given, rolled } = rollStartingWords(RULES, trade, seededDie(seed));
      expect(given).toEqual(trade.given);
      expect(new Set(namesOf([...given, ...rolled])).size).toBe(
        given.length + trade.acts + trade.materials + trade.forms,
      );
    }),
  );
});

test('a rolled Word goes in its place', () => {
  expect(readWords(RULES, fillWords(RULES, 'Heat', [], seededDie(3)))).toMatchObject({
    missing: [],
    inOrder: true,
    text: expect.stringMatching(/^\w+ Heat \w+$/),
  });
});
