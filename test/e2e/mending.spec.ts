import { at, condition, FIREBALL, HIT, Table, tavern, things } from '../support/play';
import { ELECTRON, expect, shoot, test, LINE } from './fixture';

test('a cast from three entries ago is corrected from its row, and the table is looked at as it was', async ({
  app,
}) => {
  const { table, mira } = tavern();
  table.wellspring(mira, { ...FIREBALL, price: null, feet: 2000 }, HIT);
  table.do('clock.advance', { seconds: 60 });
  for (const text of ['Rian', 'Oops']) table.do('note.add', { text, secret: false });
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'Shape Fog' });
  await app.tab('Ledger');
  await app.page.getByRole('button', { name: /Mira cast Conjure/ }).click();
  await app.click('Correct this cast');
  await app.fill({ Distance: '20 ft.' });
  await expect(app.status('The difference')).toContainText(
    /Mira’s Wellspring: 0 → 7.*Harm: Severe Physical, Lesser Physical → none.*4 Thaums.*was 15 Thaums/s,
  );
  await shoot(app.page, 'correcting');
  await app.button('Correct it').dblclick();
  await expect(app.region('Ledger')).toContainText(/corrected.*Cost, before\s*15 Thaums/s);
  await app.tab('Table');
  await expect(app.card('Mira')).toContainText('7/8');
  await app.hasWords('Shape Fog');

  await app.click('Correct: Note: Rian');
  await app.submit('Save', { Note: 'Rain' });
  await app.click('Correct: Note: Oops');
  await app.submit('Strike it out');
  await expect(app.region('Latest in the ledger')).toContainText(/Oops.*struck out.*Rain/s);
  await app.click('Undo that');
  await expect(app.latest).not.toContainText('struck out');

  await app.find('as it was');
  for (const before of ['corrected', 'Oops', 'Rain', 'clock moved', 'Mira cast']) {
    await app.click('← Step back');
    await expect(app.status('Just after')).toContainText(before);
  }
  await expect(app.page.getByRole('list', { name: 'Party then' })).toContainText('7/8');
  await app.click('Go on from here as a new campaign');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Test (branch)');
  await app.click('Close Previously');
  await expect(app.latest).toContainText('Mira cast');
});

test('a figure that cannot be read takes the price away and stops the cast', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.fill({ [LINE]: 'Conjure Heat Orb', Distance: '200 fet' });
  await expect(app.status('Total cost')).toBeHidden();
  await app.press('ControlOrMeta+Enter');
  await expect(app.page.getByRole('alert')).toContainText('“200 fet” is not a distance');
  await app.fill({ Distance: '20’' });
  await app.press('ControlOrMeta+d');
  await app.page.keyboard.type('6+1+4+2+2');
  await app.button('All spells').focus();
  await app.press('ControlOrMeta+Enter');
  await expect(app.latest).toContainText(/4 Thaums.*Success/s);
});

test('countermagic interrupts a spell, follows its own target, and no bystander joins opposed spells', async ({
  app,
}) => {
  const table = new Table();
  const ezekiel = table.magician();
  table.character('Porter', {});
  for (const [name, count] of [
    ['Small', 2],
    ['Great', 9],
  ])
    table.lay(ezekiel, [condition(name)], {
      things: things(count),
      delay: { name, holder: { kind: 'reserve', id: null, name: '' }, conditions: [condition(name)] },
    });
  await app.startWith(table.ledger);
  await app.click('Porter', app.card('Porter'));
  await app.click('Ezekiel', app.card('Ezekiel'));
  await app.fill({ Effect: 'Half a thought', 'Another thing': 'Neurology 4' });
  await app.more('Opposed…');
  await expect(app.page.getByRole('dialog').getByRole('group', { name: /Porter|Ezekiel/ })).toHaveText([
    /Ezekiel.*against 5/s,
  ]);
  await app.press('Escape');
  await app.more('Countermagic');
  await app.fill({ 'The spell’s things': '3' });
  await app.select('Dispel', 'Great, by Ezekiel');
  await expect(app.status('Normality pool')).toHaveText('9 dice');
  await app.click('Back');
  await expect(app.field('Effect')).toHaveValue('Half a thought');

  await app.menu('Actions for Ezekiel', 'Open their page');
  await app.fill({ 'Belief 1': 'Doors forget' });
  await app.tab('Table');
  await expect(app.button('Doors forget')).toHaveAttribute('aria-pressed', 'true');
});

