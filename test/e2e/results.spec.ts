// What follows the dice: results, their queue, and the turns of those with no magic.
import { blankTrap } from '#shared/blanks';
import { at, condition, HIT, party } from '../support/play';
import { ELECTRON, expect, LINE, shoot } from './fixture';
import { test } from './phone';

/** A fight against a Bandit who can take 2 Harm, and Thugs who can take 3. */
function ambush(thugs = 2) {
  const met = party();
  const { table, tobin, ezekiel, bandit } = met;
  table.do('token.edit', { tokenId: bandit, name: 'Bandit', secret: false, limit: 2 });
  table.do('marker.move', { markerId: tobin, to: at(420, 90) });
  table.do('marker.move', { markerId: ezekiel, to: at(100, 200) });
  const notes = 'Owes the innkeeper.';
  table.do('token.add', { name: 'Thug', secret: false, at: at(460, -40), count: thugs, limit: 3, notes });
  table.do('fight.start', {});
  return met;
}

/** Spikes that deal 2 Harm within 8 ft of an altar. */
function layTrap(table) {
  const id = table.do('token.add', { name: 'Altar', secret: false, at: at(0, 400), stance: 'thing' });
  const scene = { id: table.state.sceneId, name: 'First scene' };
  const rule = { kind: 'near', scene, point: at(0, 400), of: { id, name: 'Altar' }, feet: 8, who: 'anyone' };
  table.do('spell.prepare', {
    ...blankTrap(),
    effect: 'Spikes rise',
    secret: false,
    harm: { amount: 2, kind: 'physical' },
    delay: {
      name: 'Spike trap',
      holder: { kind: 'place', id: null, name: '' },
      conditions: [condition('Near', rule)],
    },
  });
}

async function cast(app, line, dice) {
  await app.press('c');
  await app.fill({ [LINE]: line, 'Table dice': dice });
  await app.press('Enter');
  await app.status('Last cast').waitFor();
}

/** Enter, once there has been time to read the result. */
const agree = (app) => app.page.waitForTimeout(500).then(() => app.press('Enter'));

const queue = (app) => app.region('Cast panel').getByRole('button', { name: /^Waiting for your word/ });

test('a digit and Enter deal Harm to every target, who fall, and one Undo takes it all back @electron', async ({
  app,
}) => {
  await app.startWith(ambush().table.ledger);
  const players = await app.openPlayers();
  await cast(app, 'conjure heat orb at bandit and thug 1 room from hearth "A ball of fire"', '6 3 2 4 1');
  await expect(app.status('Last cast')).toContainText(/Success.*A ball of fire.*from Tavern hearth/s);
  await expect(app.field('Harm to each')).toBeFocused();
  await app.press('2');
  await expect(app.field('Bandit falls')).toBeChecked();
  await expect(app.group('Harm')).toContainText(/Thug 1\s*2 of 3.*Tobin\s*also inside it/s);
  await shoot(app.page, 'result success');
  await app.press('Enter');
  await expect(app.card('Bandit')).toContainText('Fallen');
  await expect(app.card('Thug 1')).toContainText('2 of 3 Harm');
  await expect(app.region('Latest in the ledger')).toContainText(/Mira cast.*2 Harm/s);
  await expect(players.locator('body')).toContainText('A ball of fire');
  await shoot(players, 'result players');

  await app.click('Undo');
  await expect(app.card('Bandit')).toContainText('0 of 2 Harm');
  await expect(app.field('Harm to each')).toHaveValue('2');
  await app.click('Redo');
  await expect(app.card('Bandit')).toContainText('Fallen');
});

test('a usual spell at a foe takes four actions, with the Harm that it did last', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  await cast(app, 'conjure heat orb at bandit from hearth', '6 1 1 1 1');
  await app.press('1');
  await app.done();

  await app.page.getByRole('button', { name: /^Conjure Heat Orb/ }).click();
  await app.marker('Thug 2').click({ modifiers: ['Shift'] });
  // The app's dice would make one action of these two, but could fail.
  await app.fill({ 'Table dice': '6 1 1 1 1' });
  await app.press('Enter');
  await expect(app.field('Harm to Thug 2')).toHaveValue('1');
  await agree(app);
  await expect(app.card('Thug 2')).toContainText('1 of 3 Harm');

  await cast(app, 'shape heat orb at thug 2, heal 1', '6 1 1 1 1');
  await expect(app.field('Healing to Thug 2')).toHaveValue('1');
  await agree(app);
  await expect(app.card('Thug 2')).toContainText('0 of 3 Harm');
});

