import { blankNormality, blankWellspring } from '#shared/blanks';
import { png } from '../support/png';
import { HIT, MISS, party } from '../support/play';
import { expect, LINE, shoot } from './fixture';
import { test } from './phone';

const fireball = { words: 'Conjure Heat Orb', effect: 'A fireball', price: 0, draws: [] };
const RAIN = { reason: 'in the rain', amount: 2, unit: 'thaums', presetId: null };

const pageNamed = (app, name) => app.region('Spells').getByRole('listitem', { name, exact: true });

test('a figure that is edited in place shows all its digits', async ({ app }) => {
  await app.startWith(party().table.ledger);
  await app.tab('Characters');
  const clipped = () =>
    app
      .region('Wellspring')
      .getByRole('textbox')
      .evaluateAll((fields) => fields.filter((field) => field.scrollWidth > field.clientWidth).length);
  for (const figure of ['12', '14', '120']) {
    for (const name of ['Wellspring maximum', 'Thaums']) {
      await app.fill({ [name]: figure });
      await app.press('Enter');
      await expect(app.status('Save status')).toHaveText('Saved');
    }
    await shoot(app.page, `thaums ${figure}`);
    expect(await clipped()).toBe(0);
  }
});

test('a page writes itself, and is named, written in, cast and struck out @electron', async ({ app }) => {
  const { table, mira } = party();
  for (const faces of [HIT, MISS]) table.wellspring(mira, fireball, faces);
  await app.startWith(table.ledger);
  await app.tab('Characters');
  await app.click(/^Conjure Heat Orb/, app.region('Spells'));
  await expect(app.page.getByRole('list', { name: 'Past casts' })).toContainText(/Failure.*Success/s);
  await app.click('Name or rewrite');
  await app.select('Size', 'Hand');
  await app.submit('Save', { Name: 'Fireball', 'Its Harm': '2' });
  await expect(pageNamed(app, 'Fireball')).toContainText(
    /Conjure Heat Orb.*A fireball.*Hand · 2 Harm.*2 Thaums/s,
  );
  await expect(app.region('Spells').locator(':focus')).toHaveCount(1);

  await app.click('+ Write one in');
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Words: / })
    .click();
  for (const word of ['Shape', 'Water', 'Fog'])
    await app.click(word, app.page.getByRole('dialog', { name: 'Words' }));
  await app.submit('Write it in', { Name: 'Mist', Effect: 'It hides the yard' });
  await app.start(app.file);
  await app.tab('Characters');
  await expect(pageNamed(app, 'Mist')).toContainText('Shape Water Fog');
  await shoot(app.page, 'book');

  await app.click(/^Mist/, app.region('Spells'));
  await app.click('Strike out');
  await expect(pageNamed(app, 'Mist')).toBeHidden();
  await expect(app.region('Spells').locator(':focus')).toHaveCount(1);
  await app.press('ControlOrMeta+z');
  await app.click('Cast Mist');
  await app.hasWords('Shape Water Fog');
  await app.fill({ 'Table dice': '6 1 1 1 1' });
  await app.click('Cast');
  await expect(app.region('Cast panel').getByRole('heading', { name: 'Mist' })).toBeVisible();
});

test('another caster takes a precedent with one click', async ({ app }) => {
  const { table, mira } = party();
  table.wellspring(mira, { ...fireball, alterations: [RAIN] }, HIT);
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'Tobin conjures heat orb' });
  await expect(app.status('Total cost')).toHaveText('3 Thaums');
  await app.click('Take the precedent: A fireball · in the rain +2');
  await expect(app.field('Effect')).toHaveValue('A fireball');
  await expect(app.status('Total cost')).toHaveText('5 Thaums');
  await expect(app.button(/^Take the precedent/)).toBeHidden();
});

test('a character is edited where they are read', async ({ app }) => {
  await app.startWith(party().table.ledger);
  await app.tab('Characters');
  const type = async (label, text, key = 'Enter') => {
    await app.field(label).fill(text);
    await app.press(key);
  };
  await type('Name', 'Tobin');
  await expect(app.status('Notice')).toContainText('Tobin');
  await expect(app.field('Name')).toHaveValue('Mira');
  await type('Name', 'Half', 'Escape');
  await type('Thaums', '99');
  await expect(app.field('Thaums')).toHaveValue('8');
  await type('Thaums', '5');
  await app.button('Take Lesser Harm').first().dblclick();
  await expect(app.region('Harm')).toContainText('Casts with 4 dice · 52%');
  await app.click('Gagged');

  // What is typed for one character is theirs, though another is clicked.
  await app.field('Reason').fill('4');
  await app.click(/^Tobin/, app.page.getByRole('navigation', { name: 'Characters' }));
  await expect(app.field('Reason')).toHaveValue('3');
  await app.tab('Table');
  await expect(app.card('Mira')).toContainText(/5\/8.*Lesser Harm · Gagged/s);
  await app.menu('Actions for Mira', 'Open their page');
  await app.click('Heal Lesser Physical Harm');
  await expect(app.region('Harm')).toContainText('Casts with 6 dice');
});