test('a half-made condition waits for its caster to come back', async ({ app }) => {
  const { table } = tavern();
  table.magician();
  await app.startWith(table.ledger);
  await app.more('Delay it');
  await app.fill({ 'New condition': 'The bell tolls: 6 a.m. to 19:00' });
  await app.click('Ezekiel', app.card('Ezekiel'));
  await app.more('Delay it');
  await expect(app.field('New condition')).toHaveValue('');
  await app.click('Mira', app.card('Mira'));
  await app.field('New condition').press('Enter');
  await expect(app.group('Delay')).toContainText(/The bell tolls\s+daily from 06:00 to 19:00/);
});

test('a double click acts once, and a tick moves no card', async ({ app }) => {
  const { table, mira } = tavern();
  const maker = table.magician();
  for (const name of ['First', 'Second', 'Third'])
    table.lay(maker, [1, 2], {
      delay: {
        name,
        holder: { kind: 'reserve', id: null, name: '' },
        conditions: [condition(`${name} sign`), condition(`${name} omen`)],
      },
    });
  for (const seconds of [10, 60]) table.wellspring(mira, { ...FIREBALL, seconds, price: 0 }, HIT);
  await app.startWith(table.ledger);
  await app.button('End Conjure Heat Orb').first().dblclick();
  await expect(app.status('Notice')).toContainText('was ended early');
  await expect(app.button('End Conjure Heat Orb')).toHaveCount(1);
  await expect(app.page.getByRole('list', { name: 'Active spells' })).toBeFocused();
  await app.tab('Triggers');
  const cards = app.region('Trigger tracker').getByRole('article').getByRole('heading');
  await app.page.getByRole('checkbox', { name: 'Second sign' }).dblclick();
  await expect(app.region('Trigger tracker')).toContainText('1/2');
  await expect(cards).toHaveText(['First', 'Second', 'Third']);
  await app.click('Actions for First');
  await app.page.getByRole('menuitem', { name: 'Cancel it' }).dblclick();
  await expect(app.status('Notice')).toContainText('First was cancelled');
  await expect(cards).toHaveText(['Second', 'Third']);
});

