import { z } from 'zod';
import { byQuoting, validate } from '#shared/validate';
import { Entry } from '../../campaign/entry';
import { isCompleteEntry } from '../complete-entry';
import type { Migration } from './migration';
import { fromVersion1 } from './v1';
import { fromVersion2 } from './v2';

/** The present campaign format. Each earlier one has a migration below, and a frozen fixture in test/formats/. */
export const VERSION = 3;

/** In order, from version 1. */
const MIGRATIONS: (() => Migration)[] = [fromVersion1, fromVersion2];

/** Made when it is first needed, which it is not for a file as this version writes it. */
let compiled: typeof Entry | undefined;

export interface EntryReader {
  /** Must be given one ledger's entries in order. */
  read(raw: unknown): Entry;
  /** The entries that were read, with any that a migration adds at their end. */
  finish(entries: Entry[]): Entry[];
}

export function entryReader(version: number): EntryReader {
  const steps = MIGRATIONS.slice(version - 1).map((migration) => migration());
  return {
    read(raw) {
      const upgraded = steps.reduce((entry, step) => step.upgrade(entry), raw);
      return steps.length === 0 && isCompleteEntry(raw)
        ? raw
        : validate((compiled ??= z.compile(Entry)), upgraded, byQuoting);
    },
    finish: (entries) => steps.reduce((all, step) => step.finish?.(all) ?? all, entries),
  };
}
