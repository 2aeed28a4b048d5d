// Nothing that was typed is lost, in any form.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { playStory } from '#main/campaign/sample/story';
import { FIREBALL, HIT, Table, tavern } from '../support/play';
import { png, uvtt } from '../support/png';
import { ROOT } from '../support/process';
import { ELECTRON, expect, shoot, test, LINE } from './fixture';

function campaign() {
  const table = new Table('The Drowned Bell');
  const { ezekiel, mira } = playStory(table);
  table.do('focus.consecrate', { characterId: ezekiel, name: 'Zither' });
  const stage = table.state.sceneId;
  table.do('scene.add', { name: 'Road', copyOf: stage });
  table.wellspring(mira, { ...FIREBALL, price: 0, draws: [] }, HIT);
  table.do('scene.switch', { sceneId: stage });
  table.do('note.add', { text: 'A raven', secret: true });
  const rat = table.do('token.add', { name: 'A rat', secret: false, at: { x: 0, y: 90 } });
  const dealt = [{ target: { id: rat, name: 'A rat' }, amount: 1, kind: 'physical', falls: null }];
  table.do('harm.strike', { byId: ezekiel, dealt, reason: 'a thrown stool', endsTurn: false });
  table.rule(table.wellspring(mira, { ...FIREBALL, price: 0, draws: [] }, HIT), { outcome: 'partial' });
  return table.ledger;
}

/** How to reach each form, by the first word of its draft's name. They are opened in this order. */
const formsOf = (app) => {
  const find = (text) => () => app.find(text);
  const on = (tab, work) => () => app.tab(tab).then(work);
  const castAs = (name) => app.click(name, app.card(name));
  return {
    async alteration() {
      await castAs('Tobin');
      await app.menu('Add an Alteration', 'Another…');
    },
    campaign: find('campaign settings'),
    standing: () => app.click('Alterations').then(() => app.click('Add a standing Alteration')),
    advance: find('advance'),
    sleep: find('sleep'),
    note: find('write a note'),
    async 'edit-note'() {
      await app.press('ControlOrMeta+k');
      await app.page.getByRole('dialog').getByRole('combobox').fill('raven');
      await app.page.getByRole('option', { name: 'A raven' }).click();
    },
    session: find('start, title'),
    character: find('add a character'),
    source: find('add a source'),
    token: find('add a token'),
    'new-scene': find('new scene'),
    scene: find('scene name'),
    harm: find('mira: other harm'),
    xp: find('mira: spend'),
    award: find('mira: award'),
    adjust: find('mira: change a number'),
    consecrate: find('simpson: consecrate'),
    picture: () => app.pick(find('map picture'), 'inn.png', png(900, 600)),
    'map-file': () => app.pick(find('map picture'), 'inn.uvtt', uvtt()),
    holder: on('Triggers', () => app.menu('Actions for Summoning circle', 'Pass on or hold')),
    condition: () =>
      app.page
        .getByRole('button', { name: /^Reword / })
        .first()
        .click(),
    'session-title': on('Ledger', () => app.menu('More for this session', 'Title the session')),
    async consequence() {
      await app.page
        .getByRole('button', { name: /Mira cast Fireball/ })
        .first()
        .click();
      await app.click('Add a consequence');
    },
    async 'correct-harm'() {
      await app.fill({ 'Search the ledger': 'ezekiel stool' });
      await app.page
        .getByRole('article')
        .filter({ hasText: /Ezekiel.*a thrown stool/ })
        .click();
      await app.click('Correct the Harm');
    },
    async 'magic-word'() {
      await app.find('simpson: open their page');
      await app.click('+ Learn a Word');
    },
    'focus-name': () => app.menu('Zither', 'Rename'),
    belief: () => app.click('+ Add a belief'),
    page: () => app.click('+ Write one in'),
    async 'save-spell'() {
      await app.find('fireball');
      await app.fill({ 'At target': 'Bandit' });
      await app.more('Write it in the book');
    },
    async scale() {
      await app.menu('Scene: The Tavern', 'Road');
      await app.find('scene name');
      await app.click('Type the image’s width');
      await app.field('Width of the whole image').waitFor();
    },
    async 'show-scene'() {
      await app.menu('Scene: The Tavern', 'Road');
      await app.find('show this scene');
    },
    async 'campaign-name'() {
      await app.find('close the campaign');
      await app.menu('Actions for The Drowned Bell', 'Rename');
    },
  };
};

