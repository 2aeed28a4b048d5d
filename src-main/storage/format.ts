/** The campaign file's bytes, both ways. docs/campaign-files.md describes the format. */
import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { number } from '#shared/format/text';
import { LIMITS, megabytes } from '#shared/limits';
import { CampaignId } from '#shared/model/basics';
import { attempt, Refusal, refuse } from '#shared/result';
import { validate } from '#shared/validate';
import { CampaignLedger } from '../campaign/fold/campaign-ledger';
import type { Entry } from '../campaign/fold/entry';
import { readJson, walkObjects } from '#shared/json';
import { Damage } from '../campaign/ledger/ledger';
import { identityOf } from './durable';
import { firstLine, FORMAT, readingLines, TAIL } from './lines';
import { atOnce, ledgerReader, VERSION } from './migrations';
import { ENTRY_DEPTH, excessInEntry, Pieces } from './pieces';

export const EXTENSION = '.grimoire';

const Head = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });

const List = z.custom<unknown[]>(Array.isArray);
const Envelope = z.strictObject({
  ...Head.shape,
  id: CampaignId,
  ledger: List,
});

export interface CampaignData {
  id: string;
  ledger: Entry[];
}

/** A file from a later Grimoire is not damaged, and nothing is salvaged from it. */
class NewerVersion extends Refusal {}

const damaged = (index: number, reason: string): never =>
  refuse(`Entry ${number(index + 1)} is damaged. ${reason}`);

function namingDamage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Damage) damaged(error.index, error.message);
    throw error;
  }
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    refuse(`It is over ${megabytes(LIMITS.fileBytes)}, the limit for a campaign.`);
}

const HEAD_BYTES = 1024;

