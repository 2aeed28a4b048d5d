// The Rules tab as a page to read and to edit in place. Pasting is in spreadsheet.spec.ts.
import AxeBuilder from '@axe-core/playwright';
import { tavern } from '../support/play';
import { ELECTRON, expect, shoot, test } from './fixture';

test('each game is one page, with its prices side by side, marked once, and its glossary', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  const tops = new Set();
  for (const name of ['Size', 'Distance', 'Time']) {
    await expect(app.group(name)).toBeInViewport({ ratio: 1 });
    await expect(app.group(name).locator('.tag')).toHaveText(['Stand-in']);
    tops.add((await app.group(name).boundingBox()).y);
  }
  expect(tops.size).toBe(1);

  for (const [game, term] of [
    ['Wellspring magic', 'Slippage'],
    ['Normality magic', 'Supernal foci'],
  ]) {
    await app.click(game);
    await expect(app.region('Glossary').getByRole('heading', { name: term })).toBeAttached();
    await shoot(app.page, game);
    expect((await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
  await app.button('Glossary').first().click();
  await expect(app.region('Glossary').getByRole('heading', { name: 'Cost' })).toBeInViewport();
});

test('a cell is edited in place, marked as yours, and undone', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  const cost = app.field('Thaums, row 3', app.group('Size'));
  await cost.click();
  await app.page.keyboard.type('77');
  await app.press('Escape');
  await expect(cost).toHaveValue('2');
  await cost.click();
  await app.page.keyboard.type('5');
  await app.press('Enter');
  await expect(cost).toHaveValue('5');
  await expect(app.group('Size').locator('.tag')).toHaveText(['Stand-in', 'Yours']);
  await app.press('ControlOrMeta+z');
  await expect(cost).toHaveValue('2');
  await expect(app.group('Size').locator('.tag')).toHaveText(['Stand-in']);
});

test('rows are added, moved and removed, and the table is reset', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  const size = app.group('Size');
  const onRow = async (row, item) => {
    await app.field(`Size, row ${row}`).focus();
    await app.menu(`Actions for row ${row}`, item, size);
  };
  await app.menu('Actions for Size', 'Add a row');
  await expect(app.field('Size, row 8')).toBeFocused();
  await app.page.keyboard.type('Valley');
  await app.press('Tab');
  await app.page.keyboard.type('20');
  await app.press('Enter');
  await expect(size.locator('.tag')).toHaveText(['Stand-in', 'Yours']);
  await expect(app.field('Across, row 8')).toHaveValue('');
  await onRow(8, 'Move up');
  await expect(app.field('Size, row 7')).toHaveValue('Valley');
  await onRow(1, 'Remove the row');
  await expect(app.status('Notice')).toContainText('The row was removed');
  await app.tab('Table');
  await expect(app.field('Size').getByRole('option')).toHaveText([
    /Hand/,
    /Person/,
    /Cart/,
    /Room/,
    /House/,
    /Valley/,
    /Field/,
  ]);
  await app.tab('Rules');
  await app.menu('Actions for Size', 'Reset this table');
  await expect(app.field('Size, row 1')).toHaveValue('Speck');
});

if (!ELECTRON) {
  test('drafts that do not fit are dropped', async ({ app }) => {
    const { table } = tavern();
    await app.startWith(table.ledger);
    const drafts = {
      'rules-table sizes': { was: [], rows: [{ id: null, cells: ['Too few'] }] },
      'rules-table times': { rows: 7 },
      'paste sizes': { text: ['Size'] },
      'own-rules': { text: 7 },
    };
    for (const [form, values] of Object.entries(drafts)) {
      const draft = { campaignId: table.view.id, form, text: JSON.stringify({ values }) };
      expect(await app.host.server.call('drafts.keep', draft)).toMatchObject({ ok: true });
    }
    await app.page.reload();
    await app.tab('Rules');
    await expect(app.field('Size, row 1')).toHaveValue('Speck');
    await expect(app.field('Up to, row 1', app.group('Time'))).toHaveValue('1 second');
    await app.menu('Actions for Size', 'Paste a table…');
    await expect(app.field('Pasted text')).toHaveValue('');
    await expect(app.status('Draft')).toBeHidden();
    await app.click('Close');
    await app.click('Your own rules');
    await expect(app.field('Your own rules')).toHaveValue('');
  });
}

test('Esc gives a bound’s cell its own figure back, and only a cell that is not saved is marked so', async ({
  app,
}) => {
  await app.startWith();
  await app.tab('Rules');
  const distance = app.group('Distance');
  const cost = (row) => app.field(`Thaums, row ${row}`, distance);
  await cost(3).fill('7');
  await cost(3).press('Escape');
  await expect(cost(3)).toHaveValue('2');
  await expect(app.page.locator('.unsaved')).toHaveCount(0);
  await cost(2).fill('');
  await cost(4).fill('4');
  await cost(4).press('Enter');
  await expect(distance.locator('.unsaved')).toHaveCount(2);
});
