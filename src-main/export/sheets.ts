/** A page for each player character, to print or send. */
import { joined, moment } from '#shared/format';
import { refuse } from '#shared/result';
import type { Book, PaperPart } from '../campaign/book/book';
import { creditsFor } from './log';
import { htmlPage, htmlRows, htmlText } from './page';

function part({ title, rows = [], table, note, wide }: PaperPart): string {
  const line = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${htmlText(cell)}</${tag}>`).join('')}</tr>`;
  const grid = table
    ? `<table>${line('th', table.columns)}${table.rows.map((cells) => line('td', cells)).join('')}</table>`
    : '';
  return `<section${wide ? ' class="wide"' : ''}><h3>${htmlText(title)}</h3>${htmlRows(rows)}${grid}${note ? `<p>${htmlText(note)}</p>` : ''}</section>`;
}

/** One character's, or with `null` those of the party. */
export function sheets(book: Book, characterId: string | null): string {
  const chosen = book
    .characters()
    .filter(({ id, npc, retired }) => (characterId ? id === characterId : !npc && !retired));
  if (characterId && !chosen[0]?.sheet)
    refuse(
      book.audience === 'players'
        ? 'The players do not know that character’s figures, so only the Director’s sheets hold them.'
        : 'That character does not exist.',
    );
  const pages = chosen.flatMap(({ name, sheet, secret, notes }) => {
    if (!sheet) return [];
    const own = notes
      ? [{ title: 'The Director’s notes', wide: true, rows: [{ label: 'Secret', text: notes }] }]
      : [];
    return `<section>
<h2>${htmlText(name)}</h2>
<p class="span">${htmlText(joined([sheet.role, book.campaign, moment(book.clock), secret && 'secret']))}</p>
<div class="sheet">${[...sheet.parts, ...own].map(part).join('\n')}</div>
</section>`;
  });
  if (pages.length === 0) refuse('There is no player character to make a sheet of.');
  return htmlPage({
    title: book.campaign,
    subtitle: book.audience === 'players' ? '' : 'The Director’s copy, with secrets',
    body: pages.join('\n'),
    credits: creditsFor(book),
  });
}