/** The version at the start of a file, for when the whole cannot be read. */
const statedVersion = (bytes: Uint8Array): number =>
  Number(/^[^[]*?"version"\s*:\s*(\d+)/.exec(Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString())?.[1]);

function checkVersion(version: number): void {
  if (version > VERSION)
    throw new NewerVersion(
      `It has format version ${version}, and this Grimoire reads up to ${VERSION}. Update Grimoire to open it.`,
    );
}

/** The entries are in the present format, whatever `version` the file has. */
type Parsed = CampaignData & { version: number };

/** Parses a campaign about a megabyte at a time, yielding the share that is done. */
function* parsing(bytes: Uint8Array): Generator<number, Parsed> {
  checkSize(bytes.length);
  const asWritten = yield* readingLines(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  return asWritten ? { ...asWritten, version: VERSION } : yield* parsingAnyLayout(bytes);
}

function* parsingAnyLayout(bytes: Uint8Array): Generator<number, Parsed> {
  const pieces = new Pieces(bytes);
  // A later Grimoire may have other limits.
  if (pieces.excess) checkVersion(statedVersion(bytes));
  const json = pieces.envelope();
  const { version } = Head.safeParse(json).data ?? refuse('It is not a Grimoire campaign.');
  checkVersion(version);
  const { id, ledger: rest } = validate(Envelope, json);
  if (rest.length === 0) refuse('Its ledger is empty.');
  // The envelope has a single 0 in place of the entries.
  if (!pieces.hasEntries || rest.length > 1 || rest[0] !== 0)
    refuse('Its ledger holds something that is no entry.');

  const reader = ledgerReader(version);
  let count = 0;
  for (const { list, share } of pieces.lists()) {
    for (const raw of validate(List, list).slice(1)) {
      const added = attempt(() => reader.add(raw));
      if (!added.ok) damaged(count, added.reason);
      count++;
    }
    yield share;
  }
  const steps = reader.finish();
  for (;;) {
    const step = namingDamage(() => steps.next());
    if (step.done) return { id, ledger: step.value, version };
    yield 1;
  }
}

export const parseCampaign = (bytes: Uint8Array): Parsed => atOnce(parsing(bytes));

/** The same, letting the process keep its locks and answer its windows meanwhile. */
export async function parseInPieces(bytes: Uint8Array, progress?: (share: number) => void): Promise<Parsed> {
  const steps = parsing(bytes);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    progress?.(step.value);
    await breathe();
  }
}

export const ledgerOf = ({ id, ledger }: CampaignData): CampaignLedger =>
  namingDamage(() => new CampaignLedger(id, ledger));

/** A file's bytes with its identity at that very read. One past the limit is refused unread. */
export async function readBytes(file: string): Promise<{ bytes: Buffer; identity: string; mode: number }> {
  const handle = await fs.open(file, 'r');
  try {
    const stats = await handle.stat({ bigint: true });
    if (!stats.isFile()) refuse('It is not a file.');
    checkSize(Number(stats.size));
    return { bytes: await handle.readFile(), identity: identityOf(stats), mode: Number(stats.mode) };
  } finally {
    await handle.close();
  }
}

export const readCampaign = async (file: string): Promise<CampaignLedger> =>
  ledgerOf(await parseInPieces((await readBytes(file)).bytes));

const idAtStart = (bytes: Buffer): string | null =>
  /^[^[]*?"id"\s*:\s*"([\w-]{1,64})"/.exec(bytes.toString('utf8', 0, HEAD_BYTES))?.[1] ?? null;

/** A campaign's id, if the start of its file can be read and gives it. */
export const idIn = (file: string): Promise<string | null> =>
  buffer(createReadStream(file, { end: HEAD_BYTES })).then(idAtStart, () => null);

export function isDamaged(bytes: Uint8Array): boolean {
  try {
    ledgerOf(parseCampaign(bytes));
    return false;
  } catch (error) {
    return !(error instanceof NewerVersion);
  }
}

/** The entries that can be read as of one version, up to the first that is damaged. */
function soundEntries(bytes: Buffer, version: number): Entry[] {
  const reader = ledgerReader(version);
  let count = Infinity;
  attempt(() =>
    walkObjects(bytes, ENTRY_DEPTH, (start, end) => {
      const entry = bytes.subarray(start, end);
      if (excessInEntry(entry)) refuse('It is too large.');
      reader.add(readJson(entry));
    }),
  );
  for (;;) {
    try {
      return new CampaignLedger('salvage', atOnce(reader.finish(count))).entries;
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      // An entry that a migration added lies past those of the file.
      count = Math.min(error.index, count - 1);
    }
  }
}

/** What can be had from a damaged file, whatever its layout: its id, and the entries before the damage. */
export function salvage(bytes: Buffer): { id: string | null; entries: Entry[] } {
  // The version may be in the part that is lost. The right one reads the most.
  const stated = statedVersion(bytes);
  const all = Array.from({ length: VERSION }, (_, index) => index + 1);
  const readings = (all.includes(stated) ? [stated] : all).map((version) => soundEntries(bytes, version));
  const entries = readings.reduce((best, each) => (each.length > best.length ? each : best));
  return { id: idAtStart(bytes), entries };
}

/** A campaign's bytes, one entry a line. Entries never change, so each is serialised once, into one growing buffer. */
export class Serialised {
  private buffer = Buffer.allocUnsafe(1 << 16);
  private length = 0;
  private count = 0;
  /** Why the bytes would not open again. Only a migration makes entries that `admit` has not seen. */
  private excess: string | null = null;

  constructor(readonly data: CampaignData) {
    this.add(firstLine(data.id));
  }

  private add(text: string): void {
    // A UTF-16 unit takes at most three bytes.
    const needed = this.length + text.length * 3;
    if (needed > this.buffer.length)
      this.buffer = Buffer.concat([this.buffer.subarray(0, this.length)], Math.ceil(needed * 1.5));
    this.length += this.buffer.write(text, this.length);
  }

  /** Serialises up to `most` more entries, and says whether all are done. */
  catchUp(most = Infinity): boolean {
    for (const entry of this.data.ledger.slice(this.count, this.count + most)) {
      this.add(this.count > 0 ? ',\n' : '\n');
      this.count++;
      const start = this.length;
      this.add(JSON.stringify(entry));
      const excess = excessInEntry(this.buffer.subarray(start, this.length));
      if (excess) this.excess ??= `Entry ${number(this.count)} is too large: it ${excess}.`;
    }
    return this.count === this.data.ledger.length;
  }

  chunks(): Uint8Array[] {
    this.catchUp();
    if (this.excess) refuse(this.excess);
    checkSize(this.length + TAIL.length);
    return [this.buffer.subarray(0, this.length), TAIL];
  }

  /** Refuses an entry that would take the file past what Grimoire opens. */
  admit(entry: Entry): void {
    this.catchUp();
    const bytes = Buffer.from(JSON.stringify(entry));
    const excess = excessInEntry(bytes);
    if (excess) refuse(`That is too much for one entry: it ${excess}. Do it in smaller steps.`);
    if (this.length + bytes.length + 2 + TAIL.length > LIMITS.fileBytes) {
      refuse(
        `This campaign has reached ${megabytes(LIMITS.fileBytes)}, the limit for one file. Go on in a new campaign.`,
      );
    }
  }
}

export const dataOf = ({ id, entries }: CampaignLedger): CampaignData => ({ id, ledger: entries });

export const serialise = (ledger: CampaignLedger): Uint8Array[] => new Serialised(dataOf(ledger)).chunks();
