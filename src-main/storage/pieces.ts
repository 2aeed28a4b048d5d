/** Reads a campaign's JSON a piece at a time, so that no file, however it is damaged, is ever parsed whole. */
import { transcode } from 'node:buffer';
import { number } from '#shared/format/text';
import { LIMITS, megabytes } from '#shared/limits';
import { refuse } from '#shared/result';
import { CUT_SHORT, decode, excessIn, INVALID, NOT_UTF8, syntaxFaultIn, walkObjects } from '#shared/json';

/** An entry lies in the ledger, which lies in the envelope. */
export const ENTRY_DEPTH = 3;

export const PIECE_BYTES = 1 << 20;
const NEWLINE = 10;

/** Why these bytes are too much for one entry, if they are. */
export const excessInEntry = (bytes: Uint8Array): string | null =>
  bytes.length > LIMITS.entryBytes ? `is over ${megabytes(LIMITS.entryBytes)}` : excessIn(bytes, LIMITS.json);

function lineAt(bytes: Uint8Array, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (bytes[at] === NEWLINE) line++;
  return line;
}

/** Joined as bytes, which take half the room of text. */
const joined = (...parts: (Uint8Array | string)[]): Buffer =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)));

/** For the entries, which are nearly all of a file. It is nine times as fast as `decode`, which is still needed to drop a BOM. */
function decodeEntries(bytes: Uint8Array): string {
  try {
    return transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
  } catch {
    return refuse(NOT_UTF8);
  }
}

export class Pieces {
  /** Where the first entry starts, or 0 if there is none. */
  private start = 0;
  /** Where each piece ends, which is at the end of an entry. */
  private readonly cuts: number[] = [];
  private readonly unclosed: number;
  /** The first entry, or stretch between entries, that is past the limits. */
  excess: string | null = null;

  constructor(private readonly bytes: Uint8Array) {
    let count = 0;
    let end = 0;
    this.unclosed = walkObjects(bytes, ENTRY_DEPTH, (from, to) => {
      this.start ||= from;
      this.measure(end, from);
      this.measure(from, to, ++count);
      if (to - (this.cuts.at(-1) ?? this.start) > PIECE_BYTES) this.cuts.push(to);
      end = to;
    });
    this.measure(end, bytes.length);
    if (end > (this.cuts.at(-1) ?? 0)) this.cuts.push(end);
  }

  get hasEntries(): boolean {
    return this.start > 0;
  }

  /** The file with a 0 in place of all its entries. It refuses a file of which any part is past the limits. */
  envelope(): unknown {
    const { bytes, start, cuts, excess } = this;
    // A lost bracket or quote makes all that follows look like one part, so that is looked for first.
    if (excess) refuse(this.syntaxFault() ?? excess);
    if (!start && !/\S/.test(decode(bytes))) refuse('It is empty.');
    return this.parse(
      decode(start ? joined(bytes.subarray(0, start), '0', bytes.subarray(cuts.at(-1))) : bytes),
    );
  }

  /** Each piece as a list with a 0 before its entries, and the share of the file that is then read. */
  *lists(): Generator<{ list: unknown; share: number }> {
    const { bytes, start, cuts } = this;
    for (const [index, cut] of cuts.entries()) {
      // Each piece but the first starts at a comma.
      const piece = joined(index ? '[0' : '[0,', bytes.subarray(cuts[index - 1] ?? start, cut), ']');
      const list = this.parse(decodeEntries(piece));
      yield { list, share: cut / (cuts.at(-1) ?? cut) };
    }
  }

  private measure(from: number, to: number, entry?: number): void {
    // Nearly every stretch is too short to be past any limit, and opening must not pay for looking.
    if (this.excess || to - from <= LIMITS.json.objects) return;
    const excess = excessInEntry(this.bytes.subarray(from, to));
    if (excess)
      this.excess = `${entry ? `Entry ${number(entry)}` : 'Part of it'} is too large: it ${excess}.`;
  }

  private parse(text: string): unknown {
    try {
      return JSON.parse(text);
    } catch {
      return refuse(this.syntaxFault() ?? (this.unclosed > 0 ? CUT_SHORT : `${INVALID}.`));
    }
  }

  /** The first mistake in the file, in words. Of a very long piece only the start is looked at. */
  private syntaxFault(): string | null {
    const { bytes, cuts } = this;
    for (const [index, from] of [0, ...cuts].entries()) {
      const to = Math.min(cuts[index] ?? bytes.length, from + 2 * PIECE_BYTES);
      const opening = from > 0 ? '{"ledger":[{}' : '';
      const fault = syntaxFaultIn(opening + decode(bytes.subarray(from, to), { partial: true }));
      if (fault?.line) return `${INVALID}, at line ${lineAt(bytes, from) + fault.line - 1}.`;
      if (fault) return `${INVALID}.`;
    }
    return null;
  }
}
