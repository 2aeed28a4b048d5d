import { expect, LINE, test } from './fixture';

test('a short evening is played from an empty library to its recap @electron', async ({ app }) => {
  test.slow();
  await app.start();
  const tick = (name, isOn = true) => app.front.getByRole('checkbox', { name }).setChecked(isOn);
  const turns = app.page.getByRole('list', { name: 'Order of turns' });

  await test.step('a campaign, with a character of each system', async () => {
    await app.click('New campaign');
    await tick(/^Normality/);
    await app.submit('Create campaign', { Name: 'One Night' });
    await app.click('Add the first character');
    await app.select('Trade', 'Priest, Healer');
    await app.click('Roll the Words');
    await app.submit('Add character', { Name: 'Mira' });
    await app.click('Add a character');
    await tick(/Wellspring/, false);
    await tick(/Normality/);
    await app.submit('Add character', { Name: 'Ezekiel' });
    await app.tab('Characters');
    await app.page.getByRole('button', { name: 'Ezekiel' }).first().click();
    await app.click('+ Consecrate');
    await app.submit('Consecrate', { Object: 'Watch' });
    await app.tab('Table');
    await expect(app.card('Ezekiel')).toContainText('1 focus');
  });

  await test.step('a cast of each system', async () => {
    await app.fill({ [LINE]: 'Ezekiel with watch "The lock rusts"' });
    await expect(app.status('Casting pool')).toHaveText('1 die');
    await app.fill({ 'Casting table dice': '6', 'Normality table dice': '0 hits' });
    await app.click('Cast');
    await expect(app.latest).toContainText(/Ezekiel.*The lock rusts/s);
    await app.done();
    await app.fill({ [LINE]: 'Mira conjure heat orb 20 ft "A reading light"' });
    await expect(app.status('Total cost')).toHaveText('4 Thaums');
    await app.fill({ 'Table dice': '6 3 2 4 1' });
    await app.click('Cast');
    await expect(app.latest).toContainText(/Mira cast Conjure Heat Orb.*Success/s);
    await app.done();
  });

  await test.step('a trap, which fires in a fight', async () => {
    await app.find('already laid');
    await app.fill({ Effect: 'The ceiling comes down', Name: 'Deadfall', 'New condition': 'in 1 round' });
    await app.click('Enter it as laid');
    await app.find('start or end a fight');
    for (const name of ['Mira', 'Ezekiel']) {
      await expect(app.page.getByRole('heading', { name: `${name} casts` })).toBeVisible();
      await app.find('next turn');
    }
    await expect(app.region('Cast panel')).toContainText(/Deadfall.*Fires/s);
    await app.fill({ 'Who set it off': 'Ezekiel' });
    await app.done('Tell');
    await app.find('start or end a fight');
    await expect(turns).toBeHidden();
  });

  await test.step('a correction', async () => {
    await app.find('correct the last cast');
    await expect(app.button('Correct it')).toBeVisible();
    await app.select('Size', 'Speck');
    await expect(app.status('The difference')).toContainText('Wellspring: 4 → 6');
    await app.click('Correct it');
    await expect(app.card('Mira')).toContainText('6/8');
  });

  await test.step('the session’s end, and its recap', async () => {
    await app.click('Session 1');
    await app.submit('End the session', { Title: 'The cellar', 'XP for each': '1' });
    await expect(app.region('Recap')).toContainText(
      /The lock rusts.*A reading light.*Deadfall.*6 of 8 Thaums/s,
    );
    await expect(app.button('Start session 2')).toBeVisible();
    await expect(app.status('Save status')).toHaveText('Saved');
  });
});
