// What the Director has typed is never dropped or replaced in silence.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIREBALL, HIT, tavern } from '../support/play';
import { ELECTRON, expect, shoot, test, LINE } from './fixture';

const castOf = (app, name) => app.click(name, app.card(name));

test('a figure that cannot be read comes back with its caster, and is not saved as another', async ({
  app,
}) => {
  const { table } = tavern();
  table.magician();
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'Conjure Heat Orb' });
  await app.field('Distance').pressSequentially('2 mils');
  await castOf(app, 'Ezekiel');
  await castOf(app, 'Mira');
  await expect(app.field('Distance')).toHaveValue('2 mils');
  await app.more('Write it in the book');
  await expect(app.page.getByRole('alert')).toContainText('“2 mils” is not a distance');
  await expect(app.page.getByRole('dialog')).toBeHidden();
});

test('a spell on the panel follows a renamed Word, and is not repriced when its Size is removed', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  await app.fill({ [LINE]: 'Conjure heat Orb' });
  await app.tab('Rules');
  await app.fill({ 'Word, row 1': 'Fire' }, app.group('Materials'));
  await app.field('Size, row 3').focus();
  await app.menu('Actions for row 3', 'Remove the row', app.group('Size'));
  await expect(app.status('Notice')).toContainText('The row was removed');
  await app.tab('Table');
  await app.hasWords('Conjure Fire Orb');
  await expect(app.region('Cast panel')).toContainText('Size is no longer in the rules');
});

test('a first name is a target, and an unfinished correction waits', async ({ app }) => {
  const { table, mira } = tavern();
  table.magician('Ezekiel Simpson');
  for (const words of ['Shape Heat Fog', 'Conjure Heat Orb'])
    table.wellspring(mira, { ...FIREBALL, words, price: 0 }, HIT);
  await app.startWith(table.ledger);
  await app.click('Close Previously');
  await app.fill({ 'At target': 'ezekiel' });
  await app.press('Tab');
  await expect(app.field('At target')).toHaveValue('Ezekiel Simpson');
  const correct = (words) => app.click(`Correct: Mira cast ${words} at Bandit`);
  await correct('Shape Heat Fog');
  await expect(app.page.getByRole('combobox', { name: 'Outcome' })).toBeInViewport();
  await app.fill({ Effect: 'A warm mist' });
  await app.press('ControlOrMeta+d');
  await app.page.keyboard.type('11111');
  await shoot(app.page, 'overruling');
  await correct('Conjure Heat Orb');
  await app.hasWords('Conjure Heat Orb');
  await correct('Shape Heat Fog');
  await expect(app.field('Effect')).toHaveValue('A warm mist');
  await expect(app.status('The difference')).toContainText('Failure');
});

test('Undo does not reach behind the table as it was, and a tick counts as filling a form in', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  await app.find('as it was');
  await app.status('Just after').waitFor();
  await app.press('ControlOrMeta+z');
  await app.press('Escape');
  await app.menu('Actions for Mira', 'Edit');
  await app.field('Rend').check();
  await app.press('Escape');
  await app.menu('Actions for Mira', 'Edit');
  await expect(app.field('Rend')).toBeChecked();
  await app.submit('Save');
  await expect(app.marker('Mira')).toBeVisible();
});

test('a refused table outlasts a change of units, and Reset wins over a cell that is being typed in', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  const size = app.group('Size');
  await app.fill({ 'Thaums, row 1': 'x', 'Thaums, row 2': '12' }, size);
  await app.press('Tab');
  await expect(app.status('Save status')).toHaveText('Not saved');
  const drafts = join(app.home, 'data/drafts/campaign-test.json');
  await expect(() => expect(readFileSync(drafts, 'utf8')).toContain('problem')).toPass();
  await app.page.reload();
  await app.tab('Rules');
  await app.page.getByRole('button', { name: /^Prices (SpellDraft|Not saved)/ }).click();
  await expect(app.page.getByRole('alert')).toContainText('Not saved yet');
  await app.find('campaign settings');
  await app.radio('Metres');
  await app.submit('Save');
  await app.fill({ 'Thaums, row 1': '11' }, size);
  await app.press('Tab');
  await expect(app.status('Save status')).toHaveText('Saved');
  await expect(app.field('Thaums, row 2', size)).toHaveValue('12');
  await app.fill({ 'Thaums, row 1': '10' }, size);
  await app.menu('Actions for Size', 'Reset this table');
  await expect(app.button('Prices')).toBeVisible();
  await expect(app.field('Thaums, row 1', size)).toHaveValue('0');
});

if (!ELECTRON) {
  test('with slow replies, cells of a table that is left at once are kept, and so is the next spell’s text', async ({
    app,
  }) => {
    await app.startWith(tavern().table.ledger);
    const line = await app.tap();
    const open = (name) => app.page.getByRole('button', { name }).click();
    await app.tab('Rules');
    await open(/^Prices/);
    line.delay = 400;
    await app.fill({ 'Thaums, row 1': '11', 'Thaums, row 2': '12', 'Thaums, row 3': '3' }, app.group('Size'));
    await open('Normality magic');
    await expect(app.status('Save status')).toHaveText('Saved');
    await app.page.reload();
    await app.tab('Rules');
    await open(/^Prices/);
    for (const [index, cost] of ['11', '12', '3'].entries())
      await expect(app.field(`Thaums, row ${index + 1}`, app.group('Size'))).toHaveValue(cost);

    await app.tab('Table');
    await app.fill({ [LINE]: 'Conjure Heat Orb', Effect: 'First' });
    await expect(app.status('Total cost')).toHaveText('4 Thaums');
    await expect(app.status('Save status')).toHaveText('Saved');
    line.delay = 2000;
    await app.press('ControlOrMeta+Enter');
    await expect(app.status('Save status')).toContainText('Saving');
    await app.fill({ Effect: 'Second' });
    await expect(app.status('Notice')).toContainText('Mira cast Conjure Heat Orb');
    await app.hasWords('');
    await expect(app.field('Effect')).toHaveValue('Second');
  });
}
