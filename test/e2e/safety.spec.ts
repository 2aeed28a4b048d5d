import { readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../support/process';
import { ELECTRON, expect, test } from './fixture';

async function note(app, Note) {
  await app.click('+ Note');
  await app.submit('Add the note', { Note });
}

test('the library makes, renames, duplicates, trashes and restores campaigns', async ({ app }) => {
  await app.start();
  await app.click('Try the sample campaign');
  await app.menu('Campaign menu', 'Close the campaign');
  await app.menu('Actions for The Drowned Bell', 'Rename');
  await app.submit('Rename', { Name: 'A/B: "C"?' });
  await app.menu('Actions for A/B: "C"?', 'Duplicate');
  const shelved = app.page.getByRole('list', { name: 'Campaigns' }).getByRole('listitem');
  await expect(shelved).toHaveCount(2);
  await app.menu('Actions for A/B: "C"?', 'Move to the trash');
  await expect(shelved).toHaveText([/\(copy\)/]);
  await app.page.getByText('Trash (1)').click();
  await app.click('Restore A/B: "C"?');
  await expect(shelved).toHaveCount(2);
});

test('a failed save shows, play goes on, and the next start recovers it', async ({ app }) => {
  await app.startWith();
  const [library, away] = [join(app.home, 'library'), join(app.home, 'away')];
  renameSync(library, away);
  await note(app, 'Played while unsaved');
  await expect(app.status('Save status')).toHaveText('Not saved');
  // The map's picture went with the library. If it had not loaded yet, a second alert says so.
  const unsaved = app.page.getByRole('alert').filter({ hasText: 'The campaign is not saved' });
  await expect(unsaved).toContainText('a rescue copy holds everything');
  await app.start();
  renameSync(away, library);
  await app.click('Recover it');
  await expect(app.latest).toContainText('Played while unsaved');
  expect(readFileSync(app.file, 'utf8')).toContain('Played while unsaved');
});

test('a conflict is shown where it parts, a backup is restored, and a damaged file offers a way on', async ({
  app,
}) => {
  await app.startWith();
  await note(app, 'Ours');
  writeFileSync(app.file, readFileSync(app.file, 'utf8').replace('"Ours"', '"Theirs"'));
  await note(app, 'And more');
  await app.click('Compare and choose');
  await expect(app.page.getByRole('dialog')).toContainText(/Note: Ours.*Note: And more.*Note: Theirs/s);
  await app.submit('Go on with the file’s');
  await expect(app.latest).toContainText('Theirs');

  await app.menu('Campaign menu', 'Backups');
  await expect(app.page.getByRole('dialog')).toContainText(/On opening.*Ends with: .*Mira/);
  await app.button('Back up now').click();
  await expect(app.page.getByText('The newest backup holds the campaign as it is now.')).toBeVisible();
  await expect(app.page.getByRole('dialog').getByRole('listitem').first()).toContainText(
    /Made by you.*Theirs/,
  );
  await app.button('Restore').last().dblclick();
  await expect(app.latest).toContainText('Mira cast Shape Heat Fog');
  await app.start();
  truncateSync(app.file, 3000);
  await app.start(app.file);
  await expect(app.page.getByRole('dialog')).toContainText('It is cut short');
  await app.page.getByRole('button', { name: /^Open the backup/ }).click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Drowned Bell (from backup)');
});

if (!ELECTRON) {
  test('a lost reply is said and asked for again, and the spell is cast once', async ({ app }) => {
    await app.startWith();
    const line = await app.tap();
    await app.find('fireball');
    await app.page.getByRole('option', { name: 'Bandit', selected: true }).waitFor();
    await app.press('Tab');
    await expect(app.status('Total cost')).toHaveText('4 Thaums');
    line.cut = true;
    await app.click('Roll and cast');
    await expect(app.page.getByRole('alert')).toContainText('lost touch');
    line.cut = false;
    await expect(app.status('Last cast')).toContainText('Conjure Heat Orb');
    await expect(app.page.getByRole('alert')).toBeHidden();
    expect(readFileSync(app.file, 'utf8').match(/"words":"Conjure Heat Orb".*"roll"/g)).toHaveLength(2);
  });

  test('a page whose host was started again says so above its dialog, and keeps what was typed', async ({
    app,
  }) => {
    await app.startWith();
    await app.click('+ Note');
    await app.fill({ Note: 'Typed in vain' });
    await app.host.server.stop();
    await app.click('Add the note');
    const again = await startServer(app.home, ['--port', new URL(app.host.own).port, app.file]);
    const banner = app.page.getByText('this page can record nothing more');
    await expect(banner)
      .toBeVisible()
      .finally(() => again.stop());
    await banner.click({ trial: true });
    await expect(app.field('Note')).toHaveValue('Typed in vain');
    await expect(app.status('Save status')).toHaveText('Not saved');
  });

  test('with seven tabs open, an action is saved and reaches them all', async ({ app }) => {
    await app.startWith();
    const tabs = await Promise.all(Array.from({ length: 6 }, () => app.host.firstPage()));
    await app.page.bringToFront();
    await note(app, 'Heard everywhere');
    await expect(app.status('Save status')).toHaveText('Saved');
    for (const tab of tabs) await expect(tab.getByText('Heard everywhere')).toBeVisible();
  });

  test('a campaign is zipped and brought in', async ({ app }) => {
    await app.startWith();
    const { name, bytes } = await app.saved(() => app.find('zip the'));
    await app.find('close the campaign');
    await app.pick(() => app.click('Bring in a campaign file'), name, bytes);
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Drowned Bell (brought in)');
  });
}
