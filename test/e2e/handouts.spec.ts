import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { tavern } from '../support/play';
import { png, turnedPng, uvtt } from '../support/png';
import { ELECTRON, expect, shoot, test } from './fixture';

const GIF = Buffer.from('R0lGODlhAgABAIAAAP8AAAAA/yH5BAAAAAAALAAAAAACAAEAAAICRAoAOw==', 'base64');
// 48 by 16 pixels of red.
const AVIF = Buffer.from(
  'AAAAHGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZgAAAOptZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAEOAAEAAAAAAAAAHwAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEAAGF2MDEAAAAAamlwcnAAAABLaXBjbwAAABNjb2xybmNseAACAAIABoAAAAAMYXYxQ4EADAAAAAAUaXNwZQAAAAAAAAAwAAAAEAAAABBwaXhpAAAAAAMICAgAAAAXaXBtYQAAAAAAAAABAAEEgYIDhAAAACdtZGF0EgAKBhgU7/YEIDITGAAKKKKEALMHe01525B0CEdVUQ==',
  'base64',
);

async function drop(app, target, name, bytes) {
  const dataTransfer = await app.page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

test('a dropped VTT file is a finished source map, and one undo takes it away @electron', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  const map = app.page.getByRole('application');
  await drop(app, map, 'Cellar.dd2vtt', uvtt());
  await app.page.getByRole('combobox', { name: 'Light 2' }).selectOption({ label: 'Hearth · 5' });
  await app.submit('Make the scene');
  await expect(app.button('Scene: Cellar')).toBeVisible();
  await expect(map.locator('img')).toHaveJSProperty('naturalWidth', 1000);
  await expect(map.getByRole('button', { name: /^(Torch|Hearth)/ })).toHaveCount(2);
  await app.press('ControlOrMeta+z');
  await expect(app.button('Scene: First scene')).toBeVisible();
});

test('a VTT file goes to a new scene that has no map, and to the stage only if that is chosen', async ({
  app,
}) => {
  const { table } = tavern();
  table.do('scene.add', { name: 'Crypt', copyOf: null });
  await app.startWith(table.ledger);
  const map = app.page.getByRole('application');
  const lights = map.getByRole('button', { name: /^Torch/ });
  await drop(app, map, 'Cellar.dd2vtt', uvtt());
  await app.submit('Use this map');
  await expect(app.button('Scene: Crypt')).toBeVisible();
  await expect(lights).toHaveCount(2);
  await app.press('ControlOrMeta+z');
  await expect(lights).toHaveCount(0);
  await app.press('ControlOrMeta+z');
  await expect(app.button('Scene: First scene')).toBeVisible();

  await drop(app, map, 'Cellar.dd2vtt', uvtt());
  await expect(app.button('Make the scene')).toBeVisible();
  await app.fill({ Name: 'The inn' });
  await app.front.getByRole('radio', { name: 'This scene' }).check();
  await shoot(app.page, 'map for this scene');
  await app.submit('Use this map');
  await expect(app.button('Scene: The inn')).toBeVisible();
  await expect(lights).toHaveCount(2);
  await expect(app.marker('Mira')).toBeVisible();
});

test('a VTT file that is chosen in a scene’s own dialog is for that scene', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await app.find('scene name');
  await app.pick(() => app.click('Choose a picture or a VTT file'), 'Cellar.dd2vtt', uvtt());
  await app.submit('Use this map');
  await expect(app.button('Scene: First scene')).toBeVisible();
  await expect(app.page.getByRole('application').getByRole('button', { name: /^Torch/ })).toHaveCount(2);
});

test('a picture asks for its scale, is sized as it is seen, and may be an AVIF, or a GIF dropped on the list', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  const map = app.page.getByRole('application');
  const shape = async () => {
    const { width, height } = await map.locator('img').boundingBox();
    return (width / height).toFixed(1);
  };
  await drop(app, map, 'turned.png', turnedPng(800, 400));
  await app.submit('Use this map', { 'Squares across': '10' });
  await expect.poll(shape).toBe('0.5');
  await expect(map).toContainText('20 ft · 3 Thaums');
  await app.click('List');
  await drop(app, app.region('Scene').getByText('Tavern hearth').first(), 'strip.gif', GIF);
  await app.submit('Use this map', { 'Squares across': '10' });
  await app.click('Map');
  await expect.poll(shape).toBe('2.0');
  await drop(app, map, 'wide.avif', AVIF);
  await app.submit('Use this map', { 'Squares across': '10' });
  await expect.poll(shape).toBe('3.0');
  await drop(app, map, 'cut.png', png(800, 400).subarray(0, 40));
  await expect(app.status('Notice')).toContainText('cut.png is damaged');
});

