// A new spell starts clean, and only its secrecy comes from the one before.
import { lineTable } from '../support/line';
import { ELECTRON, expect, test, LINE } from './fixture';

/** What the party delays is open by default, so here Mira is a non-player character. */
function withFoeCasting() {
  const { table, mira } = lineTable();
  const sheet = { ...table.card(mira).sheet, npc: true };
  table.do('character.edit', { characterId: mira, sheet, secret: false });
  return table.ledger;
}

async function retype(app, text) {
  await app.field(LINE).focus();
  await app.press('ControlOrMeta+a');
  await app.page.keyboard.type(text);
}

async function halfWrite(app) {
  await app.fill({ [LINE]: 'conjure heat orb at bandit', 'Table dice': '6 6 6 6 6', Risks: 'The rafters' });
  await app.more('Fixed price');
  await app.fill({ 'Fixed price': '1' });
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb at Bandit, risk “The rafters”');
}

async function isHalfWritten(app) {
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb at Bandit, risk “The rafters”');
  await expect(app.field('Fixed price')).toHaveValue('1');
  await expect(app.field('Table dice')).toHaveValue('6 6 6 6 6');
}

for (const delay of ELECTRON ? [0] : [0, 200]) {
  test(`a spell that is typed over another has nothing of it, with replies ${delay} ms late`, async ({
    app,
  }) => {
    await app.startWith(lineTable().table.ledger);
    const wire = delay ? await app.tap() : {};
    await halfWrite(app);
    wire.delay = delay;
    await retype(app, 'conjure heat orb at skeleton 1');
    await expect(app.field('At target')).toHaveValue('Skeleton 1');
    await expect(app.status('Total cost')).toHaveText('4 Thaums');
    for (const label of ['Table dice', 'Risks']) await expect(app.field(label)).toHaveValue('');
    await expect(app.field(LINE)).toHaveValue('conjure heat orb at skeleton 1');
    await app.menu('All spells', 'Conjure Heat Orb at Bandit set aside');
    await isHalfWritten(app);
  });

  test(`D keeps a foe’s spell secret as it is typed and retyped, with replies ${delay} ms late`, async ({
    app,
  }) => {
    await app.startWith(withFoeCasting());
    await app.card('Mira').getByText('Mira').click();
    const wire = delay ? await app.tap() : {};
    const players = await app.openPlayers();
    wire.delay = delay;
    await app.press('d');
    await expect(app.field(LINE)).toBeFocused();
    await app.page.keyboard.type('conjure heat orb');
    await expect(app.field(LINE)).toHaveValue('conjure heat orb');
    await retype(app, 'quell heat fog');
    await app.hasWords('Quell Heat Fog');
    await app.fill({ 'New condition': 'The door opens' });
    await app.press('Enter');
    await expect(app.field(LINE)).toHaveValue('Quell Heat Fog, secret');
    await app.click('Roll and lay');
    await expect(app.latest).toContainText('Quell Heat Fog');
    await app.done();
    await app.fill({ [LINE]: 'conjure heat orb' });
    await app.click('Roll and cast');
    await expect(players.locator('body')).toContainText('Conjure Heat Orb');
    await expect(players.locator('body')).not.toContainText('Quell');
  });
}

test('another caster’s line leaves the half-written spell whole, and the next one clean', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await halfWrite(app);
  await retype(app, 'tam: shape marrow fog');
  await expect(app.page.getByRole('heading', { name: 'Brother Tam casts' })).toBeVisible();
  await app.hasWords('Shape Marrow Fog');
  await app.click('Mira', app.card('Mira'));
  for (const label of [LINE, 'Table dice', 'Risks']) await expect(app.field(label)).toHaveValue('');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.page.reload();
  await app.menu('All spells', 'Conjure Heat Orb at Bandit set aside');
  await isHalfWritten(app);
});

test('secrecy goes when its word alone is deleted, and not when the line is rubbed out', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  const backspace = async (times) => {
    for (let count = 0; count < times; count++) await app.press('Backspace');
  };
  await app.press('c');
  await app.page.keyboard.type('fireball secret');
  await backspace(7);
  await expect(app.field('Secret')).not.toBeChecked();
  await app.page.keyboard.type(' secret');
  await backspace(15);
  await app.page.keyboard.type('quell heat fog');
  await app.hasWords('Quell Heat Fog');
  await expect(app.field('Secret')).toBeChecked();
  await expect(app.page.getByTitle('The players will not see this spell')).toBeVisible();
});

test('a Normality spell has only the foci that it names, one thing, its days and a belief in view', async ({
  app,
}) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ [LINE]: 'ezekiel: "It rusts" with chalk and watch' });
  await expect(app.status('Casting pool')).toHaveText('2 dice');
  await app.press('ControlOrMeta+Enter');
  await expect(app.latest).toContainText('It rusts');
  await app.done();
  await app.fill({ [LINE]: '"It opens" for 2 days' });
  await expect(app.status('Days of duration')).toHaveText('2');
  await expect(app.status('Normality pool')).toHaveText('3 dice');
  await expect(app.status('Casting pool')).toHaveText('0 dice');
  await expect(app.button('Doors remember')).toHaveAttribute('aria-pressed', 'true');
});

test('a written page leaves its occasion out, and a marker answers its question', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.fill({ [LINE]: 'rend stone ray at bandit, hand, +2 in the rain, risk "The rafters"' });
  await app.more('Write it in the book');
  await app.submit('Write it in', { Name: 'Crack' });
  await app.click('Roll and cast');
  await app.done();
  await app.click('Crack 2+');
  await expect(app.field(LINE)).toHaveValue('Rend Stone Ray, Hand, at ');
  await app.press('ControlOrMeta+Enter');
  await expect(app.page.getByRole('alert')).toContainText('At whom?');
  await app.marker('Skeleton 1').click({ modifiers: ['Shift'] });
  await expect(app.field(LINE)).toHaveValue('Rend Stone Ray at Skeleton 1, Hand');
  await expect(app.status('Total cost')).toHaveText('3 Thaums');
});

if (!ELECTRON) {
  test('a line that is typed before the last spell’s has been written is a new spell too', async ({
    app,
  }) => {
    await app.startWith(lineTable().table.ledger);
    const wire = await app.tap();
    await halfWrite(app);
    await app.click('Brother Tam', app.card('Brother Tam'));
    wire.delay = 1500;
    await app.click('Mira', app.card('Mira'));
    await app.fill({ [LINE]: 'quell heat fog' });
    wire.delay = 0;
    await app.hasWords('Quell Heat Fog');
    await expect(app.status('Total cost')).toHaveText('3 Thaums');
    await expect(app.field('Table dice')).toHaveValue('');
  });
}

test('after D, a player’s usual spell is delayed too, and open', async ({ app }) => {
  await app.startWith(lineTable().table.ledger);
  await app.press('d');
  await app.click('Fireball 3');
  await expect(app.field(LINE)).toHaveValue('Conjure Heat Orb, “A fireball”');
  await expect(app.button('Roll and lay')).toBeVisible();
});
