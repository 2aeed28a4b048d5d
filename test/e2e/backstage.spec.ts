import { at, condition, FIREBALL, tavern } from '../support/play';
import { expect, shoot, test, LINE } from './fixture';

const everything = (players) => players.getByRole('main');
const openFoe = { npc: true, secretFigures: false };

async function cast(app, target) {
  await app.fill({
    [LINE]: 'Conjure Heat Orb',
    'At target': target,
    Distance: '20',
    'Table dice': '6 1 1 1 1',
  });
  await app.click('Cast');
  await expect(app.latest).toContainText(`at ${target}`);
}

test('a cast backstage says so, even in a scene that was shown before, and is told when the scene is shown @electron', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  const players = await app.openPlayers();
  const note = app.status('Backstage');
  await expect(note).toBeHidden();

  // Nothing was played in the new scene, so it is shown at once.
  await app.find('new scene');
  await app.submit('Add scene', { Name: 'Lair' });
  await app.click('Show the scene', note);
  await expect(everything(players)).toContainText('Lair');
  await expect(note).toBeHidden();

  await app.menu('Scene: Lair', 'First scene');
  await expect(note).toContainText('It is not told');
  await expect(app.status('On stage')).toContainText(/Backstage.*The players see Lair/s);
  await app.click('+ Note');
  await expect(app.front).toContainText('It is not told');
  await shoot(app.page, 'backstage note');
  await app.press('Escape');
  await app.fill({ [LINE]: 'Conjure Heat Orb' });
  await shoot(app.page, 'backstage panel');
  await cast(app, 'the straw man');
  await expect(app.latest).toContainText('untold');
  await app.done();

  await app.click('Show the scene', note);
  await expect(app.front.getByRole('checkbox', { name: /straw man/ })).toBeChecked();
  await expect(everything(players)).not.toContainText('straw man');
  await app.submit('Show the scene');
  await expect(players.getByRole('list', { name: 'Latest' })).toContainText('straw man');
  await expect(app.region('Latest in the ledger')).not.toContainText('untold');
  await expect(note).toBeHidden();
});

test('what is kept when a scene is shown can be told later from the Ledger', async ({ app }) => {
  const { table, mira } = tavern();
  const witch = table.caster('Witch', 'Healer', 'Conjure Heat Orb', openFoe);
  table.do('scene.add', { name: 'Lair', copyOf: null });
  for (const [casterId, name] of [
    [mira, 'Rehearsal'],
    [mira, 'Doorway'],
    [witch, 'Cauldron'],
  ])
    table.wellspring(casterId, { ...FIREBALL, targets: [{ id: null, name }] });
  await app.startWith(table.ledger);
  const players = await app.openPlayers();

  await app.click('Show to the players');
  const played = (name) => app.front.getByRole('checkbox', { name });
  await expect(played('Cauldron')).not.toBeChecked();
  await shoot(app.page, 'show scene');
  await played('Rehearsal').uncheck();
  await expect(app.front).toContainText(/1 of \d to tell/);
  await app.submit('Show the scene');
  await expect(everything(players)).toContainText('Doorway');
  await expect(everything(players)).not.toContainText(/Rehearsal|Cauldron|Witch/);

  await app.tab('Ledger');
  const line = app.page.getByRole('article').filter({ hasText: 'at Cauldron' });
  await shoot(app.page, 'untold line');
  await line.click();
  await app.click('Tell the players', line);
  await expect(everything(players)).toContainText(/Witch.*Cauldron/s);
  await expect(everything(players)).not.toContainText('Rehearsal');
  await expect(line).not.toContainText('backstage');
  await app.click('Undo that');
  await expect(everything(players)).not.toContainText('Cauldron');
});

test('someone not yet met is marked, and is revealed from the card, its menu or the sheet, or by being placed', async ({
  app,
}) => {
  const { table } = tavern();
  const characterId = table.caster('Witch', 'Healer', 'Conjure Heat Orb', openFoe);
  if (!table.card(characterId).here) table.do('scene.roster', { characterId, here: true });
  await app.startWith(table.ledger);
  const players = await app.openPlayers();
  const card = app.card('Witch');
  await expect(app.card('Mira')).not.toContainText('not met');
  await shoot(app.page, 'unmet card');

  async function revealAndUndo(reveal) {
    await expect(everything(players)).not.toContainText('Witch');
    await reveal();
    await expect(everything(players)).toContainText('Witch');
    await expect(app.page.getByText('not met')).toHaveCount(0);
    await app.click('Undo that');
    await expect(app.page.getByText('not met').first()).toBeVisible();
  }
  await revealAndUndo(() => app.click('Reveal Witch', card));
  await revealAndUndo(() => app.menu('Actions for Witch', 'Reveal'));
  await app.menu('Actions for Witch', 'Open their page');
  await expect(app.region('Page of Witch')).toContainText('not met');
  await shoot(app.page, 'unmet sheet');
  await revealAndUndo(() => app.click('Reveal Witch', app.region('Page of Witch')));

  await app.tab('Table');
  await app.click('Place Witch');
  await expect(everything(players)).toContainText('Witch');
  await expect(card).not.toContainText('not met');
});

