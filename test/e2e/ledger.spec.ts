import { sampleCampaign } from '#main/campaign/sample/sample';
import { ELECTRON, expect, test } from './fixture';

test('the ledger is searched, filtered, charted and reversed, and a session is ended with its recap', async ({
  app,
}) => {
  await app.startWith();
  await app.click('+ Note');
  await app.submit('Add the note', { Note: 'Gómez <b>x</b> was here' });
  await app.tab('Ledger');
  const rows = app.region('Ledger').getByRole('article');
  await app.fill({ 'Search the ledger': 'GOMEZ' });
  await expect(rows).toHaveText([/Gómez <b>x<\/b> was here/]);
  await app.fill({ 'Search the ledger': '' });
  await app.select('Outcome', 'Failure');
  await app.select('Session', 'Session 1: Trouble at the tavern');
  await expect(rows).toHaveText([/Mira cast Shape Marrow Fog/]);
  await app.select('Session', 'All sessions');

  await app.page.getByRole('button', { name: /^Wellspring of Tobin/ }).press('Enter');
  await expect(app.region('Ledger')).toContainText('4 from the Wellspring (4 → 0)');
  await app.click('Reverse this cast');
  await expect(rows.first()).toContainText(
    /Tobin’s Wellspring: 0 → 4; Evoke Light Orb: active .* → not in play/,
  );
  await app.click('Session 3');
  await app.submit('End the session', { Title: 'Dusk falls' });
  await expect(app.region('Recap and chart')).toContainText(
    /Session 3: Dusk falls.*What happened.*4 of 4 Thaums.*Still waiting.*Summoning circle/s,
  );
  await expect(app.button('Start session 4')).toBeVisible();
});

test('a long ledger draws only what is in view, down to its first entry', async ({ app }) => {
  await app.startWith(sampleCampaign('long', new Date(), 3000));
  await app.tab('Ledger');
  const rows = app.region('Ledger').getByRole('article');
  await rows.first().hover();
  await expect(async () => {
    await app.page.mouse.wheel(0, 1e6);
    await expect(rows.last()).toContainText('The Drowned Bell began', { timeout: 500 });
  }).toPass();
  expect(await rows.count()).toBeLessThan(60);
});

test('exports are previewed, copied, saved and printed, with or without secrets @electron', async ({
  app,
}) => {
  await app.startWith();
  await app.press('ControlOrMeta+e');
  await expect(app.field('Preview')).toHaveValue(/Summoning circle/);
  await app.field('For the players: no secrets').check();
  await expect(app.field('Preview')).not.toHaveValue(/Summoning circle|clapper/);
  await app.click('Copy');
  await expect(app.status('Notice')).toHaveText('Copied');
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