/** Opposed spells are typed on the cast panel, turning a spell down and ending a session are in other journeys, as is a paste, and a rule pack holds no typed text. */
const ELSEWHERE = ['opposed', 'decline', 'end-session', 'paste', 'rule-pack'];

/** On the way to their dialog. */
const CHANGE_THE_CAMPAIGN = ['scale', 'show-scene'];

const FIELDS = ':is(input, select, textarea):visible:enabled';

const contents = (form) =>
  form.locator(FIELDS).evaluateAll((fields) => fields.map(({ value, checked }) => `${value} ${checked}`));

/** Changes every field. The text is no figure, so it is kept only if it is kept raw. */
async function scribble(form) {
  const fields = form.locator(FIELDS);
  for (let index = 0; index < (await fields.count()); index++) {
    const field = fields.nth(index);
    const { type, last } = await field.evaluate(({ type, options }) => ({ type, last: options?.length - 1 }));
    if (type === 'select-one') await field.selectOption({ index: last });
    else if (type === 'checkbox' || type === 'radio') await field.evaluate((box) => box.click());
    else await field.fill(`zq ${index} half-`);
  }
}

async function kill(app) {
  await expect(app.status('Save status').filter({ hasNotText: /^\s*Saved\s*$/ })).toHaveCount(0);
  await app.host.server?.stop('SIGKILL');
  await app.start(app.file);
  await app.status('Save status').waitFor();
}

test('the journey below knows every dialog that can be submitted', () => {
  const folder = join(ROOT, 'src-renderer');
  const source = readdirSync(folder, { recursive: true })
    .filter((name) => /\.(svelte|ts)$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('');
  const named = [...source.matchAll(/\sdraft(?:="|: ['`])([\w-]+)/g)].map(([, form]) => form);
  expect(named.sort()).toEqual([...Object.keys(formsOf(null)), ...ELSEWHERE].sort());
});

if (!ELECTRON) {
  test('every dialog keeps what was typed through Esc and a kill, until it is discarded', async ({ app }) => {
    test.slow();
    await app.startWith(campaign());
    const dialog = () => app.page.getByRole('dialog');
    const typed = {};
    for (const [name, open] of Object.entries(formsOf(app))) {
      await open();
      await expect(dialog().locator('form')).toHaveAttribute('data-draft', new RegExp(`^${name}( |$)`));
      await expect(dialog().getByRole('status', { name: 'Draft' })).toBeHidden();
      const blank = await contents(dialog());
      await scribble(dialog());
      typed[name] = await contents(dialog());
      expect(typed[name], name).not.toEqual(blank);
      await app.press('Escape');
      if (CHANGE_THE_CAMPAIGN.includes(name)) await app.click('Undo');
    }
    const drafts = join(app.home, 'data', 'drafts');
    await expect(() => expect(readFileSync(join(drafts, 'home.json'), 'utf8')).toContain('zq 0')).toPass();
    expect(readFileSync(app.file, 'utf8')).not.toContain('zq ');

    await kill(app);
    await app.more('Clear the panel');
    for (const [name, open] of Object.entries(formsOf(app))) {
      await open();
      const form = app.page.getByRole('dialog');
      await expect.poll(() => contents(form), name).toEqual(typed[name]);
      await shoot(app.page, `draft ${name}`);
      await app.click('Discard the draft');
      await expect(form.getByRole('status', { name: 'Draft' })).toBeHidden();
      expect((await contents(form)).join(), name).not.toContain('zq');
      await app.press('Escape');
      if (CHANGE_THE_CAMPAIGN.includes(name)) await app.click('Undo');
    }
  });
}

test('the cast panel keeps its raw text, its dice, a trap and a correction over a restart', async ({
  app,
}) => {
  const { table, mira } = tavern();
  table.wellspring(mira, FIREBALL, HIT);
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'Shape Heat Fog', 'Table dice': '6 3' });
  await app.field('Time').fill('');
  await app.field('Time').pressSequentially('2 months');
  await app.find('trap that');
  await app.fill({ Effect: 'A pit', Lasts: 'a whi', 'New condition': 'The floor gi' });
  await app.click('Close Previously');
  await app.click('Correct: Mira cast Conjure Heat Orb at Bandit');
  await app.status('The difference').or(app.button('Correct it')).first().waitFor();
  await app.fill({ Effect: 'Sparks', 'Table dice': '1 1' });

  await kill(app);
  const holds = async (fields) => {
    for (const [label, text] of Object.entries(fields)) await expect(app.field(label)).toHaveValue(text);
    await expect(app.status('Draft')).toBeVisible();
  };
  await expect(app.button('Correct it')).toBeVisible();
  await holds({ Effect: 'Sparks', 'Table dice': '1 1' });
  await app.click('Discard the draft');
  await expect(app.field('Effect')).toHaveValue('');
  await app.click('Cancel');
  await app.find('trap that');
  await holds({ Effect: 'A pit', Lasts: 'a whi', 'New condition': 'The floor gi' });
  await app.click('Cancel');
  await holds({ [LINE]: 'Shape Heat Fog', 'Table dice': '6 3', Time: '2 months' });
  await shoot(app.page, 'draft panel');
  await app.click('Cast');
  await expect(app.page.getByRole('alert')).toContainText('Time:');
  await app.click('Plan');
  await expect(app.region('Spell planner')).toContainText('Time:');
  await app.click('Discard the draft');
  await expect(app.field('Time')).toHaveValue('1 second');
  await expect(app.field('Table dice')).toHaveValue('');
});

test('the rules keep a half-typed cell and page, which are not in use until the Director says', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  const open = async (name) => {
    await app.tab('Rules');
    await app.page.getByRole('button', { name }).click();
  };
  for (const [page, label, text] of [
    [/^Prices/, 'Across, row 1', '17'],
    [/^Your own rules/, 'Your own rules', 'No flying'],
  ]) {
    await open(page);
    await app.fill({ [label]: text });
    await expect(app.status('Save status')).toHaveText('Saved');
    await app.page.reload();
    await open(page);
    await expect(app.field(label)).toHaveValue(text);
    expect(readFileSync(app.file, 'utf8')).not.toMatch(text === '17' ? /"across":17/ : text);
    await app.click('Use the draft');
    await expect(app.status('Draft')).toBeHidden();
    await expect.poll(() => readFileSync(app.file, 'utf8')).toMatch(text === '17' ? /"across":17/ : text);
  }
});

test('an edit’s draft holds only what was changed, and goes once it is submitted', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.menu('Actions for Mira', 'Edit');
  await app.submit('Save', { Name: 'Miranda' });
  await app.menu('Actions for Miranda', 'Edit');
  await expect(app.status('Draft')).toBeHidden();
  await app.select('Trade', 'Spy, Scout');
  await app.submit('Close');
  await app.click('Undo');
  await app.menu('Actions for Mira', 'Edit');
  await expect(app.front.getByRole('combobox', { name: 'Trade' })).toHaveValue('trade-scout');
  await expect(app.field('Name')).toHaveValue('Mira');
});

