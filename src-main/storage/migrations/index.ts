import { z } from 'zod';
import { attempt } from '#shared/result';
import { byQuoting, validate } from '#shared/validate';
import { Entry } from '../../campaign/entry';
import { Damage } from '../../campaign/ledger/ledger';
import { isCompleteEntry } from '../complete-entry';
import { OldEntry, type Migration, type Steps } from './migration';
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
    if (done.push(result.value) % BATCH === 0) yield;
  }
  return done;
}

/** Made when it is first needed, which it is not for a file as this version writes it. */
let compiled: typeof Entry | undefined;

/** A copy with every default filled in. A migrated entry often lacks some, so it is not checked in place first. */
const presentEntry = (raw: unknown): Entry => validate((compiled ??= z.compile(Entry)), raw, byQuoting);

function preview(entries: OldEntry[], version: number, origin: number): Steps<Entry[]> {
  const later = MIGRATIONS.slice(version - 1).map((migration) => migration(origin));
  return each(entries, (entry) => presentEntry(later.reduce((old, step) => step.upgrade(old), entry)));
}

/** A ledger of one version as a whole ledger of a later one. Each step ends before the next begins. */
export function* migrating(stored: OldEntry[], from: number, to: number): Steps<OldEntry[]> {
  let entries = stored;
  for (const [index, migration] of MIGRATIONS.slice(from - 1, to - 1).entries()) {
    const { upgrade, finish } = migration(from);
    const upgraded = yield* each(entries, upgrade);
    entries = yield* finish(upgraded, (own) => preview(own, from + index + 1, from));
    yield;
  }
  return entries;
}

/** Reads one ledger of some version. */
export interface LedgerReader {
  /** Takes the next entry, or refuses it. */
  add(raw: unknown): void;
  /** The first so many, in the present format. It throws `Damage` at one that cannot be migrated. */
  finish(count?: number): Steps<Entry[]>;
}

export function ledgerReader(version: number): LedgerReader {
  const present: Entry[] = [];
  const old: OldEntry[] = [];
  return {
    add(raw) {
      if (version === VERSION) present.push(isCompleteEntry(raw) ? raw : presentEntry(raw));
      else old.push(validate(OldEntry, raw, byQuoting));
    },
    *finish(count) {
      if (version === VERSION) return present.slice(0, count);
      return yield* each(yield* migrating(old.slice(0, count), version, VERSION), presentEntry);
    },
  };
}
