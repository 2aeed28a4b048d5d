// A spell is said in one line.
import { lineTable } from '../support/line';
import { party } from '../support/play';
import { ELECTRON, expect, shoot, test, LINE } from './fixture';

test('the rulebook’s Fireball is said as a sentence in the sample, and cast @electron', async ({ app }) => {
  await app.start();
  await app.click('Try the sample campaign');
  await app.field(LINE).click();
  await app.page.keyboard.type('I want to fireball that bandit, using the hearth.');
  await app.press('ControlOrMeta+Enter');
  await expect(app.latest).toContainText(
    /Mira cast Conjure Heat Orb at Bandit.*4 Thaums.*3 from Tavern hearth/s,
  );
});

test('a typo stops the cast, and Tab mends it', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.press('c');
  await app.page.keyboard.type('throw a fireball at the bandti using the hearth.');
  await app.press('ControlOrMeta+Enter');
  await expect(app.page.getByRole('alert')).toContainText('Who or what is “bandti”?');
  await expect(app.page.getByRole('option')).toContainText(['Bandit', 'Something else called “bandti”']);
  await shoot(app.page, 'line stops');
  await app.press('Enter');
  await expect(app.field(LINE)).toHaveValue(/bandti/);
  await app.press('Tab');
  await expect(app.field(LINE)).toHaveValue('throw a fireball at the Bandit using the hearth.');
  await app.fill({ 'Table dice': '2 sixes' });
  await app.press('Enter');
  await expect(app.latest).toContainText(/at Bandit.*4 from Tavern hearth.*Success/s);
});

test('a long line wraps, and a Word’s meaning is whole', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  const { height } = await app.field(LINE).boundingBox();
  await app.fill({
    [LINE]: 'conjure heat orb at both skeletons and the keeper, using the hearth, desperate, +2 in the rain',
  });
  await expect(app.status('Total cost')).toHaveText('7 Thaums');
  expect((await app.field(LINE).boundingBox()).height).toBeGreaterThan(height);
  const isCut = (element) =>
    element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth;
  expect(await app.field(LINE).evaluate(isCut)).toBe(false);
  expect(await app.words.getByText('Make it appear where there was none').evaluate(isCut)).toBe(false);
});

test('an Alteration that holds keywords reads back, and a target follows its rename', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ [LINE]: 'conjure heat orb at tam' });
  await app.menu('Add an Alteration', 'Another…');
  await app.submit('Add to the spell', { Reason: 'Casting from a cart' });
  await app.menu('Actions for Brother Tam', 'Edit');
  await app.submit('Save', { Name: 'Abbot Wen' });
  await expect(app.field('At target')).toHaveValue('Abbot Wen');
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb at Abbot Wen, +1 “Casting from a cart”');
  await app.field(LINE).focus();
  await app.press('ControlOrMeta+End');
  await app.page.keyboard.type(' desperate');
  await app.press('ControlOrMeta+Enter');
  await expect(app.latest).toContainText(/at Abbot Wen.*5 Thaums/s);
});

test('go to the line, type it, cast', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.press('c');
  await app.page.keyboard.type('conjure heat orb at bandit for 1 second from the hearth');
  await expect(app.field('At target')).toHaveValue('Bandit');
  await expect(app.status('From the Wellspring')).toHaveText('0');
  await shoot(app.page, 'line');
  await app.press('ControlOrMeta+Enter');
  await expect(app.latest).toContainText(/Mira cast Conjure Heat Orb at Bandit.*4 from Tavern hearth/s);
  await app.press('c');
  await expect(app.field(LINE)).toHaveValue('');
  await app.click('Undo');
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb at Bandit, from Tavern hearth');
});

test('clicks write the line, and typing on keeps what they set', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.words.click();
  for (const word of ['Conjure', 'Heat', 'Orb']) await app.click(word);
  await app.fill({ Risks: 'The rafters' });
  await app.radio('Desperate');
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb, Desperate, risk “The rafters”');
  await app.field(LINE).click();
  await app.press('ControlOrMeta+End');
  await app.page.keyboard.type(' at kee');
  await expect(app.page.getByRole('option', { name: 'Keeper of the Light' }).first()).toBeVisible();
  await shoot(app.page, 'line completing');
  await app.press('Tab');
  await expect(app.field('At target')).toHaveValue('Keeper of the Light');
  await expect(app.field('Risks')).toHaveValue('The rafters');

  // No Source is drawn on until one is named, and one is offered when the Wellspring is short.
  await app.more('Fixed price');
  await app.fill({ 'Fixed price': '10' });
  await expect(app.status('Overdrawn')).toHaveText('2');
  await app.click('Draw on Tavern hearth');
  await expect(app.status('Overdrawn')).toBeHidden();
  await expect(app.field(LINE)).toHaveValue(/from Tavern hearth/);
});

