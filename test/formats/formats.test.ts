import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EVENT_TYPES, FACT_TYPES } from '#main/campaign/entry';
import { readCampaign, VERSION } from '#main/storage/format';

const fixture = (name) => join(import.meta.dirname, name);
const plain = (_, value) =>
  value instanceof Map ? Object.fromEntries(value) : value instanceof Set ? [...value] : value;

test('the present version’s fixture uses every kind of entry', async () => {
  const { entries } = await readCampaign(fixture(`v${VERSION}.grimoire`));
  expect(new Set(entries.map(({ fact }) => fact.type))).toEqual(new Set(FACT_TYPES));
  expect(new Set(entries.flatMap(({ after = [] }) => after.map(({ type }) => type)))).toEqual(
    new Set(EVENT_TYPES),
  );
  expect(entries.some(({ replaces }) => replaces)).toBe(true);
});

test('a version 1 campaign opens to its recorded state', async () => {
  const { state } = await readCampaign(fixture('v1.grimoire'));
  expect(JSON.parse(JSON.stringify(state, plain))).toEqual(
    JSON.parse(readFileSync(fixture('v1.state.json'), 'utf8')),
  );
});
