import { sampleCampaign } from '#main/campaign/sample/sample';
import { expect, LINE, shoot, test } from './fixture';

test('the Director ticks, rewords and adds lines, and the chat has only the players’ version', async ({
  app,
}) => {
  await app.startWith();
  await app.tab('Ledger');
  await app.select('Session', 'Session 2: The flooded crypt');
  await expect(app.region('Recap and chart')).toContainText(/What mattered.*The hush fired.*The Crypt/s);
  await shoot(app.page, 'recap');
  await app.click('Edit the recap');
  const lines = app.region('Lines of the recap');
  const reword = (text) => lines.getByRole('button', { name: `Reword: ${text}` }).click();
  await lines.getByRole('checkbox', { name: 'slept for' }).uncheck();
  await expect(lines).not.toContainText('sluice');
  await reword('Ezekiel Simpson dispelled');
  await app.fill({ Line: 'Ezekiel broke the hush.' });
  await shoot(app.page, 'recap rewording');
  await app.submit('Save');
  await app.click('Add a line');
  await app.submit('Add the line', { Line: 'Next week: the cellar.' });
  await expect(lines).toContainText('Next week');
  await shoot(app.page, 'recap editing');

  await app.radio('Yours, with secrets');
  await expect(lines).toContainText(/broke the hush.*sluice/s);
  await reword('Tobin cast');
  await app.submit('Save', { Line: 'Tobin drew on the clapper.' });
  await expect(lines).toContainText(/the clapper\.\s*reworded for you only/);
  await app.click('Copy for chat');
  await expect(app.status('Notice')).toContainText('Copied');
  const message = await app.host.clipboard(app.page);
  expect(message).toMatch(/guiding light.*Ezekiel broke the hush.*Next week/s);
  expect(message).not.toMatch(/slept|clapper|sluice/);

  await app.click('Undo');
  await app.click('Done');
  await expect(app.region('Recap and chart')).toContainText(/guiding light.*Next week/s);
});

test('a session opens on Previously, which the players can be shown until play starts', async ({ app }) => {
  await app.startWith(sampleCampaign('sample', new Date(Date.now() - 7 * 86_400_000)));
  const previously = app.region('Previously');
  await expect(previously).toContainText(
    /A circle at dusk.*Summoning circle.*Where everyone stands.*Waiting or running/s,
  );
  await shoot(app.page, 'previously');
  await app.click('Close Previously');
  await app.tab('Ledger');
  await app.tab('Table');
  await expect(app.latest).toBeVisible();
  await app.find('previously');
  await expect(previously).toBeVisible();
  await app.click('Close Previously');

  await app.find('start, title');
  await app.submit('Start the session');
  await app.field(LINE).focus();
  await expect(previously).toBeVisible();
  await expect(app.field(LINE)).toBeFocused();

  const players = await app.openPlayers();
  const theirs = players.getByRole('region', { name: 'Previously' });
  await app.click('Show it to the players');
  await expect(theirs).toContainText('Dry the sodden cloaks');
  await expect(players.getByRole('main')).not.toContainText('Summoning');
  await shoot(players, 'previously for the players');
  await app.click('Take it down');
  await expect(theirs).toBeHidden();
  await app.click('Show it to the players');
  await expect(theirs).toBeVisible();
  await app.find('write a note');
  await app.field('Note').fill('Dusk falls.');
  await app.submit('Add the note');
  await expect(app.latest).toContainText('Dusk falls.');
  // That note was secret.
  await expect(theirs).toBeVisible();
  await app.find('start or end a fight');
  await expect(theirs).toBeHidden();
});
