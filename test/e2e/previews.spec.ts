// The Director's previews: of an export, and of the players' screen.
import { expect, test } from './fixture';
import { invite } from './phone';

test('the app’s keys still work after a click in the preview of an export @electron', async ({ app }) => {
  await app.startWith();
  const preview = app.page.frameLocator('iframe');
  await app.press('ControlOrMeta+e');
  await app.radio('The players’ books');
  await expect(preview.locator('body')).toHaveCSS('page', 'auto');
  await app.radio('The whole log');
  await app.radio('HTML and PDF');
  await expect(preview.locator('body')).toHaveCSS('page', 'numbered');
  const footer = await preview.locator('style').evaluate(({ sheet }) => {
    const numbered = [...sheet.cssRules].find(({ selectorText }) => selectorText === 'numbered');
    return numbered.cssRules[0].style.content;
  });
  expect(footer).toBe('counter(page) " of " counter(pages)');

  await preview.getByRole('heading', { level: 1 }).click();
  await app.press('ControlOrMeta+b');
  await expect(app.status('Notice')).toContainText('The curtain is down');
  await app.press('Escape');
  await expect(app.page.getByRole('dialog')).toBeHidden();
});

test('“They see” shows the join code for as long as the players’ screen does @electron', async ({ app }) => {
  await app.startWith();
  const players = await app.openPlayers();
  const screens = [players.locator('main'), app.region('Players’ screen')];
  await invite(app);
  const isShown = app.front.getByRole('checkbox', { name: 'Show this on the player window' });
  await isShown.check();
  for (const screen of screens) await expect(screen).toContainText('Scan it');
  await isShown.uncheck();
  for (const screen of screens) await expect(screen).toContainText('Mira');
  for (const screen of screens) await expect(screen).not.toContainText('Scan it');
});
