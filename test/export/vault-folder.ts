// A vault on the disk, with a data folder apart from it.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchHome } from '../support/app';
import { updateVault } from '../support/exports';

/** The text of every file, hidden ones too, by its path. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .sort()
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name), 'utf8')]),
  );

export function vaultOf(table, files = {}) {
  const home = scratchHome();
  const data = scratchHome();
  const folder = join(home, 'vault');
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return {
    ...{ home, data, folder, read },
    update: (players = false) => updateVault(folder, table.ledger, players, data),
    names: () => Object.keys(filesIn(folder)),
    edit: (name, change) => writeFileSync(join(folder, name), change(read(name))),
  };
}
