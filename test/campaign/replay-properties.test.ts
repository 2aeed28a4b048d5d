// What must hold of corrections, whatever else was played.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '#shared/contract';
import { attempt, NO_CHANGE } from '#shared/result';
import { realWorld } from '#main/app/world';
import { CampaignLedger } from '#main/campaign/fold/campaign-ledger';
import { branchAt } from '#main/campaign/run/branch';
import { castsOf } from '#main/campaign/systems/index';
import { tableView } from '#main/campaign/view/table';
import { AnyPlay } from '../support/any-play';
import { exportLog } from '../support/exports';
import { impossibilities } from '../support/invariants';

/** Runs a check on campaigns in which any command came in any order. */
function onAnyPlay(check, numRuns = 25) {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => void check(AnyPlay.started(seed).play(120))),
    { numRuns, endOnFailure: true },
  );
}

/** All that stands on the table. Harm goes by its marks, whose ids count all that were ever taken. */
function standing({ characters, magic, waiting, active, standing, due, scene, clock }) {
  const cards = characters.map((each) => ({ ...each, harm: each.harm.map((mark) => ({ ...mark, id: '' })) }));
  return { cards, magic, waiting, active, standing, due, scene, clock };
}

/** Without its marks: a condition that is made secret is taken back, and showing it again opens none of its past. */
const logOf = ({ ledger }) =>
  exportLog(ledger, { format: 'json', session: null, players: false }).replaceAll(/"secret": .*/g, '');
const recorded = ({ ledger }) => ledger.live.map(({ id }) => structuredClone(ledger.asRecorded(id)));
const isRevision = ({ fact }) => fact.type === 'cast.corrected' || fact.type === 'cast.reversed';

test('the streams take every command, and leave entries moot and prices unpaid', () => {
  const taken = new Set(['figures.drop']);
  const seen = new Set();
  onAnyPlay((table) => {
    for (const name of table.taken) taken.add(name);
    for (const { inert, fact } of table.ledger.live) seen.add(inert).add(fact.payment?.short > 0 && 'unpaid');
  });
  expect(taken).toEqual(new Set(Object.keys(commands)));
  expect([...seen]).toEqual(expect.arrayContaining(['moot', 'withdrawn', 'unpaid']));
});

const BLOODY = {
  'harm.deal': 14,
  'character.heal': 10,
  'marker.fall': 12,
  'marker.rise': 6,
  'cast.reverse': 8,
  'character.spendXp': 5,
  'fight.start': 3,
  'fight.next': 8,
  'token.add': 3,
};
const TRIGGERED = {
  'cast.correct': 40,
  'condition.tick': 20,
  'clock.advance': 15,
  'cast.reverse': 6,
  'marker.move': 12,
};

test(
  'after every step of any play, each table along the ledger is one that play could make',
  { timeout: 120_000 },
  () => {
    const reached = new Set();
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1e6 }),
        fc.constantFrom({}, BLOODY, TRIGGERED),
        (seed, weights) => {
          const table = AnyPlay.started(seed);
          const { ledger } = table;
          let { edition } = ledger;
          table.play(150, weights, () => {
            const from = ledger.edition === edition ? ledger.live.length - 1 : 0;
            ({ edition } = ledger);
            expect(impossibilities(ledger, from, { isNewPlay: true })).toEqual([]);
          });
          expect(new CampaignLedger('again', JSON.parse(JSON.stringify(ledger.entries))).state).toEqual(
            table.state,
          );
          for (const { id, fact, after } of ledger.live) {
            const first = ledger.asRecorded(id);
            const fires = (events = []) => events.some(({ type }) => type === 'spell.fired');
            if (fires(after) !== fires(first.after))
              reached.add(fires(after) ? 'a new firing' : 'a moot firing');
            if (fact.type === 'harm.dealt' && fact.dealt !== first.fact.dealt)
              reached.add('Harm placed afresh');
            for (const { entryId } of fact.mends ?? [])
              reached.add(`a mended ${ledger.find(entryId).fact.type}`);
          }
        },
      ),
      { numRuns: 60, endOnFailure: true },
    );
    const mended = ['cast.wellspring', 'cast.normality', 'marker.fell', 'character.spentXp'].map(
      (type) => `a mended ${type}`,
    );
    expect(reached).toEqual(new Set(['a new firing', 'a moot firing', 'Harm placed afresh', ...mended]));
  },
);