test('what is ambiguous stops the cast, and outlasts a click and a reload', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ [LINE]: 'conjure heat orb from torch' });
  await app.hasWords('Conjure Heat Orb');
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
  test('Tab takes the meaning of all that was typed, though the list is behind', async ({ app }) => {
    await app.startWith(lineTable().table.ledger);
    const wire = await app.tap();
    await app.fill({ [LINE]: 'fireball at ' });
    await expect(app.page.getByRole('option', { name: 'Bandit', selected: true })).toBeVisible();
    wire.delay = 300;
    await app.page.keyboard.type('kee');
    await app.press('Tab');
    await expect(app.field(LINE)).toHaveValue('fireball at Keeper of the Light ');
  });

  test('a line that names another caster is theirs, and is cast as typed though replies are slow', async ({
    app,
  }) => {
    await app.startWith(lineTable().table.ledger);
    const wire = await app.tap();
    wire.delay = 300;
    await app.press('c');
    await app.page.keyboard.type('ezekiel: "The lock forgets" with chalk and watch, 3 things', { delay: 20 });
    await app.press('ControlOrMeta+Enter');
    await expect(app.latest).toContainText(/Ezekiel Simpson cast.*The lock forgets/s);
    await app.done();
    await expect(app.field(LINE)).toHaveValue('');
    wire.delay = 0;
    await app.click('Roll and cast');
    await expect(app.page.getByRole('alert')).toContainText('Declare a spell first');
    await app.click('Mira', app.card('Mira'));
    await app.hasWords('');
    await expect(app.field(LINE)).toHaveValue('');
  });
}

const CONTROLS = ':is(button, input, select, textarea):visible';

test('the panel is calm: few controls, no scrolling, and a usual spell in one click, which asks at whom', async ({
  app,
}) => {
  await app.startWith();
  const panel = app.region('Cast panel');
  await app.press('r');
  await expect(app.status('Total cost')).toHaveText('3 Thaums');
  expect(await panel.locator(CONTROLS).count()).toBeLessThanOrEqual(28);
  await app.button('Fireball 3+', app.group('Usual spells')).dblclick({ delay: 80 });
  await expect(app.page.getByRole('option', { name: 'Bandit', selected: true })).toBeVisible();
  await app.press('Tab');
  await app.click('Draw on Tavern hearth');
  await expect(app.field(LINE)).toHaveValue(/^Conjure Heat Orb at Bandit.*from Tavern hearth/);
  const overflows = await panel.locator('.scroll').evaluate((body) => body.scrollHeight > body.clientHeight);
  expect(overflows).toBe(false);

  await app.click('Ezekiel Simpson', app.card('Ezekiel Simpson'));
  const { x, y } = await app.button('+ Object').boundingBox();
  for (let click = 0; click < 2; click++) await app.page.mouse.click(x + 10, y + 10, { delay: 80 });
  await expect(app.field('Object')).toHaveValue('2');
});

test('a draw outlasts a look at another scene, and a distance does not outlast its target', async ({
  app,
}) => {
  const { table } = lineTable();
  const tavernId = table.state.sceneId;
  table.do('scene.add', { name: 'Road', copyOf: null });
  table.do('scene.switch', { sceneId: tavernId });
  const tavern = table.state.scenes.get(tavernId).name;
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'conjure heat orb at the moon, 50 ft, from 2 hearth' });
  await expect(app.field('Draw from Tavern hearth')).toHaveValue('2');
  await app.menu(`Scene: ${tavern}`, 'Road');
  await app.click('Roll and cast');
  await expect(app.page.getByRole('alert')).toContainText('Tavern hearth is not in this scene');
  await app.menu('Scene: Road', tavern);
  await expect(app.field('Draw from Tavern hearth')).toHaveValue('2');
  await app.fill({ 'At target': 'Bandit' });
  await expect(app.field('Distance')).toHaveValue('');
});

