import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankWellspring } from '#shared/blanks';
import { ledgerOf, parseCampaign, serialise } from '#main/storage/format';
import { HIT, Table } from '../support/play';
import { medians, timed } from './measure';
import { onScreen } from './screen';

/** Mira casts spells of Words picked at random, and names one in four, until her book has so many pages. */
function withPages(file, count) {
  const table = Table.on(ledgerOf(parseCampaign(readFileSync(file))));
  const { id } = table.view.characters.find(({ name }) => name === 'Mira');
  const word = () =>
    Array.from({ length: 4 + table.die(4) }, () => 'aeiostrnldmbkgu'[table.die(15) - 1]).join('');
  for (let page = table.pages(id).length; page < count; page++) {
    const spell = { words: `Conjure ${word()} Orb`, effect: `${word()} ${word()} ${word()}`, draws: [] };
    table.wellspring(id, { ...spell, omitted: [], price: 0 }, HIT);
    const draft = { ...blankWellspring(table.state.rules, id), ...spell };
    if (page % 4 === 0) table.do('page.write', { name: `${word()} ${page}`, draft });
  }
  return { table, id };
}

/** What the panel and the page ask for after a cast, which is then undone. */
function afterCast({ table, id }) {
  const spell = { words: 'Conjure Heat Orb', price: 0, draws: [] };
  const draft = { ...blankWellspring(table.state.rules, id), ...spell };
  return async () => {
    table.wellspring(id, spell, HIT);
    const time = await timed(() => {
      table.ask('book.pages', { casterId: id, search: '', count: 10 });
      table.ask('book.precedent', { draft });
      table.ask('character.story', { characterId: id, count: 6 });
    });
    table.undo();
    return time;
  };
}

/** In the page: from an action to the end of the frame that shows `text` in a region. */
async function toPaint([action, region, text]) {
  const changed = new Promise((go) => {
    const observer = new MutationObserver(() => {
      const isWhole = document.querySelector('[aria-label="Story"]');
      if (isWhole && document.querySelector(region)?.textContent.includes(text)) go(observer.disconnect());
    });
    observer.observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  const start = performance.now();
  const field = document.querySelector('[aria-label="Search the book"]');
  if (action.type)
    Object.assign(field, { value: action.type }).dispatchEvent(new Event('input', { bubbles: true }));
  else
    [...document.querySelectorAll('nav[aria-label="Characters"] button')]
      .find((each) => each.textContent.includes(action.click))
      .click();
  await changed;
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
  return performance.now() - start;
}

function onPage(home, { table, id }) {
  const file = join(home, `book-${table.pages(id).length}.grimoire`);
  writeFileSync(file, Buffer.concat(serialise(table.ledger)));
  const pages = table.pages(id);
  return onScreen(home, file, async (page) => {
    await page.waitForTimeout(4000);
    await page.getByRole('button', { name: 'Characters', exact: true }).click();
    const timedIn = (...given) => page.waitForTimeout(300).then(() => page.evaluate(toPaint, given));
    return medians(15, {
      async open() {
        await page
          .getByRole('navigation', { name: 'Characters' })
          .getByRole('button', { name: 'Tobin' })
          .click();
        return timedIn({ click: 'Mira' }, '[aria-label="Page of Mira"]', pages[0].name);
      },
      search(round) {
        const { name } = pages.at(-3 - round);
        return timedIn({ type: name }, '[aria-label="Spells"] ul', name);
      },
    });
  });
}

/** A book of 200 pages in a short campaign and a long one, and one of 2,000 in the long one. */
export async function benchBook(home, shortFile, longFile) {
  const books = {
    short: withPages(shortFile, 200),
    long: withPages(longFile, 200),
    thick: withPages(longFile, 2000),
  };
  const jobs = Object.fromEntries(Object.entries(books).map(([name, book]) => [name, afterCast(book)]));
  const cast = await medians(41, jobs);
  return { cast, long: await onPage(home, books.long), thick: await onPage(home, books.thick) };
}
