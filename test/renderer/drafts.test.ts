import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'svelte/compiler';
import { expect, test } from 'vitest';
import { readDraft, writeDraft } from '../../src-renderer/ui/drafts/draft';
import { ROOT } from '../support/process';

/** The elements, and the components that hand a `name` on to one. */
const FIELDS = [
  'input',
  'select',
  'textarea',
  'ParsedInput',
  'Stepper',
  'Choice',
  'HarmField',
  'HarmKindChoice',
  'TradeSelect',
];

function unnamedIn(source) {
  const found = [];
  const walk = (node) => {
    if (typeof node !== 'object' || node === null) return;
    const isNamed = node.attributes?.some(({ name, type }) => name === 'name' || type === 'SpreadAttribute');
    if (node.attributes && FIELDS.includes(node.name) && !isNamed)
      found.push(`${source.slice(0, node.start).split('\n').length} ${node.name}`);
    Object.values(node).forEach(walk);
  };
  walk(parse(source, { modern: true }).fragment);
  return found;
}

test('a field with no name is found, however deep', () => {
  expect(unnamedIn('<input name="a" />\n{#if b}<p><Stepper label="C" /></p>{/if}')).toEqual(['2 Stepper']);
});

// Any of them may come to stand in a form. The phone keeps its own drafts.
test('every field on the Director’s pages has a name to be kept under', () => {
  const folder = join(ROOT, 'src-renderer');
  const unnamed = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.svelte') && !file.startsWith('phone'))
    .flatMap((file) =>
      unnamedIn(readFileSync(join(folder, file), 'utf8')).map((field) => `${file}:${field}`),
    );
  expect(unnamed).toEqual([]);
}, 60_000);

test('a draft reads as it was written, and an empty one has no text', () => {
  const draft = { fields: { name: 'Mi' }, unread: 'Time: no', values: [0] };
  expect(readDraft(writeDraft(draft))).toEqual(draft);
  expect(writeDraft({ fields: undefined })).toBeUndefined();
});

test('a draft that was kept by labels keeps its fields and its values, and loses its complaint', () => {
  const released = { fields: { Time: '2 months' }, unread: 'Time: no', values: 'The floor' };
  expect(readDraft(JSON.stringify(released))).toEqual({ fields: released.fields, values: 'The floor' });
});

test.each(['', '{', 'null', '[]', '7', '{"version":2,"fields":{"a":1}}', '{"version":3,"values":1}'])(
  'the malformed draft %j is empty',
  (text) => expect(writeDraft(readDraft(text))).toBeUndefined(),
);

test('whatever is on disk, only texts come back as fields', () => {
  const stored = fc.record({ version: fc.constant(2), fields: fc.dictionary(fc.string(), fc.jsonValue()) });
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), stored.map(JSON.stringify)), (text) =>
      Object.values(readDraft(text).fields ?? {}).every((field) => typeof field === 'string'),
    ),
    { seed: 35 },
  );
});
