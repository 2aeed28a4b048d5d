import { Table } from '../support/play';
import { expect, shoot, test } from './fixture';

const CONDITIONS = [
  'Black robes',
  'Four obeisances',
  'Incense',
  'Goat’s blood',
  'Virgin’s blood',
  'A coal-smeared wand',
];

test('a magician with no focus consecrates one from the panel, and keeps the spell', async ({ app }) => {
  const table = new Table();
  table.magician();
  await app.startWith(table.ledger);
  await app.fill({ Effect: 'The lock opens' });
  await shoot(app.page, 'no focus');
  await app.click('+ Consecrate');
  await app.submit('Consecrate', { Object: 'Watch' });
  await app.click('Watch', app.group('Foci'));
  await expect(app.status('Casting pool')).toHaveText('1 die');
  await expect(app.field('Effect')).toHaveValue('The lock opens');
});

test('Ezekiel Simpson’s circle is laid, waits, and conjures its demon at dusk', async ({ app }) => {
  await app.start();
  await app.click('New campaign');
  await app.page.getByRole('checkbox', { name: /^Normality/ }).check();
  await app.page.getByRole('checkbox', { name: /^Wellspring/ }).uncheck();
  await app.submit('Create campaign', { Name: 'Dusk' });
  await app.click('Add the first character');
  await app.submit('Add character', { Name: 'Ezekiel Simpson' });
  await app.tab('Characters');
  await app.click('+ Add a belief');
  await app.submit('Add it', { Belief: 'Every debt can be called in' });
  await expect(app.page.locator('body')).not.toContainText(/Wellspring|Thaum|XP/);
  await app.tab('Table');
  await expect(app.page.locator('body')).not.toContainText(/Wellspring|Thaum|Source/);

  await app.tab('Triggers');
  await app.click('Lay a spell');
  await app.fill({ Effect: 'Conjures a demon', Name: 'Summoning circle', 'Another thing': 'A demon 7' });
  await app.press('Enter');
  await expect(app.status('Normality pool')).toHaveText('16 dice');
  for (const [index, text] of CONDITIONS.entries()) {
    await app.fill({ 'New condition': text });
    await app.press('Enter');
    await expect(app.status('Casting pool')).toContainText(`${index + 1} di`);
  }
  await app.fill({ 'New condition': 'at dusk' });
  await app.click('Roll and lay');
  await expect(app.page.getByRole('alert')).toContainText('what hours “at dusk” means');
  await app.click('at dusk: 18:00 to 19:00');
  await expect(app.group('Odds')).toContainText(/94% success\s*87% shaken/);
  await app.fill({ 'Casting table dice': '6512432', 'Normality table dice': '5612534615236412' });
  await app.click('Lay');
  await expect(app.status('Last cast')).toContainText('Success · Shaken');

  const circle = app.page.getByRole('article', { name: 'Summoning circle' });
  const condition = (name) => circle.getByRole('checkbox', { name });
  for (const name of CONDITIONS) await condition(name).check();
  await expect(circle).toContainText(/6\/7.*Fires in 10 hours/s);
  await condition('Incense').uncheck();
  await expect(circle).toContainText('Waits for 2 more');
  await condition('Incense').check();
  await app.click('Advance');
  await app.submit('Advance', { 'By, or until': '3 days' });

  await app.start(`${app.home}/library/Dusk.grimoire`);
  await expect(app.status('Firing')).toContainText('Day 1, 18:00');
  await app.fill({ 'Who set it off': 'A curious acolyte' });
  await app.done();
  await expect(app.latest).toContainText(
    /Summoning circle was set off by A curious acolyte.*Conjures a demon/s,
  );
  await app.click('Go on');
  await expect(app.page.getByRole('timer')).toHaveText('Day 4 · 08:00');
  for (let step = 0; step < 2; step++) await app.press('ControlOrMeta+z');
  await expect(app.field('Who set it off')).toHaveValue('A curious acolyte');
  await app.press('ControlOrMeta+z');
  await expect(app.region('Party and spells')).toContainText(/Summoning circle\s*6\/7/);
});

test('a Word above total SAN asks for a roll that a restart does not lose', async ({ app }) => {
  const table = new Table();
  table.magician('Ezekiel', 0);
  await app.startWith(table.ledger);
  await app.tab('Characters');
  await app.click('+ Consecrate');
  await app.submit('Consecrate', { Object: 'Watch' });
  await app.click('+ Learn a Word');
  await app.radio('Epiphany, at once');
  await app.submit('Learn it', {
    Word: 'FIRE',
    'First supernal focus': 'Circles',
    'Second supernal focus': 'Salt',
  });
  await app.tab('Table');
  await expect(app.card('Ezekiel')).toContainText(/1 \/ SAN 0.*1 focus \+ 0 lingering.*Disposition −2/s);
  await app.click('Word FIRE');
  await app.click('Watch');
  await expect(app.status('Casting pool')).toHaveText('3 dice');
  await app.fill({ 'Normality table dice': '0 hits' });
  await app.click('Cast');
  await expect(app.page.getByRole('dialog', { name: 'Ezekiel must roll SAN' })).toBeVisible();
  await app.start(app.file);
  await app.submit('Failed: forget FIRE');
  await app.tab('Characters');
  await expect(app.group('FIRE')).toContainText('forgotten');
  await app.menu('Watch', 'Cleanse: SAN roll passed');
  await expect(app.status('Ongoing Normality')).toHaveText('0');
});

test('opposed spells resolve by initiative, and anyone can dispel the winner', async ({ app }) => {
  const table = new Table();
  table.caster('Mira', 'Healer', 'Shape');
  for (const name of ['Ezekiel', 'Vera'])
    table.do('focus.consecrate', { characterId: table.magician(name), name: 'Bone' });
  await app.startWith(table.ledger);
  await app.click('Ezekiel');
  await app.more('Opposed…');
  await app.click('Vera');
  await expect(app.field('Effect', app.group('Vera'))).toBeFocused();
  for (const [name, Effect] of [
    ['Ezekiel', 'Bind'],
    ['Vera', 'Choke'],
  ]) {
    await app.click('Cast them all');
    await expect(app.front.getByRole('alert')).toContainText(`Declare ${name}’s spell`);
    const dice = { 'Casting table dice': '6', 'Normality table dice': '1 1' };
    await app.fill({ Effect, Lasts: '1 hour', ...dice }, app.group(name));
    await app.click('Bone', app.group(name));
  }
  await app.menu('Add an Alteration', 'Another…', app.group('Vera'));
  await app.submit('Add to the spell', { Reason: 'A full moon', Amount: '0' });
  await expect(app.group('Vera')).toContainText('A full moon');
  await shoot(app.page, 'opposed');
  await app.submit('Cast them all');
  await app.click('Let them go first: Vera');
  await expect(app.status('Last cast')).toContainText(/1. Vera Success · nothing lingers.*2. Ezekiel/s);
  await app.click('Correct');
  await app.field('Voided').check();
  await app.click('Correct it');
  await expect(app.latest).toContainText(/Choke \(success\), then Bind \(voided\).*Vera first, on a tie/s);

  await app.click('Mira', app.card('Mira'));
  await app.more('Countermagic');
  await expect(app.status('Normality pool')).toHaveText('2 dice');
  await app.fill({ 'Casting table dice': '5 1' });
  await app.click('Cast');
  await expect(app.latest).toContainText(/Mira cast countermagic against Choke.*Success/s);
  await expect(app.page.getByRole('list', { name: 'Active spells' })).toBeHidden();
  await app.done();
  await expect(app.words).toBeVisible();
});
