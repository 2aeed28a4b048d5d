// A corrected cast is replayed in its place, so everything that is read from the ledger agrees with it.
import { expect, test } from 'vitest';
import { HOUR } from '#shared/time';
import { realWorld } from '#main/app/world';
import { CampaignLedger } from '#main/campaign/fold/campaign-ledger';
import { branchAt } from '#main/campaign/run/branch';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { tableView } from '#main/campaign/view/table';
import { at, condition, FIREBALL, HIT, Table, tavern, things } from '../support/play';
import { exportLog } from '../support/exports';

const logOf = (ledger, players = false) => exportLog(ledger, { format: 'md', session: null, players });
const priced = (price) => ({ ...FIREBALL, price, draws: [] });
const reprice = (table, castId, price) => table.correct(castId, ({ draft }) => (draft.price = price));

/** Mira with a Wellspring of 10, who has paid these prices. */
function paid(...prices) {
  const table = new Table();
  const mira = table.caster('Mira', 'Academic', 'Conjure Heat Orb');
  const castIds = prices.map((price) => table.wellspring(mira, priced(price), [...HIT, 1]));
  return { table, mira, castIds, thaums: (view = table.view) => view.characters[0].wellspring.thaums };
}

test('a correction there and back leaves the Thaums as they were, and no mark', () => {
  const { table, castIds, thaums } = paid(2, 5);
  const before = logOf(table.ledger);
  reprice(table, castIds[0], 10);
  expect([thaums(), table.view.characters[0].harm]).toEqual([0, []]);
  expect(table.detail('Paid')).toBe('0 from the Wellspring (0 → 0); 5 not there to take');
  reprice(table, castIds[0], 2);
  expect([thaums(), logOf(table.ledger)]).toEqual([3, before]);
});

test.each([
  ['nothing', () => {}, 4, 3],
  ['a change of mind', () => {}, 6, 1],
  ['another cast', ({ table, mira }) => table.wellspring(mira, priced(2), [...HIT, 1]), 4, 1],
  ['Undo', ({ table }) => table.undo(), 4, 6],
])('a correction that is previewed, and recorded after %s, counts as recorded', (_, between, price, left) => {
  const played = paid(2, 3);
  const { table, castIds, thaums } = played;
  table.preview(castIds[0], ({ draft }) => (draft.price = 4));
  between(played);
  reprice(table, castIds[0], price);
  expect(thaums()).toBe(left);
  expect(table.ledger.state).toEqual(new CampaignLedger('again', [...table.ledger.entries]).state);
});

test('the present, the table then, a branch, the log, the chart and a past session all take the correction', () => {
  const { table, castIds, thaums } = paid(2, 1);
  table.ask('ledger.chart', { session: 1 });
  table.do('session.end', {});
  reprice(table, castIds[0], 6);
  const then = table.ask('table.at', { entryId: castIds[1] }).view;
  const branch = tableView(branchAt(table.ledger, castIds[1], realWorld));
  expect([table.view, then, branch].map(thaums)).toEqual([3, 3, 3]);
  expect(logOf(table.ledger, true).match(/\d+ → \d+\)/g)).toEqual(['10 → 4)', '4 → 3)']);
  expect(table.ask('ledger.chart', { session: 1 })[0].points.map(({ value }) => value)).toEqual([10, 4, 3]);
  expect(table.ask('ledger.recap', { session: 1, players: false }).sections[1].items).toEqual([
    { label: 'Mira', text: '3 of 10 Thaums' },
  ]);
  expect(table.lines({ search: '4 → 3)' })).toHaveLength(1);
});

test('a ward that two dispelled stays gone, however the first countermagic is corrected', () => {
  const { table, mira } = tavern();
  const bo = table.character('Bo', {});
  const dispelId = table.lay(table.magician(), [condition('Dusk')]);
  const hers = table.normality(mira, { dispelId }, [6, 6]);
  table.rule(hers, { success: false });
  table.normality(bo, { dispelId }, [6, 6]);
  for (const success of [true, false]) {
    table.rule(hers, { success });
    expect(table.view.waiting).toEqual([]);
  }
});

test('a belief stays while a cast uses it, and one that was deleted stays deleted', () => {
  const table = new Table();
  const characterId = table.magician();
  const focusIds = [table.do('focus.consecrate', { characterId, name: 'Watch' })];
  const [first] = [1, 2].map(() => table.normality(characterId, { belief: 'Salt binds', focusIds }, [6]));
  const believe = (belief) => table.correct(first, ({ draft }) => (draft.belief = belief));
  const beliefs = () => table.card(characterId).sheet.normality.beliefs;
  believe('Doors remember');
  expect(beliefs()).toEqual(['Doors remember', 'Salt binds']);
  const { sheet } = table.card(characterId);
  const normality = { ...sheet.normality, beliefs: ['Doors remember'] };
  table.do('character.edit', { characterId, sheet: { ...sheet, normality }, secret: false });
  believe('Salt binds');
  believe('Doors remember');
  believe('Salt binds');
  expect(beliefs()).toEqual(['Doors remember']);
  believe('Iron forgets');
  expect(beliefs()).toEqual(['Doors remember', 'Iron forgets']);
});

test('a spell that was passed on is with its holder again after a correction there and back', () => {
  const table = new Table();
  const spellId = table.lay(table.magician(), [condition('Dusk')]);
  table.do('spell.hold', { spellId, holder: { kind: 'passed', id: null, name: 'Bo' } });
  for (const success of [false, null]) table.rule(spellId, { success });
  expect(table.view.waiting).toMatchObject([{ whereabouts: 'passed on to Bo' }]);
});