test('a token is revealed from its marker, and a Source from the list', async ({ app }) => {
  const { table } = tavern();
  table.do('token.add', { name: 'Lurker', secret: true, stance: 'foe', count: 1, at: at(100, 100) });
  await app.startWith(table.ledger);
  const players = await app.openPlayers();
  const selected = app.group('Selected marker');
  await app.page.getByRole('application').getByRole('button', { name: 'Lurker' }).click();
  await expect(selected).toContainText('secret');
  await expect(everything(players)).not.toContainText('Lurker');
  await shoot(app.page, 'secret marker');
  await app.click('Reveal Lurker', selected);
  await expect(everything(players)).toContainText('Lurker');
  await expect(selected).not.toContainText('secret');

  await app.menu('Scene: First scene', 'Duplicate this scene');
  await expect(app.status('Backstage')).toBeVisible();
  await app.click('List');
  const hearth = app.group('Tavern hearth');
  await expect(hearth).toContainText('not met');
  await shoot(app.page, 'unmet source');
  await app.click('Reveal Tavern hearth', hearth);
  await expect(hearth).not.toContainText('not met');
});

test('a secret standing Alteration shows its amount and not its reason, and is the default backstage', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  const players = await app.openPlayers();
  const offer = players.getByRole('region', { name: 'On offer' });
  await app.find('standing ones');
  await app.click('Add a standing Alteration');
  await expect(app.field('Secret')).not.toBeChecked();
  await app.field('Secret').check();
  await app.submit('Make it stand', { Reason: 'The hag’s curse' });
  await app.fill({ [LINE]: 'Conjure Heat Orb' });
  await app.click('Offer');
  await expect(offer).toContainText('Something unseen +1');
  await expect(offer).not.toContainText('curse');

  await shoot(app.page, 'standing');
  await app.click('Show The hag’s curse to the players');
  await expect(app.button('Hide The hag’s curse from the players')).toBeVisible();
  await app.click('Offer');
  await expect(offer).toContainText('The hag’s curse');

  await app.find('new scene');
  await app.submit('Add scene', { Name: 'Lair' });
  await app.find('standing ones');
  await app.click('Add a standing Alteration');
  await expect(app.field('Secret')).toBeChecked();
});

test('a secret maker’s spell is shown at its firing by its name and effect alone', async ({ app }) => {
  const { table } = tavern();
  const maker = table.character(
    'Hidden hand',
    { npc: true, normality: { san: 10, beliefs: ['Doors remember'] } },
    true,
  );
  table.lay(maker, [condition('A whisper')], { effect: 'The door slams', secret: true });
  await app.startWith(table.ledger);
  const players = await app.openPlayers();
  await app.tab('Triggers');
  await app.page.getByRole('checkbox', { name: 'A whisper' }).click();
  await app.field('Who set it off').press('Enter');
  await expect(app.front.getByRole('alert')).toHaveText('Choose Tell or Keep secret.');
  await expect(app.region('Cast panel')).toContainText('Tell gives the players The ward');
  await shoot(app.page, 'secret firing');
  await shoot(app.page, 'firing');
  await app.done('Tell');
  await expect(everything(players)).toContainText(/The ward.*The door slams/s);
  await expect(everything(players)).not.toContainText(/Hidden hand|whisper/);
});

test('a new name is asked about, Hide leaves the story, and Take back erases it', async ({ app }) => {
  const { table, mira } = tavern();
  const id = table.caster('Stranger', 'Healer', 'Conjure', openFoe);
  table.do('marker.move', { markerId: id, to: at(400) });
  table.wellspring(mira, { ...FIREBALL, targets: [{ id, name: 'Stranger' }] });
  table.do('note.add', { text: 'It rains', secret: false });
  await app.startWith(table.ledger);
  const players = await app.openPlayers();

  await app.menu('Actions for Stranger', 'Edit');
  await app.submit('Save', { Name: 'Orlok' });
  await shoot(app.page, 'new name');
  await app.click('They keep the old one');
  await expect(app.card('Orlok')).toContainText('known as Stranger');
  await expect(everything(players)).toContainText('at Stranger');

  await app.menu('Actions for Orlok', 'Hide');
  await expect(app.card('Orlok')).toContainText('secret');
  await expect(everything(players).getByText(/Stranger/)).toHaveCount(1);
  await app.click('known as Stranger');
  await expect(everything(players)).toContainText('at Orlok');
  await app.menu('Actions for Orlok', 'Take back');
  await expect(everything(players)).toContainText('at something unseen');

  await app.tab('Ledger');
  const note = app.page.getByRole('article').filter({ hasText: 'It rains' });
  await note.click();
  await app.click('Take back from the players', note);
  await expect(note).toContainText('untold');
  await expect(everything(players)).not.toContainText('It rains');
  await shoot(app.page, 'told and untold');
});
