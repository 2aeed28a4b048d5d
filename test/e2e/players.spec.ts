import { at, tavern } from '../support/play';
import { ELECTRON, expect, shoot, test } from './fixture';

const FIREBALL = 'conjure heat orb at bandit from hearth, desperate, "A fireball"';

const say = (app, line) => app.fill({ 'Say the spell': line });

/** How far the offer's box would have to scroll, down and across. */
const cutOff = (offer) =>
  offer.evaluate(({ parentElement: box }) => [
    box.scrollHeight - box.clientHeight,
    box.scrollWidth - box.clientWidth,
  ]);

test('the players see a spell when it is offered, a scene when it is shown, and nothing behind the curtain @electron', async ({
  app,
}) => {
  await app.startWith();
  const players = await app.openPlayers();
  const offer = players.getByRole('region', { name: 'On offer' });
  await say(app, FIREBALL);
  await app.fill({ Risks: 'The rafters catch' });
  await app.click('Offer');
  await expect(offer).toContainText(
    /Mira, at Bandit.*Conjure Heat Orb.*4 Thaums.*3 from Tavern hearth.*Desperate.*rafters.*A failure deals 3 Harm/s,
  );
  await shoot(players, 'offer');
  await say(app, FIREBALL.replace('A fireball', 'Smoke'));
  await app.fill({ 'Table dice': '6 1 1 1 1' });
  await expect(offer).not.toContainText('Smoke');
  await app.press('ControlOrMeta+p');
  await expect(offer).toContainText('Smoke');
  await app.click('Cast');
  await expect(players.getByRole('region', { name: 'Result' })).toContainText(
    /Mira cast Conjure Heat Orb.*Success/s,
  );
  await expect(offer).toBeHidden();
  await shoot(players, 'result');

  await app.find('new scene');
  await app.submit('Add scene', { Name: 'Lair' });
  await expect(app.status('On stage')).toContainText(/Backstage.*The players see The Tavern/s);
  await expect(players.getByRole('img', { name: 'Map of The Tavern' })).toBeVisible();
  await app.click('Show to the players');
  await expect(players.getByRole('region', { name: 'Scene' })).toContainText(/Lair.*Tobin’s lantern/s);
  await shoot(players, 'no map');
  await app.click('Sleep');
  await app.press('ControlOrMeta+b');
  await expect(players.getByRole('img', { name: 'Nothing is being shown' })).toBeVisible();
  await app.press('Escape');
  await app.click('Curtain');
  await expect(players.getByRole('timer')).toBeVisible();
});