test('a spell that now failed never ran out', () => {
  const { table, mira } = tavern();
  const castId = table.wellspring(mira, { ...FIREBALL, seconds: 60 }, HIT);
  table.do('clock.advance', { seconds: 100 });
  expect(table.preview(castId, ({ ruling }) => (ruling.outcome = 'failure')).moot).toEqual([
    'Conjure Heat Orb ran out on Day 1, 08:01',
  ]);
  table.rule(castId, { outcome: 'failure' });
  expect(logOf(table.ledger, true)).not.toContain('ran out');
});

test('in the sample, Tobin pays for the cast that he is given with the Thaums that a correction left him', () => {
  const table = Table.on(sampleCampaign('sample', new Date('2025-01-01')));
  const [mira, tobin] = table.view.characters;
  const lastBy = ({ name }) =>
    table.lines({ kind: 'cast' }).find(({ subject, isCast }) => isCast && subject === name);
  table.correct(lastBy(tobin).id, ({ draft }) => (draft.seconds = 1));
  expect(table.card(tobin.id).wellspring.thaums).toBe(4);
  const { harm } = table.card(tobin.id);
  table.correct(lastBy(mira).id, ({ draft }) =>
    Object.assign(draft, { casterId: tobin.id, draws: [], price: 3 }),
  );
  expect(table.card(tobin.id)).toMatchObject({ harm, wellspring: { thaums: 1 } });
});

test('what was not touched keeps its value after an earlier correction, until it is worked out afresh', () => {
  const { table, mira, castIds, thaums } = paid(9, 3);
  reprice(table, castIds[0], 2);
  const addEffect = ({ draft }) => (draft.effect = 'Sparks');
  expect(table.preview(castIds[1], addEffect)).toMatchObject({ done: [], isOutdated: true });
  table.correct(castIds[1], addEffect);
  expect([thaums(), table.card(mira).harm.length]).toEqual([7, 1]);
  const { corrected } = table.ask('correction.start', { castId: castIds[1] });
  table.do('cast.correct', { castId: castIds[1], corrected: { ...corrected, afresh: true } });
  expect([thaums(), table.card(mira).harm]).toEqual([5, []]);
  expect(table.preview(castIds[1], addEffect).isOutdated).toBe(false);
});

test('a pool that is changed and changed back has its first dice again', () => {
  const { table, castIds } = paid(2);
  for (const modifier of [2, 0]) table.correct(castIds[0], ({ draft }) => (draft.modifier = modifier));
  expect([table.detail('Dice'), table.view.latest[0].corrected]).toEqual([
    '6 3 2 4 1 1: 1 six (table dice)',
    false,
  ]);
});

test('a correction stores the distance that is typed to a Source', () => {
  const { table, mira, hearth, left } = tavern();
  const castId = table.wellspring(mira, FIREBALL, HIT);
  table.correct(castId, ({ draft }) => (draft.distances = [{ sourceId: hearth, feet: 5 }]));
  const survey = table.ask('map.survey', { casterId: mira, targetIds: [], moving: null });
  expect([left(), survey.sources]).toMatchObject([1, [{ feet: 5, typed: true }]]);
});

test('a side is added to a cast or taken out of it, and later play on the other spell stands', () => {
  const table = new Table();
  const [first, second] = ['Ezekiel', 'Rival'].map((name) => table.magician(name));
  const lore = {
    alterations: [{ reason: 'Lore', amount: 1, unit: 'dice', presetId: null }],
    things: things(1),
  };
  const castId = table.normality(first, { ...lore, effect: 'Fog', seconds: HOUR }, [6], [1, 1]);
  table.do('spell.end', { spellId: castId });
  const withSides = (change) => {
    const { corrected } = table.ask('correction.start', { castId });
    table.do('cast.correct', { castId, corrected: { ...corrected, sides: change(corrected.sides) } });
    return table.view.active.map(({ name }) => name);
  };
  const { draft } = table.side(second, { ...lore, effect: 'Wind', seconds: HOUR, extra: 2 });
  const dice = { casting: { by: 'faces', faces: [6] } };
  expect(withSides(([side]) => [side, { ...side, draft, dice, spellId: null }])).toEqual(['Wind']);
  expect(table.lines({ kind: 'cast' })[0].subject).toBe('Rival and Ezekiel');
  expect(withSides(([, side]) => [side])).toEqual([]);
  expect(table.lines({ kind: 'cast' })[0]).toMatchObject({ subject: 'Ezekiel', corrected: false });
});

test('the table then and a branch take later edits and what was hidden since, and keep an ambush secret', () => {
  const { table } = tavern();
  const [hidden, edited, shown] = [false, false, true].map((secret) =>
    table.do('note.add', { text: 'Rain', secret }),
  );
  const ambusher = table.do('token.add', { name: 'Wight', secret: true, at: at(0) });
  table.do('secret.set', { id: hidden, secret: true });
  table.do('note.revise', { entryId: edited, text: 'Hail' });
  for (const id of [shown, ambusher]) table.do('secret.set', { id, secret: false });
  const branch = branchAt(table.ledger, ambusher, realWorld);
  const views = [tableView(branch), table.ask('table.at', { entryId: ambusher }).view];
  for (const [index, { latest, scene }] of views.entries()) {
    expect(latest.slice(0, 3).map(({ note, audience }) => [note, !audience.isTold])).toEqual([
      // A branch goes on from before it was told.
      ['Rain', index === 0],
      ['Hail', false],
      ['Rain', true],
    ]);
    expect(scene.markers.find(({ id }) => id === ambusher).secret).toBe(true);
  }
});