test('a failure’s Risk reaches the recap with one key, and what lasts with it', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  await cast(app, 'conjure heat orb at bandit risk "The rafters catch"', '1 1 1 1 1');
  await expect(app.field('The Risk happens')).toBeChecked();
  await agree(app);
  await expect(app.latest).toContainText('The rafters catch');

  await cast(app, 'conjure heat orb at bandit from hearth risk "A cat is singed"', '1 1 1 1 1');
  await app.field('The Risk happens').uncheck();
  await app.field('It is a Severe Complication').check();
  await app.click('+ What lasts of it');
  await app.page.keyboard.type('The hearth burns green');
  await shoot(app.page, 'result failure');
  await app.press('Enter');
  await expect(app.card('Mira')).toContainText('Harm');
  await app.read('Recap');
  await app.radio('Yours, with secrets');
  const recap = app.region('Recap');
  await expect(recap).toContainText(/The rafters catch.*The hearth burns green/is);
  await expect(recap).not.toContainText('singed');
  await shoot(app.page, 'result recap');
});

test('a double click on Cast answers nothing, and one on Done casts nothing', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  await app.fill({ [LINE]: 'conjure heat orb at thug 1, 1 harm', 'Table dice': '6 1 1 1 1' });
  await app.button('Cast').dblclick({ delay: 150 });
  await expect(app.field('Harm to Thug 1')).toHaveValue('1');
  await expect(app.card('Thug 1')).toContainText('0 of 3 Harm');
  await app.button('Done').dblclick({ delay: 150 });
  await expect(app.card('Thug 1')).toContainText('1 of 3 Harm');
  await expect(app.page.getByRole('alert')).toBeHidden();
});

test('Enter that is pressed twice does not answer the result that the first brought', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  // A busy machine must not part the two, so the page's keys all seem to come at one moment.
  await app.page.evaluate(() => Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value: 0 }));
  await cast(app, 'conjure heat orb at thug 1, 1 harm', '6 1 1 1 1');
  await expect(app.field('Harm to Thug 1')).toBeFocused();
  await app.press('Enter');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.press('2');
  await app.press('Enter');
  await expect(app.card('Thug 1')).toContainText('2 of 3 Harm');
});

test('Harm that was typed for a success is gone when that is corrected to a failure', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  await cast(app, 'conjure heat orb at thug 1', '6 1 1 1 1');
  await app.press('2');
  await app.click('Correct');
  await app.fill({ 'Table dice': '1 1 1 1 1' });
  await app.click('Correct it');
  await expect(app.status('Last cast')).toContainText('Failure');
  await expect(app.field('Harm to Thug 1')).toHaveValue('0');
});

test('Harm is corrected to healing by the choice that a result has', async ({ app }) => {
  const { table, bandit } = ambush();
  table.do('token.edit', { tokenId: bandit, name: 'Bandit', secret: false, limit: 9 });
  table.do('harm.deal', { ids: [bandit], amount: 4, kind: 'physical', reason: '' });
  await app.startWith(table.ledger);
  await cast(app, 'conjure heat orb at bandit', '6 1 1 1 1');
  await app.press('2');
  await app.press('Enter');
  await expect(app.card('Bandit')).toContainText('6 of 9 Harm');
  await app.click('Correct: Mira cast Conjure Heat Orb at Bandit');
  await app.fill({ 'Harm to Bandit': '0' });
  await app.field('Harm or healing for Bandit').getByRole('radio', { name: 'Heal' }).check();
  await app.fill({ 'Healing to Bandit': '3' });
  await shoot(app.page, 'correcting Harm to healing');
  await app.click('Correct it');
  await expect(app.card('Bandit')).toContainText('1 of 9 Harm');
});

test('a Harm field that nothing was typed in leaves Undo alone, also after a dialog', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  await cast(app, 'conjure heat orb at thug 1', '6 1 1 1 1');
  await app.press('n');
  await app.page.getByRole('dialog').waitFor();
  await app.press('Escape');
  await expect(app.field('Harm to Thug 1')).toBeFocused();
  await app.press('ControlOrMeta+z');
  await expect(app.card('Mira')).toContainText('8/8');
});

