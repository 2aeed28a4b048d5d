import { Table } from '../support/play';
import { ELECTRON, expect, shoot, test } from './fixture';

test('a session is read as its spells, with small change folded, and a row opens in place', async ({
  app,
}) => {
  await app.startWith();
  await app.tab('Ledger');
  const ledger = app.region('Ledger');
  await expect(ledger.getByRole('heading', { level: 2 })).toHaveText('A circle at dusk');
  await expect(app.group('Filters')).toBeHidden();
  await expect(ledger).not.toContainText('Incense');
  await ledger.getByRole('button', { name: '6 conditions came to hold' }).click();
  await expect(ledger).toContainText('Incense');

  await app.read('Entries', 'Trouble at the tavern');
  await expect(ledger).toContainText(/The Tavern\s+Day 1 · a fight of 3 rounds.*After the fight/s);
  const fireball = ledger.getByRole('article').filter({ hasText: 'Fireball' });
  await expect(fireball).toHaveText(
    /Round 1.*Mira cast Fireball at Bandit.*4\s+3 from Tavern hearth\s+63241\s+Success/s,
  );
  await fireball.click();
  await expect(fireball).toContainText(/Conjure Heat Orb.*3 from Tavern hearth.*Cast again/s);
  await shoot(app.page, 'ledger');

  // It is where it was left, until play goes on.
  const title = ledger.getByRole('heading', { level: 2 });
  await app.tab('Table');
  await app.tab('Ledger');
  await expect(title).toHaveText('Trouble at the tavern');
  await app.tab('Table');
  await app.click('+ Note');
  await app.submit('Add the note', { Note: 'Rain' });
  await app.tab('Ledger');
  await expect(title).toHaveText('A circle at dusk');
});

test('the ledger is searched, filtered, charted and reversed, and a session is ended with its recap', async ({
  app,
}) => {
  await app.startWith();
  await app.tab('Ledger');
  await app.menu('More for this session', 'Write a note');
  await app.submit('Add the note', { Note: 'Gómez <b>x</b> was here' });
  const rows = app.region('Ledger').getByRole('article');
  await app.fill({ 'Search the ledger': 'GOMEZ' });
  await expect(rows).toHaveText([/Gómez <b>x<\/b> was here/]);
  await app.fill({ 'Search the ledger': 'river mud' });
  await rows.filter({ hasText: 'river mud' }).click();
  await app.click('Show it in its session');
  await expect(app.region('Ledger')).toContainText(/Trouble at the tavern.*river mud.*Edit or strike out/s);
  await app.click('Filter');
  await app.select('Outcome', 'Failure');
  await expect(rows).toHaveText([/Mira cast Shape Marrow Fog/]);
  await app.field('Every session').check();
  await expect(rows).toHaveText([/Shape Marrow Fog/, /Quell Water Wall/]);

  await app.read('Figures', 'A circle at dusk');
  await expect(app.region('Figures')).toContainText(/Casts.*Thaums by Source/s);
  await app.page.getByRole('button', { name: /^Wellspring of Tobin/ }).press('Enter');
  await expect(app.region('Ledger')).toContainText('4 from the Wellspring (4 → 0)');
  await app.click('Reverse this cast');
  await expect(rows.last()).toContainText(
    /Tobin’s Wellspring: 0 → 4; Evoke Light Orb: active .* → not in play/,
  );
  await app.click('Session 3', app.page.getByRole('banner'));
  await app.submit('End the session', { Title: 'Dusk falls' });
  await app.radio('Yours, with secrets');
  await expect(app.region('Ledger')).toContainText(
    /Dusk falls.*4 of 4 Thaums.*Still waiting.*Summoning circle/s,
  );
  await expect(app.button('Start session 4')).toBeVisible();
});

test('a long ledger opens at its latest entry, and is read back a stretch at a time', async ({ app }) => {
  const table = new Table();
  for (let count = 1; count <= 220; count++) table.do('note.add', { text: `Note ${count}.`, secret: false });
  await app.startWith(table.ledger);
  await app.tab('Ledger');
  const note = (count) => app.region('Ledger').getByText(`Note ${count}.`);
  await expect(note(220)).toBeInViewport();
  await expect(app.region('Ledger').getByRole('article')).toHaveCount(100);
  for (const first of [121, 71, 21]) {
    await app.page.getByRole('button', { name: /entries earlier$/ }).click();
    await expect(note(first - 1)).toBeInViewport();
  }
  await expect(note(1)).toBeAttached();
  await app.page.getByRole('button', { name: /entries later$/ }).click();
  await expect(note(101)).toBeInViewport();
});

test('exports are previewed, copied, saved and printed, with or without secrets @electron', async ({
  app,
}) => {
  await app.startWith();
  await app.press('ControlOrMeta+e');
  await expect(app.field('Preview')).toHaveValue(/^\*\*The Drowned Bell · Session 3/);
  await expect(app.field('Preview')).not.toHaveValue(/Summoning circle/);
  await app.radio('The whole log');
  await expect(app.field('Preview')).toHaveValue(/audience: "players"/);
  await app.field('For the players: no secrets').uncheck();
  await expect(app.field('Preview')).toHaveValue(/Summoning circle/);
  await app.field('For the players: no secrets').check();
  await expect(app.field('Preview')).not.toHaveValue(/Summoning circle|clapper/);
  await app.click('Copy');
  await expect(app.status('Notice')).toHaveText('Copied the players’ version.');
  expect((await app.host.clipboard(app.page)).replaceAll('\r', '')).toBe(
    await app.field('Preview').inputValue(),
  );
  await app.radio('Obsidian vault');
  await expect(app.field('For the players: no secrets')).toBeChecked();
  await app.radio('CSV');
  await app.select('Session', 'Session 2: The flooded crypt');
  expect((await app.saved(() => app.click('Save the file'))).name).toBe(
    'The Drowned Bell session 2 for players.csv',
  );
  await app.radio('HTML and PDF');
  await expect(app.page.frameLocator('iframe').getByRole('heading', { level: 1 })).toHaveCSS(
    'text-align',
    'center',
  );

  if (ELECTRON)
    return expect((await app.saved(() => app.click('Print to PDF'))).bytes.toString('latin1', 0, 4)).toBe(
      '%PDF',
    );
  await app.page.evaluate(() =>
    document.addEventListener(
      'load',
      ({ target }) => (target.contentWindow.print = () => (window.printed = target.contentDocument.title)),
      true,
    ),
  );
  await app.click('Print to PDF');
  await expect.poll(() => app.page.evaluate(() => window.printed)).toBe('The Drowned Bell');
});
