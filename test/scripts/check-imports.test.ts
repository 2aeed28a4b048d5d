import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { RULES } from '../../scripts/import-rules.js';
import { scratch } from '../support/process';

const ROOT = join(import.meta.dirname, '../..');

/** Runs the check on a project of these files. */
function check(files: Record<string, string>) {
  const project = scratch();
  copyFileSync(join(ROOT, 'package.json'), join(project, 'package.json'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  }
  const script = join(ROOT, 'scripts/check-imports.js');
  const { status, stderr } = spawnSync(process.execPath, [script, project], { encoding: 'utf8' });
  rmSync(project, { recursive: true });
  return { status, stderr };
}

/** Only types are imported, since those are the imports that a compiler erases. */
function importing(file: string, ...modules: string[]): Record<string, string> {
  const code = modules.map((module, index) => `import type { T${index} } from '${module}';`).join('\n');
  const component = `<script lang="ts" generics="T extends Array<string>">${code}</script>`;
  return { [file]: file.endsWith('.svelte') ? component : code };
}

const GOOD = {
  ...importing('shared/words.ts', 'zod'),
  ...importing('src-main/rules/dice.ts', '#shared/words'),
  ...importing('src-main/rules/fire/cost.ts', '../dice'),
  ...importing('src-main/rules/ice/cost.ts', '../dice'),
  ...importing('src-main/rules/rule-sets.ts', './fire/cost', './ice/cost'),
  ...importing('src-main/campaign/ledger/entry.ts', '#shared/words'),
  ...importing('src-main/campaign/table/state.ts', '../ledger/entry', '../../rules/rule-sets'),
  ...importing('src-main/campaign/systems/fire/index.ts', '../../table/state', '#main/rules/fire/cost'),
  ...importing('src-main/campaign/systems/ice/index.ts', '../../table/state'),
  ...importing('src-main/campaign/systems/index.ts', './fire', './ice'),
  ...importing('src-main/campaign/history/recap.ts', '../systems'),
  ...importing('src-main/campaign/sample/story.ts', '../systems/fire'),
  ...importing('src-main/storage/migrations/v1.ts', '#main/rules/ice/cost'),
  ...importing('src-main/storage/file.ts', 'node:fs', '../campaign/systems'),
  ...importing('src-main/export/log.ts', '../storage/file'),
  ...importing('src-main/app/gateway.ts', '../export/log'),
  ...importing('src-main/hosts/electron/main.ts', 'electron', '../../app/gateway'),
  ...importing('src-main/cli/main.ts', '../app/gateway'),
  ...importing('src-renderer/ui/Tree.svelte', 'svelte', '#shared/words', './Tree.svelte'),
  ...importing('src-renderer/systems/system.ts', '../ui/Tree.svelte'),
  ...importing('src-renderer/systems/fire/Odds.svelte', '../system'),
  ...importing('src-renderer/systems/ice/Odds.svelte', '../system'),
  ...importing('src-renderer/systems/index.ts', './fire/Odds.svelte', './ice/Odds.svelte'),
  ...importing('src-renderer/shell/App.svelte', '../systems', '../systems/system'),
};

/** By rule, a file and the module that it may not import. */
const BAD: Record<string, [file: string, module: string][]> = {
  'layers-point-down': [
    ['shared/up.ts', '#main/rules/dice'],
    ['src-main/rules/up.ts', '../campaign/table/state'],
    ['src-main/campaign/up.ts', '../storage/file'],
    ['src-main/campaign/out.ts', '#main/export/log'],
    ['src-main/storage/up.ts', '../app/gateway'],
    ['src-main/export/up.ts', '../app/gateway'],
    ['src-main/app/up.ts', '../cli/main'],
  ],
  'no-file-cycle': [
    ['src-renderer/ui/egg.ts', './Hen.svelte'],
    ['src-renderer/ui/Hen.svelte', './egg'],
  ],
  'no-sibling-cycle': [
    // Through subfolders, with no cycle between files.
    ['src-renderer/map/tools/ruler.ts', '../../clock/units/feet'],
    ['src-renderer/clock/face/hands.ts', '../../map/grid/cell'],
    // Between a file and a folder.
    ['src-main/app/queue.ts', './jobs/job'],
    ['src-main/app/jobs/save.ts', '../queue'],
  ],
  'no-unresolved': [
    ['src-main/app/lost.ts', './nowhere'],
    ['src-main/app/alias.ts', '#shared/nowhere'],
  ],
  'renderer-imports-only-shared': [
    ['src-renderer/ui/Rule.svelte', '#main/rules/dice'],
    ['src-renderer/ui/disk.ts', 'node:fs'],
  ],
  'nothing-imports-renderer': [
    ['shared/screen.ts', '../src-renderer/systems/system'],
    ['src-main/app/screen.ts', '../../src-renderer/ui/Tree.svelte'],
  ],
  'svelte-only-in-renderer': [['shared/store.ts', 'svelte/store']],
  'no-node-in-pure-code': [
    ['shared/disk.ts', 'node:fs'],
    ['src-main/rules/disk.ts', 'fs/promises'],
    ['src-main/campaign/random.ts', 'crypto'],
    ['src-main/campaign/tester.ts', 'node:test'],
  ],
  'electron-only-in-its-host': [
    ['shared/desktop.ts', 'electron'],
    ['src-main/hosts/browser/desktop.ts', 'electron/main'],
    ['src-main/cli/desktop.ts', '../hosts/electron/main'],
    ['src-renderer/ui/Desktop.svelte', 'electron'],
  ],
  'no-system-imports-another': [
    ['src-main/rules/fire/other.ts', '../ice/cost'],
    ['src-main/campaign/systems/fire/other.ts', '../ice'],
    ['src-main/campaign/systems/fire/other-rules.ts', '#main/rules/ice/cost'],
    ['src-renderer/systems/fire/Other.svelte', '../ice/Odds.svelte'],
  ],
  'systems-only-through-tables': [
    ['src-main/rules/direct.ts', './fire/cost'],
    ['src-main/campaign/direct.ts', './systems/fire'],
    ['src-main/campaign/table/direct.ts', '#main/rules/fire/cost'],
    ['src-main/campaign/history/direct.ts', '../systems/fire'],
    ['src-main/campaign/players/direct.ts', '../systems/fire'],
    ['src-main/campaign/house-rules/direct.ts', '#main/rules/fire/cost'],
    ['src-main/export/direct.ts', '../campaign/systems/fire'],
    ['src-main/storage/direct.ts', '../rules/fire/cost'],
    ['src-main/app/direct.ts', '../campaign/systems/fire'],
    ['src-renderer/shell/Direct.svelte', '../systems/fire/Odds.svelte'],
  ],
  'table-knows-no-system': [['src-main/campaign/table/all.ts', '../systems']],
  'exports-get-only-a-chronicle': [['src-main/export/state.ts', '../campaign/table/state']],
  'screen-gets-only-the-players-table': [['src-main/campaign/players/screen.ts', '../ledger/entry']],
  'players-get-only-their-projection': [
    ['src-main/app/phones/book.ts', '../../campaign/history/recap'],
    ['src-main/app/phone-calls.ts', '../campaign/table/state'],
    ['src-main/app/players-screen.ts', '../export/log'],
  ],
  'players-only-pass-a-ledger-on': [['src-main/app/offers.ts', '../campaign/fold/campaign-ledger']],
  'projection-has-none-of-the-director': [['src-main/campaign/players/leak.ts', '../history/recap']],
  'phone-has-none-of-the-director': [['src-renderer/phone/page.ts', '../map/grid/cell']],
  'migrations-stand-alone': [['src-main/storage/migrations/v2.ts', '../../campaign/table/state']],
  'engine-knows-no-feature': [
    ['src-main/campaign/ledger/feature.ts', '../table/state'],
    ['src-main/campaign/ledger/rule.ts', '#main/rules/dice'],
  ],
};

test('imports that keep to the boundaries are accepted', () => {
  expect(check(GOOD)).toEqual({ status: 0, stderr: '' });
});

describe('a bad import', () => {
  let result: ReturnType<typeof check>;

  beforeAll(() => {
    const files = {
      ...GOOD,
      'src-renderer/clock/units/feet.ts': '',
      'src-renderer/map/grid/cell.ts': '',
      'src-main/app/jobs/job.ts': '',
      'src-main/campaign/fold/campaign-ledger.ts': '',
    };
    for (const [file, module] of Object.values(BAD).flat()) Object.assign(files, importing(file, module));
    // These may import types, which cannot change what they do.
    for (const file of ['src-main/storage/migrations/v2.ts', 'src-main/app/offers.ts'])
      files[file] = files[file].replace('import type', 'export');
    result = check(files);
  });

  test('fails the check', () => {
    expect(result.status).toBe(1);
  });

  test('is tried for every rule', () => {
    expect(Object.keys(BAD)).toEqual(expect.arrayContaining(RULES.map(({ name }) => name)));
  });

  for (const [rule, imports] of Object.entries(BAD)) {
    // A cycle of files is reported once, from the first of them.
    const reported = rule === 'no-file-cycle' ? imports.slice(0, 1) : imports;
    test.each(reported)(`breaks ${rule}: %s imports %s`, (file) => {
      expect(result.stderr).toContain(`${rule}: ${file} → `);
    });
  }
});
