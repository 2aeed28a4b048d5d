import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const ROOT = join(import.meta.dirname, '..', '..');
export const CLI = join(ROOT, 'dist', 'main', 'cli.js');

export const scratch = () => realpathSync(mkdtempSync(join(tmpdir(), 'grimoire-')));

/** Unlike `rmSync`, this lists the folder again on each try, and so gets what an ending process wrote late. */
export const removeScratch = (home) => rm(home, { recursive: true, force: true, maxRetries: 10 });

export const foldersIn = (home) => ({
  library: join(home, 'library'),
  documents: () => home,
  data: join(home, 'data'),
});

export const envFor = (home) => ({
  ...process.env,
  GRIMOIRE_LIBRARY: join(home, 'library'),
  GRIMOIRE_DATA: join(home, 'data'),
});

/** Sends calls to a browser host as its page would. */
export const caller =
  (url) =>
  async (name, input = {}, id = crypto.randomUUID()) => {
    const response = await fetch(`${url}call`, {
      method: 'POST',
      headers: { Origin: new URL(url).origin },
      body: JSON.stringify({ id, name, input }),
    });
    return response.json();
  };

/** Starts the built app as a process of its own, and waits for its address. */
export async function startServer(
  home,
  args = [],
  { command = [process.execPath, CLI, '--browser'], env = {} } = {},
) {
  const child = spawn(command[0], [...command.slice(1), '--no-open', ...args], {
    env: { ...envFor(home), ...env },
  });
  const exited = once(child, 'exit');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const lines = [];
  const output = createInterface(child.stdout).on('line', (line) => lines.push(line));
  const [line] = await Promise.race([once(output, 'line'), exited]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error(`Grimoire did not start: ${errors}`);
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  return { url, lines, child, stop, call: caller(url), errors: () => errors };
}
