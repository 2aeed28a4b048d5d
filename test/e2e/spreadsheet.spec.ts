import { tavern } from '../support/play';
import { expect, shoot, test } from './fixture';

/** Copies text, in which `|` stands for a tab, and pastes it with the keys. */
async function paste(app, label, text) {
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
  await app.field(label).focus();
  await app.press('ControlOrMeta+c');
  await app.press('ControlOrMeta+v');
  await app.page.getByRole('dialog').waitFor();
}

test('pasted columns go by their headings, or where the Director sends them', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  await paste(app, 'Size, row 1', 'My sizes\nsize|Across (m)|Mana|Page\nHand|0.3048|1|12\nHouse|12.192|8|13');
  await expect(app.front).toContainText('Check where “Mana” and “Page” should go');
  await app.select('Where Mana goes', 'Thaums');
  await shoot(app.page, 'paste-mapping');
  await app.submit('Use these rows');
  await expect(app.field('Across, row 2')).toHaveValue('40 ft');
  await expect(app.field('Thaums, row 2')).toHaveValue('8');

  await paste(app, 'Size, row 1', 'Hand|1|2\nHouse|50|9');
  await expect(app.front).toContainText('No headings were found');
  await app.select('Where Column 3 goes', 'Thaums');
  await app.submit('Use these rows');
  await expect(app.field('Across, row 2')).toHaveValue('50 ft');
  await expect(app.field('Thaums, row 2')).toHaveValue('9');

  await app.click('Forms');
  await paste(app, 'Word, row 1', 'Word|Meaning');
  await app.click('Use these rows');
  await expect(app.front.getByRole('alert')).toContainText('There are no rows to use');
  await app.click('Close');
  await paste(app, 'Word, row 1', 'Mot|Nain\nCone|Keila');
  await app.field('The first line is headings').check();
  await app.submit('Use these rows');
  await expect(app.field('Word, row 1')).toHaveValue('Cone');

  await app.click('Harm track');
  await paste(app, 'Level, row 1', 'Slots|Level\n3|Severe\n1|Critical');
  await expect(app.front).toContainText('Left out, as no row of this table: “1, Critical”');
  await app.submit('Use these rows');
  await expect(app.button('Harm track Yours')).toBeVisible();
  await expect(app.field('Slots, row 3')).toHaveValue('3');
});
