/** What is kept of one form, and its text on disk. */
import { z } from 'zod';

export interface Draft {
  /** Text as it was typed, by the field's name. */
  fields?: Record<string, string>;
  /** What is wrong with the first of those that cannot be read. */
  unread?: string;
  /** The form's own state, where that is more than its fields show. The form checks it before use. */
  values?: unknown;
}

const VERSION = 2;

const Stored = z.object({
  version: z.literal(VERSION),
  fields: z.record(z.string(), z.string()).optional(),
  unread: z.string().optional(),
  values: z.unknown().optional(),
});

/** The first version kept fields by their labels, so only its values are of use. */
const Unversioned = z.object({ version: z.undefined().optional(), values: z.unknown() });

/** A malformed one is empty. */
export function readDraft(text: string): Draft {
  const json = parseJson(text);
  const stored = Stored.safeParse(json);
  if (!stored.success) return { values: Unversioned.safeParse(json).data?.values };
  const { fields, unread, values } = stored.data;
  return { fields, unread, values };
}

/** An empty one has no text. */
export function writeDraft({ fields, unread, values }: Draft): string | undefined {
  const isEmpty = !fields && values === undefined;
  return isEmpty ? undefined : JSON.stringify({ version: VERSION, fields, unread, values });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