test('results wait in order over a restart, with what was typed, and block no spell', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  await cast(app, 'conjure heat orb at thug 1', '6 1 1 1 1');
  await app.press('2');
  await app.press('Escape');
  await app.click('Tobin', app.card('Tobin'));
  await cast(app, 'conjure heat orb at thug 2', '6 1 1 1 1');
  await expect(queue(app)).toHaveAccessibleName(/Mira cast/);
  await app.press('1');
  await expect(app.status('Save status')).toHaveText('Saved');

  await app.start(app.file);
  await expect(app.field('Harm to Thug 2')).toHaveValue('1');
  await expect(app.card('Thug 2')).toContainText('0 of 3 Harm');
  await app.done();
  await expect(app.field('Harm to Thug 1')).toHaveValue('2');
  await app.done();
  await expect(app.card('Thug 1')).toContainText('2 of 3 Harm');
  await expect(app.card('Thug 2')).toContainText('1 of 3 Harm');
  await expect(queue(app)).toBeHidden();
});

if (!ELECTRON) {
  test('a result shows while its cast is being saved, and stays left if the Director goes on', async ({
    app,
  }) => {
    await app.startWith(ambush().table.ledger);
    let release;
    const saved = new Promise((go) => (release = go));
    await app.page.routeWebSocket('**/events', (socket) => {
      let castId;
      socket.connectToServer().onMessage(async (text) => {
        const { type, result, id } = JSON.parse(text);
        if (type === 'cast') ({ castId } = result);
        if (id && id === castId) await saved;
        socket.send(text);
      });
    });
    await app.page.reload();
    await cast(app, 'conjure heat orb at thug 1', '6 1 1 1 1');
    await expect(app.status('Save status')).toHaveText('Saving…');
    await app.press('2');
    await app.click('Later');
    release();
    await expect(app.status('Save status')).toHaveText('Saved');
    await app.hasWords('');
    await queue(app).click();
    await expect(app.field('Harm to Thug 1')).toHaveValue('2');
  });

  test('a phone’s cast that arrives between two digits waits its turn', async ({ app, phones }) => {
    const { table } = ambush();
    table.do('token.add', { name: 'Ogre', secret: false, at: at(300, 100), limit: 20 });
    await app.startWith(table.ledger);
    const [tobin] = await phones.seat('Tobin');
    const players = await app.openPlayers();
    await app.click('Tobin', app.card('Tobin'));
    await app.fill({ [LINE]: 'conjure heat orb at bandit' });
    await app.click('Offer');
    await tobin.field('Your own dice').fill('6 3 2 4 1');

    await app.click('Mira', app.card('Mira'));
    await cast(app, 'conjure heat orb at ogre "Its club bursts"', '6 1 1 1 1');
    await expect(players.locator('body')).toContainText('Its club bursts');
    await shoot(players, 'result beside offer');
    await app.press('1');
    await tobin.button('Cast these').tap();
    await expect(queue(app)).toHaveAccessibleName(/Tobin cast/);
    await app.press('2');
    await shoot(app.page, 'result queued');
    await app.press('Enter');
    await expect(app.card('Ogre')).toContainText('12 of 20 Harm');
    await expect(app.field('Harm to Bandit')).toBeFocused();
  });
}

test('a foe’s blow and the next turn are a digit and Enter, and the blow can be corrected', async ({
  app,
}) => {
  const { table } = ambush();
  for (let turn = 0; turn < 4; turn++) table.do('fight.next', {});
  await app.startWith(table.ledger);
  await expect(app.region('Cast panel')).toContainText(
    /0 of 3 Harm.*Owes the innkeeper.*Tobin.*Mira.*Ezekiel/s,
  );
  await expect(app.field('Harm to Tobin')).toBeFocused();
  await app.press('1');
  await shoot(app.page, 'blow');
  await app.press('Enter');
  await expect(app.card('Tobin')).toContainText('Lesser Harm');
  await expect(app.button('Thug 2', app.card('Thug 2'))).toHaveAttribute('aria-current', 'true');

  await app.tab('Ledger');
  await app.page.getByRole('button', { name: /Thug 1.*1 Harm.*Tobin/ }).click();
  await app.click('Correct the Harm');
  await app.fill({ 'Harm to Tobin': '2', 'From what': 'a thrown stool' });
  await shoot(app.page, 'blow corrected');
  await app.submit('Correct it');
  await expect(app.region('Ledger')).toContainText(/Thug 1.*2 Harm.*a thrown stool/s);
  await app.tab('Table');
  await expect(app.card('Tobin')).toContainText('Moderate Harm');
});