test('shortcuts work on Russian and French keyboards', async ({ app }) => {
  const { table } = tavern();
  table.do('note.add', { text: 'To be undone', secret: false });
  await app.startWith(table.ledger);
  const press = (init) => app.page.locator('body').dispatchEvent('keydown', init);
  await press({ key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect(app.status('Notice')).toContainText('Undone: Note');
  await press({ key: 'é', code: 'Digit2' });
  await app.fill({ 'Search the ledger': 'hearth' });
  await app.tab('Table');
  await press({ key: 'a', code: 'KeyQ' });
  await app.submit('Advance', { 'By, or until': '6 p.m.' });
  await app.tab('Ledger');
  await expect(app.page.getByRole('timer')).toHaveText('Day 1 · 18:00');
  await expect(app.field('Search the ledger')).toHaveValue('hearth');
});

test('a pasted table is previewed, loses its headings and replaces the old one', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Rules');
  await app.field('Size, row 1').evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Size\tThaums\r\nSmall\t1\r\nPerson\t3\r\nHuge\t9\r\n');
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(app.page.getByRole('dialog')).toContainText('has 7 rows, and will have 3');
  await shoot(app.page, 'paste');
  await app.submit('Use these rows');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.tab('Table');
  await expect(app.field('Size').getByRole('option')).toHaveText([/Small/, /Person/, /Huge/]);
});

/** Mira and a Source on no map. It returns the page's connection, whose replies can be delayed. */
async function startAtBonfire(app) {
  const table = new Table();
  table.caster('Mira', 'Healer', 'Conjure Heat Orb');
  table.source('Bonfire', 'Bonfire', null);
  await app.startWith(table.ledger);
  return app.tap();
}

if (!ELECTRON) {
  test('with slow replies, a distance typed just before the cast counts, on the panel and in the list', async ({
    app,
  }) => {
    const line = await startAtBonfire(app);
    for (const [where, feet] of [
      [app.region('Cast panel'), '10'],
      [app.region('Scene'), '0'],
    ]) {
      await app.fill({ [LINE]: 'Conjure Heat Orb from bonfire', Distance: '20' });
      await expect(app.status('Total cost')).toHaveText('4 Thaums');
      line.delay = 300;
      await app.fill({ 'Distance to Bonfire': feet }, where);
      await app.press('ControlOrMeta+Enter');
      await expect(app.status('Last cast')).toBeVisible();
      line.delay = 0;
      await app.done();
    }
    await app.tab('Ledger');
    await app.page
      .getByRole('button', { name: /Mira cast/ })
      .last()
      .click();
    await expect(app.region('Ledger')).toContainText(
      /Mira cast.*Bonfire.*Mira cast.*4 from Bonfire \(0 ft, typed\)/s,
    );
  });

  test('a late reply that fills a selected distance leaves it selected, to be typed over', async ({
    app,
  }) => {
    const line = await startAtBonfire(app);
    await app.fill({ [LINE]: 'Conjure Heat Orb from bonfire' });
    await app.fill({ 'Distance to Bonfire': '10' }, app.region('Cast panel'));
    line.delay = 500;
    await app.press('ControlOrMeta+Enter');
    await expect(app.status('Last cast')).toBeVisible();
    const listed = app.field('Distance to Bonfire', app.region('Scene'));
    await listed.focus();
    await expect(listed).toHaveValue('10 ft');
    await app.page.keyboard.type('0');
    await expect(listed).toHaveValue('0');
  });

  test('a late reply does not replace a distance that is being typed', async ({ app }) => {
    const line = await startAtBonfire(app);
    await app.fill({ [LINE]: 'Conjure Heat Orb from bonfire' });
    await app.fill({ 'Distance to Bonfire': '10' }, app.region('Cast panel'));
    await expect(app.field('Draw from Bonfire')).toHaveValue('3');
    line.delay = 1000;
    await app.press('ControlOrMeta+Enter');
    await app.fill({ 'Distance to Bonfire': '0' }, app.region('Scene'));
    await expect(app.region('Scene')).toContainText('typed');
    await expect(app.field('Distance to Bonfire', app.region('Scene'))).toHaveValue('0');
  });

  test('with slow replies, no cell of the rules is lost', async ({ app }) => {
    await app.startWith(tavern().table.ledger);
    const line = await app.tap();
    await app.tab('Rules');
    await app.group('Size').waitFor();
    line.delay = 150;
    for (let row = 1; row <= 7; row++)
      await app.fill({ [`Thaums, row ${row}`]: String(20 + row) }, app.group('Size'));
    await app.press('Tab');
    await expect
      .poll(async () =>
        (await app.host.server.call('rules.tables')).value[0].rows.map(({ cells }) => cells[1].text).join(),
      )
      .toBe('21,22,23,24,25,26,27');
  });

  test('a change in another tab refuses the cast that was priced before it', async ({ app }) => {
    const { table, mira } = tavern();
    await app.startWith(table.ledger);
    const line = await app.tap();
    await app.fill({ [LINE]: 'Conjure Heat Orb from hearth', Distance: '20' });
    await expect(app.status('Total cost')).toHaveText('4 Thaums');
    await expect(app.field('Draw from Tavern hearth')).toHaveValue('3');
    line.delay = 4000;
    await app.host.server.call('marker.move', { markerId: mira, to: at(900) });
    await app.press('ControlOrMeta+Enter');
    await expect(app.page.getByRole('alert')).toContainText('The figures changed');
  });
}
