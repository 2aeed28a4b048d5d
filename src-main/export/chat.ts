/** A recap to paste into a chat. */
import { asTold, mostWeighty, sessionName, sessionSpan, SHORTENED } from '#shared/format/story';
import { joined, plural } from '#shared/format/text';
import { refuse } from '#shared/result';
import type { RecapItem } from '#shared/views/ledger';
import { LEAD, STANDING, STORY, WEIGHT } from '../campaign/chronicle/chronicle';
import { splitSentences } from '../campaign/chronicle/sentences';
import { autolink, splitAddresses, type Piece } from './addresses';
import { isolate, leftToRight } from './direction';
import type { Log } from './log';

/** Discord's limit for one message. */
const MOST_LETTERS = 2_000;
/** The most that is kept of a line that must be shortened, so that it leaves room for others. */
const MOST_OF_A_LONG_LINE = 700;
/** For the sentence that says what was left out. */
const ROOM_TO_SAY_SO = 90;

/** What starts `@everyone`, `<@123>` or `:skull:`. A colon within a time of day starts nothing. */
const MENTION_OR_EMOJI = /[@<]|:(?!\d\d:)(?=[\w+-]+:)/g;

interface Row {
  heading: string;
  isLabelled: boolean;
  item: RecapItem;
  weight: number;
}

/** A zero-width space stops a mention or an emoji. It would break an address, where a letter in percent form means the same. */
function writePiece({ kind, text }: Piece): string {
  if (kind === 'address')
    return autolink(text)
      .replace(/@everyone/g, '@%65veryone')
      .replace(/@here/g, '@%68ere');
  return text.replace(MENTION_OR_EMOJI, '$&\u200b').replace(/[\\`*_~|[\]>#]|&(?=\S)/g, '\\$&');
}

/** On one line, with no markup and no mention. */
function plain(text: string): string {
  const pieces = splitAddresses(text.replace(/\s+/g, ' ').trim());
  const line = isolate(pieces).map(writePiece).join('').trimEnd();
  return leftToRight(line).replace(/^[-+]|(?<=^\d+)\./, '\\$&');
}

const bold = (text: string): string => `**${plain(text)}**`;

function bulletOf({ isLabelled, item: { label, text: whole, secret } }: Row, text = whole): string {
  const words = plain(joined([text, secret && 'secret']));
  return isLabelled ? `- ${plain(label)}: ${words}` : `- ${words}`;
}

/** As many of a line's first sentences as there is room for. */
function openingOf(row: Row, room: number): string | undefined {
  let text = '';
  let fitting: string | undefined;
  for (const sentence of splitSentences(row.item.text)) {
    text = `${text} ${sentence}`;
    const bullet = bulletOf(row, `${text} …`);
    if (bullet.length > room) break;
    fitting = bullet;
  }
  return fitting;
}

function messageOf(head: string, rows: Row[], bullets: Map<Row, string>): string {
  const kept = rows.filter((row) => bullets.has(row));
  const lines = kept.flatMap((row, index) => [
    row.heading !== kept[index - 1]?.heading && `\n${bold(row.heading)}`,
    bullets.get(row),
  ]);
  return joined([head, ...lines], '\n');
}

/** The lines that matter most are given room first. Only a weighty one is worth having in part. */
function shortened(head: string, rows: Row[], whole: Map<Row, string>): string {
  const bullets = new Map<Row, string>();
  let cut = 0;
  for (const row of mostWeighty(rows)) {
    const bullet = whole.get(row) ?? '';
    // An empty bullet stands in for the row, so that any heading that it needs is counted.
    bullets.set(row, '-');
    const room = MOST_LETTERS - ROOM_TO_SAY_SO - messageOf(head, rows, bullets).length;
    const inPart = (): string | undefined =>
      row.weight >= WEIGHT.major ? openingOf(row, Math.min(room, MOST_OF_A_LONG_LINE)) : undefined;
    const fitting = bullet.length <= room ? bullet : inPart();
    if (fitting) bullets.set(row, fitting);
    else bullets.delete(row);
    if (fitting && fitting !== bullet) cut++;
    // No lesser line takes the place of one that only just failed to fit.
    if (!fitting && bullet.length <= MOST_OF_A_LONG_LINE) break;
  }
  const leftOut = rows.length - bullets.size;
  const changes = [
    leftOut && `${plural(leftOut, 'line')} left out`,
    cut && `${plural(cut, 'line')} shortened`,
  ];
  return `${messageOf(head, rows, bullets)}\n\n_${SHORTENED}${joined(changes, ', ')}._`;
}

/** One message. It never cuts a sentence, and says so if anything had to go. */
export function chat({ campaign, sessions }: Log): string {
  const session = sessions.at(-1) ?? refuse('There is nothing to recap yet.');
  const rowsOf = (title: string, weight: number): Row[] =>
    (session.recap.find((each) => each.title === title)?.items ?? []).map((item) => ({
      heading: item.heading || title,
      isLabelled: title === STANDING,
      item: { ...item, text: asTold(item) },
      // What the Director took the trouble to write outlasts Grimoire's lesser lines.
      weight: Math.max(item.weight ?? weight, item.written ? WEIGHT.major : 0),
    }));
  const rows = [
    ...rowsOf(LEAD, WEIGHT.climax),
    ...rowsOf(STORY, WEIGHT.routine),
    ...rowsOf(STANDING, WEIGHT.harm),
  ];
  const head = `${bold(`${campaign} · ${sessionName(session)}`)}\n${sessionSpan(session)}`;
  const whole = new Map(rows.map((row) => [row, bulletOf(row)]));
  const message = messageOf(head, rows, whole);
  if (message.length <= MOST_LETTERS) return message;

  // To save room, a line of the lead that the story repeats is kept only in the story, with the lead's weight.
  const told = new Set(rows.flatMap(({ heading, item }) => (heading === LEAD ? [] : item.text)));
  const once = rows.filter(({ heading, item }) => heading !== LEAD || !told.has(item.text));
  const leading = new Set(rows.flatMap(({ heading, item }) => (heading === LEAD ? item.text : [])));
  for (const row of once) if (leading.has(row.item.text)) row.weight = WEIGHT.climax;
  const shorter = messageOf(head, once, whole);
  return shorter.length <= MOST_LETTERS ? shorter : shortened(head, once, whole);
}
