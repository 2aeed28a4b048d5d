// Falls, turns and corrections that leave a table which adds up.
import { join } from 'node:path';
import { ROOT } from '../support/process';
import { at, condition, FIREBALL, HIT, Table } from '../support/play';
import { expect, shoot, test } from './fixture';
import { readCampaign } from '#main/storage/format';

function crypt() {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure Shape Heat Orb');
  const ezekiel = table.magician('Ezekiel');
  table.do('marker.move', { markerId: mira, to: at(0) });
  table.do('marker.move', { markerId: ezekiel, to: at(-100, 80) });
  const notes = 'Has the key';
  const skeleton = table.do('token.add', {
    name: 'Skeleton',
    secret: false,
    at: at(300),
    count: 3,
    limit: 3,
    notes,
  });
  return { table, mira, ezekiel, skeleton };
}

test('a token falls with no body, keeps its notes over a restart and gets up, and a second turn is asked for', async ({
  app,
}) => {
  const { table } = crypt();
  table.do('fight.start', {});
  await app.startWith(table.ledger);
  await app.menu('Actions for Skeleton 1', 'Deal 3 Harm');
  await app.menu('Actions for Skeleton 2', 'Deal 3 Harm');
  await app.click('No body for Skeleton 1');
  await shoot(app.page, 'falls offered');
  await app.click('Skeleton 2 falls');
  await expect(app.marker('Body of Skeleton 2')).toBeVisible();
  await expect(app.marker('Body of Skeleton 1')).toBeHidden();

  await app.start(app.file);
  await app.click('Next');
  await expect(app.button('Ezekiel', app.card('Ezekiel'))).toHaveAttribute('aria-current', 'true');
  await app.click('Mira', app.card('Mira'));
  await expect(app.status('Out of turn')).toContainText('Has acted this round');
  await expect(app.button('Ezekiel', app.card('Ezekiel'))).toHaveAttribute('aria-current', 'true');
  await shoot(app.page, 'second turn');
  await app.click('Give a second turn');
  await expect(app.button('Mira', app.card('Mira'))).toHaveAttribute('aria-current', 'true');

  await app.menu('Actions for Skeleton 2', 'Read your prep');
  await expect(app.field('Prep for Skeleton 2')).toHaveValue('Has the key');
  await app.click('Skeleton 2 gets up');
  await expect(app.marker('Body of Skeleton 2')).toBeHidden();
  await expect(app.card('Skeleton 2')).toContainText('3 of 3 Harm');
});

test('a correction and a reversal name the fall that lost its Harm, and put it right in the same step @electron', async ({
  app,
}) => {
  const { table, mira, skeleton } = crypt();
  const target = { id: skeleton, name: 'Skeleton 1' };
  const castId = table.wellspring(mira, { ...FIREBALL, targets: [target], draws: [] }, HIT);
  table.rule(castId, { dealt: [{ target, amount: 3, kind: 'physical' }] });
  table.do('marker.fall', { markerId: skeleton });
  await app.startWith(table.ledger);
  const mend = app.page.getByLabel('Put it right: Skeleton 1 did not fall');

  await app.find('correct the last');
  await app.fill({ 'Harm to Skeleton 1': '1' });
  await expect(app.status('The difference')).toContainText('fell with 3 Harm, and would have had 1');
  await mend.check();
  await expect(app.status('The difference')).toContainText('Skeleton 1: fallen → standing');
  await shoot(app.page, 'loose end');
  await app.click('Correct it');
  await expect(app.marker('Body of Skeleton 1')).toBeHidden();
  await app.find('undo');
  await expect(app.marker('Body of Skeleton 1')).toBeVisible();

  await app
    .region('Latest in the ledger')
    .getByRole('button', { name: /^08:00 Mira cast/ })
    .click();
  await app.click('Reverse this cast');
  await mend.check();
  await shoot(app.page, 'loose end of a reversal');
  await app.submit('Reverse the cast');
  await expect(app.region('Ledger')).toContainText('Skeleton 1 did not fall');
});

test('sleep takes a length, and sleeping on asks to end the fight', async ({ app }) => {
  const { table, mira, ezekiel } = crypt();
  table.wellspring(mira, { ...FIREBALL, price: 5, draws: [] }, HIT);
  table.lay(ezekiel, [condition('Noon', { kind: 'notBefore', at: 12 * 3600 })]);
  await app.startWith(table.ledger);
  await app.find('sleep');
  await app.fill({ 'For, or until': 'until 10:00' });
  await expect(app.front).toContainText('It restores nothing');
  await shoot(app.page, 'nap');
  await app.submit('Sleep 2 hours');
  await expect(app.card('Mira')).toContainText('3/8');

  await app.find('sleep');
  await app.submit('Sleep 8 hours');
  await expect(app.region('Cast panel')).toContainText(/The ward.*Fires/s);
  await app.done();
  await app.find('fight');
  await expect(app.region('Fight')).toBeVisible();
  await app.click('Sleep on');
  await shoot(app.page, 'sleep on');
  await app.submit('End the fight and go on');
  await expect(app.card('Mira')).toContainText('8/8');
  await expect(app.region('Fight')).toBeHidden();
});

test('an older campaign says what was put right, and only a Wellspring caster’s Harm costs dice', async ({
  app,
}) => {
  const file = join(ROOT, 'test', 'formats', 'v3', 'impossible', 'two-severe-in-one-slot.grimoire');
  await app.startWith(await readCampaign(file));
  const notice = app.page.getByRole('alert').filter({ hasText: 'was put right' });
  await expect(notice).toContainText('Bremund’s Harm was 2 Severe, and is now 1 Severe');
  await shoot(app.page, 'put right');
  await app.click('Understood');
  await expect(notice).toBeHidden();

  await app.tab('Characters');
  await app.click(/^Bremund/, app.page.getByRole('navigation', { name: 'Characters' }));
  await expect(app.region('Harm')).toContainText('Casts with');
  await shoot(app.page, 'harm card');
  await app.click(/^Quenoth/, app.page.getByRole('navigation', { name: 'Characters' }));
  await expect(app.button('Take Lesser Harm', app.region('Page of Quenoth'))).toHaveCount(2);
  await expect(app.region('Harm')).not.toContainText('Casts with');
});

test('a fault in one tab leaves the others working', async ({ app }) => {
  await app.startWith(crypt().table.ledger);
  await app.marker('Mira').waitFor();
  // Only the Characters tab lists the levels of Harm backwards.
  await app.page.evaluate(() => {
    const { reverse } = Array.prototype;
    Array.prototype.reverse = function () {
      if (this[0]?.label === 'Lesser') throw new Error('A planted fault');
      return reverse.call(this);
    };
  });
  await app.tab('Characters');
  await expect(app.page.getByRole('heading', { name: 'This tab hit a fault' })).toBeVisible();
  await shoot(app.page, 'fault');
  await app.tab('Table');
  await app.menu('Actions for Mira', 'Deal 1 Harm');
  await expect(app.card('Mira')).toContainText('Lesser Harm');
  app.faults = app.faults.filter((fault) => !fault.includes('A planted fault'));
});
