import { blankTrap } from '#shared/drafts';
import { test, expect, LINE } from './fixture';
import { at, party, condition } from '../support/play';
test('look', async ({ app }) => {
  const { table, mira, tobin, ezekiel, bandit } = party();
  table.do('token.edit', { tokenId: bandit, name: 'Bandit', secret: false, limit: 2 });
  table.do('marker.move', { markerId: tobin, to: at(420, 90) });
  table.do('marker.move', { markerId: ezekiel, to: at(100, 200) });
  table.do('token.add', {
    name: 'Thug',
    secret: false,
    at: at(460, -40),
    count: 5,
    limit: 3,
    notes: 'Owes the innkeeper. Runs if the Bandit falls.',
  });
  const altar = table.do('token.add', { name: 'Altar', secret: false, at: at(0, 300), stance: 'thing' });
  const scene = { id: table.state.sceneId, name: 'First scene' };
  const trap = table.do('spell.prepare', {
    ...blankTrap(),
    effect: 'Spikes rise',
    harm: { amount: 2, kind: 'physical' },
    delay: {
      name: 'Spike trap',
      holder: { kind: 'place', id: null, name: '' },
      conditions: [
        condition('near', {
          kind: 'near',
          scene,
          point: at(0, 300),
          of: { id: altar, name: 'Altar' },
          feet: 8,
          who: 'anyone',
        }),
      ],
    },
  });
  table.lay(ezekiel, [condition('Bell')]);
  table.wellspring(mira, { words: 'Conjure Light Orb', seconds: 600, price: 0 }, [6, 1, 1, 1, 1]);
  table.wellspring(mira, { words: 'Shape Heat Fog', seconds: 600, price: 0, secret: true }, [6, 1, 1, 1, 1]);
  table.do('fight.start', {});
  await app.startWith(table.ledger);
  const shot = async (n) => {
    await app.page.waitForTimeout(400);
    await app.page.screenshot({ path: `/tmp/s${n}.png` });
  };
  await app.fill({
    [LINE]: 'conjure heat orb at bandit and thug 1 room from hearth "A ball of fire fills the room" 2 harm',
  });
  await shot(0);
  await app.fill({ 'Table dice': '6 3 2 4 1' });
  await app.press('Enter');
  await shot(1);
  await app.press('Enter');
  await app.page.waitForTimeout(300);
  await app.press('x');
  await app.page.waitForTimeout(300);
  await app.fill({ [LINE]: 'conjure heat orb at mira from hearth risk "The bone sets crooked"' });
  await app.fill({ 'Table dice': '0 sixes' });
  await app.press('Enter');
  await shot(2);
  await app.press('x');
  await app.page.waitForTimeout(300);
  await app.press('x');
  await app.page.waitForTimeout(300);
  await app.press('1');
  await shot(3);
  await app.press('Enter');
  await app.page.waitForTimeout(300);
  await app.marker('Ezekiel').dragTo(app.marker('Altar'));
  await shot(4);
});