if (!ELECTRON) {
  test('nothing at all reaches the player window while a secret spell is typed key by key and laid', async ({
    app,
  }) => {
    const { table } = tavern();
    table.character('Zq spy', {}, true);
    await app.startWith(table.ledger);
    const players = await app.openPlayers();
    const { received } = await app.tap(players);
    players.on('response', async (response) => received.push(await response.text()));
    await players.waitForLoadState('networkidle');
    received.length = 0;
    await app.field('Say the spell').pressSequentially('conjure heat orb at Zq spy, "Zq burns"');
    await app.more('Secret');
    await app.more('Delay it');
    await app.click('Cast at once instead');
    await expect(app.field('Secret')).toBeChecked();
    await app.click('Offer');
    await expect(app.page.getByRole('alert')).toContainText('This spell is secret');
    await app.more('Delay it');
    await app.field('New condition').pressSequentially('Zq word\n');
    await app.more('Fixed price');
    await app.fill({ 'Fixed price': '0' });
    await app.click('Roll and lay');
    await expect(app.latest).toContainText('laid Conjure Heat Orb');

    await app.click('Advance');
    await app.submit('Advance', { 'By, or until': '1h' });
    await expect(players.getByRole('timer')).toContainText('09:00');
    await expect
      .poll(() => received)
      .toEqual(['{"type":"changed"}', expect.stringContaining('moved on 1 hour')]);
    expect(received[1]).not.toMatch(/zq/i);
  });

  test('six players with both magics and an offer fit at 1280×720, and the text is 28 px at 1920×1080', async ({
    app,
  }) => {
    const { table } = tavern();
    table.do('character.retire', { characterId: table.view.characters[0].id, retired: true });
    for (const [index, name] of [
      'Aurelia',
      'Brother Vane',
      'Cunegonde',
      'Dagobert',
      'Ezekiel Simpson',
      'Fen',
    ].entries()) {
      const characterId = table.caster(name, 'Thaumaturge', 'Conjure Heat Orb', {
        normality: { san: 10, beliefs: [] },
      });
      table.do('marker.move', { markerId: characterId, to: at(100 + index * 90, (index % 2) * 160) });
      table.do('harm.deal', { ids: [characterId], amount: 3, kind: 'physical', reason: '' });
      table.do('character.adjust', {
        characterId,
        figure: 'lingering',
        value: index + 2,
        reason: 'The tide',
      });
    }
    await app.startWith(table.ledger);
    const players = await app.openPlayers();
    await players.setViewportSize({ width: 1280, height: 720 });
    await say(
      app,
      'Aurelia: conjure heat orb at Fen for 1 day, desperate, "A ball of fire to dry the cloaks"',
    );
    await app.fill({ Risks: 'The rafters are dry' });
    await app.click('Offer');
    const offer = players.getByRole('region', { name: 'On offer' });
    await expect(offer).toBeInViewport({ ratio: 1 });
    for (const card of await players.getByRole('list', { name: 'Party' }).getByRole('listitem').all())
      await expect(card).toBeInViewport({ ratio: 1 });
    const [map, box] = await Promise.all([
      players.getByRole('img', { name: /^Map/ }).boundingBox(),
      offer.boundingBox(),
    ]);
    expect(map.x + map.width).toBeLessThanOrEqual(box.x);
    await shoot(players, 'six players');
    await shoot(app.page, 'offering');

    const smallest = () =>
      players.evaluate(() =>
        Math.min(
          ...[...document.querySelectorAll('body :not([data-marker], [data-marker] *)')]
            .filter(({ childNodes }) =>
              [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
            )
            .map((each) => parseFloat(getComputedStyle(each).fontSize)),
        ),
      );
    await players.setViewportSize({ width: 1920, height: 1080 });
    await expect.poll(smallest).toBeGreaterThanOrEqual(28);

    // A fight, a longer offer and larger text cut nothing off.
    await app.find('start a fight');
    await app.fill({ Risks: 'The rafters are dry, and the innkeeper’s children sleep upstairs. '.repeat(8) });
    await app.click('Offer');
    await expect(offer).toContainText('upstairs');
    await expect.poll(() => cutOff(offer)).toEqual([0, 0]);
    await shoot(players, 'long risks');
    for (let step = 0; step < 5; step++) await app.click('Larger text for the players');
    await expect(players.getByRole('timer')).toHaveCSS('font-size', /^42\./);
    await expect.poll(() => cutOff(offer)).toEqual([0, 0]);
    await shoot(players, 'crowded');
    for (let step = 0; step < 5; step++) await app.click('Smaller text for the players');
    await app.click('Plan');
    await app.click('Offer the plan');
    await expect(offer.getByRole('table')).toBeInViewport({ ratio: 1 });
    await shoot(players, 'plan');
  });

  test('an offer follows the Thaums that it counts on', async ({ app }) => {
    const { table, mira } = tavern();
    table.do('character.adjust', { characterId: mira, figure: 'thaums', value: 5, reason: 'Spent' });
    await app.startWith(table.ledger);
    const players = await app.openPlayers();
    const offer = players.getByRole('region', { name: 'On offer' });
    await say(app, 'conjure heat orb');
    await app.click('Offer');
    await expect(offer).toContainText('3 from Mira (5 → 2)');
    await expect(offer.getByRole('status')).toBeHidden();
    await app.click('Sleep');
    await app.submit('Sleep 8 hours');
    await expect(offer).toContainText('3 from Mira (8 → 5)');
    await expect(offer.getByRole('status')).toBeHidden();
  });
}
