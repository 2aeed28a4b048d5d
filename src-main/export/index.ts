import type { ExportRequest, LogFormat } from '#shared/model/ledger';
import { refuse } from '#shared/result';
import type { ExportPreview } from '#shared/views/app';
import type { Chronicle } from '../campaign/chronicle/chronicle';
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
const PREVIEW_NOTES = 5;

const WRITERS: Record<LogFormat, (log: LogStream) => string> = {
  md: markdown,
  html,
  csv,
  json: (log) => `${JSON.stringify(wholeLog(log), null, 2)}\n`,
};

/** The chronicle says whom it is for. */
type Request = Omit<ExportRequest, 'players'>;

/** The latest session of which the reader knows anything. */
function latestLog(chronicle: Chronicle): Log {
  for (let session = chronicle.lastSession; session >= 1; session--) {
    const log = buildLog(chronicle, session);
    if (log.sessions.length > 0) return log;
  }
  return refuse('There is nothing to recap yet.');
}

/** Any export that is one text. */
export function exportLog(chronicle: Chronicle, { format, session, characterId }: Request): string {
  if (format === 'vault') return refuse('A vault is a folder of notes, not one file.');
  if (format === 'sheets') return sheets(chronicle, characterId);
  if (format === 'chat') return chat(session === null ? latestLog(chronicle) : buildLog(chronicle, session));
  return WRITERS[format](streamLog(chronicle, session));
}

/** The start of an export: a long campaign is too much to send for a look. */
export function previewLog(chronicle: Chronicle, request: Request): ExportPreview {
  const { format, session } = request;
  if (format === 'sheets' || format === 'chat') return { text: exportLog(chronicle, request), cut: false };
  if (format === 'vault') {
    const files = vaultFiles(chronicle, vaultNotes(chronicle, PREVIEW_ENTRIES)).slice(0, PREVIEW_NOTES);
    return { text: files.map(({ name, own }) => `── ${name}.md\n\n${own}`).join('\n\n'), cut: true };
  }
  const log = buildLog(chronicle, session, PREVIEW_ENTRIES);
  return {
    text: WRITERS[format](log),
    cut: sum(log.sessions.map(({ entries }) => entries.length)) > PREVIEW_ENTRIES,
  };
}
