/** A recap to paste into a chat. */
import { sessionName, sessionSpan } from '#shared/format';
import { refuse } from '#shared/result';
import type { Detail } from '#shared/views/ledger';
import { STANDING, STORY } from '../campaign/book/book';
import { recapRows, type Log } from './log';

/** Discord's limit for one message. */
const MOST_LETTERS = 2_000;
const MOST_IN_A_LINE = 280;

/** On one line, with no markup, and with a zero-width space in all that could mention someone. */
function plain(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ')];
  const short =
    letters.length > MOST_IN_A_LINE ? `${letters.slice(0, MOST_IN_A_LINE).join('')}…` : letters.join('');
  return short.replace(/[\\`*_~|[\]>#]|&(?=\S)|^[-+]|(?<=^\d+)\./g, '\\$&').replace(/[@<]/g, '$&\u200b');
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
