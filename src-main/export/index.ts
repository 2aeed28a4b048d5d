import type { ExportFormat, ExportRequest } from '#shared/model/ledger';
import type { ReadonlyCampaign } from '../campaign/campaign-ledger';
import { csv } from './csv';
import { html } from './html';
import { buildLog, type Log } from './log';
import { markdown } from './markdown';

const PREVIEW_ENTRIES = 300;

const WRITERS: Record<ExportFormat, (log: Log) => string> = {
  md: markdown,
  html,
  csv,
  json: (log) => `${JSON.stringify(log, null, 2)}\n`,
};

export const exportLog = (ledger: ReadonlyCampaign, request: ExportRequest): string =>
  WRITERS[request.format](buildLog(ledger, request));

/** The start of an export: a long campaign is too much to send for a look. */
export function previewLog(ledger: ReadonlyCampaign, request: ExportRequest): { text: string; cut: boolean } {
  const log = buildLog(ledger, request);
  let room = PREVIEW_ENTRIES;
  const sessions = log.sessions.flatMap((session) => {
    const entries = session.entries.slice(0, Math.max(0, room));
    room -= session.entries.length;
    return entries.length > 0 ? [{ ...session, entries }] : [];
  });
  return { text: WRITERS[request.format]({ ...log, sessions }), cut: room < 0 };
}
