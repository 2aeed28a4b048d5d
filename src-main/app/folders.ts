/** Where things are on this computer. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

export interface Folders {
  /** A library that was asked for. Without one it is the one chosen on Home, or `Grimoire` in Documents. */
  library?: string;
  documents(): string;
  /** Backups, rescue copies and settings, out of a sync client's reach. Both hosts use the same one. */
  data: string;
}

function windowsDocuments(): string | undefined {
  const script =
    "[Console]::OutputEncoding = [Text.Encoding]::UTF8; [Environment]::GetFolderPath('MyDocuments')";
  const { status, stdout } = spawnSync('powershell.exe', ['-NoProfile', '-Command', script], {
    encoding: 'utf8',
    timeout: 15_000,
    windowsHide: true,
  });
  return status === 0 ? stdout.trim() : undefined;
}

function xdgDocuments(): string | undefined {
  const file = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'user-dirs.dirs');
  const named = existsSync(file) ? /^XDG_DOCUMENTS_DIR="(.+)"/m.exec(readFileSync(file, 'utf8')) : null;
  return named?.[1]?.replace(/^\$HOME/, homedir);
}

/** Documents as the system has it, translated or redirected, for a host that has no Electron to ask. */
const systemDocuments = (): string =>
  (process.platform === 'win32' ? windowsDocuments() : xdgDocuments()) || join(homedir(), 'Documents');

export const standardFolders = (documents = systemDocuments): Folders => ({
  library: process.env.GRIMOIRE_LIBRARY ? resolve(process.env.GRIMOIRE_LIBRARY) : undefined,
  documents,
  data: resolve(process.env.GRIMOIRE_DATA || envPaths('grimoire', { suffix: '' }).data),
});

/** The file that a command line names. A Linux launcher passes it as a `file://` address. */
export const pathOfArgument = (argument: string, folder = process.cwd()): string =>
  argument.startsWith('file://') ? fileURLToPath(argument) : resolve(folder, argument);
