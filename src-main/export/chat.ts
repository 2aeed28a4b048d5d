/** A recap to paste into a chat. */
import { sessionName, sessionSpan } from '#shared/format';
import { refuse } from '#shared/result';
import type { Detail } from '#shared/views/ledger';
import { STANDING, STORY } from '../campaign/history/recap';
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
  const message = (told: number, standing: number): string =>
    [
      `**${plain(`${campaign} · ${sessionName(session)}`)}**`,
      sessionSpan(session),
      ...story.slice(0, Math.ceil(told / 2)),
      ...(told < story.length ? [`- … and ${story.length - told} more …`] : []),
      ...story.slice(story.length - Math.floor(told / 2)),
      ...(standing > 0 ? [`**${STANDING}**`, ...party.slice(0, standing)] : []),
    ].join('\n');
  let [told, standing] = [Math.min(story.length, MOST_LETTERS / 4), party.length];
  while (message(told, standing).length > MOST_LETTERS) {
    if (told > 2 || (standing === 0 && told > 0)) told--;
    else standing--;
  }
  return message(told, standing);
}
