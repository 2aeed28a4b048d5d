import { at, Table, tavern } from '../support/play';
import { expect, shoot, test, LINE } from './fixture';

test('an unaffordable ward is cast with no Harm in three actions', async ({ app }) => {
  const { table } = tavern();
  table.do('token.add', { name: 'Door', secret: false, at: at(300, 100) });
  await app.startWith(table.ledger);
  const players = await app.openPlayers();
  await expect(app.group('Odds')).toBeHidden();
  await app.words.click();
  for (const word of ['Shape', 'Heat', 'Orb']) await app.click(word);
  await app.select('Size', 'Room');
  await app.click('Draw on Tavern hearth');
  await app.fill({
    Effect: 'A ward of embers over the door, so that no one passes unburned',
    'At target': 'door',
    Time: '10 minutes',
  });
  await expect(app.group('Odds')).toContainText(/12 Thaums.*1 Harm for certain/s);

  await app.press('ControlOrMeta+i');
  await expect(app.group('Ways to afford it').getByRole('button')).toHaveText([
    /Cut it to 1 minute/,
    /Shrink it to Cart/,
    /Step 5 ft/,
  ]);
  await app.click('Offer the plan');
  await expect(players.getByRole('region', { name: 'On offer' })).toContainText(/Field.*11 Thaums/s);
  await shoot(app.page, 'ward');
  await shoot(players, 'ward players');
  await app.page.getByRole('button', { name: /^Step 5 ft/ }).click();
  await app.press('ControlOrMeta+Enter');
  await expect(app.status('Last cast')).toContainText('Shape Heat Orb at Door');
  await expect(app.card('Mira')).not.toContainText('Harm');
  await expect(app.card('Mira')).toContainText('0/8');
});

test('a missing Word is rolled before the dice, and each of several targets takes its Harm with the result', async ({
  app,
}) => {
  const { table } = tavern();
  table.do('token.add', { name: 'Cultist', secret: false, at: at(300) });
  table.do('marker.move', { markerId: table.character('Vane, the Elder', {}), to: at(600) });
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'Conjure Heat', 'At target': 'Vane, the Elder' });
  await app.marker('Cultist').click({ modifiers: ['Shift'] });
  await expect(app.field('Distance')).toHaveAttribute('placeholder', '40 ft');
  await app.fill({ 'Table dice': '6 1 1 1 1' });
  await app.button('Roll the Form').dblclick();
  await app.hasWords(/^Words: Conjure Heat \w+$/);
  await app.click('Cast');
  await app.fill({ 'Harm to Vane, the Elder': '2' });
  await shoot(app.page, 'result');
  await app.done();
  await expect(app.card('Vane, the Elder')).toContainText('Moderate Harm');
  await expect(app.latest).toContainText('at Vane, the Elder and Cultist');
  await expect(app.latest).not.toContainText('corrected');
});

test('in Normality a target is a thing, the planner adds a focus, and the next spell has none', async ({
  app,
}) => {
  const table = new Table();
  table.do('focus.consecrate', { characterId: table.magician(), name: 'Watch' });
  table.character('Tobin', {});
  await app.startWith(table.ledger);
  await app.fill({ Effect: 'Sleep', 'At target': 'Tobin' });
  await expect(app.status('Normality pool')).toHaveText('2 dice');
  await app.click('Plan');
  await app.click('With Watch: 1 against 2');
  await app.field('Tobin, a living target').uncheck();
  await expect(app.status('Normality pool')).toHaveText('1 die');
  await app.click('Roll and cast');
  await expect(app.status('Last cast')).toBeVisible();
  await app.done();
  await expect(app.button('Watch')).toHaveAttribute('aria-pressed', 'false');
});

test('a new campaign says what is a stand-in, keeps the Director’s own rules, and has its manual', async ({
  app,
}) => {
  await app.start();
  await app.click('New campaign');
  await app.field('Type in the rulebook’s tables now').check();
  await app.submit('Create campaign', { Name: 'Ours' });
  await app.click('Your own rules');
  await app.page.getByRole('textbox', { name: 'Your own rules' }).fill('No magic on holy days.');
  await app.tab('Table');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.start(`${app.home}/library/Ours.grimoire`);
  await app.tab('Rules');
  await app.click('Your own rules');
  await expect(app.page.getByRole('textbox', { name: 'Your own rules' })).toHaveValue(
    'No magic on holy days.',
  );
  await app.find('manual: at the table');
  for (const name of ['After the dice', 'changes them'])
    await app.page.getByRole('link', { name }).last().click();
  await expect(app.page.getByRole('heading', { name: 'Correct a cast' })).toBeInViewport();
});
