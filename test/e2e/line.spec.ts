// A spell is said in one line.
import { lineTable } from '../support/line';
import { ELECTRON, expect, shoot, test } from './fixture';

const LINE = 'Say the spell';

test('go to the line, type it, cast', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.press('c');
  await app.page.keyboard.type('conjure heat orb at bandit for 1 second from the hearth');
  await expect(app.field('At target')).toHaveValue('Bandit');
  await expect(app.status('From the Wellspring')).toHaveText('0');
  await shoot(app.page, 'line');
  await app.press('ControlOrMeta+Enter');
  await expect(app.latest).toContainText(/Mira cast Conjure Heat Orb at Bandit.*4 from Tavern hearth/s);
  await expect(app.field(LINE)).toHaveValue('');
  await app.click('Undo');
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb at Bandit, from Tavern hearth');
});

test('clicks write the line, and typing on keeps what it cannot say', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ Words: 'Conjure Heat Orb', Risks: 'The rafters' });
  await app.radio('Desperate');
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb, Desperate');
  await app.field(LINE).click();
  await app.press('End');
  await app.page.keyboard.type(' at kee');
  await expect(app.page.getByRole('option', { name: 'Keeper of the Light' }).first()).toBeVisible();
  await shoot(app.page, 'line completing');
  await app.press('Tab');
  await expect(app.field('At target')).toHaveValue('Keeper of the Light');
  await expect(app.field('Risks')).toHaveValue('The rafters');

  // No Source is drawn on until one is named, and one is offered when the Wellspring is short.
  await app.fill({ 'Fixed price': '10' });
  await expect(app.status('Overdrawn')).toHaveText('2');
  await app.click('Draw on Tavern hearth');
  await expect(app.status('Overdrawn')).toBeHidden();
  await expect(app.field(LINE)).toHaveValue(/from Tavern hearth/);
});

test('what is ambiguous stops the cast, and outlasts a click and a reload', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ [LINE]: 'conjure heat orb from torch' });
  await expect(app.field('Words')).toHaveValue('Conjure Heat Orb');
  await app.radio('Desperate');
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb, Desperate, from torch');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.page.reload();
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb, Desperate, from torch');
  await app.click('Roll and cast');
  await expect(app.page.getByRole('alert')).toContainText('could be North torch or South torch');
  await shoot(app.page, 'line ambiguous');
});

if (!ELECTRON) {
  test('a line that names another caster is theirs, and is cast as typed though replies are slow', async ({ app }) => {
    await app.startWith(lineTable().table.ledger);
    const wire = await app.tap();
    wire.delay = 300;
    await app.press('c');
    await app.page.keyboard.type('ezekiel: "The lock forgets" with chalk and watch, 3 things', { delay: 20 });
    await app.press('ControlOrMeta+Enter');
    await expect(app.latest).toContainText(/Ezekiel Simpson cast.*The lock forgets/s);
    await expect(app.field(LINE)).toHaveValue('');
    wire.delay = 0;
    await app.click('Roll and cast');
    await expect(app.page.getByRole('alert')).toContainText('Declare a spell first');
    await app.click('Mira', app.card('Mira'));
    await expect(app.field('Words')).toHaveValue('');
    await expect(app.field(LINE)).toHaveValue('');
  });
}
