import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { at, party, Table, tavern } from '../support/play';
import { expect, shoot, test, LINE } from './fixture';

test('a Director casts the Fireball, and finds it in the campaign file and the exported log @electron', async ({
  app,
}) => {
  await app.start();
  await app.click('New campaign');
  await app.submit('Create campaign', { Name: 'The Drowned Bell' });
  await app.click('Add the first character');
  const trade = app.front.getByRole('combobox', { name: 'Trade' }).locator(':checked');
  await expect(trade).toHaveText('Choose one…');
  await app.fill({ Wellspring: '6' });
  await expect(trade).toHaveText('No Trade');
  await app.select('Trade', 'Priest, Healer');
  await expect(app.field('Marrow')).toBeChecked();
  await app.click('Roll the Words');
  await expect(app.group('Materials')).toContainText('2 of 2');
  await app.submit('Add character', { Name: 'Mira' });
  await app.menu('Add to the scene', 'Add a Source');
  await app.submit('Add Source', { Name: 'Tavern hearth', 'Distance from Mira': '20' });

  await app.fill({ [LINE]: 'Conjure Heat Orb', 'At target': 'Bandit', Distance: '20 ft' });
  await expect(app.status('From the Wellspring')).toHaveText('4');
  await app.click('Draw on Tavern hearth');
  await expect(app.status('Total cost')).toHaveText('4 Thaums');
  for (const [row, thaums] of Object.entries({
    'Size cost': '2',
    'Distance cost': '1',
    'Time cost': '1',
    'From the Wellspring': '1',
  })) {
    await expect(app.status(row)).toHaveText(thaums);
  }
  await expect(app.field('Draw from Tavern hearth')).toHaveValue('3');
  await app.menu('Add an Alteration', 'Beyond ability +2');
  await expect(app.status('Total cost')).toHaveText('6 Thaums');
  await app.click('Beyond ability +2');
  await expect(app.status('Total cost')).toHaveText('4 Thaums');
  await expect(app.region('Cast panel')).not.toContainText('Normality');

  await app.fill({ 'Table dice': '6 3' });
  await app.click('Cast');
  await expect(app.page.getByRole('alert')).toContainText('The pool is 5 dice, but you typed 2 faces');
  await app.fill({ 'Table dice': '6 3 2 4 1' });
  await app.click('Cast');
  const standsAt = async (mira, hearth) => {
    await expect(app.card('Mira')).toContainText(`${mira}/8`);
    await expect(app.group('Tavern hearth')).toContainText(`${hearth}/5`);
  };
  await expect(app.latest).toContainText(/Mira cast Conjure Heat Orb at Bandit.*4 Thaums.*Success/s);
  await standsAt(7, 2);
  await app.click('Undo');
  await standsAt(8, 5);
  await app.hasWords('Conjure Heat Orb');
  await app.click('Redo');
  await standsAt(7, 2);
  await expect(app.status('Save status')).toHaveText('Saved');
  expect(readFileSync(join(app.home, 'library', 'The Drowned Bell.grimoire'), 'utf8')).toContain(
    '"faces":[6,3,2,4,1]',
  );

  await app.start();
  await app.page.getByRole('button', { name: /^The Drowned Bell/ }).click();
  await standsAt(7, 2);
  await app.click('Undo');
  await standsAt(8, 5);
  await app.click('Redo');
  await app.menu('Campaign menu', 'Export the recap');
  await app.radio('The whole log');
  await app.field('For the players: no secrets').uncheck();
  const { name, bytes } = await app.saved(() => app.click('Save the file'));
  expect([name, bytes.toString()]).toEqual([
    'The Drowned Bell log.md',
    expect.stringContaining('3 from Tavern hearth (20 ft, typed); 1 from the Wellspring (8 → 7)'),
  ]);
});

test('a Desperate failure on a cooking fire is 3 Harm, then sleep, XP and a maximum of 9', async ({
  app,
}) => {
  const table = new Table();
  table.do('marker.move', { markerId: table.caster('Mira', 'Healer', 'Conjure Heat Orb'), to: at(50) });
  table.source('Cooking fire', 'Cooking fire', at(0));
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'Conjure Heat Orb from the fire', Distance: '20' });
  await app.radio('Desperate');
  await expect(app.group('Odds')).toContainText(/5 dice · 60%.*A failure deals 3 Harm/s);
  await app.menu('More Sources', 'Risk the least Harm');
  await expect(app.group('Odds')).toContainText('No Harm at stake');
  await app.menu('More Sources', 'Use Sources first');
  await app.more('Type only how many sixes');
  await app.fill({ Risks: 'The tent burns', 'Table dice': '0' });
  await app.press('Enter');
  await expect(app.status('Last cast')).toContainText('Failure · 3 Harm to ');
  await expect(app.field('What goes wrong')).toHaveValue('The tent burns');
  await expect(app.card('Mira')).toContainText(/7\/8.*Severe Harm · 1 Slippage note/s);

  await app.click('Correct');
  await app.select('Level of Harm 1', 'Moderate');
  await app.click('+ Slot');
  await app.click('Correct it');
  await expect(app.card('Mira')).toContainText('Moderate Harm · Lesser Harm');
  await app.click('Sleep');
  await app.submit('Sleep 8 hours');
  await expect(app.card('Mira')).toContainText('8/8');
  await app.menu('Actions for Mira', 'Spend XP');
  await app.submit('Spend XP', { 'Spent on': 'Lore', XP: '2' });
  await expect(app.card('Mira')).toContainText('8/9');
  await app.menu('Actions for Mira', 'Heal Moderate');
  await expect(app.card('Mira')).not.toContainText(/Slippage|Moderate/);
});

