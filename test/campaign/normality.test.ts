import { expect, test } from 'vitest';
import { blankNormality } from '#shared/blanks';
import { DAY } from '#shared/time';
import { condition, delay, FIREBALL, HIT, Table, things } from '../support/play';

function study(san = 10) {
  const table = new Table();
  const characterId = table.magician('Ezekiel', san);
  const focusIds = ['Watch', 'Chalk'].map((name) => table.do('focus.consecrate', { characterId, name }));
  const learn = (name, by = 'epiphany') =>
    table.do('word.learn', { characterId, name, supernal: [`${name} one`, `${name} two`], by });
  const quote = (draft) =>
    table.ask('cast.quote', { draft: { ...blankNormality(characterId), ...draft }, opposed: false });
  return { table, characterId, focusIds, learn, quote, card: () => table.card(characterId) };
}

test('days count as things, Alterations come before doubling, and a pool stops at 10,000', () => {
  const { quote, focusIds } = study();
  const laid = { delay: delay(condition('Dusk')), focusIds };
  expect(quote({ ...laid, seconds: 365 * DAY })).toMatchObject({
    casting: { dice: 1 },
    normality: { dice: (1 + 365) * 2 },
    problem: null,
  });
  expect(
    quote({
      ...laid,
      seconds: DAY + 1,
      things: things(1),
      alterations: [{ reason: 'Odd', amount: 2, unit: 'things', presetId: null }],
    }).normality.dice,
  ).toBe(10);
  expect(quote({ ...laid, things: things(5001) }).problem).toBe(
    'That is 10,002 dice, and a pool stops at 10,000.',
  );
});

test('the odds of each SAN bound count the foci, and follow the switches', () => {
  const { table, quote, focusIds } = study(4);
  const odds = () => quote({ focusIds: [focusIds[0]], things: things(3) }).odds;
  expect(odds().bounds.half).toBeCloseTo((2 / 3) * (19 / 27) + (1 / 3) * (7 / 27), 12);
  expect(odds().bounds.total).toBeCloseTo((2 / 3) * (1 / 27), 12);
  table.do('rules.import', {
    rules: { normality: { ...table.state.rules.normality, shakenWhen: 'moreThanDice' } },
  });
  expect(odds()).toMatchObject({ shaken: expect.closeTo(7 / 27, 12), bounds: { total: 0 } });
});

test('a Word above total SAN calls for a roll, read before the cast, and a failure forgets it', () => {
  const { table, characterId, learn, card } = study(2);
  const fire = learn('FIRE');
  const cast = (normality) =>
    table.normality(
      characterId,
      { wordIds: [fire], supernal: ['FIRE one'], things: things(2) },
      [5],
      normality,
    );
  cast([6, 6]);
  expect([card().normality.ongoing, table.view.magic.normality.sanRolls]).toEqual([3, []]);
  const rollId = cast([1, 1]);
  expect([card().normality.ongoing, table.view.magic.normality.sanRolls.length]).toEqual([2, 1]);
  table.do('san.resolve', { rollId, forgottenId: fire });
  expect(() => cast([1, 1])).toThrow('Ezekiel does not know FIRE now.');
  learn('fire', 'study');
  table.do('clock.advance', { seconds: 21 * DAY - 1 });
  expect(card().normality.magicWords).toMatchObject([{ status: 'studying' }]);
  table.do('clock.advance', { seconds: 1 });
  expect(card().normality.magicWords).toMatchObject([{ status: 'known' }]);
});

test('a focus left behind gives no die and still counts, and one cleansing is tried a day', () => {
  const { table, characterId, focusIds, card } = study();
  table.do('focus.carry', { characterId, focusId: focusIds[0], carried: false });
  expect(() => table.normality(characterId, { focusIds })).toThrow('Watch was left behind');
  const cleanse = (passed) => table.do('focus.cleanse', { characterId, focusId: focusIds[0], passed });
  cleanse(false);
  expect(card().normality.ongoing).toBe(2);
  expect(() => cleanse(true)).toThrow('already tried');
  table.do('clock.advance', { seconds: 16 * 3600 });
  cleanse(true);
  expect(card().normality.ongoing).toBe(1);
});

