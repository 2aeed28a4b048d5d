// What a spell is when the Director says no more.
import { expect, test } from 'vitest';
import { blankNormality, blankWellspring } from '#shared/blanks';
import { readDice } from '#shared/quantities';
import { DAY } from '#shared/time';
import { at, condition, delay, HIT, party, Table, tavern } from '../support/play';

const quoteOf = (table, draft) => table.ask('cast.quote', { draft, opposed: false });

test('a Normality spell meets one die, and its days are counted apart', () => {
  const table = new Table();
  const draft = blankNormality(table.magician());
  expect(quoteOf(table, draft)).toMatchObject({ normality: { dice: 1 }, days: 0 });
  expect(quoteOf(table, { ...draft, seconds: 2 * DAY })).toMatchObject({ normality: { dice: 3 }, days: 2 });
});

test('a focus that is named for a delayed spell is said to add nothing', () => {
  const { table, ezekiel } = party();
  const focusIds = table.card(ezekiel).normality.foci.map(({ id }) => id);
  const draft = { ...blankNormality(ezekiel, 'Doors remember'), focusIds };
  expect(quoteOf(table, draft).advice).toEqual([]);
  expect(quoteOf(table, { ...draft, delay: delay(condition('Dusk')) }).advice[0]).toContain('add no dice');
});

test('with no map a Source is at hand for everyone, until a distance is typed or the party is placed', () => {
  const table = new Table();
  const [mira, tobin] = ['Mira', 'Tobin'].map((name) => table.caster(name, 'Healer', 'Conjure Heat Orb'));
  const sourceId = table.source('Cooking fire', 'Cooking fire', null);
  const spell = { words: 'Conjure Heat Orb', draws: [{ sourceId, thaums: null }] };
  const quote = (casterId) => quoteOf(table, { ...blankWellspring(table.state.rules, casterId), ...spell });
  const drawn = () => [mira, tobin].map((id) => quote(id).sources[0].draw);
  expect(drawn()).toEqual([3, 3]);
  table.do('source.distance', { sourceId, characterId: mira, feet: 20 });
  expect(drawn()).toEqual([1, 3]);
  table.wellspring(tobin, spell, HIT);
  expect(table.state.props.get(sourceId).left).toBe(0);
  table.undo();
  table.do('marker.move', { markerId: mira, to: at(0) });
  expect(drawn()).toEqual([1, 0]);
  expect(quote(tobin).advice).toEqual(['Nothing of Cooking fire reaches Tobin.']);
});

test('Evoke Light is advised against only from the size of a Person', () => {
  const { table, mira } = tavern();
  const isAdvised = (sizeId) =>
    quoteOf(table, { ...blankWellspring(table.state.rules, mira), words: 'Evoke Light Orb', sizeId })
      .advice.join()
      .includes('illusion');
  expect(['size-speck', 'size-hand', null, 'size-room'].map(isAdvised)).toEqual([false, false, true, true]);
});

test('the successes can be typed as the refusal of too few faces says', () => {
  const { table, mira } = tavern();
  expect(() => table.wellspring(mira, { words: 'Conjure' }, [2])).toThrow('such as “2 sixes”');
  const counts = ['2 sixes', '1 Six', 'no sixes', 'two hits', '3 successes.'].map((text) =>
    readDice(text, 'faces'),
  );
  expect(counts).toEqual([2, 1, 0, 2, 3].map((successes) => ({ by: 'count', successes })));
  expect(() => readDice('6 3 sixes', 'faces')).toThrow('not a count');
});
