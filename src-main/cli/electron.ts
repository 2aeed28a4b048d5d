/** Finds and starts Electron without importing it: under plain Node that import starts a download with no deadline. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Result } from '#shared/result';

const DEADLINE_MS = 120_000;
const PATIENCE_MS = 3_000;
const EARLY_EXIT_MS = 10_000;

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export function electronPackage(): string | null {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

function installedBinary(folder: string): string | null {
  const pathFile = join(folder, 'path.txt');
  const binary = existsSync(pathFile) ? join(folder, 'dist', readFileSync(pathFile, 'utf8').trim()) : null;
  return binary && existsSync(binary) ? binary : null;
}

/** The binary of the `electron` package in `folder`, fetched by that package's own installer if need be. */
export async function obtainElectron(folder: string | null, deadline = DEADLINE_MS): Promise<Result<string>> {
  if (!hasDisplay()) return { ok: false, reason: 'There is no display' };
  if (!folder) return { ok: false, reason: 'Electron is not installed' };
  if (!installedBinary(folder)) {
    const notice = setTimeout(() => console.error('Fetching Electron, this once…'), PATIENCE_MS);
    await once(
      spawn(process.execPath, [join(folder, 'install.js')], {
        stdio: 'ignore',
        timeout: deadline,
        killSignal: 'SIGKILL',
      }),
      'exit',
    );
    clearTimeout(notice);
  }
  const binary = installedBinary(folder);
  return binary ? { ok: true, value: binary } : { ok: false, reason: 'Electron could not be downloaded' };
}

/** Runs the app to its end and gives its exit code, or fails if Electron could not get going here. */
export async function runElectron(binary: string, args: string[]): Promise<Result<number>> {
  const started = Date.now();
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(binary, [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...args], {
    stdio: 'inherit',
    env,
  });
  const [code]: unknown[] = await once(child, 'exit').catch(() => [null]);
  if (code !== 0 && Date.now() - started < EARLY_EXIT_MS)
    return { ok: false, reason: 'Electron would not start' };
  return { ok: true, value: typeof code === 'number' ? code : 1 };
}
