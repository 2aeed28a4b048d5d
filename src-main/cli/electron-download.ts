/** Runs Electron's own installer, which reports nothing for half a minute and would wait for ever on a dead line. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export const STALL_MS = 60_000;
const CHECKS_PER_STALL = 60;

/** The installer makes and deletes files meanwhile, so one that has gone is no error. */
async function bytesUnder(folder: string): Promise<number> {
  const names = await fs.readdir(folder, { recursive: true }).catch(() => []);
  const files = await Promise.all(names.map((name) => fs.lstat(join(folder, name)).catch(() => null)));
  return files.reduce((total, file) => total + (file?.isFile() ? file.size : 0), 0);
}

function showProgress(bytes: number, before: number): void {
  const megabytes = (count: number): number => Math.floor(count / 2 ** 20);
  const line = `Fetching Electron, this once: ${megabytes(bytes)} MB`;
  // A terminal rewrites one line. A log gets a new one for every 20 MB.
  if (process.stderr.isTTY) process.stderr.write(`${line}\r`);
  else if (Math.floor(megabytes(bytes) / 20) > Math.floor(megabytes(before) / 20)) console.error(line);
}

/**
 * Returns the installer's error, or '' if it gave none. The installer gets a temporary folder of its own, whose growth
 * shows the progress. It is stopped only when nothing has arrived or been unpacked for `stallMs`.
 */
export async function downloadElectron(folder: string, stallMs: number): Promise<string> {
  const temp = await fs.mkdtemp(join(tmpdir(), 'grimoire-electron-'));
  const child = spawn(process.execPath, [join(folder, 'install.js')], {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, TMPDIR: temp, TEMP: temp, TMP: temp, ELECTRON_GET_NO_PROGRESS: '1' },
  });
  let last = { fetched: -1, unpacked: 0 };
  let idleChecks = 0;
  const watch = setInterval(async () => {
    const now = { fetched: await bytesUnder(temp), unpacked: await bytesUnder(join(folder, 'dist')) };
    if (now.fetched > last.fetched) showProgress(now.fetched, last.fetched);
    idleChecks = now.fetched === last.fetched && now.unpacked === last.unpacked ? idleChecks + 1 : 0;
    last = now;
    if (idleChecks >= CHECKS_PER_STALL) child.kill('SIGKILL');
  }, stallMs / CHECKS_PER_STALL);
  const [errors] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  clearInterval(watch);
  if (process.stderr.isTTY && last.fetched >= 0) process.stderr.write('\n');
  await fs.rm(temp, { recursive: true, force: true });
  if (child.killed) return `nothing arrived for ${stallMs / 1000} seconds`;
  return /^\w*Error\b.*/m.exec(errors)?.[0] ?? errors.trim().split('\n', 1).join('');
}