test('neither Next nor the fight’s end passes over a blow that is typed', async ({ app }) => {
  const { table } = ambush();
  for (let turn = 0; turn < 4; turn++) table.do('fight.next', {});
  await app.startWith(table.ledger);
  await app.fill({ 'Harm to Mira': '1' });
  await app.click('Next');
  await expect(app.page.getByText('Deal it or clear it first')).toBeVisible();
  await app.press('b');
  await expect(app.field('Harm to Mira')).toHaveValue('1');
  await app.click('Clear');
  await app.click('Next');
  await expect(app.button('Thug 2', app.card('Thug 2'))).toHaveAttribute('aria-current', 'true');
  await expect(app.card('Mira')).not.toContainText('Harm');
});

test('a token is given magic where it stands, with its turn, notes and Harm', async ({ app }) => {
  const { table } = ambush();
  await app.startWith(table.ledger);
  await app.menu('Actions for Thug 1', 'Deal 1 Harm');
  await app.click('Thug 1', app.card('Thug 1'));
  const before = await app.marker('Thug 1').boundingBox();
  await app.menu('Magic', 'Give them magic');
  await shoot(app.page, 'give magic');
  await app.select('Trade', 'Spy, Scout');
  await app.submit('Save');
  await expect(app.page.getByRole('heading', { name: 'Thug 1 casts' })).toBeVisible();
  await expect(app.card('Thug 1')).toContainText('Lesser Harm');
  expect(await app.marker('Thug 1').boundingBox()).toEqual(before);
  await app.menu('Actions for Thug 1', 'Read your prep');
  await expect(app.field('Prep for Thug 1')).toHaveValue('Owes the innkeeper.');
});

test('a trap follows its altar, and deals its Harm with one key', async ({ app }) => {
  const { table } = ambush();
  layTrap(table);
  const altar = [...table.state.props.values()].find(({ name }) => name === 'Altar');
  table.do('marker.move', { markerId: altar.id, to: at(-200, 200) });
  await app.startWith(table.ledger);
  await app.marker('Ezekiel').dragTo(app.marker('Altar'));
  await expect(app.field('Who set it off')).toHaveValue('Ezekiel');
  await expect(app.field('Harm to Ezekiel')).toBeFocused();
  // The Effect is told with the firing, so no typing may take it off the form.
  await app.fill({ 'And then': 'They pierce his boot' });
  await expect(app.region('Cast panel').getByText('Spikes rise')).toBeVisible();
  await shoot(app.page, 'result firing');
  await app.fill({ 'And then': '' });
  await app.press('Enter');
  await expect(app.card('Ezekiel')).toContainText('Moderate Harm');
  await expect(app.latest).toContainText(/Spike trap was set off by Ezekiel.*2 Harm.*Spikes rise/s);
});

test('a new entry comes into view in Latest, wherever that was scrolled to', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  await app.click('Latest');
  const rows = app.region('Latest in the ledger').getByRole('listitem');
  await rows.last().scrollIntoViewIfNeeded();
  await expect(rows.first()).not.toBeInViewport();
  await cast(app, 'conjure heat orb at thug 1', '6 1 1 1 1');
  await expect(rows.first()).toContainText('Mira cast');
  await expect(rows.first()).toBeInViewport();
});

test('with nine combatants the spells stay in sight, and the clock shows seconds only in the fight', async ({
  app,
}) => {
  const { table, mira, ezekiel } = ambush(5);
  layTrap(table);
  table.lay(ezekiel, [condition('The bell rings')]);
  table.wellspring(mira, { words: 'Conjure Heat Orb', seconds: 600, price: 0 }, HIT);
  for (let turn = 0; turn < 9; turn++) table.do('fight.next', {});
  await app.startWith(table.ledger);
  const rail = app.region('Party and spells');
  for (const name of ['Spike trap', 'The ward', 'Conjure Heat Orb'])
    await expect(rail.getByText(name)).toBeInViewport({ ratio: 1 });
  await expect(app.page.getByRole('timer')).toHaveText(/\d\d:\d\d:\d\d$/);
  await shoot(app.page, 'nine combatants');
  await app.press('b');
  await expect(app.page.getByRole('timer')).toHaveText(/ \d\d:\d\d$/);
});

test('play with no map stays so over a restart', async ({ app }) => {
  await app.startWith(ambush().table.ledger);
  await app.click('List');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.start(app.file);
  await expect(app.button('Map')).toBeVisible();
  await expect(app.page.getByRole('application')).toBeHidden();
});
