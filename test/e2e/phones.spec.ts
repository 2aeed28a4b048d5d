// Players cast from their own phones.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { party } from '../support/play';
import { ELECTRON, expect, LINE, shoot } from './fixture';
import { invite, joinAddress, test } from './phone';

const castsIn = (app) => readFileSync(app.file, 'utf8').match(/"type":"cast\./g)?.length ?? 0;

async function proposeFireball(phone, effect = 'A fireball') {
  await phone.tap('Conjure', 'Heat', 'Orb');
  await phone.choose('At', 'Bandit');
  await phone.choose('From', 'Tavern hearth');
  await phone.field('Effect').fill(effect);
  await expect(phone.field('Price')).toHaveText('4 Thaums');
  await phone.button('Propose it').dblclick({ delay: 100 });
}

test('a player joins, proposes a spell, and casts the offer that comes back in two actions @electron', async ({
  app,
  phones,
}) => {
  await app.startWith(party().table.ledger);
  const [mira] = await phones.seat('Mira');
  await proposeFireball(mira);
  await app.click('Mira proposes a spell');
  await app.click('Offer');
  await expect(mira.field('The offer')).toContainText(/Conjure Heat Orb.*4 Thaums.*3 from Tavern hearth/s);
  await mira.field('Your own dice').fill('6 3 2 4 1');
  await mira.button('Cast these').dblclick();
  await expect(mira.field('The result')).toContainText('Success');
  await expect(mira.field('Wellspring')).toHaveText('7/8');
  await expect(app.latest).toContainText('Mira cast Conjure Heat Orb at Bandit');
  await expect(app.field('Harm to Bandit')).toBeVisible();
  expect(await app.page.getByText('Its result waits').count()).toBe(0);
  await app.done('Later');
  await app.hasWords('');
  expect(castsIn(app)).toBe(1);

  await app.click('Undo');
  await expect(mira.field('Wellspring')).toHaveText('8/8');
  await app.click('1 phone');
  await app.click('Turn phones off');
  await expect(mira.body).toContainText('Offline');
});

if (!ELECTRON) {
  test('three phones propose while the Director types, and haggle', async ({ app, phones }) => {
    await app.startWith(party().table.ledger);
    const [mira, tobin, ezekiel] = await phones.seat('Mira', 'Tobin', 'Ezekiel');
    const players = await app.openPlayers();
    await app.field(LINE).pressSequentially('shape he');
    await proposeFireball(mira, '<b>Fire</b> & "smoke"');
    await tobin.tap('Conjure', 'Heat', 'Orb');
    await tobin.field('Effect').fill('Zq singe');
    await tobin.tap('Secret', 'Propose it in secret');
    await ezekiel.tap('Watch');
    await ezekiel.field('Effect').fill('The lock rusts');
    await ezekiel.tap('Propose it');
    await expect(app.page.getByRole('button', { name: /proposes a spell$/ })).toHaveCount(3);
    await expect(app.field(LINE)).toBeFocused();
    await expect(app.field(LINE)).toHaveValue('shape he');
    await shoot(app.page, 'proposals');

    await app.click('Turn down Ezekiel’s spell');
    await app.fill({ 'A word on why': 'It is brass' });
    await app.press('Escape');
    await app.click('Turn down Ezekiel’s spell');
    await app.submit('Turn it down');
    await expect(ezekiel.body).toContainText('Turned down. It is brass');
    await ezekiel.field('Effect').fill('The lock melts');
    await ezekiel.tap('Propose it');

    await app.click('Mira proposes a spell');
    await app.fill({ Time: '10 minutes', Risks: 'The rafters catch' });
    await app.click('Offer');
    await expect(mira.field('The offer')).toContainText(/8 Thaums.*<b>Fire<\/b> & "smoke".*rafters/s);
    await mira.tap('Walk away');
    await expect(app.card('Mira')).toContainText('Walked away');
    await mira.tap('Propose it');
    await app.click('Mira proposes a spell');
    await app.click('Offer');
    await expect(mira.field('The offer')).toContainText(/4 Thaums.*rafters/s);
    await mira.field('Your own dice').fill('6 6');
    await app.fill({ Risks: 'Smoke' });
    await expect(mira.body).toContainText('The Director is changing this offer');
    await expect(mira.button('Cast these')).toBeDisabled();
    await mira.field('Your own dice').press('Enter');
    await app.click('Offer');
    await expect(mira.body).toContainText(/A new offer.*Smoke\s+was The rafters catch.*Changed: Risks\./s);
    await expect(mira.field('Your own dice')).toHaveValue('6 6');
    await app.field(LINE).fill('shape heat orb at bandit');
    await app.hasWords('Shape Heat Orb');
    await app.click('Offer');
    await expect(mira.field('The offer')).toContainText('Shape Heat Orb');
    await expect(mira.field('Your own dice')).toHaveValue('');

    for (const [name, phone] of Object.entries({ Tobin: tobin, Ezekiel: ezekiel })) {
      await app.click(`${name} proposes a spell`);
      await app.click('Offer');
      await expect(phone.field('The offer')).toBeVisible();
    }
    await shoot(ezekiel.page, 'phone normality offer');
    for (const phone of [tobin, ezekiel]) {
      await phone.tap('Roll and cast');
      await expect(phone.field('The result')).toBeVisible();
    }
    await mira.field('Your own dice').fill('6 1 1 1 1');
    await expect(mira.button('Cast these')).toBeEnabled();
    await mira.field('Your own dice').press('Enter');
    await expect(mira.field('The result')).toContainText('Success');
    await shoot(ezekiel.page, 'phone normality result');
    expect(castsIn(app)).toBe(3);
    for (const phone of [mira, tobin]) await phone.tap('Story');
    await expect(mira.body).toContainText('The lock melts');
    await expect(tobin.body).toContainText('Tobin cast Conjure Heat Orb');
    await expect(players.locator('body')).toContainText('Mira cast Shape Heat Orb');
    expect([...mira.line.received, ...ezekiel.line.received].join()).not.toMatch(/Zq|Tobin cast/);
    await expect(players.locator('body')).not.toContainText('Tobin cast');

    await app.find('start a fight');
    await expect(mira.field('Turn')).toHaveText(/^Your turn\s*Next of us: Tobin$/);
    await expect(tobin.field('Turn')).toHaveText(/^Mira’s turn\s*Next of us: you$/);
  });

  test('a seat, a half-made spell and an offer outlast a reload, a lost line and a restart', async ({
    app,
    phones,
  }) => {
    await app.startWith(party().table.ledger);
    const [mira] = await phones.seat('Mira');
    await proposeFireball(mira);
    await expect(mira.body).toContainText('Waiting for the Director');
    await mira.page.reload();
    await expect(mira.field('Effect')).toHaveValue('A fireball');
    await mira.cut();
    await expect(app.button('0 phones')).toBeVisible();
    await app.click('Mira proposes a spell');
    await app.click('Offer');
    mira.mend();
    await expect(mira.button('Roll and cast')).toBeEnabled();

    // The cast arrives, and its answer is lost.
    mira.line.isDeaf = true;
    await mira.tap('Roll and cast', 'Roll and cast');
    await expect(app.latest).toContainText('Mira cast Conjure Heat Orb');
    await mira.cut();
    await expect(mira.page.getByRole('alert')).toHaveText(/Your last tap may have got through/);
    mira.mend();
    await expect(mira.field('The result')).toBeVisible();
    await expect(mira.page.getByRole('alert')).toHaveCount(0);
    expect(castsIn(app)).toBe(1);

    await app.start(app.file);
    await expect(mira.body).toContainText('Offline');
    await app.status('Save status').waitFor();
    await expect(app.page.getByRole('button', { name: /^\d+ phones?$/ })).toBeHidden();
    await mira.page.goto(await invite(app));
    await expect(mira.body).not.toContainText('Offline');
    await expect(app.front.getByRole('list', { name: 'Phones' })).toContainText('Mira connected');
    await app.click('Unseat Mira');
    await expect(mira.body).toContainText(/Join the table.*The Director has unseated this phone/s);
  });

  test('the code is shown to the table, typed by hand and changed, and every screen passes axe', async ({
    app,
    phones,
  }) => {
    async function look({ page }) {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    }
    await app.startWith();
    const players = await app.openPlayers();
    const [address, old] = (await invite(app)).split('#');
    await app.field('Show this on the player window').click();
    await expect(players.getByRole('group', { name: 'Invitation' })).toContainText(old);
    await shoot(players, 'invitation');
    await app.click('Change the code');
    await expect(app.group('Invitation')).not.toContainText(old);

    const phone = await phones.open(address);
    await phone.page.getByRole('textbox').fill(old);
    await phone.tap('Join');
    await expect(phone.page.getByRole('alert')).toContainText('not the join code');
    await look(phone);
    await phone.page.getByRole('textbox').fill((await joinAddress(app.page)).split('#')[1].toLowerCase());
    await phone.tap('Join', 'Mira');
    await app.button('Let Mira in').waitFor();
    await look(app);
    await app.click('Let Mira in');
    await app.press('Escape');
    await phone.tap('Fireball');
    await look(phone);
    await phone.tap('Propose Fireball');
    await app.click('Mira proposes a spell');
    await app.press('ControlOrMeta+Enter');
    await expect(app.page.getByRole('alert')).toContainText('At whom?');
    await app.marker('Bandit').click({ modifiers: ['Shift'] });
    await app.click('Offer');
    await expect(phone.button('Roll and cast')).toBeEnabled();
    await look(phone);
    for (const next of ['Roll and cast', 'Map', 'Book', 'Story']) {
      await phone.tap(next);
      await expect(phone.button('Roll and cast')).toBeHidden();
      await look(phone);
    }
  });
}
