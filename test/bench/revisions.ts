// Corrections, results, renames and scenes: ten times as many may cost 12 times as much.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCampaign, serialise } from '#main/storage/format';
import { at, condition, FIREBALL, HIT, Table, tavern } from '../support/play';
import { CLI } from '../support/process';
import { medians, timed } from './measure';
import { exportLog, vaultTexts } from '../support/exports';

const cast = (table, mira) => table.wellspring(mira, { ...FIREBALL, price: 0, draws: [] }, HIT);
const reprice = ({ draft }) => (draft.price = (draft.price ?? 0) + 1);

const NOON = { kind: 'daily', from: 43_200, to: 46_800 };

const STEPS = {
  corrections: (table, mira) => table.correct(cast(table, mira), ({ draft }) => (draft.effect = 'Sparks')),
  'results and blows'(table, mira, step) {
    table.isAttended = true;
    const dealt = [{ target: FIREBALL.targets[0], amount: 1, kind: 'physical' }];
    // Every fifth is secret, as an untold answer is kept apart from what the players saw.
    const castId = table.wellspring(mira, { ...FIREBALL, price: 0, draws: [], secret: step % 5 === 0 }, HIT);
    for (const amount of [1, -1]) {
      const target = { id: mira, name: 'Mira' };
      table.do('harm.strike', {
        byId: mira,
        dealt: [{ target, amount, kind: 'physical' }],
        reason: '',
        endsTurn: false,
      });
    }
    table.settle(castId, [{ casterId: mira, dealt }]);
  },
  renames(table, mira, step) {
    const tokenId = table.do('token.add', { name: 'Goblin', secret: false, at: at(step) });
    table.do('token.edit', { tokenId, name: `Named ${step}`, secret: false });
    table.do('marker.remove', { markerId: tokenId });
    cast(table, mira);
  },
  scenes(table, mira, step) {
    table.do('scene.show', { sceneId: table.do('scene.add', { name: `Room ${step}`, copyOf: null }) });
    table.source('Torch', 'Torch', at(0));
    cast(table, mira);
  },
};

const WORK = {
  Opening: ({ file }) => readCampaign(file),
  'A preview': ({ table, firstId }) => table.preview(firstId, reprice),
  'A log and a vault'({ table: { ledger } }) {
    exportLog(ledger, { format: 'html', session: null, players: true });
    vaultTexts(ledger, true);
  },
};

function played(home, name, steps) {
  const { table, mira } = tavern();
  const firstId = cast(table, mira);
  for (let step = 1; step <= steps; step++) {
    STEPS[name](table, mira, step);
    if (step % 40 === 0) table.do('session.end', {});
  }
  const file = join(home, `${name}-${steps}.grimoire`);
  writeFileSync(file, Buffer.concat(serialise(table.ledger)));
  return { table, file, firstId };
}

export async function* benchGrowth(home) {
  for (const name of Object.keys(STEPS)) {
    const [few, many] = [200, 2000].map((steps) => played(home, name, steps));
    for (const [work, job] of Object.entries(WORK)) {
      // The small one runs ten times a round, so that each round leaves as much garbage.
      const tenTimes = async () => {
        for (let time = 0; time < 10; time++) await job(few);
      };
      const times = await medians(9, {
        few: async () => (await timed(tenTimes)) / 10,
        many: () => timed(() => job(many)),
      });
      yield { work: `${work}, 2,000 ${name}`, ...times };
    }
  }
}

/** Correcting a long campaign's first cast, and previewing that, against opening it. */
export async function benchFirstCast(file) {
  const table = Table.on(await readCampaign(file));
  const { id } = table.ledger.live.find(({ fact }) => fact.type === 'cast.wellspring');
  return medians(9, {
    open: () => timed(() => readCampaign(file)),
    // A correction that has just been previewed is not folded again, so this one differs.
    preview: () => timed(() => table.preview(id, ({ draft }) => (draft.price = 99))),
    correct: () => timed(() => table.correct(id, reprice)),
  });
}

/** The worst case of that: the first cast is a spell that has waited ever since, among 20 others, and Harm follows it. */
export async function benchFirstWard(home, length) {
  const { table, mira } = tavern();
  const maker = table.magician();
  const [castId] = Array.from({ length: 21 }, () =>
    table.lay(maker, [condition('Never'), condition('Noon', NOON)]),
  );
  while (table.ledger.live.length < length) {
    cast(table, mira);
    for (const amount of [3, -3])
      table.do('harm.deal', { ids: [mira], amount, kind: 'physical', reason: '' });
    table.do('clock.advance', { seconds: 600 });
  }
  const file = join(home, 'ward.grimoire');
  writeFileSync(file, Buffer.concat(serialise(table.ledger)));
  const retime = ({ draft }) => draft.delay.conditions[1].rule.to++;
  return medians(9, {
    open: () => timed(() => readCampaign(file)),
    correct: () => timed(() => table.correct(castId, retime)),
  });
}

/** `grimoire check` and a bare read and parse, each in a new process and less that process's time with no file. */
export async function benchFreshOpen(file) {
  const run = (...args) => timed(() => spawnSync(process.execPath, args));
  const { started, opened, bare, parsed } = await medians(11, {
    started: () => run(CLI, '--version'),
    opened: () => run(CLI, 'check', file),
    bare: () => run('-e', '0'),
    parsed: () => run('-e', 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', file),
  });
  return { open: opened - started, parse: parsed - bare };
}