test('a session ends with XP and its recap, and the XP buys a Word', async ({ app }) => {
  const { table, mira } = party();
  table.wait((Date.now() - Date.parse(table.ledger.live.at(-1).at)) / 60_000 - 30);
  table.wellspring(mira, { ...fireball, price: 9 }, HIT);
  table.wellspring(mira, { ...fireball, words: 'Shape Heat Fog', secret: true });
  await app.startWith(table.ledger);
  await app.click(/^Session \d/);
  await expect(app.page.getByRole('dialog')).toContainText('spending XP raises the Wellspring to 9');
  await app.group('Played and never told').getByRole('checkbox').check();
  await app.fill({ Title: 'Ashes', 'XP for each': '12', 'XP for Tobin': '4' });
  await app.press('Escape');
  await app.click(/^Session \d/);
  await expect(app.field('XP for Tobin')).toHaveValue('4');
  await expect(app.group('Played and never told').getByRole('checkbox')).toBeChecked();
  await shoot(app.page, 'end of session');
  await app.submit('End and copy the recap');
  await expect(app.status('Notice')).toContainText('Copied');
  expect(await app.host.clipboard(app.page)).toMatch(/Ashes.*Shape Heat Fog/s);

  await app.tab('Characters');
  await app.click('Learn Quell');
  await expect(app.status('XP')).toHaveText('2 XP');
  await expect(app.region('Story')).toContainText(
    /Learned the Word Quell.*8 → 9.*overdrew, and took 1 Harm/s,
  );
  await app.click('Learn Rend');
  await expect(app.page.getByRole('dialog')).toContainText('has only 2 XP');
  await app.submit('Spend XP');
  await expect(app.status('XP')).toHaveText('−8 XP');
});

test('a colour and a portrait reach the map, the card, the ledger and the player window @electron', async ({
  app,
}) => {
  const { table, mira } = party();
  table.wellspring(mira, fireball, HIT);
  await app.startWith(table.ledger);
  const players = await app.openPlayers();
  await app.tab('Characters');
  await app.click('Colour and portrait');
  await app.click('Rose');
  const choose = (name, bytes) =>
    app.click('Colour and portrait').then(() => app.pick(() => app.click('Choose a portrait…'), name, bytes));
  await choose('notes.png', Buffer.from('no picture'));
  await expect(app.status('Notice')).toContainText('notes.png is no picture');
  await choose('mira.png', png(300, 500));
  await expect(app.status('Notice')).toContainText('Mira was given a portrait');
  await app.tab('Table');
  await app.click('Latest');
  const discs = [
    app.marker('Mira'),
    app.card('Mira').locator('.badge'),
    app.latest.locator('.badge'),
    players.getByRole('list', { name: 'Party' }).locator('.badge').first(),
  ];
  for (const disc of discs) {
    await expect(disc).toHaveCSS('background-color', 'rgb(242, 169, 203)');
    await expect(disc.locator('img')).toHaveJSProperty('naturalWidth', 256);
  }
});

test('a phone proposes a page as it is written, and is shown a precedent', async ({ app, phones }) => {
  const { table, mira } = party();
  const ember = { words: 'Conjure Heat Orb', effect: 'A slow fire', seconds: 18, alterations: [RAIN] };
  table.do('page.write', { name: 'Ember', draft: { ...blankWellspring(table.state.rules, mira), ...ember } });
  table.wellspring(mira, fireball, HIT);
  await app.startWith(table.ledger);
  const [hers, his] = await phones.seat('Mira', 'Tobin');
  const price = `${table.pages(mira)[0].price} Thaums`;
  await hers.tap('Ember');
  await expect(hers.field('Price')).toHaveText(price);
  await shoot(hers.page, 'page on a phone');
  await hers.tap('Propose Ember');
  await app.click('Mira proposes a spell');
  await expect(app.status('Total cost')).toHaveText(price);
  await expect(app.field('Effect')).toHaveValue('A slow fire');

  await his.tap('Conjure', 'Heat', 'Orb', 'Last ruled: A fireball');
  await expect(his.field('Effect')).toHaveValue('A fireball');
  await shoot(his.page, 'precedent on a phone');
});