test('anyone dispels with two dice against the things before doubling, and the consequence stays', () => {
  const { table, characterId } = study();
  const mira = table.caster('Mira', 'Healer', 'Shape');
  const dispelId = table.lay(characterId, [condition('Dusk')], {
    things: things(3),
    consequence: 'A scorched floor',
  });
  table.normality(mira, { dispelId }, [1, 2], [6, 1, 1]);
  expect([table.view.waiting.length, table.card(mira).normality.ongoing]).toEqual([1, 1]);
  expect(
    table.ask('cast.quote', { draft: { ...blankNormality(mira), dispelId }, opposed: false }).advice,
  ).toEqual(['Mira has already tried to dispel this today.']);
  table.normality(mira, { dispelId }, [5, 2], [1, 1, 1]);
  expect(table.ask('spells.past', { count: 9 })).toMatchObject([{ status: 'Dispelled' }]);
  expect(table.ask('character.story', { characterId, count: 9 }).lines).toMatchObject([
    { text: 'The ward: A scorched floor' },
  ]);
  const wall = table.wellspring(mira, { ...FIREBALL, seconds: 10 }, HIT);
  table.normality(characterId, { dispelId: wall });
  expect(table.detail('Things')).toBe('The spell’s things 5');
});

test('initiative goes to whoever takes the most, and the Director breaks ties and voids', () => {
  const { table, characterId, focusIds, card } = study();
  const rival = table.magician('Rival');
  const bone = table.do('focus.consecrate', { characterId: rival, name: 'Bone' });
  const spell = { seconds: 60, things: things(1) };
  const castId = table.do('cast.normality', {
    sides: [
      table.side(characterId, { ...spell, focusIds }, [6, 1], [6, 6]),
      table.side(rival, { ...spell, focusIds: [bone], extra: 1 }, [6], [1, 1]),
    ],
  });
  expect(table.view.results[0].figures.sides).toMatchObject([
    { caster: { name: 'Ezekiel' }, upshot: 'Success · Shaken · 1 lingers' },
    { caster: { name: 'Rival' }, upshot: 'Success · 1 lingers', tied: true },
  ]);
  const { corrected } = table.ask('correction.start', { castId });
  corrected.sides[0].ruling.voided = true;
  expect(() => table.do('cast.correct', { castId, corrected })).toThrow('only a later one can be voided');
  table.do('cast.correct', { castId, corrected: { ...corrected, sides: corrected.sides.toReversed() } });
  expect(table.view.active).toMatchObject([{ maker: { name: 'Rival' } }]);
  expect([
    table.view.latest[0].verdict.text,
    card().normality.lingering,
    table.card(rival).normality.lingering,
  ]).toEqual(['Rival first, on a tie', 1, 1]);
});

test('Words bring as many supernal foci as the rules allow, and asking for more is refused', () => {
  const { learn, quote } = study();
  const wordIds = ['A', 'B', 'C'].map((name) => learn(name));
  expect([1, 2, 3].map((count) => quote({ wordIds: wordIds.slice(0, count) }))).toMatchObject(
    [['A one', 'A two'], ['A one'], []].map((supernal) => ({ supernal, casting: { dice: 2 } })),
  );
  expect(quote({ wordIds, supernal: ['B two'] }).problem).toContain('two dice at most');
});

test('a forgotten Word cannot be cast until it is learned again', () => {
  const { table, characterId, learn, quote } = study();
  const wordId = learn('FIRE');
  table.do('word.forget', { characterId, wordId });
  expect(table.view.latest[0].text).toBe('forgot the Word FIRE');
  expect(() => quote({ wordIds: [wordId] })).toThrow('does not know FIRE now');
  learn('FIRE');
  expect(quote({ wordIds: [wordId] }).problem).toBeNull();
});
