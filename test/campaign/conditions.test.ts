import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conditionRule } from '#shared/format/spell';
import { ConditionDraft } from '#shared/model/spell';
import { at, delay, party } from '../support/play';

function crypt() {
  const { table, ...rest } = party();
  for (const name of ['Altar', 'Skeleton 1', 'Skeleton 2', 'Well of Souls'])
    table.do('token.add', { name, secret: false, at: at(900) });
  table.do('token.add', { name: 'Lurker', secret: true, at: at(900) });
  return { table, ...rest, read: (text, spot = null) => table.ask('conditions.read', { text, spot }) };
}

const { table, read, bandit } = crypt();
const shown = ({ condition }) => conditionRule(condition.rule, 'ft').replace(' in First scene', '');

test.each([
  ['at 18:00', 'daily from 18:00 to 18:01'],
  ['At 6 p.m.', 'daily from 18:00 to 18:01'],
  ['every day at noon', 'daily from 12:00 to 12:01'],
  ['at 23:59', 'daily from 23:59 to 00:00'],
  ['18:00-19:00', 'daily from 18:00 to 19:00'],
  ['between 10 pm and 02:00', 'daily from 22:00 to 02:00'],
  ['The hour of dusk: daily, 18:00 to midnight', 'daily from 18:00 to 00:00'],
  ['from day 4', 'not before Day 4, 00:00'],
  ['- From Day four on.', 'not before Day 4, 00:00'],
  ['not before day 4, 06:30', 'not before Day 4, 06:30'],
  ['from tomorrow', 'not before Day 2, 00:00'],
  ['three hours from now', 'not before Day 1, 11:00'],
  ['in 3 rounds', 'not before Day 1, 08:00:30'],
  ['within 10 ft of the altar', 'anyone but the maker within 10 ft of Altar'],
  ['Someone comes within ten feet of the hearth', 'anyone but the maker within 10 ft of Tavern hearth'],
  ['anyone within 3.048 m of skeleton 2', 'anyone within 10 ft of Skeleton 2'],
  ['when a PC is within 5 of the well of souls', 'a player character within 5 ft of Well of Souls'],
  ["The bandit within 15' of Mira", 'Bandit within 15 ft of Mira'],
  ['Blood of a goat', ''],
  ['Three candles burn within the circle', ''],
  ['At the crossroads, near running water', ''],
  ['Password: swordfish', ''],
  ['“at 18:00”', ''],
])('“%s” is read as “%s”', (line, rule) => expect(read(line).map(shown)).toEqual([rule]));

test.each([
  ['at 6', ['at 06:00', 'at 18:00']],
  ['6 to 7 pm', ['06:00 to 7 pm', '18:00 to 7 pm']],
  ['from day 6 at 6', ['from day 6 at 06:00', 'from day 6 at 18:00']],
  ['at dusk', ['at dusk: 18:00 to 19:00']],
  ['Gloom: at dusk', ['Gloom: 18:00 to 19:00']],
  ['after 18:00', ['18:00 to midnight', 'from Day 1, 18:00']],
  ['before noon', ['midnight to 12:00']],
  ['after day 4', ['from day 4', 'from day 5']],
  ['at 18:00 on day 4', ['from Day 4, 18:00']],
  ['The bell tolls at 18:00', ['The bell tolls: at 18:00']],
  ['within 10 ft of the alter', ['within 10 ft of Altar']],
  ['within 10 ft of the skeleton', ['within 10 ft of Skeleton 1', 'within 10 ft of Skeleton 2']],
  ['near the altar', ['5', '10', '30'].map((feet) => `within ${feet} ft of the altar`)],
  ['no one within 10 ft of the altar', []],
  ['the hearth within 10 ft of the altar', []],
  ['Altar within 10 ft of the altar', []],
  ['withn 10 ft of the altar', []],
  ['within 1,500 m of the altar', []],
  ['within 10 ft of here', []],
  ['at 25:00', []],
  ['18:00 to 18:00', []],
  ['from day 0', []],
  ['form day 4', []],
  ['tomorrow', ['from Day 2, 00:00']],
  ['tomorrow at 3pm', ['from Day 2, 15:00']],
  ['at 3pm tomorrow', ['from Day 2, 15:00']],
  ['The bell tolls tomorrow at 3pm', []],
  ['next Tuesday at 3pm', []],
  ['at half past six', []],
  ['on the fourth day', []],
  ['from day 4, 18:00 to 19:00', []],
  ['within reach of Mira', ['5', '10', '30'].map((feet) => `within ${feet} ft of Mira`)],
  ['from day 4: at 18:00', []],
])('“%s” stops, and each way out of it can be read', (line, meanings) => {
  const [{ condition, rewordings }] = read(line);
  expect([condition, rewordings.map((each) => each.line)]).toEqual([null, [...meanings, `“${line}”`]]);
  for (const each of rewordings) expect(read(each.line)[0].condition).not.toBeNull();
});

test('a condition has the name that was typed, or one that stays true', () => {
  const lines = 'Dusk: 18:00 to 19:00\n\n  within 10 ft of the altar\r\nin 1 hour\n“at 6”';
  expect(read(lines).map(({ condition }) => condition.text)).toEqual([
    'Dusk',
    'Someone within 10 ft of the altar',
    'From Day 1, 09:00',
    'at 6',
  ]);
});

test('a condition whose words name something hidden starts secret', () => {
  const lines = 'within 5 ft of the lurker\nLurker within 5 ft of Mira\nwithin 5 ft of Mira';
  expect(read(lines).map(({ condition }) => condition.secret)).toEqual([true, true, false]);
});

test('the spot is what was picked, on this map alone', () => {
  const spot = { sceneId: table.state.sceneId, point: at(70, 80), markerId: null };
  const ruleAt = (change) => read('within 10 ft of the spot', { ...spot, ...change })[0].condition?.rule;
  expect(ruleAt({})).toMatchObject({ point: at(70, 80) });
  expect(ruleAt({ markerId: bandit })).toMatchObject({ point: at(400), of: { name: 'Bandit' } });
  expect(ruleAt({ sceneId: 'elsewhere' })).toBeUndefined();
});

test('any line is in doubt, or is a condition that can be laid; and one with a time or a distance is never just ticked', () => {
  const words =
    'at from to day within of after in 4 10 18:00 6 pm ft m altar Mira bandit anyone near dusk : the bell';
  const line = fc.array(fc.constantFrom(...words.split(' ')), { minLength: 1, maxLength: 7 });
  const { table, read, ezekiel } = crypt();
  const [bell] = read('A bell');
  fc.assert(
    fc.property(line, (parts) => {
      const text = parts.join(' ');
      const [{ condition, problem }] = read(text);
      if (!condition) return void expect(problem).toMatch(/[.?]$/);
      expect(ConditionDraft.parse(condition)).toEqual(condition);
      if (/18:00|\d (ft|m|pm)\b|day \d/.test(text)) expect(condition.rule.kind).not.toBe('manual');
      const { draft } = table.side(ezekiel, { delay: delay(condition, bell.condition) });
      expect(table.ask('cast.quote', { draft, opposed: false }).problem).toBeNull();
    }),
    { seed: 35, numRuns: 1500 },
  );
});
