import { sampleCampaign } from '#main/campaign/sample/sample';
import { FIREBALL, MISS, tavern } from '../support/play';
import { expect, LINE, shoot, test } from './fixture';

test('the Director ticks, rewords and adds lines, and the chat has only the players’ version', async ({
  app,
}) => {
  await app.startWith();
  await app.read('Recap', 'The flooded crypt');
  await shoot(app.page, 'recap');
  const lines = app.region('Lines of the recap');
  async function write(open, text, action) {
    await lines.getByRole('button', { name: open }).first().click();
    await expect(app.field('Line')).toBeFocused();
    await app.fill({ Line: text });
    await shoot(app.page, 'recap rewording');
    await app.click(action);
    await expect(app.field('Line')).toBeHidden();
  }
  await lines.getByRole('button', { name: /^Leave out: .*slept for/ }).click();
  await expect(lines).not.toContainText(/sluice|slept/);
  await write(/^Ezekiel Simpson dispelled/, 'Ezekiel broke the hush.', 'Save');
  await write(/^Add a line$/, 'Next week: the cellar.', 'Add the line');
  await lines.getByRole('button', { name: /^Lead with: Ezekiel broke/ }).click();
  await expect(app.region('Recap')).toContainText(/Next week.*What mattered.*Ezekiel broke/s);

  await app.radio('Yours, with secrets');
  await expect(lines).toContainText(/broke the hush.*sluice/s);
  await expect(lines.getByRole('button', { name: /sluice.*untold$/ })).toBeVisible();
  await write(/^Tobin cast/, 'Tobin drew on the clapper.', 'Save');
  await expect(lines).toContainText(/the clapper\.\s*reworded for you only/);
  await app.click('Copy for chat');
  await expect(app.status('Notice')).toContainText('Copied');
  const message = await app.host.clipboard(app.page);
  expect(message).toMatch(/guiding light.*Ezekiel broke the hush.*Next week/s);
  expect(message).not.toMatch(/slept|clapper|sluice/);

  await app.click('Undo');
  await expect(lines).toContainText(/guiding light.*Next week/s);
  await lines.getByRole('checkbox', { name: 'left out' }).check();
  await lines.getByRole('button', { name: /^Put in: .*slept for/ }).click();
  await expect(lines.getByRole('button', { name: /^Leave out: .*slept for/ })).toBeAttached();
});

test('a half-typed line outlasts spent XP and a restart, and a correction sets a rewording aside', async ({
  app,
}) => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, FIREBALL, MISS);
  table.do('recap.reword', { session: 1, players: true, key: castId, text: 'It fizzled.' });
  table.rule(castId, { outcome: 'success' });
  table.do('session.end', {});
  await app.startWith(table.ledger);
  await app.read('Recap');
  await app.click('Add a line');
  await app.fill({ Line: 'Next week: the' });
  await app.find('Mira: Spend');
  await app.front.getByRole('combobox').selectOption({ index: 1 });
  await app.submit('Spend XP');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.start(app.file);
  await app.read('Recap');
  await expect(app.field('Line')).toHaveValue('Next week: the');
  await app.click('Copy for chat');
  await expect(app.status('Notice')).toContainText('Nothing was copied');
  await app.field('Line').press('Enter');
  const lines = app.region('Lines of the recap');
  await expect(lines).toContainText(
    /and it worked.*you wrote “It fizzled.”.*learned the Word.*Next week: the\./s,
  );
  await shoot(app.page, 'recap set aside');

  await app.click('Revise your words');
  await app.fill({ Line: 'It roared.' });
  await app.field('Line').press('Enter');
  await expect(lines).toContainText(/It roared\.\s*reworded/);
  await expect(lines).not.toContainText(/fizzled|it worked/);

  // The line changes under the typing, as it would from another window.
  await lines.getByRole('button', { name: /^It roared/ }).click();
  await app.fill({ Line: 'It howled.' });
  await app.click('Undo');
  await expect(lines).not.toContainText('Grimoire’s words');
  await app.click('Save');
  await expect(lines.getByRole('alert')).toContainText(/changed meanwhile.*it worked/);
  await app.click('Save');
  await expect(lines).toContainText(/It howled\.\s*reworded/);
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
