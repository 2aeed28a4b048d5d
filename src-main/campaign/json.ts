import { LIMITS } from '#shared/limits';
import { messageOf, refuse } from '#shared/result';

const QUOTE = 34;
const BACKSLASH = 92;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;

/**
 * Walks the brackets of JSON without building anything. It refuses deep nesting before a parser spends memory
 * on it, reports each object that closes, and returns how many brackets are left open at the end.
 */
export function walkBrackets(
  bytes: Uint8Array,
  onObject?: (depth: number, start: number, end: number) => void,
): number {
  const starts = new Array<number>(LIMITS.nesting + 1).fill(0);
  const { length } = bytes;
  let depth = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      while (++at < length && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      if (++depth > LIMITS.nesting) refuse(`It is nested more than ${LIMITS.nesting} levels deep.`);
      starts[depth] = at;
    } else if (depth > 0 && (byte === CLOSE_OBJECT || byte === CLOSE_LIST)) {
      if (byte === CLOSE_OBJECT) onObject?.(depth, starts[depth] ?? 0, at + 1);
      depth--;
    }
  }
  return depth;
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('It is not UTF-8 text. If an editor saved it, save it again as UTF-8.');
  }
}

/** A piece of a larger text. What is wrong with a piece is found by reading the whole, so that it has its line. */
export function readPiece(whole: Uint8Array, ...parts: (Uint8Array | string)[]): unknown {
  // Joined as bytes, which take half the room of text.
  const chunks = parts.map((part) => (typeof part === 'string' ? new TextEncoder().encode(part) : part));
  const piece = new Uint8Array(chunks.reduce((total, { length }) => total + length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    piece.set(chunk, filled);
    filled += chunk.length;
  }
  try {
    return JSON.parse(decode(piece));
  } catch {
    readJson(whole);
    return refuse('It is not a Grimoire campaign.');
  }
}

/** The value in a JSON file, or a refusal that says why there is none. */
export function readJson(bytes: Uint8Array): unknown {
  const unclosed = walkBrackets(bytes);
  const text = decode(bytes);
  if (!/\S/.test(text)) refuse('It is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    if (unclosed > 0 && (!position || Number(position) >= text.trimEnd().length))
      refuse('It is cut short: its end is missing.');
    const line = position && text.slice(0, Number(position)).split('\n').length;
    return refuse(`It is not valid JSON${line ? `, at line ${line}` : ''}.`);
  }
}
