/** Each player character's book, to print or send. */
import { timesCast } from '#shared/format/spell';
import { joined } from '#shared/format/text';
import { moment } from '#shared/format/time';
import type { Outcome } from '#shared/model/spell';
import { refuse } from '#shared/result';
import type { PageText } from '#shared/views/book';
import type { Chronicle, ChronicleCharacter, PaperPart } from '../campaign/chronicle/chronicle';
import { creditsFor } from './log';
import { htmlPage, htmlRows, htmlText } from './page';

const MARKS: Record<Outcome, string> = { success: '●', partial: '◐', failure: '×' };

const paragraph = (kind: string, text: string): string =>
  text ? `<p class="${kind}">${htmlText(text)}</p>` : '';

const tableRow = (tag: 'th' | 'td', cells: string[]): string =>
  `<tr>${cells.map((cell) => `<${tag}>${htmlText(cell)}</${tag}>`).join('')}</tr>`;

function part({ title, rows = [], table, note, wide }: PaperPart): string {
  const tableRows = table && [
    tableRow('th', table.columns),
    ...table.rows.map((cells) => tableRow('td', cells)),
  ];
  return [
    `<section${wide ? ' class="wide"' : ''}><h3>${htmlText(title)}</h3>`,
    htmlRows(rows),
    tableRows && `<table>${tableRows.join('')}</table>`,
    note && `<p>${htmlText(note)}</p>`,
    '</section>',
  ].join('');
}

function spell({ name, words, effect, measures, price, unit, times, outcomes }: PageText): string {
  const record = joined([outcomes.map((outcome) => MARKS[outcome]).join(' '), timesCast(times)], '  ');
  return [
    `<li><h4>${htmlText(name)}</h4>`,
    unit && `<p class="price"><b>${htmlText(price)}</b> ${unit}</p>`,
    paragraph('words', words),
    paragraph('effect', effect),
    paragraph('aside', measures),
    paragraph('aside record', record),
    '</li>',
  ].join('');
}

function spells(pages: PageText[]): string {
  if (pages.length === 0) return '';
  const isAimed = pages.some(({ price }) => price.endsWith('+'));
  const key = joined(
    ['● worked, ◐ partly, × failed.', isAimed && 'A price with + is before its target is counted.'],
    ' ',
  );
  return `<h3>Spells</h3><ul class="spells">${pages.map(spell).join('\n')}</ul>${paragraph('aside key', key)}`;
}

function bookOf(
  { name, sheet, secret, notes }: ChronicleCharacter,
  { campaign, clock }: Chronicle,
): string[] {
  if (!sheet) return [];
  const own = notes
    ? [{ title: 'The Director’s notes', wide: true, rows: [{ label: 'Secret', text: notes }] }]
    : [];
  const parts: PaperPart[] = [...sheet.parts, ...own];
  const group = (isWide: boolean): string =>
    `<div class="sheet">${parts
      .filter(({ wide = false }) => wide === isWide)
      .map(part)
      .join('\n')}</div>`;
  return [
    `<section class="book ${sheet.colour ?? ''}">
<h2>${htmlText(name)}</h2>
${paragraph('span', joined([sheet.role, campaign, moment(clock), secret && 'secret']))}
${group(false)}
${spells(sheet.pages)}
${group(true)}
</section>`,
  ];
}

/** One character's, or with `null` those of the party. */
export function sheets(chronicle: Chronicle, characterId: string | null): string {
  const chosen = chronicle
    .characters()
    .filter(({ id, npc, retired }) => (characterId ? id === characterId : !npc && !retired));
  if (characterId && !chosen[0]?.sheet)
    refuse(
      chronicle.audience === 'players'
        ? 'The players do not know that character’s figures, so only the Director’s sheets hold them.'
        : 'That character does not exist.',
    );
  const pages = chosen.flatMap((character) => bookOf(character, chronicle));
  if (pages.length === 0) refuse('There is no player character to make a sheet of.');
  return htmlPage({
    title: chronicle.campaign,
    subtitle: chronicle.audience === 'players' ? '' : 'The Director’s copy, with secrets',
    body: pages.join('\n'),
    credits: creditsFor(chronicle),
    // Each player is handed only their own pages.
    isNumbered: false,
  });
}
