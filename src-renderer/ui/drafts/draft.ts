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
  /** The first version had none, and kept each field under its label. */
  version: z.literal(VERSION).optional(),
  fields: z.record(z.string(), z.string()).optional(),
  unread: z.string().optional(),
  values: z.unknown().optional(),
});

/** A malformed one is empty. */
export function readDraft(text: string): Draft {
  const { version, fields, unread, values } = Stored.safeParse(parseJson(text)).data ?? {};
  // A complaint about a field that is not found again could never be answered. One that is found makes it afresh.
  return { fields, unread: version && unread, values };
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
