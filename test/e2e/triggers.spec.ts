import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { blankNormality } from '#shared/blanks';
import { HOUR } from '#shared/time';
import { Drafts } from '#main/storage/drafts';
import { at, condition, FIREBALL, HIT, party } from '../support/play';
import { expect, LINE, shoot, test } from './fixture';

const THREE = ['The tide is in', 'from day 4', 'within 10 ft of the altar'];

function crypt() {
  const { table, ...rest } = party();
  table.do('token.add', { name: 'Altar', secret: false, at: at(750) });
  return { table, ...rest };
}

const cardOf = (app, name) => app.page.getByRole('article', { name });
const conditionsOn = (app) => app.page.getByRole('list', { name: 'Conditions' }).getByRole('listitem');

/** An action is one click, or one line typed wherever the keyboard is and ended with Enter. */
async function act(app, actions) {
  expect(actions.length).toBeLessThanOrEqual(6);
  for (const { click, line } of actions) {
    if (click) await app.click(click);
    else {
      await expect(app.page.locator('textarea:focus')).toBeVisible();
      await app.page.keyboard.type(`${line}\n`);
    }
  }
}

async function passesAxe(app) {
  const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('a spell with three conditions is laid in six actions, and so is a trap', async ({ app }) => {
  await app.startWith(crypt().table.ledger);
  await app.tab('Triggers');
  await expect(app.region('Cast panel')).toBeHidden();
  await passesAxe(app);

  const lines = THREE.map((line) => ({ line }));
  await act(app, [
    { click: 'Enter a trap' },
    { line: 'The vault floods' },
    ...lines,
    { click: 'Enter it as laid' },
  ]);
  await expect(cardOf(app, 'The vault floods').getByRole('listitem')).toHaveText([
    /The tide is in/,
    /From day 4\s+in 2½ days/,
    /Someone within 10 ft of the altar\s+Bandit is nearest, at 35 ft/,
  ]);
  await expect(app.region('Cast panel')).toBeHidden();

  await act(app, [
    { click: 'Lay a spell' },
    { line: 'conjure heat orb' },
    ...lines,
    { click: 'Roll and lay' },
  ]);
  await expect(app.status('Last cast')).toBeVisible();
  await passesAxe(app);
  await app.click('Undo');
  await app.tab('Table');
  await expect(conditionsOn(app)).toHaveText([/you tick it/, /not before Day 4, 00:00/, /10 ft of Altar/]);
});

test('a doubtful line asks, outlasts a reload, and a line left in the field counts', async ({ app }) => {
  await app.startWith(crypt().table.ledger);
  await app.tab('Triggers');
  await app.click('Enter a trap');
  await app.fill({ Effect: 'Frost', 'New condition': 'A knock\nwithin 10 ft of the alter\nat 6' });
  await app.press('Enter');
  await expect(conditionsOn(app)).toHaveText([/A knock/]);
  await app.click('Enter it as laid');
  await expect(app.page.getByRole('alert')).toContainText('is called “the alter”');
  await shoot(app.page, 'doubtful conditions');
  await passesAxe(app);

  await expect(app.status('Save status')).toHaveText('Saved');
  await app.page.reload();
  await app.click('within 10 ft of Altar');
  await app.click('at 18:00');
  await expect(conditionsOn(app)).toHaveCount(3);
  await app.fill({ 'New condition': 'A second knock' });
  await app.click('Enter it as laid');
  await expect(app.region('Party and spells')).toContainText(/Frost\s*0\/4/);
});

test('a spot is picked on the map, and a condition is shared', async ({ app }) => {
  const { table, ezekiel } = crypt();
  table.lay(ezekiel, [condition('A bell'), condition('A book')]);
  await app.startWith(table.ledger);
  await app.tab('Triggers');
  await app.click('Enter a trap');
  await app.fill({ Effect: 'A pit', 'New condition': 'Mira within 5 ft of' });
  await app.click('Pick on the map');
  await app.page.getByRole('application').click({ position: { x: 60, y: 60 } });
  await expect(app.status('How it is read')).toContainText('Mira within 5 ft of a point');
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.page.reload();
  await expect(app.status('How it is read')).toContainText('Mira within 5 ft of a point');
  await app.menu('Share another spell’s', 'A bell');
  await app.click('Enter it as laid');
  await app.tab('Triggers');
  await cardOf(app, 'The ward').getByRole('checkbox', { name: 'A bell' }).check();
  await expect(cardOf(app, 'A pit')).toContainText('Fires if Mira goes near the spot');
});

test('a card holds still while it is ticked, and the clock advances to what it brings', async ({ app }) => {
  const { table, mira, ezekiel } = crypt();
  table.wellspring(mira, { ...FIREBALL, seconds: 60, price: 0 }, HIT);
  const dusk = condition('Dusk', { kind: 'daily', from: 18 * HOUR, to: 19 * HOUR });
  table.tick(table.lay(ezekiel, [condition('Salt'), condition('Incense'), dusk]), 0);
  await app.startWith(table.ledger);
  await app.tab('Triggers');
  const rows = cardOf(app, 'The ward').getByRole('listitem');
  await expect(rows).toHaveText([/Incense/, /Dusk/, /Salt/]);
  const before = await rows.last().boundingBox();
  await rows.getByRole('checkbox', { name: 'Incense' }).check();
  await expect(cardOf(app, 'The ward')).toContainText('Fires in 10 hours');
  await expect(rows).toHaveText([/Incense/, /Dusk/, /Salt/]);
  expect(await rows.last().boundingBox()).toEqual(before);

  const coming = app.region('What the clock brings').getByRole('listitem');
  await expect(coming).toHaveText([/08:01.*Conjure Heat Orb ends/s, /18:00.*The ward fires/s]);
  await passesAxe(app);
  await app.button('Advance until Conjure Heat Orb ends').dblclick();
  await expect(app.page.getByRole('timer')).toHaveText('Day 1 · 08:01');
  await expect(rows).toHaveText([/Dusk/, /Salt/, /Incense/]);
  await app.click('Advance to then');
  await expect(app.status('Firing')).toContainText('Day 1, 18:00');
  await app.click('Later');
  await expect(app.region('Cast panel')).toBeHidden();
  await app.click('Open the result');
  await app.done();
  await expect(app.region('Cast panel')).toBeHidden();
  await app.page.getByText('1 that is no longer waiting').click();
  await expect(app.page.getByRole('list', { name: 'Past spells' })).toContainText('The ward');
});

test('laying opens for someone who can, changes caster, and is put away with nothing lost', async ({
  app,
}) => {
  const { table } = crypt();
  table.character('Porter', {});
  await app.startWith(table.ledger);
  await app.click('Porter', app.card('Porter'));
  await app.tab('Triggers');
  await app.click('Lay a spell');
  await expect(app.page.getByRole('heading', { name: 'Mira casts' })).toBeVisible();
  await app.select('Caster', 'Ezekiel');
  await expect(app.page.getByRole('heading', { name: 'Ezekiel casts' })).toBeVisible();
  await app.fill({ [LINE]: '"The door slams"', 'New condition': 'A whis' });
  await expect(app.field('Effect')).toHaveValue('The door slams');
  await app.click('Not now');
  await expect(app.region('What the clock brings')).toBeVisible();
  await app.click('Lay a spell');
  await expect(app.field('New condition')).toHaveValue('A whis');
  await app.tab('Table');
  await app.click('Mira', app.card('Mira'));
  await expect(app.button('Roll and cast')).toBeVisible();
});

test('malformed drafts are dropped, and one that is only too long is kept', async ({ app }) => {
  const { table, mira, tobin, ezekiel } = crypt();
  const castId = table.wellspring(mira, FIREBALL, HIT);
  const spellId = table.lay(ezekiel, [condition('A bell')]);
  const effect = 'Long. '.repeat(400);
  const malformed = {
    panel: { casterId: 7, systems: null },
    agenda: { subject: null },
    trap: { delay: 'soon' },
    'aside 000001': { draft: null },
    [`spell wellspring ${mira}`]: { draft: { system: 'runes', casterId: mira } },
    [`spell wellspring ${tobin}`]: { draft: { system: 'wellspring', casterId: tobin, targets: 3 } },
    [`spell normality ${ezekiel}`]: { draft: { ...blankNormality(ezekiel), effect } },
    [`correction ${castId}`]: { was: {}, corrected: { sides: 1 } },
    [`firing ${spellId}`]: { by: null },
  };
  await app.startWith(table.ledger);
  await app.host.quit();
  app.host = null;
  const drafts = new Drafts(join(app.home, 'data'));
  for (const [form, values] of Object.entries(malformed))
    await drafts.keep(table.ledger.id, form, JSON.stringify({ values }));
  await app.start(app.file);

  await app.hasWords('');
  await app.click('Ezekiel', app.card('Ezekiel'));
  await expect(app.field('Effect')).toHaveValue(effect);
  await app.find('correct: mira');
  await expect(app.button('Correct it')).toBeVisible();
  await app.click('Cancel');
  await app.tab('Triggers');
  await app.click('Enter a trap');
  await expect(app.field('New condition')).toBeVisible();
  await app.click('Cancel');
  await app.menu('Actions for The ward', 'Fire it now');
  await expect(app.field('Who set it off')).toHaveValue('');
});
