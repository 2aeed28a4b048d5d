// What the Director does while a reply is on its way counts as it would have after it.
import { lineTable } from '../support/line';
import { ELECTRON, expect, test, LINE } from './fixture';

test.skip(!!ELECTRON, 'Only the browser host’s replies can be held back.');

for (const [kind, before] of [
  ['starts a new spell', 'quell heat fog'],
  ['is the first', ''],
]) {
  test(`a field that is filled in after a line which ${kind} has the last word`, async ({ app }) => {
    await app.startWith(lineTable().table.ledger);
    const wire = await app.tap();
    await app.fill({ [LINE]: before });
    await app.hasWords(before && 'Quell Heat Fog');
    wire.delay = 1000;
    await app.fill({ [LINE]: 'conjure heat orb at skeleton 1', 'At target': 'Bandit', Risks: 'The rafters' });
    await app.press('ControlOrMeta+Enter');
    wire.delay = 0;
    await expect(app.latest).toContainText('Conjure Heat Orb at Bandit');
    await app.click('Undo');
    await expect(app.field('Risks')).toHaveValue('The rafters');
  });
}

test('a target that is picked on the map answers the line’s question at once', async ({ app }) => {
  await app.startWith();
  const wire = await app.tap();
  await app.click('Fireball 3+');
  await expect(app.region('Cast panel')).toContainText('At whom?');
  await app.press('Escape');
  wire.delay = 1000;
  await app.marker('Bandit').click({ modifiers: ['Shift'] });
  await app.click('Roll and cast');
  wire.delay = 0;
  await expect(app.latest).toContainText('Conjure Heat Orb at Bandit');
});

for (const [line, targets] of [
  ['conjure heat orb at tobin', 'Tobin and Bandit'],
  ['conjure heat orb', 'Bandit'],
]) {
  test(`clicks on the map wait for “${line}” to be read`, async ({ app }) => {
    await app.startWith();
    const wire = await app.tap();
    await app.fill({ [LINE]: 'conjure heat fog' });
    await app.hasWords('Conjure Heat Fog');
    wire.delay = 1000;
    await app.fill({ [LINE]: line });
    await app.marker('Bandit').click();
    await app.click('Aim at it');
    await app.click('Roll and cast');
    wire.delay = 0;
    await expect(app.latest).toContainText(`Conjure Heat Orb at ${targets}`);
  });
}

for (const button of ['Roll and cast', 'Offer']) {
  test(`“${button}” does not pass to a caster who is chosen while the line is read`, async ({ app }) => {
    await app.startWith();
    const wire = await app.tap();
    await app.click('Tobin', app.card('Tobin'));
    await app.fill({ [LINE]: 'evoke light orb at bandit' });
    await app.hasWords('Evoke Light Orb');
    await app.click('Mira', app.card('Mira'));
    await app.fill({ [LINE]: 'conjure heat fog' });
    await app.hasWords('Conjure Heat Fog');
    wire.delay = 1000;
    await app.fill({ [LINE]: 'conjure heat orb at bandit' });
    await app.click(button);
    await app.click('Tobin', app.card('Tobin'));
    wire.delay = 0;
    await expect(app.status('Notice')).toContainText('The spell for Mira is still waiting');
    await app.hasWords('Evoke Light Orb');
    await app.click('Mira', app.card('Mira'));
    await app.click('Roll and cast');
    await expect(app.latest).toContainText('Conjure Heat Orb at Bandit');
    await expect(app.latest).not.toContainText('Evoke Light Orb at Bandit');
  });
}

test('a double click on a usual spell leaves the keyboard in the line', async ({ app }) => {
  await app.startWith();
  const wire = await app.tap();
  await app.button('Fireball 3+').waitFor();
  wire.delay = 500;
  await app.button('Fireball 3+').dblclick({ delay: 80 });
  await expect(app.page.getByRole('option', { name: 'Bandit', selected: true })).toBeVisible();
  await expect(app.field(LINE)).toBeFocused();
});

test('each click on the players’ text size counts, up to the largest', async ({ app }) => {
  await app.startWith();
  const wire = await app.tap();
  await app.openPlayers();
  const larger = app.button('Larger text for the players');
  await larger.waitFor();
  wire.delay = 300;
  await larger.click({ clickCount: 6 });
  await expect(larger).toBeDisabled();
  await expect(app.status('Save status')).toHaveText('Saved');
  await expect(app.status('Notice')).toBeEmpty();
});
