/** A note's properties. The Director's stay as they were typed, to the letter. */
import { isMap, isNode, isScalar, parseDocument, stringify } from 'yaml';
import { YAML_STYLE } from '../markdown';
import type { Properties } from './record';

/** `head` without the properties that still have the values in `written`, and the keys that remain. `null` if it is no list of properties. */
function without(head: string, written: Properties): { rest: string; keys: string[] } | null {
  if (!head.trim()) return { rest: '', keys: [] };
  const { errors, contents } = parseDocument(head);
  if (errors.length > 0 || !isMap(contents) || contents.flow) return null;
  const left = { rest: head, keys: [] as string[] };
  for (const { key, value } of contents.items.toReversed()) {
    const name = String(key);
    if (
      isNode(key) &&
      isScalar(value) &&
      Object.hasOwn(written, name) &&
      String(value.value) === String(written[name])
    )
      left.rest = left.rest.slice(0, key.range[0]) + left.rest.slice(value.range[1]).replace(/^ *(\n|$)/, '');
    else left.keys.push(name);
  }
  return left;
}

export const hasOwnProperties = (head: string, written: Properties): boolean =>
  (without(head, written)?.rest ?? head).trim() !== '';

/** Grimoire's properties come first. One to which the Director has given another value is theirs. */
export function frontMatter(head: string, written: Properties, properties: Properties): string {
  const theirs = without(head, written);
  const ours = Object.entries(properties).filter(([key]) => theirs && !theirs.keys.includes(key));
  const text = `${ours.length > 0 ? stringify(Object.fromEntries(ours), YAML_STYLE) : ''}${theirs?.rest ?? head}`;
  return text ? `---\n${text.replace(/\n?$/, '\n')}---\n` : '';
}
