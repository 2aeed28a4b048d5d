// Walks every screen and dialog, in both themes for axe, and crowded on small screens for layout.
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { playStory } from '#main/campaign/sample/story';
import { Table } from '../support/play';
import { png, uvtt } from '../support/png';
import { expect, shoot, test } from './fixture';

const long = (start) =>
  `${start} of the House of the Seven Drowned Bells beneath the Weir`.padEnd(60, 'e').slice(0, 60);

function campaign(crowded) {
  const table = new Table(crowded ? long('The Saga') : 'The Drowned Bell');
  const { ezekiel, warden } = playStory(table);
  table.do('character.adjust', { characterId: warden, figure: 'lingering', value: 15, reason: 'The tide' });
  table.do('scene.roster', { characterId: warden, here: true });
  table.do('page.write', {
    name: 'Knock',
    draft: table.side(ezekiel, {
      effect: 'Knock',
      focusIds: table.card(ezekiel).normality.foci.map(({ id }) => id),
    }).draft,
  });
  if (crowded) {
    for (const name of ['Aurelia', 'Balthazar', 'Cunegonde', 'Dagobert'])
      table.caster(long(name), 'Thaumaturge', 'Conjure');
    table.do('scene.rename', { sceneId: table.state.sceneId, name: long('The Hall') });
    table.source(long('The Fire'), 'Bonfire', { x: 250, y: 50 });
  }
  return table.ledger;
}

async function tour(app, look) {
  const dialog = async (name, open) => {
    await open();
    await expect(app.page.getByRole('dialog')).toBeVisible();
    await look(name);
    await app.press('Escape');
    await expect(app.page.getByRole('dialog')).toBeHidden();
  };
  const correction = async (name) => {
    await look(`result before ${name}`);
    await app.click('Correct');
    await app.page.getByRole('combobox', { name: 'Outcome' }).selectOption({ index: 1 });
    await expect(app.status('The difference')).toBeVisible();
    await look(name);
    await app.click('Cancel');
  };
  await look('start');
  await app.find('fireball');
  const bandit = app.page
    .getByRole('listbox', { name: 'Suggestions' })
    .getByRole('option', { name: 'Bandit' });
  await bandit.waitFor();
  await look('line asking');
  await bandit.click();
  await expect(app.status('Total cost')).toHaveText('4 Thaums');
  await look('table');
  await app.fill({ Time: '10 minutes' });
  await app.click('Plan');
  await expect(app.group('Ways to afford it')).toBeVisible();
  await look('planner');
  for (const tab of ['Prep', 'Alterations']) {
    await app.click(tab);
    await look(tab);
  }
  await dialog('standing', () => app.click('Add a standing Alteration'));
  await app.click('Latest');
  await app.fill({ Time: '1 second' });
  await dialog('term', () => app.click('Size'));
  await dialog('terms', () => app.more('What the terms mean'));
  await dialog('one term', () => app.find('slippage'));
  await dialog('words', () => app.words.click());
  await dialog('one-off', () => app.menu('Add an Alteration', 'Another…'));
  await app.more('Hindered');
  await app.more('Fixed price');
  await app.fill({ 'Fixed price': '30' });
  await app.click('Roll and cast');
  await correction('correction');
  await dialog('past', () => app.find('as it was'));
  await app.click('List');
  await look('list');
  await app.click('Map');
  await dialog('shortcuts', () => app.press('Shift+?'));
  await dialog('palette', () => app.click('Find anything'));
  for (const action of [
    'Export',
    'Backups',
    'Campaign settings',
    'Appearance',
    'Advance',
    'Sleep',
    'Write a note',
    'Start, title',
    'Add a character',
    'Add a Source',
    'Add a token',
    'New scene',
    'Scene name',
    'Print or send the',
    'About',
    'Manual: What you can type',
    'Mira: Other Harm',
    'Mira: Spend',
    'Mira: Award',
    'Mira: Change a number',
    'Simpson: Edit',
  ]) {
    await dialog(action, () => app.find(action));
  }

  await dialog('picture', () => app.pick(() => app.find('map picture'), 'inn.png', png(900, 600)));
  await dialog('vtt', () => app.pick(() => app.find('map picture'), 'inn.uvtt', uvtt()));

  await app.find('knock');
  await expect(app.status('Casting pool')).toHaveText('2 dice');
  await app.click('The Bell Warden', app.card('The Bell Warden'));
  await app.click('Word SILENCE');
  await app.click('Plan');
  await look('normality');
  await app.click('Latest');
  await dialog('opposed', () => app.more('Opposed…'));
  await dialog('san', () => app.click('Roll and cast'));
  await correction('normality correction');
  await app.tab('Triggers');
  await look('triggers');
  await app.click('Lay a spell');
  await app.fill({ 'New condition': 'near the hearth' });
  await look('laying');
  await dialog('holder', () => app.menu('Actions for Summoning circle', 'Pass on or hold'));
  await app.click('Fire now');
  await app.status('Firing').waitFor();
  await look('firing');
  await app.tab('Ledger');
  await app.page
    .getByRole('button', { name: /Mira cast Fireball/ })
    .first()
    .click();
  await app.click('Filter');
  await look('ledger');
  await app.read('Recap', 'Trouble at the tavern');
  await app.click('Add a line');
  await look('recap');
  await app.read('Figures');
  await look('figures');
  await app.tab('Characters');
  await look('magician');
  await dialog('word', () => app.click('+ Learn a Word'));
  await dialog('magician’s page', () => app.click('+ Write one in'));
  await app.click('Mira Healer');
  await app.click(/^Fireball/, app.region('Spells'));
  await look('caster');
  await dialog('page', () => app.click('Name or rewrite'));
  await dialog('colour', () => app.click('Colour and portrait'));
  await app.tab('Rules');
  for (const table of ['Wellspring magic', 'Normality magic', 'Your own rules']) {
    await app.click(table);
    await look(table);
  }
  await dialog('pack', () =>
    app.pick(
      () => app.click('Import a rule pack'),
      'pack.json',
      Buffer.from('{"format":"grimoire-rules","version":1,"rules":{"presets":[]}}'),
    ),
  );

  writeFileSync(app.file, readFileSync(app.file, 'utf8').replace('The tide', 'The flood'));
  await app.click('Sleep');
  await app.submit('Sleep 8 hours');
  await dialog('conflict', () => app.click('Compare and choose'));
  await app.find('close the campaign');
  await expect(app.button('Recover it')).toBeVisible();
  await look('home');
  truncateSync(app.file, 3000);
  await dialog('trouble', () => app.page.getByRole('button', { name: /Continue$/ }).click());
}