test('a secret page’s spell is not offered or cast in the open until the Director says so', async ({
  app,
  phones,
}) => {
  const { table, mira } = party();
  const draft = { ...blankWellspring(table.state.rules, mira), words: 'Conjure Heat Orb', secret: true };
  table.do('page.write', { name: 'Arson', draft });
  await app.startWith(table.ledger);
  const players = await app.openPlayers();
  const [hers] = await phones.seat('Mira');
  await hers.tap('Conjure', 'Heat', 'Orb', 'Propose it');
  await app.click('Mira proposes a spell');
  await expect(app.status('Secret page')).toContainText('Arson is secret');
  await shoot(app.page, 'secret page');
  await app.click('Offer');
  await expect(app.page.getByRole('alert')).toHaveText('Say first whether Arson stays secret.');
  await app.click('Keep it secret');
  await app.click('Offer');
  await expect(app.status('On offer')).toContainText('to their phone alone');
  await expect(players.locator('body')).not.toContainText('Conjure Heat Orb');

  await app.click('Withdraw');
  await app.fill({ [LINE]: 'Mira conjures heat orb, not secret', 'Table dice': '6 1 1 1 1' });
  await app.click('Cast');
  await expect(app.page.getByRole('alert')).toHaveText('Say first whether Arson stays secret.');
  await app.click('In the open');
  await app.click('Cast');
  await expect(players.locator('body')).toContainText('Conjure Heat Orb');
});

test('a secret page is asked about at each cast, and its plan is not offered from behind another form', async ({
  app,
}) => {
  const { table, mira } = party();
  const draft = { ...blankWellspring(table.state.rules, mira), words: 'Conjure Heat Orb', secret: true };
  table.do('page.write', { name: 'Arson', draft });
  await app.startWith(table.ledger);
  const players = await app.openPlayers();
  const offer = players.getByRole('region', { name: 'On offer' });
  await app.click('Mira', app.card('Mira'));
  await app.fill({ [LINE]: 'conjure heat orb' });
  await app.press('ControlOrMeta+i');
  await expect(app.status('Secret page')).toContainText('Arson is secret');
  await app.more('Strike a blow, with no magic');
  await app.click('Offer the plan');
  await expect(app.page.getByText('Say first whether Arson stays secret.')).toBeVisible();
  await expect(offer).toBeHidden();

  await app.click('Mira', app.card('Mira'));
  await app.click('In the open');
  await app.click('Offer the plan');
  await expect(offer).toContainText('What can be done');
  await app.fill({ 'Table dice': '6 1 1 1 1' });
  await app.click('Cast');
  await expect(app.status('Last cast')).toContainText('Conjure Heat Orb');
  await app.done();
  await app.fill({ [LINE]: 'conjure heat orb' });
  await expect(app.status('Secret page')).toContainText('Arson is secret');
  await shoot(app.page, 'secret page with the planner');
});

test('an opposed side that has a secret page’s spell is asked about', async ({ app }) => {
  const { table, ezekiel } = party();
  const draft = { ...blankNormality(ezekiel), effect: 'Choke', secret: true };
  table.do('page.write', { name: 'Garrotte', draft });
  table.do('focus.consecrate', { characterId: table.magician('Vera'), name: 'Watch' });
  await app.startWith(table.ledger);
  for (const [name, Effect] of [
    ['Ezekiel', 'Choke'],
    ['Vera', 'Bind'],
  ]) {
    await app.click(name, app.card(name));
    await expect(app.page.getByRole('heading', { name: `${name} casts` })).toBeVisible();
    await app.fill({ Effect });
    await app.click('Watch', app.region('Cast panel'));
  }
  await app.more('Opposed…');
  await app.fill({ 'Extra volunteered': '9' }, app.group('Vera'));
  await app.click('Cast them all');
  await expect(app.page.getByRole('dialog')).toContainText('Say first whether Garrotte stays secret.');
  await app.click('In the open', app.group('Ezekiel'));
  await app.click('Cast them all');
  await expect(app.status('Last cast')).toContainText(/Ezekiel/);
});
