// Home, from an empty library to one with many stories.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { writeNew } from '#main/storage/new-file';
import { Table } from '../support/play';
import { expect, shoot, test } from './fixture';

const rows = (app) => app.page.getByRole('list', { name: 'Campaigns' }).getByRole('listitem');

async function look(app, name) {
  for (const theme of ['light', 'dark']) {
    await app.page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    await shoot(app.page, `${name} ${theme}`);
  }
}

test('an empty library says what to do, and a new campaign names the two games', async ({ app }) => {
  await app.start();
  await expect(app.page.getByRole('main')).toContainText('Start a campaign');
  await look(app, 'home empty');
  await app.click('New campaign');
  await expect(app.page.getByRole('checkbox', { name: /Einfelst Wilds/ })).toBeChecked();
  await app.page.getByRole('checkbox', { name: /Thaumaturgy/ }).check();
  await look(app, 'new campaign');
  await app.submit('Create campaign', { Name: 'Dusk' });
  await app.find('close the campaign');
  await expect(rows(app)).toHaveText([/Dusk\s+Not played yet/]);
});

test('each story says where it stopped, a long one too, and namesakes say which they are', async ({
  app,
}) => {
  const library = join(app.home, 'library');
  const long = new Table('The Long Winter');
  for (const name of ['Ada', 'Bram', 'Cass', 'Dov', 'Edda', 'Finn', 'Gale']) long.magician(name);
  for (let count = 0; count < 150; count++) long.do('note.add', { text: 'x'.repeat(2000), secret: false });
  mkdirSync(library, { recursive: true });
  await writeNew(join(library, 'Winter.grimoire'), long.ledger);
  await writeNew(join(library, 'Friday.grimoire'), sampleCampaign('friday', new Date(Date.now() - 3e8)));
  await writeNew(join(library, 'Monday.grimoire'), sampleCampaign('monday', new Date()));
  await app.start();

  await expect(rows(app)).toHaveText([
    /The Drowned Bell\s+Monday\.grimoire\s+Session 3.*The Tavern\s+Day \d+, .*Mira.*Played/s,
    /The Drowned Bell.*Friday\.grimoire/s,
    /The Long Winter\s+Session 1\s+First scene.*\+1/s,
  ]);
  await look(app, 'home');
  await rows(app).last().getByRole('button').first().dblclick();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Long Winter');
});

test('a half-typed name stays with its campaign, though another takes its file’s name', async ({ app }) => {
  const create = async () => {
    await app.click('New campaign');
    await app.submit('Create campaign', { Name: 'Dusk' });
    await app.status('Save status').waitFor();
    await app.find('close the campaign');
  };
  await app.start();
  await create();
  await app.menu('Actions for Dusk', 'Rename');
  await app.submit('Close', { Name: 'Daw' });
  await app.menu('Actions for Dusk', 'Move to the trash');
  await app.page.getByText('Trash (1)').waitFor();

  await create();
  await app.menu('Actions for Dusk', 'Rename');
  await expect(app.field('Name')).toHaveValue('Dusk');
  await app.submit('Rename', { Name: 'Noon' });
  await app.page.getByText('Trash (1)').click();
  await app.click('Restore Dusk');
  await app.menu('Actions for Dusk', 'Rename');
  await expect(app.field('Name')).toHaveValue('Daw');
});
