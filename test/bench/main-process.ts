import fs from 'node:fs/promises';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { JSONFile } from 'lowdb/node';
import { NO_FILTER } from '#shared/blanks';
import { answer, subscribe } from '#main/app/gateway';
import { Workspace } from '#main/app/workspace';
import { foldersIn } from '../support/process';
import { medians, timed } from './measure';

const TYPED = ['c', 'co', 'con', 'conj', 'conjure', 'conjure h', 'conjure heat', 'z', 'zq', 'bells weir'];

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** Times the main process on one campaign file, through the same gateway that the windows use. */
export async function benchMain(home, file, rounds) {
  const { size } = await fs.stat(file);
  const empty = heap();
  const app = await Workspace.start({ kind: 'browser' }, foldersIn(home));
  const call = async (name, input) => {
    const result = await answer(app, 'director', { id: crypto.randomUUID(), name, input });
    if (!result.ok) throw new Error(result.reason);
    return result.value;
  };
  const parse = async () => JSON.parse(await fs.readFile(file, 'utf8'));
  const open = () => app.change(() => app.open(file));

  const opening = await medians(Math.min(rounds, 7), {
    parse: () => (heap(), timed(parse)),
    async open() {
      heap();
      const time = await timed(open);
      await call('campaign.close', {});
      await app.warm;
      return time;
    },
  });

  const delays = monitorEventLoopDelay();
  delays.enable();
  let { table } = (await open()).campaign;
  await sleep(20);
  const stall = delays.max / 1e6;
  delays.disable();
  const warm = await timed(() => app.warm);
  const text = 'fireball at bandit from hearth';
  const { draft } = await call('line.read', { casterId: table.characters[0].id, system: 'wellspring', text });
  const page = (filter) => call('ledger.rows', { filter, aroundId: null, count: 100 });
  const reading = await medians(200, {
    quote: () => timed(() => call('cast.quote', { draft, opposed: false })),
    page: (round) => timed(() => page({ ...NO_FILTER, session: 4 + (round % 20) })),
  });
  const { search } = await medians(TYPED.length * 2, {
    search: (round) => timed(() => page({ ...NO_FILTER, search: TYPED[round % TYPED.length] })),
  });
  const heapBytes = heap() - empty;
  let entryId = app.campaign.ledger.live.at(-700).id;
  const { step } = await medians(300, {
    step: () => timed(async () => (entryId = (await call('table.at', { entryId })).previousId)),
  });
  const { preview } = await medians(15, {
    preview: () => timed(() => call('export.preview', { format: 'md', session: null, players: false })),
  });

  const keep = (form, text) => call('drafts.keep', { campaignId: table.id, form, text });
  const typing = (round) => timed(() => keep('note', 'x'.repeat(round + 1)));
  const { oneDraft } = await medians(50, { oneDraft: typing });
  for (let form = 0; form < 200; form++) await keep(`edit-note ${form}`, 'x'.repeat(2000));
  const { manyDrafts } = await medians(50, { manyDrafts: typing });
  await fs.rm(join(home, 'data', 'drafts'), { recursive: true });

  const [bytes, stock] = [await fs.readFile(file), await parse()];
  const saving = await medians(rounds, {
    cast: () =>
      timed(
        async () => ({ table } = (await call('cast.wellspring', { draft, dice: { by: 'app' } })).campaign),
      ),
    async settle() {
      const { castId, sides, figures } = table.results.at(-1);
      const [{ caster, harm }] = sides;
      const dealt = harm.rows.map(({ target }) => ({ target, amount: 1, kind: 'physical' }));
      const mishap = figures.mishap && { complication: 'Smoke', severe: false };
      const answers = {
        castId,
        wasOpen: true,
        sides: [{ casterId: caster.id, dealt }],
        mishap,
        lasting: null,
      };
      const time = await timed(() => call('cast.settle', answers));
      await call('undo', { entryId: app.campaign.ledger.undoable.id });
      return time;
    },
    undo: () => timed(() => call('undo', { entryId: table.undo.id })),
    async bare() {
      const time = await timed(() => fs.writeFile(join(home, 'bare'), bytes, { flush: true }));
      await fs.rm(join(home, 'bare'));
      return time;
    },
  });
  // The window is told of the change and asks for its view, as it does after any open cast.
  const castAndSettle = async (isWatched) => {
    let asked = null;
    const look = () => (asked = answer(app, 'players', { id: 'look', name: 'players.view', input: {} }));
    const close = isWatched && subscribe(app, 'players', look);
    await app.enqueue(() => setImmediate());
    const time = await timed(async () => {
      await call('cast.wellspring', { draft, dice: { by: 'app' } });
      await setImmediate();
      if (isWatched) JSON.stringify(await (asked ?? Promise.reject(new Error('The window was not told.'))));
    });
    if (close) close();
    return time;
  };
  const watching = await medians(rounds * 2, {
    watched: () => castAndSettle(true),
    alone: () => castAndSettle(false),
  });
  const { refresh } = await medians(rounds, {
    async refresh() {
      ({ table } = (await call('cast.wellspring', { draft, dice: { by: 'app' } })).campaign);
      return timed(async () => {
        await page({ ...NO_FILTER, session: table.latest[0].session });
        await call('ledger.sessions', {});
        await call('ledger.recap', { session: table.latest[0].session, players: false });
        await call('ledger.chart', { session: 1 });
      });
    },
  });
  const { lowdb } = await medians(Math.min(rounds, 7), {
    lowdb: () => timed(() => new JSONFile(join(home, 'stock.json')).write(stock)),
  });
  // A result that was left open would take the panel from the timings on screen.
  const { ledger } = app.campaign;
  while (ledger.state.results.size > 0) await call('undo', { entryId: ledger.undoable.id });
  if (app.unsaved) throw new Error(app.unsaved.warning);
  await app.release();
  return {
    size,
    heapBytes,
    warm,
    search,
    lowdb,
    preview,
    step,
    refresh,
    stall,
    oneDraft,
    manyDrafts,
    ...opening,
    ...reading,
    ...saving,
    ...watching,
  };
}
