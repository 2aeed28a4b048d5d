// The quick check of an entry must pass all that Grimoire writes, and nothing that the whole schema would refuse.
import { readFileSync } from 'node:fs';
import { isEqual, omit, uniqBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Entry } from '#main/campaign/entry';
import { isCompleteEntry } from '#main/storage/complete-entry';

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
  yield* [null, -1, 'no such thing', [], {}];
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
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
