// Pasting the three price tables side by side: a page of a book, and the most rows that a table can have.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/browser/esm/sync';
import { LIMITS } from '#shared/limits';
import { serialise } from '#main/storage/format';
import { planPaste } from '../../src-renderer/rules/paste/plan';
import { readSheet } from '../../src-renderer/rules/paste/sheet';
import { NO_CHOICES, settingFor } from '../support/paste';
import { Table, tavern } from '../support/play';
import { medians, timed } from './measure';
import { onScreen } from './screen';

const FEW = 7;
const MANY = LIMITS.list;

/** A Size's name has no digits, so its number is spelt in letters. */
const nameOf = (row) => `Large ${String(row).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`;

function prices(rows, gap) {
  const lines = Array.from({ length: rows }, (_, row) => [
    nameOf(row),
    row,
    `Up to ${5 * (row + 1)} ft`,
    row,
    `${row + 1} minutes`,
    row,
  ]);
  const headings = ['Size', 'Thaums', 'Distance', 'Thaums', 'Time', 'Thaums'];
  return ['What spells cost', ...[headings, ...lines].map((cells) => cells.join(gap))].join('\n');
}

/** From text to the rows of three tables. The baseline only splits the same cells at tabs. */
export async function* benchPasteReading() {
  const setting = settingFor(new Table(), 'sizes');
  function reading(rows, gap) {
    const text = prices(rows, gap);
    return () =>
      timed(() => {
        const { tables } = planPaste(readSheet(text, setting), setting, NO_CHOICES);
        if (tables[2].rows.length !== rows) throw new Error('The paste was misread.');
      });
  }
  const tabbed = prices(MANY, '\t');
  const { split, tabs, spaces, tenth, page } = await medians(21, {
    split: () => timed(() => parse(tabbed, { delimiter: '\t', relax_column_count: true })),
    tabs: reading(MANY, '\t'),
    spaces: reading(MANY, ' '),
    tenth: reading(MANY / 10, ' '),
    page: reading(FEW, ' '),
  });
  const row = (work, figure, against, baseline, limit) => ({ work, figure, against, baseline, limit });
  yield row(`Reading three pasted tables of ${FEW} rows, with only spaces`, page, 'a frame', 1000 / 60, 1);
  yield row(`Reading three of ${MANY} rows, with tabs`, tabs, '`csv-parse` alone', split, 5);
  yield row('The same with only spaces', spaces, 'a tenth as many', tenth, 12);
}

/** In the page: from a paste to the end of the frame that shows the rows as the rules read them. */
async function pasteToPaint([text, awaited]) {
  const shown = new Promise((go) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector('[role=dialog]')?.textContent.includes(awaited)) go(observer.disconnect());
    });
    observer.observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const start = performance.now();
  document
    .querySelector('[aria-label="Size, row 1"]')
    .dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  await shown;
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
  return performance.now() - start;
}

export function benchPastePreview(home) {
  const file = join(home, 'paste.grimoire');
  writeFileSync(file, Buffer.concat(serialise(tavern().table.ledger)));
  return onScreen(home, file, async (page) => {
    await page.getByRole('button', { name: 'Rules', exact: true }).click();
    await page.getByRole('region', { name: 'Glossary' }).waitFor();
    async function paste(text, awaited) {
      await page.waitForTimeout(300);
      const time = await page.evaluate(pasteToPaint, [text, awaited]);
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      return time;
    }
    // The text has "1 minutes", which only the rules' answer turns into this.
    const answered = '1 minute0';
    return medians(11, {
      small: () => paste(prices(FEW, ' '), answered),
      large: () => paste(prices(MANY, ' '), answered),
    });
  });
}
