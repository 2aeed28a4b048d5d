import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialise } from '#main/storage/format';
import { Table } from '../support/play';
import { expect, shoot, test } from './fixture';

const turns = (page) => page.getByRole('list', { name: 'Order of turns' });

test('a hidden scene with three cultists and a trap is prepared, shown, and fought for three rounds by keyboard', async ({
  app,
}) => {
  test.slow();
  const table = new Table();
  table.caster('Mira', 'Healer', 'Augment Marrow Touch');
  for (const name of ['Tobin Underbough', 'Brother Vane the Elder'])
    table.caster(name, 'Scout', 'Evoke Light Orb');
  table.magician('Ezekiel Simpson');
  await app.startWith(table.ledger);
  const players = await app.openPlayers();
  const { keyboard } = app.page;

  await app.find('new scene');
  await app.submit('Add scene', { Name: 'The Crypt' });
  await app.find('scene name');
  await app.submit('Save', { 'Your prep, never shown to the players': 'The altar is hollow.' });
  await app.click('Add a character');
  await app.radio('Non-player');
  await app.select('Trade', 'Priest, Occultist');
  await app.fill({
    Name: 'Cultist',
    'How many': '3',
  });
  for (const word of ['Conjure', 'Stone', 'Wall']) await app.field(word).check();
  await shoot(app.page, 'one form');
  await app.submit('Add character');
  await app.click('Bring the party');
  for (const number of [1, 2, 3]) await app.click(`Place Cultist ${number}`);
  await expect(app.card('Cultist 3')).toContainText('8/8');
  await app.find('already laid');
  await app.fill({ Effect: 'The ceiling comes down', Name: 'Deadfall' });
  await app.fill({ 'New condition': 'in 3 rounds' });
  await shoot(app.page, 'trap');
  await app.click('Enter it as laid');
  await expect(app.button('Start session 1')).toBeVisible();
  await expect(players.locator('body')).not.toContainText(/Crypt|Cultist|Deadfall/);

  await app.press('p');
  await expect(players.locator('body')).toContainText('Crypt');
  await app.press('b');
  await turns(app.page).getByRole('button', { name: 'Cultist 1', exact: true }).focus();
  for (let place = 0; place < 3; place++) await app.press('ArrowLeft');
  await expect(turns(players)).toHaveText(/Round 1.*▶ Mira.*Tobin/s);
  await expect(turns(players)).not.toContainText('Cultist');
  await app.press('c');
  await keyboard.type('augment marrow touch at mira, speck, for 1 round "Quickened blood"');
  await app.more('Effect on its targets');
  await keyboard.type('Quick');
  await app.fill({ 'Change to their casts': '1' });
  await app.press('ControlOrMeta+d');
  await keyboard.type('61111\n');
  await expect(app.card('Mira')).toContainText('Quick +1 die');
  await expect(app.page.getByRole('list', { name: 'Active spells' })).toContainText(
    /Augment Marrow Touch.*1 round/s,
  );
  await app.press('x');
  await expect(app.page.getByRole('heading', { name: 'Cultist 1 casts' })).toBeVisible();
  await expect(turns(players)).toHaveText(/Mira.*▶ Cultist 1.*Tobin/s);
  await app.click('They see');
  await shoot(app.page, 'fight');
  await shoot(players, 'fight players');
  await expect(app.card('Cultist 3')).toBeInViewport({ ratio: 1 });
  for (let turn = 1; turn < 7; turn++) await app.press('x');
  await expect(app.latest).toContainText('Augment Marrow Touch ran out');
  await expect(app.card('Mira')).not.toContainText('Quick');

  await app.start(app.file);
  await expect(app.region('Fight')).toContainText('Round 2');
  for (let turn = 0; turn < 14; turn++) await app.press('x');
  await expect(app.region('Cast panel')).toContainText(/Deadfall.*Fires/s);
  await app.field('Who set it off').pressSequentially('Cultist 2\n');
  await expect(app.button('Keep secret')).toBeFocused();
  await app.press('Tab');
  await app.press('Enter');
  await expect(app.status('Firing')).toBeHidden();
  await app.menu('Actions for Cultist 2', /^Falls$/);
  await expect(app.marker('Body of Cultist 2')).toBeVisible();
  await app.press('b');
  await app.press('2');
  await app.click('Recap');
  await app.radio('Yours, with secrets');
  const recap = app.region('Recap');
  await expect(recap).toContainText(/Mira.*Deadfall.*At the end/s);
  await expect(recap).not.toContainText(/joined|entered/);
  await expect(recap.getByRole('term').filter({ hasText: /Cultist [13]/ })).toHaveCount(0);
  await shoot(app.page, 'after the fight');
});

test('a character is duplicated, and brought from another campaign with their foci', async ({ app }) => {
  const old = new Table('Last year');
  const characterId = old.magician('Vera');
  old.do('focus.consecrate', { characterId, name: 'Bone' });
  old.do('word.learn', { characterId, name: 'FIRE', supernal: ['Ash', 'Salt'], by: 'epiphany' });
  const table = new Table();
  table.character('Guard', { npc: true });
  await app.startWith(table.ledger);
  writeFileSync(join(app.home, 'library', 'Old.grimoire'), Buffer.concat(serialise(old.ledger)));
  await app.menu('Actions for Guard', 'Duplicate');
  await app.submit('Add character');
  await expect(app.card('Guard 2')).toBeVisible();
  await app.click('Add a character');
  await app.click('From another campaign…');
  await app.click('Vera Magician');
  await app.submit('Add character');
  await expect(app.card('Vera')).toContainText('1 focus');
  await expect(app.button('Word FIRE')).toBeVisible();
});
