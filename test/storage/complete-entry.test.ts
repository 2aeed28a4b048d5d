// The quick check of an entry must pass all that Grimoire writes, and nothing that the whole schema would refuse.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
