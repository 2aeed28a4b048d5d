import { join } from 'node:path';
import { ESLint } from 'eslint';
import { describe, expect, test } from 'vitest';

const eslint = new ESLint({ cwd: join(import.meta.dirname, '../..') });

/** What ESLint says of a line in a file at this path, apart from its unused names. */
async function complaints(filePath: string, line: string): Promise<string[]> {
  const text = filePath.endsWith('.svelte') ? `<script lang="ts">${line}</script>` : line;
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages
    .filter(({ ruleId }) => ruleId !== '@typescript-eslint/no-unused-vars')
    .map(({ message }) => message);
}

describe.each(['src-main/rules/a.ts', 'src-main/campaign/table/a.ts'])('%s', (file) => {
  test.each([
    'new Date()',
    'Date()',
    'Date.now()',
    'performance.now()',
    'Math.random()',
    'crypto.randomUUID()',
    'process.env',
    'globalThis.Date.now()',
  ])('may not use %s', async (code) => {
    expect(await complaints(file, `const a = ${code};`)).toEqual([expect.stringContaining('Pass it in')]);
  });

  test('may read a time that it was given', async () => {
    expect(await complaints(file, 'const a = new Date(Math.max(0, 1));')).toEqual([]);
  });
});

test('the app may read the clock', async () => {
  expect(await complaints('src-main/app/a.ts', 'const a = new Date();')).toEqual([]);
});

test.each(['process.env', 'Buffer.from([])', 'window.name', 'document.title'])(
  'shared/ may not use %s',
  async (code) => {
    expect(await complaints('shared/a.ts', `const a = ${code};`)).toEqual([
      expect.stringContaining('both under Node and in a page'),
    ]);
  },
);

describe.each([
  'shared/a.ts',
  'src-main/rules/a.ts',
  'src-main/app/a.ts',
  'src-renderer/ui/a.svelte.ts',
  'src-renderer/ui/A.svelte',
])('%s', (file) => {
  test.each(['const [a, b] = [1, 2];', 'let [a, b] = [1, 2];', 'const [a, b] = [1, 2] as const;'])(
    'may not say %s',
    async (line) => {
      expect(await complaints(file, line)).toContainEqual(
        expect.stringContaining('one declaration for each'),
      );
    },
  );

  test('may take apart a list that it did not just write', async () => {
    expect(await complaints(file, 'const [a, b] = [2, 1].sort();')).toEqual([]);
  });
});
