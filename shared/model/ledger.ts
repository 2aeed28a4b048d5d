import { z } from 'zod';
import { Id, Label, System } from './basics';
import { SessionNumber } from './session';
import { Outcome } from './spell';

export const Kind = z.enum([
  'cast',
  'spell',
  'character',
  'source',
  'alteration',
  'clock',
  'note',
  'session',
  'setup',
]);
export type Kind = z.infer<typeof Kind>;

export const LedgerFilter = z.strictObject({
  search: Label,
  session: SessionNumber.nullable(),
  characterId: Id.nullable(),
  system: System.nullable(),
  kind: Kind.nullable(),
  outcome: Outcome.nullable(),
  housekeeping: z.boolean(),
  undone: z.boolean(),
});
export type LedgerFilter = z.infer<typeof LedgerFilter>;

/** The forms of the log. */
export const LogFormat = z.enum(['md', 'html', 'csv', 'json']);
export type LogFormat = z.infer<typeof LogFormat>;

export const ExportFormat = z.enum([...LogFormat.options, 'chat', 'sheets', 'vault']);
export type ExportFormat = z.infer<typeof ExportFormat>;

/** `null` is every session, or for the chat the latest; and every player character. */
export const ExportRequest = z.strictObject({
  format: ExportFormat,
  session: SessionNumber.nullable(),
  characterId: Id.nullable().default(null),
  players: z.boolean(),
});
export type ExportRequest = z.infer<typeof ExportRequest>;
