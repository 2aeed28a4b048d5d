import type { ExportFormat, ExportRequest } from '#shared/model/ledger';
import type { ReadonlyCampaign } from '../campaign/campaign-ledger';
import { sum } from '../rules/numbers';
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
  const log = buildLog(ledger, request, PREVIEW_ENTRIES);
  return {
    text: WRITERS[request.format](log),
    cut: sum(log.sessions.map(({ entries }) => entries.length)) > PREVIEW_ENTRIES,
  };
}
