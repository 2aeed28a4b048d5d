import { at, Table } from '../support/play';
import { expect, shoot, test } from './fixture';

test('a trap is laid round an altar, offers to fire backstage, and fires when someone walks in on stage', async ({
  app,
}) => {
  const table = new Table();
  const mira = table.magician('Mira');
  table.do('scene.add', { name: 'Crypt', copyOf: null });
  table.do('token.add', { name: 'Altar', secret: false, at: at(0) });
  table.do('token.add', { name: 'Ghoul', secret: false, at: at(300) });
  table.do('token.add', { name: 'Candle', secret: false, at: at(0, -40) });
  table.do('marker.move', { markerId: mira, to: at(-300, 100) });
  await app.startWith(table.ledger);
  const drag = async (name, toName) => {
    const { x, y, width, height } = await app.marker(toName).boundingBox();
    await app.marker(name).hover();
    await app.page.mouse.down();
    await app.page.mouse.move(x + width / 2, y + height * 1.6, { steps: 4 });
    await app.page.mouse.up();
  };

  await app.tab('Triggers');
  await app.click('Enter a trap');
  await app.fill({ Effect: 'Frost', Name: 'Glyph' });
  await app.fill({ 'New condition': 'within 10 ft of the altar' });
  await expect(app.status('In the zone')).toContainText('Candle');
  await app.press('Enter');
  await expect(app.page.getByRole('list', { name: 'Conditions' })).toContainText('Candle');
  await expect(app.status('In the zone')).toContainText('Candle');
  await shoot(app.page, 'trap-in-zone');
  await app.click('Make Candle a thing');
  await expect(app.status('In the zone')).toBeHidden();
  await app.click('Enter it as laid');

  await app.tab('Table');
  await drag('Ghoul', 'Altar');
  await expect(app.button('Let it wait')).toBeVisible();
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.start(app.file);
  await expect(app.page.getByRole('alert')).toContainText('Ghoul');
  await shoot(app.page, 'trap-offer');
  await app.click('Let it wait');
  await expect(app.button('Fire it')).toBeHidden();

  await drag('Ghoul', 'Mira');
  await app.find('show this scene');
  await expect(app.latest).toContainText('Crypt');
  await drag('Mira', 'Altar');
  await expect(app.region('Cast panel')).toContainText(/Glyph.*Fires/s);
});
