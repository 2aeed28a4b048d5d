/** What is kept of one form, and its text on disk. */
import { z } from 'zod';

export interface SavedForm {
  /** Text as it was typed, by the field's name. */
  fields?: Record<string, string>;
  /** What is wrong with the first of those that cannot be read. */
  unread?: string;
  /** The form's own state, where that is more than its fields show. The form checks it before use. */
  values?: unknown;
}

const VERSION = 2;

const Stored = z.object({
  /** A draft from 0.3.0 has no version, and keeps each field under its label. */
  version: z.literal(VERSION).optional(),
  fields: z.record(z.string(), z.string()).optional(),
  unread: z.string().optional(),
  values: z.unknown().optional(),
});

/** A malformed draft reads as empty. */
export function readDraft(text: string): SavedForm {
  const { version, fields, unread, values } = Stored.safeParse(parseJson(text)).data ?? {};
  // An unversioned draft's field may not be found again, and its complaint could then never be cleared.
  return { fields, unread: version && unread, values };
}

/** An empty draft has no text. */
export function writeDraft({ fields, unread, values }: SavedForm): string | undefined {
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