for (const theme of ['Dark', 'Light']) {
  test(`axe finds nothing on any screen or dialog in the ${theme} theme`, async ({ app }) => {
    test.slow();
    await app.startWith(campaign(false));
    await app.find('appearance');
    await app.radio(theme);
    await app.radio('Reduced');
    await app.start(app.file);
    await expect(app.page.locator('html')).toHaveCSS('color-scheme', theme.toLowerCase());
    const found = [];
    const look = async (name, page = app.page) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      found.push(
        ...violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${name}: ${id}: ${html.slice(0, 120)}`),
        ),
      );
      await shoot(page, `${theme} ${name}`);
    };
    const players = await app.openPlayers();
    await look('players', players);
    await players.evaluate(() => document.querySelector('main').append(document.createElement('button')));
    await look('planted', players);
    expect(found.pop()).toContain('planted: button-name');
    await players.close();
    await tour(app, look);
    expect(found).toEqual([]);
  });
}

/** In the page: controls that stick out of the window or lie under something else, and panes that scroll sideways. */
function layoutFaults() {
  const front = document.querySelector('[role=dialog], [role=listbox]') ?? document.body;
  const name = (element) =>
    `${element.tagName} ${element.ariaLabel ?? element.textContent.trim().slice(0, 30)}`;
  const shown = (selector) =>
    [...front.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && !each.closest('[role=application], [inert]'),
    );
  const wide = [document.body, ...shown('.scroll, header')].filter(
    (each) => each.scrollWidth > each.clientWidth + 1,
  );
  const covered = shown('button, input, select').filter((control) => {
    if (control.closest('.scroll, .rows')) control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    return (
      width < 8 ||
      ![0.15, 0.85].every((share) =>
        control.contains(document.elementFromPoint(x + width * share, y + height / 2)),
      )
    );
  });
  return [
    ...wide.map((each) => `too wide: ${name(each)}`),
    ...covered.map((each) => `out of reach: ${name(each)}`),
  ];
}

for (const size of [
  { width: 1280, height: 720 },
  { width: 1093, height: 614 },
]) {
  test(`with eight characters and 60-letter names, all can be reached at ${size.width}×${size.height}`, async ({
    app,
  }) => {
    await app.startWith(campaign(true));
    await app.page.setViewportSize(size);
    await tour(app, async (name) => {
      await shoot(app.page, `${size.width} ${name}`);
      await expect.poll(() => app.page.evaluate(layoutFaults), name).toEqual([]);
    });
  });
}
