import type { ExportRequest, LogFormat } from '#shared/model/ledger';
import { refuse } from '#shared/result';
import type { ReadonlyCampaign } from '../campaign/campaign-ledger';
import { sum } from '../rules/numbers';
import { chat } from './chat';
import { csv } from './csv';
import { html } from './html';
import { buildLog, streamLog, wholeLog, type Log, type LogStream } from './log';
import { markdown } from './markdown';
import { sheets } from './sheets';
import { vaultFiles } from './vault';
import { vaultNotes } from './vault/notes';

const PREVIEW_ENTRIES = 300;

const WRITERS: Record<LogFormat, (log: LogStream) => string> = {
  md: markdown,
  html,
  csv,
  json: (log) => `${JSON.stringify(wholeLog(log), null, 2)}\n`,
};

/** The latest session of which the reader knows anything. */
function latestLog(ledger: ReadonlyCampaign, players: boolean): Log {
  for (const session of [...ledger.state.sessions.keys()].reverse()) {
    const log = buildLog(ledger, { session, players });
    if (log.sessions.length > 0) return log;
  }
  return refuse('There is nothing to recap yet.');
}

/** Any export that is one text. */
export function exportLog(ledger: ReadonlyCampaign, request: ExportRequest): string {
  const { format, session, players } = request;
  if (format === 'vault') return refuse('A vault is a folder of notes, not one file.');
  if (format === 'sheets') return sheets(ledger, request);
  if (format === 'chat')
    return chat(session === null ? latestLog(ledger, players) : buildLog(ledger, request));
  return WRITERS[format](streamLog(ledger, request));
}

/** The start of an export: a long campaign is too much to send for a look. */
export function previewLog(ledger: ReadonlyCampaign, request: ExportRequest): { text: string; cut: boolean } {
  const { format, players } = request;
  if (format === 'sheets' || format === 'chat') return { text: exportLog(ledger, request), cut: false };
  if (format === 'vault') {
    const files = vaultFiles(ledger, players, vaultNotes(ledger, players, PREVIEW_ENTRIES)).slice(0, 5);
    return { text: files.map(({ name, own }) => `── ${name}.md\n\n${own}`).join('\n\n'), cut: true };
  }
  const log = buildLog(ledger, request, PREVIEW_ENTRIES);
  return {
    text: WRITERS[format](log),
    cut: sum(log.sessions.map(({ entries }) => entries.length)) > PREVIEW_ENTRIES,
  };
}
