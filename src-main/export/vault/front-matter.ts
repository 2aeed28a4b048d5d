/** A note's properties. Those that people added stay as they were typed, to the letter. */
import { isMap, isNode, isScalar, parseDocument, stringify } from 'yaml';
import { YAML_STYLE } from '../markdown';

export type Properties = Record<string, string | number>;

interface Property {
  key: string;
  /** Without its quotes, which Obsidian takes off. */
  value: string;
  start: number;
  end: number;
}

/** `null` if `head` is no list of properties. */
function propertiesIn(head: string): Property[] | null {
  const { errors, contents } = parseDocument(head, { schema: 'failsafe' });
  if (errors.length > 0) return null;
  if (contents === null) return [];
  if (!isMap(contents) || contents.flow) return null;
  return contents.items.flatMap(({ key, value }) => {
    if (!isNode(key) || !isNode(value)) return [];
    const start = key.range[0];
    const end = start + head.slice(start, value.range[1]).trimEnd().length;
    return {
      key: String(key),
      value: isScalar(value) ? String(value.value) : head.slice(start, end),
      start,
      end,
    };
  });
}

export const valuesIn = (head: string): Map<string, string> =>
  new Map(propertiesIn(head)?.map(({ key, value }) => [key, value]));

const lineOf = (key: string, value: string | number): string =>
  stringify({ [key]: value }, YAML_STYLE).trimEnd();

/** Sets `properties` and takes out the rest of `oldKeys`. Front matter that cannot be read is left as it is. */
export function withProperties(
  head: string,
  oldKeys: string[],
  properties: Properties,
  newline: string,
): string {
  const present = propertiesIn(head);
  if (!present) return head;
  const wanted = new Map(Object.entries(properties));
  let text = head;
  for (const { key, value, start, end } of present.toReversed()) {
    const fresh = wanted.get(key);
    wanted.delete(key);
    if (fresh === undefined) {
      if (oldKeys.includes(key)) text = text.slice(0, start) + text.slice(end).replace(/^ *\r?\n/, '');
    } else if (String(fresh) !== value) text = text.slice(0, start) + lineOf(key, fresh) + text.slice(end);
  }
  const added = [...wanted].map(([key, value]) => lineOf(key, value) + newline);
  return added.join('') + text;
}
