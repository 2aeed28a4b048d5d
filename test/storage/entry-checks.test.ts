// The quick check of an entry must pass all that Grimoire writes, and nothing that the whole schema would refuse.
import { readFileSync } from 'node:fs';
import { isEqual, omit, uniqBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Name } from '#shared/model/basics';
import { Entry } from '#main/campaign/fold/entry';
import { isCompleteEntry } from '#main/storage/entry-checks';
import { quickCheck } from '#main/storage/quick-check';

const { ledger } = JSON.parse(readFileSync('test/formats/v4/every-kind.grimoire', 'utf8'));

test('every kind of entry passes', () => {
  expect(ledger.filter((entry) => !isCompleteEntry(entry))).toEqual([]);
});

test('a fault in the stamp, the fact or an event does not', () => {
  const entry = ledger.find(({ fact, after }) => fact.type === 'cast.wellspring' && after);
  const { fact, after } = entry;
  const faults = [
    { extra: 1 },
    { clock: -1 },
    { fact: { ...fact, extra: 1 } },
    { fact: { type: 'constructor' } },
    { after: [{ ...after[0], extra: 1 }] },
    { after: [fact] },
    { after: null },
  ];
  expect([null, ...faults.map((fault) => ({ ...entry, ...fault }))].filter(isCompleteEntry)).toEqual([]);
});

/** The value with one part of it left out, replaced or added to, in every way. */
function* spoiled(value) {
  yield* [
    null,
    -1,
    0,
    0.5,
    1e16,
    Infinity,
    true,
    '',
    'no such thing',
    'x'.repeat(201),
    '🔥'.repeat(200),
    [],
    {},
  ];
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    if (value.length > 0) yield Array(501).fill(value[0]);
    if (value.length > 0) for (const item of spoiled(value[0])) yield value.with(0, item);
    return;
  }
  yield { ...value, extra: 1 };
  for (const key of Object.keys(value)) {
    yield omit(value, [key]);
    for (const part of spoiled(value[key])) yield { ...value, [key]: part };
  }
}

test('at any depth, it passes just what the whole schema would leave as it is', () => {
  const kinds = uniqBy(ledger, ({ fact, after = [] }) => [fact, ...after].map(({ type }) => type).join());
  const entries = kinds.flatMap((entry) => [...spoiled(entry)]);
  const isLeftAlone = (entry) => {
    const { success, data } = Entry.safeParse(entry);
    return success && isEqual(data, entry);
  };
  expect(entries.length).toBeGreaterThan(5000);
  expect(entries.filter((entry) => isCompleteEntry(entry) !== isLeftAlone(entry))).toEqual([]);
});

test.each([
  ['a name of spaces', Name, 'Mira', '  '],
  ['a refinement', z.strictObject({ n: z.int() }).refine(({ n }) => n !== 2), { n: 1 }, { n: 2 }],
  ['a refined number', z.number().refine((n) => n !== 2), 1, 2],
  ['an open bound', z.number().gt(1), 2, 1],
  ['a multiple', z.int().multipleOf(2), 2, 3],
  ['two patterns', z.string().regex(/a/).regex(/b/), 'ab', 'b'],
  ['a least length', z.string().min(2), 'ab', '🔥'],
  ['a date', z.iso.datetime(), '2026-02-28T00:00:00Z', '2026-02-30T00:00:00Z'],
])('the quick check heeds %s', (_, schema, good, bad) => {
  expect([good, bad].map((value) => quickCheck(schema)(value))).toEqual([true, false]);
});
