// A campaign that is played through the real gateway, with the player window open and two phones seated.
import { join } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { attempt } from '#shared/result';
import { answer, subscribe } from '#main/app/gateway';
import { openPath } from '#main/app/library-services';
import { writeNew } from '#main/storage/new-file';
import { startApp } from './app';
import { vaultTexts } from './exports';

const keysOf = (choices) => choices.map(({ key }) => key);

/** `table` gives the campaign so far, and reads the app's from then on. `seatIds` are the characters with a phone. */
export async function watched(table, seatIds = []) {
  const app = await startApp(undefined, {
    kind: 'browser',
    download: (name, content) => ({ name, content }),
    listenForPhones: async () => ({ address: '127.0.0.1:1', close() {} }),
  });
  const { workspace } = app;
  const file = join(app.home, 'Test.grimoire');
  await writeNew(file, table.ledger, []);
  await workspace.change(() => openPath(workspace, file));
  table.ledger = workspace.campaign.ledger;

  let calls = 0;
  const ask = (from, name, input = {}) => answer(workspace, from, { id: `call-${++calls}`, name, input });
  async function value(from, name, input) {
    const result = await ask(from, name, input);
    if (!result.ok) throw new Error(result.reason);
    return result.value;
  }
  /** The entry's id, or else the reply. */
  async function director(name, input) {
    const reply = await value('director', name, input);
    return table.ledger.find(`call-${calls}`)?.id ?? reply;
  }

  const messages = { window: 0 };
  subscribe(workspace, 'players', () => messages.window++);
  const { code } = (await director('phones.invite', { address: '127.0.0.1' })).phones.invitation;
  const lines = {};
  for (const id of seatIds) {
    messages[id] = 0;
    const line = (lines[id] = { from: id, phone: null, nudge: () => messages[id]++, replace() {} });
    workspace.phones.seating.connections.add(line);
    await value(line, 'phone.join', { code, tokens: [] });
    await value(line, 'phone.sit', { key: `1 ${table.state.characters.get(id).name}` });
    await director('phones.letIn', { phoneId: line.phone.id });
  }

  async function exported(format, characterId = null) {
    const result = await ask('director', 'export.save', {
      format,
      session: null,
      characterId,
      players: true,
    });
    return result.ok ? result.value : result.reason;
  }

  async function onPhone(line) {
    const view = await value(line, 'phone.view');
    const asked = (view.forms ?? []).map(({ system, questions }) => {
      const picks = Object.fromEntries(
        questions.map(({ key, choices }) => [key, keysOf(choices.slice(0, 1))]),
      );
      return ['phone.quote', { system, picks, effect: '', conditions: [], secret: false }];
    });
    asked.push(['phone.book', { count: 50 }], ['phone.story', { before: null }]);
    return { view, answers: await Promise.all(asked.map(([name, input]) => ask(line, name, input))) };
  }

  /** All that each viewer can get, and how many messages each has been sent. */
  async function seen() {
    await breathe();
    await workspace.phones.nudge();
    const sheets = [];
    for (const id of [null, ...seatIds]) sheets.push(await exported('sheets', id));
    const exports = [await exported('json'), await exported('md'), await exported('chat'), ...sheets];
    const vault = attempt(() => vaultTexts(table.ledger, true));
    const all = {
      table: { window: await value('players', 'players.view'), exports, vault, sent: messages.window },
    };
    for (const id of seatIds) all[id] = { sent: messages[id], ...(await onPhone(lines[id])) };
    return all;
  }

  return {
    workspace,
    director,
    seen,
    tryAsDirector: (name, input) => ask('director', name, input),
    phone: (id, name, input) => value(lines[id], name, input),
    window: async () => (await value('players', 'players.view')).view,
  };
}
