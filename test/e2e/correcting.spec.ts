import { join } from 'node:path';
import { readCampaign } from '#main/storage/format';
import { Table, things } from '../support/play';
import { ROOT } from '../support/process';
import { expect, shoot, test } from './fixture';

test('a migrated cast is corrected twice and back, every screen agrees, and the kept figure is taken back', async ({
  app,
}) => {
  await app.startWith(await readCampaign(join(ROOT, 'test', 'formats', 'v2', 'two-corrections.grimoire')));
  await expect(app.card('Mira')).toContainText('5/10');
  await app.click('Close Previously');
  await app.latest.getByRole('button').first().click();
  await expect(app.region('Ledger')).toContainText(
    'An earlier Grimoire worked corrections out in another way',
  );
  await shoot(app.page, 'kept-figures');
  await app.click('Take this back');

  const [first, second] = [0, 1].map((index) =>
    app.page.getByRole('button', { name: /Mira cast Conjure/ }).nth(index),
  );
  for (const [price, between, left] of [
    [4, 6, 1],
    [1, 9, 4],
    [2, 8, 3],
  ]) {
    await first.click();
    await app.click('Correct this cast');
    await app.fill({ 'Fixed price': String(price) });
    await expect(app.status('The difference')).toContainText(new RegExp(`Wellspring: \\d → ${left}`));
    await app.click('Correct it');
    await expect(app.region('Cast panel')).toBeHidden();
    await second.click();
    await expect(app.region('Ledger')).toContainText(`(${between} → ${left})`);
    await app.read('Recap');
    await expect(app.region('Recap')).toContainText(`${left} of 10 Thaums`);
    await app.read('Entries');
  }
  await expect(first).not.toContainText('corrected');
  await app.start(app.file);
  await expect(app.card('Mira')).toContainText('3/10');
});

test('a cast gains an opposed side in a correction, loses it again, and comes back from a reversal', async ({
  app,
}) => {
  const table = new Table();
  const [ezekiel, rival] = ['Ezekiel', 'Rival'].map((name) => table.magician(name));
  const [chalk] = [ezekiel, rival].map((characterId) =>
    table.do('focus.consecrate', { characterId, name: 'Chalk' }),
  );
  table.normality(ezekiel, { effect: 'Fog', focusIds: [chalk], things: things(1) }, [6], [1]);
  await app.startWith(table.ledger);
  await app.press('e');
  await app.menu('Add an opposed side', 'Rival');
  await expect(app.field('Effect', app.group('Rival'))).toBeInViewport();
  await app.fill({ Effect: 'Wind' }, app.group('Rival'));
  await app.group('Rival').getByRole('button', { name: 'Chalk' }).click();
  await app.click('More', app.group('Rival'));
  await expect(app.page.getByRole('menuitem', { name: /^(Delay it|Consequence)/ })).toHaveText([
    'Consequence',
  ]);
  await app.press('Escape');
  await shoot(app.page, 'correcting-sides');
  await app.click('Roll and correct');
  await expect(app.latest).toContainText('cast opposed spells');

  await app.page.getByRole('button', { name: /^Correct: Ezekiel|^Correct: Rival/ }).click();
  await app.click('Take Rival out of this cast');
  await expect(
    app
      .status('The difference')
      .getByRole('paragraph')
      .filter({ hasText: /^Rival/ }),
  ).toHaveCount(1);
  await app.click('Correct it');
  await expect(app.latest).toContainText('Ezekiel cast “Fog”');
  await expect(app.latest).not.toContainText('corrected');

  await app.latest.getByRole('button').first().click();
  await app.click('Reverse this cast');
  await app.click('Bring the cast back');
  await expect(app.region('Ledger')).not.toContainText('reversed');
});
