import { z } from 'zod';
import { Id, Label, System, Total } from './basics';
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
  session: Total.nullable(),
  characterId: Id.nullable(),
  system: System.nullable(),
  kind: Kind.nullable(),
  outcome: Outcome.nullable(),
  housekeeping: z.boolean(),
  undone: z.boolean(),
});
export type LedgerFilter = z.infer<typeof LedgerFilter>;

export const ExportFormat = z.enum(['md', 'html', 'csv', 'json']);
export type ExportFormat = z.infer<typeof ExportFormat>;

export const ExportRequest = z.strictObject({
  format: ExportFormat,
  session: Total.nullable(),
  players: z.boolean(),
});
export type ExportRequest = z.infer<typeof ExportRequest>;