test('another caster’s unreadable figure stops an opposed cast, and two loads keep the half-written spell', async ({
  app,
}) => {
  const { table, mira } = tavern();
  for (const name of ['Ezekiel', 'Abel']) table.magician(name);
  for (const name of ['Orb', 'Fog']) {
    const [draft] = table.ask('cast.recall', { id: table.wellspring(mira, { ...FIREBALL, price: 0 }, HIT) });
    table.do('page.write', {
      name: `My ${name}`,
      draft: { ...draft, words: `Conjure Heat ${name}` },
    });
  }
  await app.startWith(table.ledger);
  await app.fill({ [LINE]: 'Shape', Time: '2 months' });
  for (const name of ['Orb', 'Fog']) {
    await app.menu('All spells', `My ${name}`);
    await app.hasWords(`Conjure Heat ${name}`);
  }
  await expect(app.field('Time')).toHaveValue('1 second');
  await app.menu('All spells', 'Shape set aside');
  await app.hasWords('Shape');
  await expect(app.field('Time')).toHaveValue('2 months');

  await app.click('Ezekiel', app.card('Ezekiel'));
  await app.fill({ Effect: 'Open', Lasts: '2 months' });
  await app.click('Abel', app.card('Abel'));
  await app.fill({ Effect: 'Shut' });
  await app.more('Opposed…');
  await app.click('Cast them all');
  await expect(app.page.getByRole('alert')).toContainText('Ezekiel’s spell cannot be read');
  await app.click('Leave it out');
  await expect(app.group('Ezekiel')).not.toContainText('2 months');
  await expect(app.field('Effect', app.group('Ezekiel'))).toHaveValue('Open');
});

