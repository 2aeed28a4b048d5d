import { party, Table } from '../support/play';
import { expect, shoot, test } from './fixture';

test('a session is found by its title, and joined to the one before it', async ({ app }) => {
  const table = new Table();
  const characterId = table.caster('Mira', 'Healer', 'Conjure Heat Orb');
  for (const title of ['The tavern', '', 'The road']) {
    table.do('session.start', { title });
    table.do('note.add', { text: 'They talked', secret: false });
    table.do('session.end', {});
  }
  table.do('character.spendXp', { characterId, on: 'Fencing', wordId: null });
  table.do('session.title', { session: 3, title: 'The flooded crypt' });
  await app.startWith(table.ledger);
  await expect(app.button('Start session 4')).toBeVisible();

  await app.read('Entries', 'Session 2');
  await shoot(app.page, 'session-join');
  await app.menu('More for this session', 'Join it to session 1');
  await expect(app.button('Start session 3')).toBeVisible();
  const sessions = app.page.getByRole('navigation', { name: 'Sessions' });
  await expect(sessions.getByRole('button')).toHaveText([/^3.*Not begun/, /^2 The flooded/, /^1 The tavern/]);
  await expect(sessions.locator('[aria-current=true]')).toContainText('The tavern');

  await app.page.getByRole('searchbox').fill('flooded');
  await expect(app.page.getByRole('article')).toHaveText([/The session started/]);
  await expect(app.page.getByRole('heading', { name: 'Session 2: The flooded crypt' })).toBeVisible();
  await shoot(app.page, 'session-found');
  await app.click('Undo that');
  await expect(app.button('Start session 4')).toBeVisible();
});

test('the button that starts a fight ends it, but not on a double click', async ({ app }) => {
  await app.startWith(party().table.ledger);
  await app.button('Start a fight').dblclick({ delay: 100 });
  await app.click('Next');
  await app.click('End the fight');
  await expect(app.button('Start a fight')).toBeVisible();
});

test('a session ends its fight unless told not to, and the running session can be joined', async ({
  app,
}) => {
  await app.startWith(party().table.ledger);
  const endSession = () =>
    app.page
      .getByRole('banner')
      .getByRole('button', { name: /^Session / })
      .click();
  await app.click('Start a fight');
  await app.click('Next');
  await endSession();
  await app.page.getByLabel('End the fight too').uncheck();
  await shoot(app.page, 'end in a fight');
  await app.submit('End the session');
  await app.tab('Table');
  await app.click('Next');
  await app.menu('Actions for Bandit', 'Deal 1 Harm');
  await expect(app.card('Bandit')).toContainText('1 Harm');

  await app.read('Recap');
  const sessions = app.page.getByRole('navigation', { name: 'Sessions' }).getByRole('button');
  await expect(sessions.first()).toHaveAttribute('aria-current', 'true');
  const count = await sessions.count();
  await app.menu('More for this session', 'Join it to session');
  await expect(sessions).toHaveCount(count - 1);
  await expect(app.region('Recap')).toContainText('Bandit took 1 Harm');

  await endSession();
  await app.submit('End the session');
  await app.tab('Table');
  await expect(app.button('Start a fight')).toBeVisible();
});
