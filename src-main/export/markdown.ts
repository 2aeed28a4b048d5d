import { stringify } from 'yaml';
import { joined, moment, sessionName } from '#shared/format';
import { headed, recapRows, verdictOf, type Log, type LogEntry, type LogSession } from './log';

/** Beyond CommonMark: GitHub reads `|`, `~`, `$` and `:name:`; Obsidian reads `#`, `^`, `==` and `%%`. */
const MARKUP = /[\\`*_[\]<>&|~$#^]|=(?==)|(?<==)=|%(?=%)|(?<=%)%|:(?=[a-z_+-][\w+-]*:)/gi;

/** User text never starts a line here, so block markup needs no escape. */
const text = (plain: string): string =>
  plain.replace(MARKUP, '\\$&').replace(/\r\n|[\r\n\u2028\u2029]/g, '<br>');

const row = ({ label, text: value }: { label: string; text: string }): string =>
  `- **${text(label)}:** ${text(value)}`;

function entryLines(entry: LogEntry): string[] {
  const verdict = verdictOf(entry);
  const sentence = joined([
    `**${text(entry.subject)}** ${text(entry.text)}`,
    text(entry.aside),
    verdict && `**${text(verdict)}**`,
  ]);
  const inner = [...entry.details.map(row), ...entry.after.map((each) => row({ label: 'Then', text: each }))];
  return [`- \`${entry.time}\` ${sentence}`, ...inner.map((line) => `  ${line}`)];
}

function sessionBlocks(session: LogSession): string[] {
  return [
    `## ${text(sessionName(session))}`,
    `${moment(session.from)} to ${moment(session.to)}`,
    ...(session.recap.length > 0 ? ['### Recap'] : []),
    ...session.recap.flatMap(({ title, items }) => [`#### ${title}`, recapRows(items).map(row).join('\n')]),
    '### Log',
    headed(session.entries)
      .map(({ day, round, entry }) =>
        joined([day && `\n#### ${day}\n`, round && `\n##### ${round}\n`, ...entryLines(entry)], '\n'),
      )
      .join('\n')
      .trimStart(),
  ];
}

export function markdown({ campaign, audience, sessions, credits }: Log): string {
  const [only] = sessions.length === 1 ? sessions : [];
  const head = { campaign, ...(only ? { session: only.number } : { sessions: sessions.length }), audience };
  const frontMatter = stringify(head, {
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  });
  return `${[`---\n${frontMatter}---`, `# ${text(campaign)}`, ...sessions.flatMap(sessionBlocks), `_${credits}_`].join('\n\n')}\n`;
}
