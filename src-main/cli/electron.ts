/** Finds and starts Electron without importing it: under plain Node that import starts a download with no deadline. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Result } from '#shared/result';
import { downloadElectron, STALL_MS } from './electron-download';

/** A failure within this time means that Electron could not start, and a later one that the app crashed. */
const EARLY_EXIT_MS = 10_000;

/** Chromium refuses to run as root with its sandbox on. */
export const ROOT_SWITCHES = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export function electronPackage(): string | null {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

export function installedBinary(folder: string): string | null {
  const pathFile = join(folder, 'path.txt');
  const binary = existsSync(pathFile) ? join(folder, 'dist', readFileSync(pathFile, 'utf8').trim()) : null;
  return binary && existsSync(binary) ? binary : null;
}

/** The binary of the `electron` package in `folder`, fetched by that package's own installer if need be. */
export async function obtainElectron(folder: string | null, stallMs = STALL_MS): Promise<Result<string>> {
  if (!hasDisplay()) return { ok: false, reason: 'There is no display' };
  if (!folder) return { ok: false, reason: 'Electron is not installed' };
  const cause = installedBinary(folder) ? '' : await downloadElectron(folder, stallMs);
  const binary = installedBinary(folder);
  return binary
    ? { ok: true, value: binary }
    : { ok: false, reason: `Electron could not be downloaded${cause && ` (${cause})`}` };
}

/** Ubuntu 24.04 denies the usual sandbox to a program that no package installed, and Chromium's other one needs root. */
function sandboxRemedy(binary: string): string {
  const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return [
    'This system does not let Electron set up its sandbox. To get the desktop window, type this once:',
    `  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`,
    'Until then Electron cannot start',
  ].join('\n');
}

/** Runs the app to its end and gives its exit code, or fails if Electron could not get going here. */
export async function runElectron(binary: string, args: string[]): Promise<Result<number>> {
  const started = Date.now();
  const child = spawn(binary, [...ROOT_SWITCHES, ...args], {
    stdio: ['inherit', 'inherit', 'pipe'],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  let lastErrors = '';
  child.stderr.on('data', (chunk: Buffer) => {
    process.stderr.write(chunk);
    lastErrors = `${lastErrors}${chunk}`.slice(-20_000);
  });
  const [code]: unknown[] = await once(child, 'close').catch(() => [null]);
  if (code !== 0 && /SUID sandbox helper|No usable sandbox/.test(lastErrors))
    return { ok: false, reason: sandboxRemedy(binary) };
  if (code !== 0 && Date.now() - started < EARLY_EXIT_MS)
    return { ok: false, reason: 'Electron would not start' };
  return { ok: true, value: typeof code === 'number' ? code : 1 };
}
