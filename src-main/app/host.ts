import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Delivery } from '#shared/views/app';

export interface Folders {
  /** A library that was asked for. Without one it is `Grimoire` in `documents`. */
  library?: string;
  documents: string;
  /** Backups, rescue copies and settings, out of a sync client's reach. Both hosts use the same one. */
  data: string;
}

export const standardFolders = (documents = join(homedir(), 'Documents')): Folders => ({
  library: process.env.GRIMOIRE_LIBRARY ? resolve(process.env.GRIMOIRE_LIBRARY) : undefined,
  documents,
  data: resolve(process.env.GRIMOIRE_DATA || envPaths('grimoire', { suffix: '' }).data),
});

/** What only a desktop can do. `null` from a dialog means that it was cancelled. */
export interface Desktop {
  pickFile(): Promise<string | null>;
  pickDestination(name: string): Promise<string | null>;
  /** Pages have no permission, the clipboard's included. */
  copy(text: string): void | Promise<void>;
  reveal(file: string): void;
  printToPdf(html: string): Promise<Uint8Array>;
}

/** All that differs between Electron and a browser. */
export type Host = { openPlayers(): Delivery } & (
  | ({ kind: 'electron' } & Desktop)
  | { kind: 'browser'; download(name: string, content: string | Uint8Array): Delivery }
);

/** Which window a request came from. */
export type Role = 'director' | 'players';
