import { attempt } from '#shared/result';
import { byQuoting } from '#shared/validate';
import type { Entry } from '../../campaign/fold/entry';
import { Damage } from '../../campaign/ledger/ledger';
import { entryCompleter, isCompleteEntry } from '../entry-checks';
import { checked, OldEntry, type Migration, type Steps } from './migration';
import { fromVersion1 } from './v1';
import { fromVersion2 } from './v2';
import { fromVersion3 } from './v3';

/** The present campaign format. Each earlier one has a migration below, and a frozen fixture in test/formats/. */
export const VERSION = 4;

/** In order, from version 1. `origin` is the version that the file was stored in. */
const MIGRATIONS: ((origin: number) => Migration)[] = [fromVersion1, fromVersion2, fromVersion3];

/** How many entries are worked on between two pauses. */
const BATCH = 2000;

export function atOnce<T>(steps: Steps<T>): T {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

function* each<From, To>(entries: From[], work: (entry: From) => To): Steps<To[]> {
  const done: To[] = [];
  for (const entry of entries) {
    const result = attempt(() => work(entry));
    if (!result.ok) throw new Damage(done.length, result.reason);
    done.push(result.value);
    if (done.length % BATCH === 0) yield;
  }
  return done;
}

type Complete = (raw: unknown) => Entry;

function preview(entries: OldEntry[], version: number, origin: number, complete: Complete): Steps<Entry[]> {
  const later = MIGRATIONS.slice(version - 1).map((migration) => migration(origin));
  return each(entries, (entry) => complete(later.reduce((old, step) => step.upgrade(old), entry)));
}

/** A ledger of one version as a whole ledger of a later one. Each step ends before the next begins. */
export function* migrating(
  stored: OldEntry[],
  from: number,
  to: number,
  complete: Complete = entryCompleter(),
): Steps<OldEntry[]> {
  let entries = stored;
  for (const [index, migration] of MIGRATIONS.slice(from - 1, to - 1).entries()) {
    const { upgrade, finish } = migration(from);
    const upgraded = yield* each(entries, upgrade);
    entries = yield* finish(upgraded, (own) => preview(own, from + index + 1, from, complete));
    yield;
  }
  return entries;
}

/** Reads one ledger of some version. */
interface LedgerReader {
  /** Takes the next entry, or refuses it. */
  add(raw: unknown): void;
  /** The first so many, in the present format. It throws `Damage` at one that cannot be migrated. */
  finish(count?: number): Steps<Entry[]>;
}

export function ledgerReader(version: number): LedgerReader {
  const present: Entry[] = [];
  const old: OldEntry[] = [];
  const complete = entryCompleter();
  return {
    add(raw) {
      if (version === VERSION) present.push(isCompleteEntry(raw) ? raw : complete(raw));
      else old.push(checked(OldEntry, raw, byQuoting));
    },
    *finish(count) {
      if (version === VERSION) return present.slice(0, count);
      const migrated = yield* migrating(old.slice(0, count), version, VERSION, complete);
      return yield* each(migrated, complete);
    },
  };
}
