import type { ActionId } from '#shared/actions';
import type { Delivery } from '#shared/views/app';

/** What an Open dialog is titled, and the files that it lists. Extensions have no dot. */
export interface FileType {
  title: string;
  name: string;
  extensions: string[];
}

/** What only a desktop can do. `null` from a dialog means that it was cancelled. */
export interface Desktop {
  pickFile(startIn: string, type: FileType): Promise<string | null>;
  pickFolder(startIn: string, title: string): Promise<string | null>;
  /** `mayReplace` says that the dialog has asked, if a file of that name is there. */
  pickDestination(suggested: string): Promise<{ file: string; mayReplace: boolean } | null>;
  confirmReplace(file: string): Promise<boolean>;
  /** Greys out the native menu's items for all other actions. */
  enableActions(available: ActionId[]): void;
  /** Pages are denied every permission, so they cannot reach the clipboard themselves. */
  copy(text: string): void | Promise<void>;
  reveal(file: string): void;
  openPlayers(): void;
  printToPdf(html: string): Promise<Uint8Array>;
}

export interface PhoneListener {
  /** With its port. */
  address: string;
  close(): void;
}

/** All that differs between Electron and a browser. */
export type Host = {
  /** If the port is taken, any other will do. */
  listenForPhones(address: string, port: number): Promise<PhoneListener>;
} & (
  | ({ kind: 'electron' } & Desktop)
  | { kind: 'browser'; download(name: string, content: string | Uint8Array): Delivery }
);

/** Which window a request came from. */
export type Role = 'director' | 'players';