test('a missing picture that is chosen again returns for the players too', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  await drop(app, app.page.getByRole('application'), 'inn.png', png(800, 400));
  await app.submit('Use this map', { 'Squares across': '16' });
  await expect(app.status('Save status')).toHaveText('Saved');
  rmSync(join(app.home, 'library', 'assets'), { recursive: true });
  await app.start(app.file);
  await expect(app.page.getByRole('alert')).toContainText('inn.png is missing');
  const players = await app.openPlayers();
  await drop(app, app.page.getByRole('application'), 'inn.png', png(800, 400));
  for (const page of [app.page, players])
    await expect(page.locator('img').first()).toHaveJSProperty('naturalWidth', 800);
});

test('a sheet, a recap for the chat and a vault go out @electron', async ({ app }) => {
  await app.startWith();
  await app.tab('Characters');
  await app.click('Print the book');
  await expect(app.field('For the players: no secrets')).toBeChecked();
  await expect(app.page.frameLocator('iframe').getByRole('heading', { level: 2 })).toHaveText(['Mira']);
  await shoot(app.page, 'sheet');
  const sheet = await app.saved(() => app.click('Save the file'));
  expect([sheet.name, sheet.bytes.includes('Fireball')]).toEqual([
    'The Drowned Bell Mira for players.html',
    true,
  ]);

  await app.radio('The whole log');
  await app.field('For the players: no secrets').uncheck();
  await app.radio('Obsidian vault');
  if (ELECTRON) {
    const folder = join(app.home, 'vault');
    await app.host.main(({ dialog }, folder) => {
      const answers = [{ canceled: false, filePaths: [folder] }];
      dialog.showOpenDialog = async () => answers.pop() ?? { canceled: true, filePaths: [] };
    }, folder);
    await expect(app.status('The vault’s folder')).toContainText('No folder yet');
    await app.click('Update the vault');
    await expect(app.status('Notice')).toContainText('notes in vault');
    await expect(app.status('The vault’s folder')).toHaveText(folder);
    const mira = join(folder, 'Mira.md');
    const change = () => writeFileSync(mira, readFileSync(mira, 'utf8').replace('# Mira', '# Mira the bold'));
    change();
    await app.click('Update the vault');
    await expect(app.status('Copied notes')).toContainText(/vault-copies.*Mira\.md/s);
    await shoot(app.page, 'vault-copies');
    change();
    await app.press('Escape');
    await app.find('write a note');
    await app.submit('Add the note', { Note: 'Ask [[Mira]]' });
    await app.find('obsidian vault');
    await expect(app.status('Notice')).toContainText(/Mira\.md .* copied to .*vault-copies/);
    const session = readdirSync(folder).find((name) => name.startsWith('Session 3'));
    await expect.poll(() => readFileSync(join(folder, session), 'utf8')).toContain('Ask [[Mira]]');
  } else {
    const { bytes } = await app.saved(() => app.click('Save a new vault as a zip'));
    // Unzipped in a vault, it replaces no note.
    const names = Object.keys(unzipSync(bytes));
    expect(names.filter((name) => !/^The Drowned Bell vault [\d-]+ [\d.]+\/[^/]+$/.test(name))).toEqual([]);
    expect(names).toContainEqual(expect.stringMatching(/\/Mira\.md$/));
    await app.press('Escape');
    await app.press('ControlOrMeta+k');
    await app.front.getByRole('combobox').fill('vault');
    await expect(app.front.getByRole('option')).toHaveText([/^Export/, /^Manual/]);
    await app.press('Escape');
  }

  await app.read('Recap');
  await app.click('Copy for chat');
  await expect(app.status('Notice')).toHaveText('Copied the players’ version.');
  expect(await app.host.clipboard(app.page)).toMatch(/^\*\*The Drowned Bell · Session 3/);
});
