import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NO_FILTER } from '#shared/blanks';
import { DAY, MINUTE } from '#shared/time';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { condition, FIREBALL, HIT, MISS, party, Table, tavern } from '../support/play';

const rows = (table, filter = { session: 1 }, aroundId = null) =>
  table.ask('ledger.rows', { filter: { ...NO_FILTER, ...filter }, aroundId, count: 100 });
const linesIn = ({ parts }) => parts.flatMap((part) => part.rows.flatMap(({ lines }) => lines));
const said = ({ gist, lines: [line] }) => gist || line.spells[0]?.name || `${line.subject} ${line.text}`;
const outline = (table, filter) =>
  rows(table, filter).parts.map((part) => [`${part.title} ${part.about}`.trim(), ...part.rows.map(said)]);
const sample = (entries) => Table.on(sampleCampaign('sample', new Date('2026-06-01T19:00:00Z'), entries));

describe('a session in the Ledger', () => {
  test('stands under its scenes and fights, with small change folded', () => {
    const { table, mira, ezekiel } = party();
    table.do('session.start', { title: '' });
    table.do('fight.start', {});
    table.wellspring(mira, FIREBALL, HIT);
    table.do('fight.end', {});
    const ward = table.lay(
      ezekiel,
      ['A', 'B', 'C', 'D'].map((name) => condition(name)),
    );
    for (const index of [0, 1, 2]) table.tick(ward, index);
    for (let step = 0; step < 3; step++) table.do('clock.advance', { seconds: MINUTE });
    table.do('clock.advance', { seconds: DAY });
    table.do('note.add', { text: 'Rain', secret: false });
    expect(outline(table).slice(-3)).toEqual([
      [
        'First scene Day 1 · a fight of 1 round',
        'A fight began',
        'Conjure Heat Orb',
        'The fight ended in round 1',
      ],
      [
        'After the fight Day 1',
        'The ward',
        '3 conditions came to hold · The clock moved on to Day 2, 08:03, with sleep',
      ],
      ['First scene Day 2', 'Note: Rain'],
    ]);
  });

  test('a cast says who, what, who paid, the dice and the outcome, as they now stand', () => {
    const { table, mira, hearth } = tavern();
    const draws = [{ sourceId: hearth, thaums: 3 }];
    const castId = table.wellspring(mira, { ...FIREBALL, draws, positionId: 'position-desperate' }, MISS);
    const glance = () => linesIn(rows(table)).find(({ id }) => id === castId).spells[0];
    expect(glance()).toMatchObject({
      caster: { name: 'Mira' },
      aim: 'at Bandit',
      shares: [
        { name: 'Tavern hearth', amount: 3 },
        { name: 'Wellspring', amount: Number(glance().price) - 3 },
      ],
      pools: [{ faces: MISS }],
      marks: [{ text: 'Failure' }, { text: 'took 3 Harm' }],
    });
    table.rule(castId, { outcome: 'success' });
    table.rename(mira, 'Myra');
    expect(glance()).toMatchObject({ caster: { name: 'Myra' }, marks: [{ text: 'Success' }] });
  });

  test('a cast goes by the name of its page, and is found by it', () => {
    const { table, mira } = tavern();
    const castId = table.wellspring(mira, FIREBALL, HIT);
    const found = () => linesIn(rows(table, { search: 'little SUN bandit' })).map(({ id }) => id);
    expect(found()).toEqual([]);
    const [draft] = table.ask('cast.recall', { id: castId });
    table.do('page.write', { name: 'Little sun', draft });
    expect(found()).toEqual([castId]);
    expect(outline(table).flat()).toContain('Little sun');
  });

  test('no heading follows itself, whatever is hidden between', () => {
    const titles = rows(sample()).parts.map(({ title }) => title);
    expect(titles).toEqual(['Before the session', 'The Tavern', 'After the fight']);
  });

  test('a search goes by session, and says how many moves and edits match too', () => {
    const table = sample();
    const found = rows(table, { search: 'tobin' });
    expect(rows(table, { search: 'tobins lantern' }).total).toBeGreaterThan(0);
    expect(found.parts.map(({ title, about }) => `${title}, ${about}`)).toEqual([
      'Session 1: Trouble at the tavern, Day 1',
      'Session 1: Trouble at the tavern, Day 2',
      'Session 2: The flooded crypt, Day 2',
      'Session 3: A circle at dusk, Day 3',
    ]);
    expect(found.housekeeping).toBeGreaterThan(0);
    expect(rows(table, { search: 'tobin', housekeeping: true }).total).toBe(found.total + found.housekeeping);
  });

  test('any entry is found in its own session, and no stretch loses, repeats or reorders one', () => {
    const table = sample(700);
    table.do('session.join', { session: 6 });
    table.do('session.join', { session: 6 });
    const { entries } = table.ledger;
    const played = entries.filter(({ fact }) => fact.type !== 'undo');
    const place = new Map(entries.map(({ id }, index) => [id, index]));
    fc.assert(
      fc.property(fc.constantFrom(...played), ({ id }) => {
        const stretch = rows(table, table.ask('ledger.locate', { entryId: id }), id);
        const places = linesIn(stretch).map((line) => place.get(line.id));
        expect(places).toContain(place.get(id));
        expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
        expect(stretch.earlier + places.length + stretch.later).toBe(stretch.total);
      }),
      { seed: 35, numRuns: 60 },
    );
    expect(rows(table, { session: 5 })).toMatchObject({
      earlier: expect.toSatisfy((count) => count > 0),
      later: 0,
    });
  });
});
