import { byQuoting, validate } from '#shared/validate';
import { Entry } from '../../campaign/entry';
import { fromVersion1 } from './v1';

/** The present campaign format. Each earlier one has a migration below, and a frozen fixture in test/formats/. */
export const VERSION = 2;

/** In order, from version 1. Each makes a function that is given one ledger's entries in turn. */
const MIGRATIONS: (() => (entry: unknown) => unknown)[] = [fromVersion1];

/** Makes a reader for the entries of one ledger of that version, which must be given them in order. */
export function entryReader(version: number): (raw: unknown) => Entry {
  const steps = MIGRATIONS.slice(version - 1).map((migration) => migration());
  return (raw) =>
    validate(
      Entry,
      steps.reduce((entry, step) => step(entry), raw),
      byQuoting,
    );
}
