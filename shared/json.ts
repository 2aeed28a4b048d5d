import { number } from './format/text';
import { LIMITS } from './limits';
import { messageOf, refuse } from './result';

const QUOTE = 34;
const COMMA = 44;
const BACKSLASH = 92;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_OBJECT = 123;
const CLOSE_OBJECT = 125;

export const CUT_SHORT = 'It is cut short: its end is missing.';
export const INVALID = 'It is not valid JSON';

interface Bounds {
  values: number;
  objects: number;
}

/** Where the string that opens at `start` closes. */
function endOfString(bytes: Uint8Array, start: number): number {
  const { length } = bytes;
  for (let at = start + 1; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) return at;
    if (byte === BACKSLASH) at++;
  }
  return length;
}

/**
 * Walks the brackets of JSON without building anything. It refuses deep nesting before a parser spends memory
 * on it, reports each object that closes at depth `wanted`, and returns how many brackets are left open at the end.
 */
export function walkObjects(
  bytes: Uint8Array,
  wanted = 0,
  onObject?: (start: number, end: number) => void,
): number {
  const { length } = bytes;
  const { nesting } = LIMITS;
  let depth = 0;
  let start = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      at = endOfString(bytes, at);
    } else if (byte === OPEN_OBJECT || byte === OPEN_LIST) {
      depth++;
      if (depth > nesting) refuse(`It is nested more than ${nesting} levels deep.`);
      if (depth === wanted) start = at;
    } else if (depth > 0 && (byte === CLOSE_OBJECT || byte === CLOSE_LIST)) {
      if (depth === wanted && byte === CLOSE_OBJECT) onObject?.(start, at + 1);
      depth--;
    }
  }
  return depth;
}

/** What this JSON has too many of, in words, if anything. It is counted without being parsed. */
export function excessIn(bytes: Uint8Array, most: Bounds): string | null {
  if (bytes.length <= most.objects) return null;
  let values = 0;
  let objects = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) at = endOfString(bytes, at);
    // A value is the first in its list or object, or follows a comma.
    if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) values++;
    if (byte === OPEN_OBJECT) objects++;
    if (objects > most.objects) return `holds more than ${number(most.objects)} objects`;
    if (values > most.values) return `holds more than ${number(most.values)} values`;
  }
  return null;
}

export const NOT_UTF8 = 'It is not UTF-8 text. If an editor saved it, save it again as UTF-8.';

/** `partial` bytes may end in the middle of a letter. */
export function decode(bytes: Uint8Array, { partial = false } = {}): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: partial });
  } catch {
    return refuse(NOT_UTF8);
  }
}

/** V8 does not give the place of every mistake. */
interface SyntaxFault {
  line: number | null;
}

/** The mistake that `JSON.parse` threw for, or `null` if the text only ends too soon. */
function faultFrom(error: unknown, text: string): SyntaxFault | null {
  const message = messageOf(error);
  if (message.startsWith('Unexpected end')) return null;
  const position = /position (\d+)/.exec(message)?.[1];
  if (!position) return { line: null };
  if (Number(position) >= text.trimEnd().length) return null;
  let line = 1;
  for (let at = 0; at < Number(position); at++) if (text[at] === '\n') line++;
  return { line };
}

/** The first mistake in a text that need not be whole. */
export function syntaxFaultIn(text: string): SyntaxFault | null {
  try {
    JSON.parse(text);
    return null;
  } catch (error) {
    return faultFrom(error, text);
  }
}

/** The value in a JSON file, or a refusal that says why there is none. */
export function readJson(bytes: Uint8Array, most: Bounds = LIMITS.json): unknown {
  walkObjects(bytes);
  const excess = excessIn(bytes, most);
  if (excess) refuse(`It is too large: it ${excess}.`);
  const text = decode(bytes);
  if (!/\S/.test(text)) refuse('It is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    const { line } = faultFrom(error, text) ?? refuse(CUT_SHORT);
    return refuse(`${INVALID}${line ? `, at line ${line}` : ''}.`);
  }
}
