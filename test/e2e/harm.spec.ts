// A fight with no paper.
import { at, party, Table } from '../support/play';
import { expect, LINE, shoot, test } from './fixture';

function brawl() {
  const table = new Table();
  for (const [index, name] of ['Mira', 'Tobin'].entries())
    table.do('marker.move', {
      markerId: table.caster(name, 'Healer', 'Conjure Heat Orb'),
      to: at(0, index * 150),
    });
  table.do('marker.move', { markerId: table.magician('Ezekiel'), to: at(-100, 80) });
  table.do('token.add', { name: 'Thug', secret: false, at: at(300), count: 3, limit: 3 });
  table.do('fight.start', {});
  return table.ledger;
}

test('six combatants fit, take Harm from a card, a marker and a cast, and fall', async ({ app }) => {
  await app.startWith(brawl());
  await app.openPlayers();
  await app.menu('Actions for Thug 1', 'Deal 2 Harm');
  await expect(app.card('Thug 1')).toContainText('2 of 3 Harm');
  await app.marker('Thug 2').click();
  await app.menu('Harm to Thug 2', 'Other Harm, or to several');
  await app.field('Tobin').check();
  await app.submit('Deal it');
  await expect(app.latest).toContainText('Tobin and Thug 2 took 1 Harm each');

  await app.fill({ [LINE]: 'conjure heat orb cart at thug 1 for 1 round', 'Table dice': '6 1 1 1 1' });
  await app.press('Enter');
  await app.fill({ 'Harm to Thug 1': '1', 'Harm to Thug 3': '2' });
  await expect(app.field('Thug 1 falls')).toBeChecked();
  await app.press('Enter');
  await expect(app.card('Thug 3')).toContainText('2 of 3 Harm');
  await expect(app.card('Thug 3')).toBeInViewport({ ratio: 1 });
  await shoot(app.page, 'brawl');
  await expect(app.card('Thug 1')).toContainText('Fallen');

  await app.click('Tobin', app.card('Tobin'));
  await expect(app.page.getByRole('heading', { name: 'Tobin casts' })).toBeVisible();
  await expect(app.status('Save status')).toHaveText('Saved');
  await expect(app.button('Mira', app.card('Mira'))).toHaveAttribute('aria-current', 'true');
  await app.click('Give the turn');
  await expect(app.status('Out of turn')).toBeHidden();
  await expect(app.card('Mira')).toContainText('Interrupted');
  await app.menu('Actions for Tobin', /^Falls$/);
  await app.start(app.file);
  await expect(app.button('Tobin', app.card('Tobin'))).toHaveAttribute('aria-current', 'true');
  await app.click('Next');
  await expect(app.button('Mira', app.card('Mira'))).toHaveAttribute('aria-current', 'true');
  await shoot(app.page, 'brawl fallen');
  await app.click('Tobin gets up');
  await expect(app.marker('Tobin')).toBeVisible();
});

test('notes are written in the drawer, survive a reload half-typed, and are found', async ({ app }) => {
  await app.startWith(brawl());
  await app.click('Prep');
  await app.marker('Thug 2').click();
  await app.fill({ 'Prep for Thug 2': 'Carries the brass key' });
  await app.marker('Thug 3').click();
  await app.fill({ 'Prep for First scene': 'The floor is ro' });
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.page.reload();
  await app.marker('Thug 2').waitFor();
  await app.press('ControlOrMeta+k');
  await app.page.getByRole('dialog').getByRole('combobox').fill('brass');
  await app.page.getByRole('option', { name: /^Thug 2: Carries/ }).click();
  await expect(app.field('Prep for Thug 2')).toHaveValue('Carries the brass key');
  await expect(app.field('Prep for First scene')).toHaveValue('The floor is ro');
  await shoot(app.page, 'notes');
});

test('Harm that is entered on a result waits while play goes on, and is not dealt when the cast is undone', async ({
  app,
}) => {
  await app.startWith(brawl());
  const cast = async (harm) => {
    await app.fill({ [LINE]: 'conjure heat orb at thug 1', 'Table dice': '6 1 1 1 1' });
    await app.press('Enter');
    await app.fill({ 'Harm to Thug 1': harm });
  };
  await cast('1');
  await app.click('Undo');
  await app.hasWords('Conjure Heat Orb');
  await cast('2');
  await app.click('Next');
  await expect(app.button('Tobin', app.card('Tobin'))).toHaveAttribute('aria-current', 'true');
  await expect(app.card('Thug 1')).toContainText('0 of 3 Harm');
  await app.page.getByRole('button', { name: /^Waiting for your word/ }).click();
  await expect(app.field('Harm to Thug 1')).toHaveValue('2');
  await app.done();
  await expect(app.card('Thug 1')).toContainText('2 of 3 Harm');
});

test('reading notes gives no one the turn, changes no scene, and works on the fallen', async ({ app }) => {
  await app.startWith(brawl());
  await app.menu('Actions for Thug 2', 'Read your prep');
  await app.fill({ 'Prep for Thug 2': 'Carries the brass key', 'Prep for First scene': 'A trapdoor' });
  await expect(app.button('Mira', app.card('Mira'))).toHaveAttribute('aria-current', 'true');
  await app.menu('Actions for Thug 2', /^Falls$/);
  await app.find('new scene');
  await app.submit('Add scene', { Name: 'Road' });
  for (const word of ['brass', 'trapdoor']) {
    await app.press('ControlOrMeta+k');
    await app.page.getByRole('dialog').getByRole('combobox').fill(word);
    await app.page.getByRole('option', { name: new RegExp(`: .*${word}`) }).click();
    await expect(app.page.getByRole('dialog', { name: /^Prep for/ })).toContainText(word);
    await app.press('Escape');
    await expect(app.button('Scene: Road')).toBeVisible();
  }
});

test('a party of four and eight foes all fit, as the preview folds away', async ({ app }) => {
  const { table } = party();
  table.caster('Bram', 'Scout', 'Conjure Heat Orb');
  table.do('token.add', { name: 'Skeleton', secret: false, at: at(500, 200), count: 7, limit: 3 });
  await app.startWith(table.ledger);
  await app.openPlayers();
  await expect(app.button('They see')).toHaveAttribute('aria-expanded', 'true');
  await app.click('Start a fight');
  await app.menu('Actions for Skeleton 1', 'Deal 3 Harm');
  await app.menu('Actions for Mira', 'Deal 1 Harm');
  for (const name of ['Mira', 'Skeleton 7']) await expect(app.card(name)).toBeInViewport({ ratio: 1 });
  await shoot(app.page, 'crowded fight');
  await app.click('They see');
  await app.click('Next');
  await expect(app.button('Tobin', app.card('Tobin'))).toHaveAttribute('aria-current', 'true');
  await expect(app.button('They see')).toHaveAttribute('aria-expanded', 'true');
});