test('a line that is typed again does not roll in place of the table’s dice unasked', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ [LINE]: 'conjure heat orb at bandti', 'Table dice': '1 six' });
  await app.field(LINE).selectText();
  await app.field(LINE).pressSequentially('conjure heat orb at bandit');
  await app.hasWords('Conjure Heat Orb');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.page.reload();
  await app.click('Roll and cast');
  await expect(app.region('Cast panel')).toContainText('Your dice were set aside');
  await expect(app.status('Last cast')).toBeHidden();
  await app.field('Table dice').press('Enter');
  await expect(app.status('Last cast')).toBeVisible();
});

test('dice that a changed Word set aside stay in sight, and can be used', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ [LINE]: 'conjure heat orb', 'Table dice': '6 1 2 3 4' });
  await app.fill({ [LINE]: 'shape heat orb' });
  await expect(app.status('Dice set aside')).toContainText('6 1 2 3 4');
  await shoot(app.page, 'dice set aside');
  await app.click('Use them');
  await expect(app.status('Dice set aside')).toBeHidden();
  await app.press('Enter');
  await expect(app.status('Last cast')).toContainText('Success');
  await app.done();
  await expect(app.status('Dice set aside')).toBeHidden();
});

test('dice that were typed before a page was picked are not rolled over', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ 'Table dice': '6 1 2 3 4' });
  await app.click(/^Fireball/, app.region('Cast panel'));
  await app.hasWords('Conjure Heat Orb');
  await app.click('Use them');
  await expect(app.field('Table dice')).toHaveValue('6 1 2 3 4');
});

test('a line that is typed again does not roll the one of two pools that was not typed again', async ({
  app,
}) => {
  await app.startWith(party().table.ledger);
  await app.click('Ezekiel', app.card('Ezekiel'));
  await app.fill({ [LINE]: '"The lokc opens" with watch' });
  await app.fill({ 'Casting table dice': '6', 'Normality table dice': '1 2' });
  await app.field(LINE).selectText();
  await app.field(LINE).pressSequentially('"The lock opens" with watch');
  await app.fill({ 'Casting table dice': '6' });
  await app.press('Enter');
  await expect(app.region('Cast panel')).toContainText('Your dice were set aside');
  await expect(app.status('Last cast')).toBeHidden();
});

test('Undo brings a cast back with its dice, whoever is chosen', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ [LINE]: 'conjure heat orb', 'Table dice': '6 1 2 3 4' });
  await app.press('Enter');
  await expect(app.status('Last cast')).toContainText('Success');
  await app.click('Ezekiel Simpson', app.card('Ezekiel Simpson'));
  await app.fill({ Effect: 'Half a thought' });
  await app.click('Undo');
  await app.hasWords('Conjure Heat Orb');
  await expect(app.field('Table dice')).toHaveValue('6 1 2 3 4');
  await app.click('Ezekiel Simpson', app.card('Ezekiel Simpson'));
  await expect(app.field('Effect')).toHaveValue('Half a thought');
});

test('three opposed sides are all in view, and Enter goes from dice to dice', async ({ app }) => {
  const { table } = lineTable();
  for (const name of ['Abel', 'Vera']) table.magician(name);
  await app.startWith(table.ledger);
  for (const name of ['Abel', 'Vera', 'Ezekiel Simpson']) {
    await app.click(name, app.card(name));
    await app.fill({ Effect: `The will of ${name}` });
  }
  await app.more('Opposed…');
  await expect(app.front.locator('[data-dice]').last()).toBeInViewport({ ratio: 1 });
  await app.front.locator('[data-dice]').first().press('Enter');
  await expect(app.front.locator('[data-dice]').nth(1)).toBeFocused();
});

test('Enter does not choose between two names, and the line follows a Source’s rename', async ({ app }) => {
  const { table, hearth } = lineTable();
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'fireball from hearth at skeleton' });
  await expect(app.page.getByRole('option', { name: 'Skeleton 1', selected: true })).toBeVisible();
  await app.press('Enter');
  await app.press('ArrowDown');
  await app.press('Enter');
  await expect(app.field('At target')).toHaveValue('Skeleton 2');
  await app.press('Escape');
  await app.press('l');
  await app.click('Edit', app.group(table.state.props.get(hearth).name));
  await app.submit('Save', { Name: 'Embers' });
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb at Skeleton 2, from Embers, “A fireball”');
});
