/** A recap to paste into a chat. */
import { sessionName, sessionSpan } from '#shared/format';
import { refuse } from '#shared/result';
import type { Detail } from '#shared/views/ledger';
import { STANDING, STORY } from '../campaign/book/book';
import { autolink, splitAddresses, type Piece } from './addresses';
import { isolate, leftToRight } from './direction';
import { recapRows, type Log } from './log';

/** Discord's limit for one message. */
const MOST_LETTERS = 2_000;
const MOST_IN_A_LINE = 280;
/** So that the first and the last line of the story fit together. */
const MOST_IN_ADDRESSES = 600;

/** Words give way before addresses do. An address is whole or left out, since half of one leads nowhere. */
function shortened(pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  let forWords = MOST_IN_A_LINE;
  let forAddresses = MOST_IN_ADDRESSES;
  for (const { kind, text } of pieces) {
    const letters = [...text];
    if (kind === 'text') {
      const isCut = letters.length > forWords && text.trim() !== '';
      kept.push({ kind, text: isCut ? `${letters.slice(0, forWords).join('')}… ` : text });
      forWords = Math.max(0, forWords - letters.length);
    } else if (letters.length <= forAddresses) {
      kept.push({ kind, text });
      forAddresses -= letters.length;
    } else kept.push({ kind: 'text', text: '…' });
  }
  return kept;
}

/** A zero-width space stops a mention. It would break an address, where a letter in percent form means the same. */
function writePiece({ kind, text }: Piece): string {
  if (kind === 'address')
    return autolink(text)
      .replace(/@everyone/g, '@%65veryone')
      .replace(/@here/g, '@%68ere');
  return text.replace(/[\\`*_~|[\]>#]|&(?=\S)/g, '\\$&').replace(/[@<]/g, '$&\u200b');
}

/** On one line, with no markup and no mention. */
function plain(text: string): string {
  const pieces = shortened(splitAddresses(text.replace(/\s+/g, ' ')));
  const line = isolate(pieces).map(writePiece).join('').trimEnd();
  return leftToRight(line).replace(/^[-+]|(?<=^\d+)\./, '\\$&');
}

/** Where it is too long, the middle of the story goes first, and then the end of the party. */
export function chat({ campaign, sessions }: Log): string {
  const session = sessions.at(-1) ?? refuse('There is nothing to recap yet.');
  const rows = (title: string): Detail[] =>
    recapRows(session.recap.find((each) => each.title === title)?.items ?? []);
  const story = rows(STORY).map(({ text }) => `- ${plain(text)}`);
  const party = rows(STANDING).map(({ label, text }) => `- ${plain(label)}: ${plain(text)}`);
  const message = (storyLines: number, partyLines: number): string =>
    [
      `**${plain(`${campaign} · ${sessionName(session)}`)}**`,
      sessionSpan(session),
      ...story.slice(0, Math.ceil(storyLines / 2)),
      ...(storyLines < story.length ? [`- … and ${story.length - storyLines} more …`] : []),
      ...story.slice(story.length - Math.floor(storyLines / 2)),
      ...(partyLines > 0 ? [`**${STANDING}**`, ...party.slice(0, partyLines)] : []),
    ].join('\n');
  let storyLines = Math.min(story.length, MOST_LETTERS / 4);
  let partyLines = party.length;
  while (message(storyLines, partyLines).length > MOST_LETTERS) {
    if (storyLines > 2 || (partyLines === 0 && storyLines > 0)) storyLines--;
    else partyLines--;
  }
  return message(storyLines, partyLines);
}
