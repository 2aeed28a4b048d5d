import { stringify } from 'yaml';
import { sessionName, sessionSpan, underHeadings } from '#shared/format/story';
import { joined } from '#shared/format/text';
import type { Detail, RecapItem } from '#shared/views/ledger';
import { autolink, splitAddresses, type Piece } from './addresses';
import { isolate, leftToRight } from './direction';
import {
  headed,
  minuteOf,
  recapRows,
  verdictOf,
  workingOf,
  type LogEntry,
  type LogSession,
  type LogStream,
} from './log';

/** Beyond CommonMark: GitHub reads `|`, `~`, `$` and `:name:`; Obsidian reads `#`, `^`, `==` and `%%`. */
const MARKUP = /[\\`*_[\]<>&|~$#^]|=(?==)|(?<==)=|%(?=%)|(?<=%)%|:(?=[a-z_+-][\w+-]*:)/gi;

/** User text never starts a line here, so block markup needs no escape. */
const withoutMarkup = (plain: string): string =>
  plain.replace(MARKUP, '\\$&').replace(/\r\n|[\r\n\u2028\u2029]/g, '<br>');

function writePiece({ kind, text }: Piece, next: Piece | undefined): string {
  if (kind === 'link') return text;
  if (kind === 'address') return autolink(text);
  const plain = withoutMarkup(text);
  // A `!` before a link would embed the note.
  return next?.kind === 'link' ? plain.replace(/!$/, '\\!') : plain;
}

export function inline(pieces: Piece[]): string {
  const isolated = isolate(pieces);
  return leftToRight(isolated.map((piece, index) => writePiece(piece, isolated[index + 1])).join(''));
}

/** Text that stays text, but for its web addresses. */
export const escaped = (plain: string): string => inline(splitAddresses(plain));

export const bullet = ({ label, text }: Detail, write = escaped): string =>
  `- **${escaped(label)}:** ${write(text)}`;

function entryLines(entry: LogEntry, noted: typeof escaped): string[] {
  const verdict = verdictOf(entry);
  const sentence = joined([
    `**${escaped(entry.subject)}** ${(entry.kind === 'note' ? noted : escaped)(entry.text)}`,
    escaped(entry.aside),
    verdict && `**${escaped(verdict)}**`,
  ]);
  const working = workingOf(entry).map((row) => `  ${bullet(row)}`);
  return [`- \`${minuteOf(entry)}\` ${sentence}`, ...working];
}

/** A session under its heading, which is of level `depth`. `noted` writes the Director's own words. */
export function sessionBlocks(session: LogSession, depth = 2, noted = escaped): string[] {
  const heading = (below: number, title: string): string => `${'#'.repeat(depth + below)} ${title}`;
  const bullets = (items: RecapItem[]): string =>
    recapRows(items)
      .map((row, index) => bullet(row, items[index]?.written ? noted : escaped))
      .join('\n');
  return [
    heading(0, escaped(sessionName(session))),
    sessionSpan(session),
    ...(session.recap.length > 0 ? [heading(1, 'Recap')] : []),
    ...session.recap.flatMap(({ title, items }) => [
      heading(2, title),
      ...underHeadings(items).flatMap((run) => [
        ...(run.heading ? [heading(3, escaped(run.heading))] : []),
        bullets(run.lines),
      ]),
    ]),
    heading(1, 'Log'),
    headed(session.entries)
      .map(({ day, round, entry }) =>
        joined(
          [day && `\n${heading(2, day)}\n`, round && `\n${heading(3, round)}\n`, ...entryLines(entry, noted)],
          '\n',
        ),
      )
      .join('\n')
      .replaceAll('\n\n\n', '\n\n')
      .trimStart(),
  ];
}

export const YAML_STYLE = {
  defaultStringType: 'QUOTE_DOUBLE',
  defaultKeyType: 'PLAIN',
  doubleQuotedAsJSON: true,
  lineWidth: 0,
} as const;

export function markdown({ campaign, audience, sessions, credits }: LogStream): string {
  const written = Array.from(sessions, (session) => ({
    number: session.number,
    date: session.date,
    text: sessionBlocks(session).join('\n\n'),
  }));
  const [only] = written.length === 1 ? written : [];
  const head = {
    campaign,
    ...(only ? { session: only.number, date: only.date } : { sessions: written.length }),
    audience,
  };
  const blocks = [
    `---\n${stringify(head, YAML_STYLE)}---`,
    `# ${escaped(campaign)}`,
    ...written.map(({ text }) => text),
    `_${credits}_`,
  ];
  return `${blocks.join('\n\n')}\n`;
}