test('a half-typed name or figure survives a reload, and is not in use until the Director says', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  await app.tab('Characters');
  await app.fill({ Name: 'Miran' });
  await expect(app.status('Save status')).toHaveText('Saved');
  await app.page.reload();
  await app.tab('Characters');
  await expect(app.field('Name')).toHaveValue('Miran');
  await expect(app.region('Page of Mira')).toBeVisible();
  await shoot(app.page, 'draft in place');
  await app.click('Use the draft');
  await expect(app.region('Page of Miran')).toBeVisible();

  await app.fill({ Thaums: '3' });
  await app.press('Escape');
  await expect(app.field('Thaums')).not.toHaveValue('3');
  await app.fill({ Thaums: 'x' });
  await app.press('Enter');
  await expect(app.page.getByText(/^Thaums: /)).toBeVisible();
  await expect(app.field('Thaums')).not.toHaveValue('x');
});

test('drafts of the last release come back, and malformed ones break nothing', async ({ app }) => {
  const { table, mira } = tavern();
  const drafts = {
    'token ': '{"fields":{"Name":"Ra"}}',
    [`character ${mira}`]: '{"version":2,"fields":7}',
    [`page ${mira} wellspring`]: '{"values":{"name":"Orb","draft":{"system":"wellspring"}}}',
    [`notes ${table.state.sceneId}`]: '{"values":"The floor is ro"}',
    [`notes ${mira}`]: '{"values":{"text":7}}',
    agenda: '{',
  };
  mkdirSync(join(app.home, 'data', 'drafts'), { recursive: true });
  writeFileSync(
    join(app.home, 'data', 'drafts', `campaign-${table.ledger.id}.json`),
    JSON.stringify({ version: 1, drafts }),
  );
  await app.startWith(table.ledger);
  await app.click('Prep');
  await expect(app.field('Prep for First scene')).toHaveValue('The floor is ro');
  await app.tab('Characters');
  await expect(app.field('Prep for Mira')).toHaveValue('');
  for (const open of [() => app.click('+ Write one in'), () => app.menu('More for Mira', 'Edit')]) {
    await open();
    await expect(app.page.getByRole('dialog')).toBeVisible();
    await expect(app.front.getByRole('status', { name: 'Draft' })).toBeHidden();
    await app.submit('Close');
  }
  await app.find('add a token');
  await expect(app.field('Name')).toHaveValue('Ra');
});

if (!ELECTRON) {
  test('two tabs that type over one thing lose nothing, and the later is asked', async ({ app }) => {
    test.slow();
    await app.startWith(tavern().table.ledger);
    const other = await app.host.firstPage();
    const PREP = 'Prep for First scene';
    const saveInOther = async (label, text) => {
      await app.field(label, other).fill(text);
      await app.field(label, other).blur();
      await expect(app.page.getByRole('alert')).toContainText(text);
    };
    for (const page of [app.page, other]) await app.click('Prep', page);
    await app.fill({ [PREP]: 'A rope' });
    await saveInOther(PREP, 'A trapdoor');
    await app.field(PREP).blur();
    await expect(app.status('Save status')).toHaveText('Saved');
    await app.page.reload();
    await app.click('Prep');
    await expect(app.field(PREP)).toHaveValue('A rope');
    await shoot(app.page, 'clash of prep');
    await app.click('Keep both');
    await expect(app.field(PREP, other)).toHaveValue('A trapdoor\nA rope');

    await app.find('scene name');
    await app.fill({ 'Your prep, never shown to the players': 'A well' });
    await saveInOther(PREP, 'A ladder');
    await app.click('Save');
    await expect(app.page.getByText('Choose what to keep')).toBeVisible();
    await shoot(app.page, 'clash in a dialog');
    await app.submit('Close');
    await app.find('scene name');
    await app.click('Keep mine');
    await app.submit('Save');
    await expect(app.field(PREP, other)).toHaveValue('A well');

    for (const page of [app.page, other]) await app.click('Characters', page);
    await app.fill({ Name: 'Miranda' });
    await saveInOther('Name', 'Myra');
    await app.press('Enter');
    await shoot(app.page, 'clash of names');
    expect((await new AxeBuilder({ page: app.page }).analyze()).violations).toEqual([]);
    await app.click('Keep the change');
    await expect(app.field('Name')).toHaveValue('Myra');
    await expect(app.page.getByRole('alert')).toBeHidden();
  });
}

test('Esc and Enter of an input method close and submit nothing', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.find('add a token');
  const cdp = await app.host.context.newCDPSession(app.page);
  await app.field('Name').focus();
  for (const key of ['Escape', 'Enter']) {
    await cdp.send('Input.imeSetComposition', { text: 'とう', selectionStart: 2, selectionEnd: 2 });
    await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  }
  await cdp.send('Input.insertText', { text: '盗賊' });
  await app.submit('Add token');
  await expect(app.marker('盗賊')).toBeVisible();
});
