import { expect, test } from 'vitest';
import { LIMITS } from '#shared/limits';
import { ledgerOf, parseCampaign, serialise } from '#main/storage/format';
import { playing } from '../support/app';
import { FIREBALL, Table, tavern, things } from '../support/play';

/** Opens the campaign again after `change` has been at the fact of its last entry. */
function reopened({ ledger }, change) {
  const json = JSON.parse(Buffer.concat(serialise(ledger)).toString());
  change(json.ledger.at(-1).fact, json.ledger.at(-1).id, json.ledger);
  return ledgerOf(parseCampaign(Buffer.from(JSON.stringify(json))));
}

test('a cast that names itself as the cause of what lingered is damage', () => {
  const table = new Table();
  const characterId = table.magician();
  const focusIds = [table.do('focus.consecrate', { characterId, name: 'Watch' })];
  table.normality(characterId, { things: things(1), focusIds }, [6]);
  expect(() => reopened(table, (fact, id) => (fact.sides[0].lingeringBefore.cause = id))).toThrow(
    'names itself',
  );
});

test('an adjustment past the maximum is damage', () => {
  const { table, mira } = tavern();
  table.do('character.adjust', { characterId: mira, figure: 'thaums', value: 1, reason: 'Drained' });
  expect(() => reopened(table, (fact) => (fact.to = 500))).toThrow(/can be at most \d+ for Mira/);
});

test('XP buys no Word past what a sheet holds', () => {
  const { table, mira } = tavern();
  const { sheet } = table.card(mira);
  const words = Array.from({ length: LIMITS.list }, (_, index) => ({
    id: `w${index}`,
    name: `Word${index}`,
  }));
  table.do('character.edit', {
    characterId: mira,
    sheet: { ...sheet, wellspring: { ...sheet.wellspring, words } },
    secret: false,
  });
  const wordId = sheet.wellspring.words[0].id;
  expect(() => table.do('character.spendXp', { characterId: mira, on: '', wordId })).toThrow(
    'all that a sheet holds',
  );
});

test('a refusal names no field that is not on the screen', async () => {
  const app = await playing();
  await expect(app.call('marker.move', { markerId: 'a', to: 'b' })).rejects.toThrow(/^Part of it must be/);
});

test('a cast that does not add up is damage, also where a correction has it replayed', () => {
  const { table, mira } = tavern();
  const first = table.wellspring(mira, { ...FIREBALL, price: 2, draws: [] });
  const second = table.wellspring(mira, { ...FIREBALL, price: 2, draws: [] });
  table.correct(first, ({ draft }) => (draft.price = 3));
  const third = table.wellspring(mira, { ...FIREBALL, price: 2, draws: [] });
  const paying = (castId, payment) => () =>
    reopened(table, (_, __, ledger) =>
      Object.assign(ledger.find(({ id }) => id === castId).fact.payment, payment),
    );
  expect(paying(second, { paid: 7 })).toThrow('more from the Wellspring of Mira');
  expect(paying(second, { paid: 50, before: 50 })).toThrow('more from the Wellspring of Mira');
  expect(paying(third, { paid: 4, before: 4 })).toThrow('more from the Wellspring of Mira');
});

test('a correction of an entry that is not there, or is no cast, is damage', () => {
  const { table, mira } = tavern();
  table.correct(table.wellspring(mira, FIREBALL), ({ draft }) => (draft.price = 3));
  expect(() => reopened(table, (fact) => (fact.cast.id = 'nothing'))).toThrow('an entry that is not there');
  expect(() => reopened(table, (fact) => (fact.cast.id = mira))).toThrow('an entry of another kind');
});