test('a spell is declared, cast, repeated and timed out without the mouse', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  const { keyboard } = app.page;
  await app.press('c');
  await expect(app.field(LINE)).toBeFocused();
  for (const [start, word] of Object.entries({ voc: 'Vocare', hea: 'Heat', or: 'Orb' })) {
    await keyboard.type(start);
    await expect(app.page.getByRole('option', { name: word, selected: true })).toBeVisible();
    await app.press('Enter');
  }
  await keyboard.type('at Bandit, hand, 20 ft, for 1 min from hearth "A fireball"');
  await expect(app.status('Total cost')).toHaveText('5 Thaums');
  await app.press('ControlOrMeta+d');
  await keyboard.type('61111\n');
  await expect(app.page.getByRole('list', { name: 'Active spells' })).toContainText('1 min');
  await app.press('r');
  await app.press('ControlOrMeta+Enter');
  await expect(app.card('Mira')).toContainText('1/8');
  await expect(app.region('Cast panel').locator('form:has([data-result]) :focus')).toBeVisible();
  await app.press('a');
  await expect(app.field('By, or until')).toBeFocused();
  await keyboard.type('2h\n');
  await expect(app.latest).toContainText('Conjure Heat Orb ran out on Day 1, 08:01');
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.press('ControlOrMeta+z');
  await expect(app.page.getByRole('list', { name: 'Active spells' })).toBeVisible();
});

test('Alterations stand, are waived and become presets, and a half-typed spell survives a reload', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  await app.click('Alterations');
  await app.click('Add a standing Alteration');
  await app.submit('Make it stand', { Reason: 'Cursed valley', Amount: '2' });
  await app.fill({ [LINE]: 'Conjure Heat Orb' });
  await expect(app.status('Total cost')).toHaveText('5 Thaums');
  await expect(app.region('All Alterations')).toContainText(/Cursed valley \+2.*until removed/s);
  await app.click('Cursed valley +2');
  await app.click('+ Other');
  await app.field('Keep it as a preset').check();
  await app.submit('Add to the spell', { Reason: 'Full moon', Amount: '-2' });
  await app.more('Write it in the book');
  await app.submit('Write it in', { Name: 'Moonfire' });
  await app.page.reload();
  await expect(app.status('Total cost')).toHaveText('1 Thaum');
  await app.click('Roll and cast');
  await app.latest.getByRole('button', { name: /^08:00 Mira cast/ }).click();
  await expect(app.region('Ledger')).toContainText('Cursed valley +2 (waived); Full moon −2');
  await app.find('moonfire');
  // The waiver was for that cast alone.
  await expect(app.status('Total cost')).toHaveText('3 Thaums');
});

test('rules are typed in, refused at the cell, marked, and carried by a pack', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  const distance = app.group('Distance');
  await app.fill({ 'Up to, row 2': '100' }, distance);
  await app.press('Tab');
  await expect(app.field('Up to, row 3', distance)).toHaveAttribute('aria-invalid', 'true');
  await app.tab('Table');
  await expect(app.status('Save status')).toHaveText('Not saved');
  await app.tab('Rules');
  await app.click('Prices Not saved');
  await app.fill({ 'Up to, row 3': '110', 'Thaums, row 2': '4' }, distance);
  await app.press('Tab');
  await expect(app.field('Up to, row 2', distance)).toHaveValue('100 ft');
  await expect(app.status('Save status')).toHaveText('Saved');
  const { bytes } = await app.saved(() => app.click('Export a rule pack'));
  await app.menu('Actions for Distance', 'Reset this table');
  await expect(app.field('Up to, row 2', distance)).toHaveValue('30 ft');
  await app.pick(() => app.click('Import a rule pack'), 'mine.json', bytes);
  await expect(app.page.getByRole('dialog')).toContainText('Comes: 100 ft · Thaums: 4');
  await app.submit('Use these rules');

  await app.menu('Actions for Forms', 'Add a row');
  await app.field('Word, row 7', app.group('Forms')).evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'Cone\tKeila\r\nBolt\t\tSagitta\r\n');
    cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await app.submit('Use these rows');
  await expect(app.button('Words Yours')).toBeVisible();
  await app.tab('Table');
  await app.fill({ [LINE]: 'Conjure Heat sagitta', Distance: '90' });
  await expect(app.status('Distance cost')).toHaveText('4');
  await expect(app.page.getByRole('list', { name: 'Advice' })).toHaveText('Mira does not know Bolt.');
});

test('a suggested Word is shown whole, and the party comes first among those inside a spell', async ({
  app,
}) => {
  const { table, tobin } = party();
  table.do('token.add', { name: 'Altar', stance: 'thing', secret: false, at: at(420) });
  table.do('marker.move', { markerId: tobin, to: at(400, 100) });
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'conjur heat orb' });
  const word = app.page.getByRole('option').getByText('Conjure', { exact: true });
  expect(await word.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);

  await app.fill({ [LINE]: 'conjure heat orb at bandit, room, -1 practised' });
  await expect(app.region('Cast panel')).toContainText('Also inside it: Tobin, Altar');
  await expect(app.group('Odds')).toContainText('No Slippage at stake');
  await shoot(app.page, 'party inside');
});