test('the table depends only on each cast’s last version, and is the same when the file is opened again', () => {
  let dropped = 0;
  onAnyPlay((table) => {
    for (const { id: castId } of table.casts.slice(-5)) {
      for (let round = 0; round < 4; round++)
        attempt(() => table.do('cast.correct', { castId, corrected: table.changed(castId) }));
    }
    table.play(20);
    const entries = recorded(table);
    expect(new CampaignLedger('again', structuredClone(table.ledger.entries)).state).toEqual(table.state);
    const last = new Map(entries.filter(isRevision).map((entry) => [entry.fact.cast.id, entry]));
    // Each correction but the last becomes one to the first version. What it hid or showed is no part of a version.
    const direct = entries.map((entry) => {
      const final = isRevision(entry) && last.get(entry.fact.cast.id);
      if (!final || final === entry) return entry;
      const { secrets = [], mends, audience } = entry.fact;
      const { fact: first } = entries.find(({ id }) => id === entry.fact.cast.id);
      // Play that followed it has on record which spells fired under it, and only this version says why.
      const since = entries.slice(entries.indexOf(entry), entries.indexOf(final));
      if (castsOf(first).some(({ delay }) => delay) && !since.every(isRevision)) return entry;
      dropped++;
      const { cast } = entry.fact;
      const fact = { type: 'cast.corrected', cast, changes: [], version: first, mends, secrets, audience };
      return { ...entry, fact, after: undefined };
    });
    expect(standing(tableView(new CampaignLedger('direct', direct)))).toEqual(standing(table.view));
  });
  expect(dropped).toBeGreaterThan(50);
});

test('a correction there and back is the identity', () => {
  let tried = 0;
  onAnyPlay((table) => {
    const untouched = table.casts.filter(({ id }) => table.ledger.versionsOf(id).length === 1);
    for (const { id: castId } of untouched.slice(0, 6)) {
      const before = [standing(table.view), logOf(table)];
      const { corrected } = table.ask('correction.start', { castId });
      const there = table.oneIn(5) ? 'cast.reverse' : 'cast.correct';
      const input = there === 'cast.reverse' ? { castId } : { castId, corrected: table.changed(castId) };
      if (!attempt(() => table.do(there, input)).ok) continue;
      table.do('cast.correct', { castId, corrected });
      tried++;
      expect(standing(table.view)).toEqual(before[0]);
      // A reversal is play, and so may begin a session.
      if (there === 'cast.correct') expect(logOf(table)).toBe(before[1]);
    }
  }, 15);
  expect(tried).toBeGreaterThan(40);
});

test('a correction that changes nothing is refused, and one of the Effect alone changes no figure', () => {
  onAnyPlay((table) => {
    for (const { id, fact } of table.casts.filter(({ inert }) => !inert).slice(-10)) {
      expect(() => table.correct(id, () => undefined)).toThrow(NO_CHANGE);
      const { changes, done, moot } = table.preview(id, ({ draft }) => (draft.effect &&= 'Another'));
      if (fact.type === 'cast.wellspring')
        expect([changes.filter(({ label }) => label !== 'Effect'), done, moot]).toEqual([[], [], []]);
    }
  }, 15);
});

test('Thaums paid and Thaums left add up, and the running figures chain from line to line', () => {
  let checked = 0;
  onAnyPlay((table) => {
    const held = ({ casters, props }) =>
      new Map([...casters, ...props].map(([id, each]) => [id, each.thaums ?? each.left ?? 0]));
    let before = new Map();
    for (const { state, entry } of table.ledger.replay(0, table.ledger.live.length)) {
      const { fact, inert } = entry;
      const after = held(state);
      if (fact.type === 'cast.wellspring' && !inert) {
        const line = table.ask('table.at', { entryId: entry.id }).line;
        const paid = line.details.find(({ label }) => label === 'Paid')?.text ?? '';
        const amounts = paid.split('; ').map((part) => parseInt(part) || 0);
        const [unpaid, overdrawn] = [/(\d+) not there/, /(\d+) overdrawn/].map((part) =>
          Number(part.exec(paid)?.[1] ?? 0),
        );
        const lost = [...before].reduce((total, [id, thaums]) => total + thaums - after.get(id), 0);
        expect(amounts.reduce((a, b) => a + b)).toBe(fact.cost);
        expect(lost + unpaid + overdrawn).toBe(fact.cost);
        if (fact.payment.paid > 0)
          expect(paid).toContain(`(${before.get(fact.caster.id)} → ${after.get(fact.caster.id)})`);
        checked++;
      }
      if (fact.type === 'wellspring.adjusted' && fact.figure === 'thaums')
        expect(fact.from).toBe(before.get(fact.character.id) ?? 0);
      expect(Math.min(0, ...after.values())).toBe(0);
      before = after;
    }
  });
  expect(checked).toBeGreaterThan(200);
});

test('the present, the table as of the last entry and a branch from there are equal, and so are those of any entry', () => {
  onAnyPlay((table) => {
    const { ledger } = table;
    const then = (entryId) => standing(table.ask('table.at', { entryId }).view);
    const branch = (entryId) => standing(tableView(branchAt(ledger, entryId, realWorld)));
    const { id: lastId } = ledger.live.at(-1);
    expect(then(lastId)).toEqual(standing(table.view));
    expect(branch(lastId)).toEqual(standing(table.view));
    const figures = ({ cards, magic }) => [
      cards.map(({ wellspring, normality, harm }) => [wellspring, normality?.lingering, harm]),
      magic.wellspring.sources,
    ];
    const { id } = table.pick(ledger.live);
    expect(figures(branch(id))).toEqual(figures(then(id)));
  });
});
