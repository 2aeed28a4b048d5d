import AxeBuilder from '@axe-core/playwright';
import { tavern } from '../support/play';
import { expect, shoot, test } from './fixture';

/** Copies text, in which `|` stands for a tab, and pastes it with the keys. */
async function paste(app, table, label, text) {
  await app.page.evaluate(
    (copied) => {
      const copy = (event) => {
        event.clipboardData.setData('text/plain', copied);
        event.preventDefault();
      };
      document.addEventListener('copy', copy, { once: true });
    },
    text.replaceAll('|', '\t'),
  );
  await app.field(label, app.group(table)).focus();
  await app.press('ControlOrMeta+c');
  await app.press('ControlOrMeta+v');
  await app.page.getByRole('dialog').waitFor();
}

test('pasted columns go by their headings, or where the Director sends them', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  await paste(
    app,
    'Size',
    'Size, row 1',
    'My sizes\nsize|Across (m)|Mana|Page\nHand|0.3048|1|12\nHouse|12.192|8|13',
  );
  await expect(app.front).toContainText('Check where “Mana” and “Page” should go');
  await app.select('Where Mana goes', 'Thaums');
  await shoot(app.page, 'paste-mapping');
  await app.submit('Use these rows');
  await expect(app.field('Across, row 2')).toHaveValue('40 ft');
  await expect(app.field('Thaums, row 2', app.group('Size'))).toHaveValue('8');

  await paste(app, 'Size', 'Size, row 1', 'Hand|1|2\nHouse|50|9');
  await expect(app.front).toContainText('Columns with no heading are taken in order');
  await app.select('Where Column 3 goes', 'Thaums');
  await app.submit('Use these rows');
  await expect(app.field('Across, row 2')).toHaveValue('50 ft');
  await expect(app.field('Thaums, row 2', app.group('Size'))).toHaveValue('9');

  await paste(app, 'Forms', 'Word, row 1', 'Word|Meaning');
  await app.click('Use these rows');
  await expect(app.front.getByRole('alert')).toContainText('There are no rows to use');
  await app.click('Close');
  await paste(app, 'Forms', 'Word, row 1', 'Mot|Nain\nCone|Keila');
  await app.field('The first line is headings').check();
  await app.submit('Use these rows');
  await expect(app.field('Word, row 1', app.group('Forms'))).toHaveValue('Cone');

  await paste(app, 'Harm track', 'Level, row 1', 'Slots|Level\n3|Severe\n1|Critical');
  await expect(app.front).toContainText('Left out, as no row: “1, Critical”');
  await app.submit('Use these rows');
  await expect(app.button('Casting Yours')).toBeVisible();
  await expect(app.field('Slots, row 3')).toHaveValue('3');
});

test('three tables from a PDF are put right in the preview, saved together and undone together', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  const text = [
    'Table 2: The price of a spell',
    'Size Thaums Distance, up to Thaums Time, up to Thaums',
    'Coin 0 Up to 0,5 ft 1 1 round 2',
    'Person three Up to 1.200 ft 4 1 hour 6',
    'Large house 7 1 mile 9',
  ].join('\n');
  await paste(app, 'Distance', 'Up to, row 1', text);
  await expect(app.front.getByRole('alert')).toContainText('Line 4: “Person three Up to 1.200 ft');
  await shoot(app.page, 'paste-refused');
  await app.click('Go to line 4');
  await app.page.keyboard.insertText('Person 3 Up to 1.200 ft 4 1 hour 6');
  await expect(app.group('Question')).toContainText('Line 4: is “1.200” 1200 or 1.2?');
  await shoot(app.page, 'paste-question');
  await app.click('Use these rows');
  await expect(app.front).toContainText('First say what “1.200” means');
  await app.click('1200');
  await expect(app.group('Pasted Distance')).toContainText('1,200 ft');

  // The correction and the answer are a draft.
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.page.reload();
  await app.tab('Rules');
  await app.menu('Actions for Distance', 'Paste a table…');
  await expect(app.status('Draft')).toBeVisible();
  await expect(app.group('Pasted Distance')).toContainText('1,200 ft');
  await shoot(app.page, 'paste-three');
  expect((await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()).violations).toEqual([]);
  await app.submit('Use these rows');

  const costs = () =>
    Promise.all(
      ['Size', 'Distance', 'Time'].map((name) => app.field('Thaums, row 2', app.group(name)).inputValue()),
    );
  await expect.poll(costs).toEqual(['3', '4', '6']);
  await shoot(app.page, 'pasted');
  await app.click('Undo that');
  await expect.poll(costs).toEqual(['1', '1', '2']);
  await app.menu('Actions for Distance', 'Paste a table…');
  await expect(app.field('Pasted text')).toHaveValue('');
});

test('a figure that the rules refuse stops the paste at its line, and another paste starts afresh', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  await paste(app, 'Time', 'Up to, row 1', 'Time|Thaums\n1 hour|2\nA while|3');
  await expect(app.front.getByRole('alert')).toContainText(
    'Line 3, Up to of Time: “A while” is not a length',
  );
  await app.click('Use these rows');
  await expect(app.front).toContainText('Nothing was saved');
  await app.select('Where Thaums goes', 'Leave out');
  await app.click('Close');
  await paste(app, 'Time', 'Up to, row 1', 'Time|Thaums\n2 hours|9');
  await expect(app.status('Draft')).toBeHidden();
  await app.submit('Use these rows');
  await expect(app.field('Thaums, row 1', app.group('Time'))).toHaveValue('9');
});
