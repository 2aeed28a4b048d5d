/** Reads a campaign that is laid out as Grimoire writes it, one entry a line. That spares `Pieces`' walk over every byte. */
import { isUtf8 } from 'node:buffer';
import { LIMITS } from '#shared/limits';
import { walkObjects } from '#shared/json';
import { CampaignId } from '#shared/model/basics';
import { attempt } from '#shared/result';
import type { Entry } from '../campaign/fold/entry';
import { isCompleteEntry } from './entry-checks';
import { VERSION } from './migrations';
import { excessInEntry, PIECE_BYTES } from './pieces';

export const FORMAT = 'grimoire';

const BEFORE_ID = `{"format":"${FORMAT}","version":${VERSION},"id":"`;
const AFTER_ID = '","ledger":[';
export const firstLine = (id: string): string => BEFORE_ID + id + AFTER_ID;
export const TAIL = Buffer.from('\n]}\n');

const NEWLINE = 10;
const COMMA = 44;
const LONGEST_FIRST_LINE = 256;

function idInFirstLine(bytes: Buffer, length: number): string | null {
  if (length > LONGEST_FIRST_LINE) return null;
  const line = bytes.toString('utf8', 0, length);
  const id = line.slice(BEFORE_ID.length, -AFTER_ID.length);
  return line === firstLine(id) && CampaignId.safeParse(id).success ? id : null;
}

/** A short line is within the limits on size, and the schema refuses whatever is nested too deeply in it. */
function isSafeToParse(bytes: Buffer, start: number, end: number): boolean {
  if (end - start <= LIMITS.json.objects) return true;
  const line = bytes.subarray(start, end);
  return !excessInEntry(line) && attempt(() => walkObjects(line)).ok;
}

function entryBetween(bytes: Buffer, start: number, end: number): Entry | null {
  if (!isSafeToParse(bytes, start, end)) return null;
  let raw: unknown;
  try {
    raw = JSON.parse(bytes.toString('utf8', start, end));
  } catch {
    return null;
  }
  return isCompleteEntry(raw) ? raw : null;
}

/**
 * Yields the share that is done, about once a megabyte. It returns `null` for a file that has another layout, another
 * version or any fault, which must then be read in pieces.
 */
export function* readingLines(bytes: Buffer): Generator<number, { id: string; ledger: Entry[] } | null> {
  let newline = bytes.indexOf(NEWLINE);
  const tail = bytes.length - TAIL.length;
  const id = idInFirstLine(bytes, newline);
  if (!id || newline >= tail || !TAIL.equals(bytes.subarray(tail)) || !isUtf8(bytes)) return null;

  const ledger: Entry[] = [];
  let reported = 0;
  while (newline < tail) {
    const start = newline + 1;
    newline = bytes.indexOf(NEWLINE, start);
    const isLast = newline === tail;
    if (!isLast && bytes[newline - 1] !== COMMA) return null;
    const entry = entryBetween(bytes, start, isLast ? newline : newline - 1);
    if (!entry) return null;
    ledger.push(entry);
    if (newline - reported > PIECE_BYTES) {
      reported = newline;
      yield newline / tail;
    }
  }
  return { id, ledger };
}
