import { expect, test } from 'vitest';
import { blankCountermagic, blankWellspring } from '#shared/blanks';
import { ref } from '#shared/model/basics';
import { at, condition, FIREBALL, HIT, SETUP, Table, tavern, things } from '../support/play';

test('a fire that is out does not refill, and its time starts again when it is relit', () => {
  const { table, mira, hearth: sourceId, left } = tavern();
  table.wellspring(mira, FIREBALL, HIT);
  table.do('source.light', { sourceId, lit: false });
  table.do('clock.advance', { seconds: 3600 });
  table.do('source.light', { sourceId, lit: true });
  table.do('clock.advance', { seconds: 599 });
  expect(left()).toBe(2);
  table.do('clock.advance', { seconds: 1 });
  expect(left()).toBe(5);
});

test('a reversed cast does not ask who set it off', () => {
  const table = new Table();
  const castId = table.lay(table.magician(), [condition('Dusk')]);
  table.tick(castId, 0);
  table.do('cast.reverse', { castId });
  expect(table.view.due.firings).toEqual([]);
});

test('a Word that one SAN roll has taken is not at stake in another', () => {
  const table = new Table();
  const characterId = table.magician('Ezekiel', 0);
  table.do('focus.consecrate', { characterId, name: 'Watch' });
  const [fire, salt] = ['FIRE', 'SALT'].map((name) =>
    table.do('word.learn', { characterId, name, supernal: [`${name}1`, `${name}2`], by: 'epiphany' }),
  );
  const [rollId] = [[fire], [fire], [fire, salt]].map((wordIds) => table.normality(characterId, { wordIds }));
  table.do('san.resolve', { rollId, forgottenId: fire });
  expect(table.view.magic.normality.sanRolls).toMatchObject([{ words: [{ name: 'SALT' }] }]);
});

test('countermagic meets a scene’s standing Alteration once, and a Wellspring spell at its cost', () => {
  const { table, mira } = tavern();
  const alteration = { reason: 'Thick air', amount: 2, unit: 'things' };
  table.do('standing.add', { alteration, scope: { kind: 'scene', ...ref(table.view.scene) }, until: null });
  const spells = [
    table.lay(table.magician(), [condition('Dusk')], { things: things(3) }),
    table.wellspring(mira, { ...FIREBALL, seconds: 60 }, HIT),
  ];
  expect(
    spells.map(
      (dispelId) =>
        table.ask('cast.quote', { draft: blankCountermagic(mira, dispelId), opposed: false }).normality.dice,
    ),
  ).toEqual([5, 8]);
});

test('in a duplicated scene the aim stays on the copy of its token', () => {
  const { table, mira } = tavern();
  const [, id] = [at(250), at(1200)].map((spot) =>
    table.do('token.add', { name: 'Goblin', secret: false, at: spot }),
  );
  table.do('scene.add', { name: 'Again', copyOf: table.state.sceneId });
  const draft = { ...blankWellspring(table.state.rules, mira), targets: [{ id, name: 'Goblin' }] };
  expect(table.ask('cast.quote', { draft, opposed: false }).feet).toBe(100);
});

test('a form that was left open changes only what was changed in it', () => {
  const { table, mira: characterId } = tavern();
  const { sheet } = table.card(characterId);
  table.do('character.adjust', { characterId, figure: 'slippage', value: 1, reason: 'Slipped' });
  table.do('character.spendXp', { characterId, on: '', wordId: 'word-rend' });
  table.do('secret.set', { id: characterId, secret: true });
  const edited = {
    ...sheet,
    name: 'Myra',
    wellspring: { ...sheet.wellspring, words: sheet.wellspring.words.slice(1) },
  };
  table.do('character.edit', { characterId, sheet: edited, secret: false, was: { sheet, secret: false } });
  expect(table.card(characterId)).toMatchObject({
    name: 'Myra',
    secret: true,
    sheet: { wellspring: { maximum: 9, words: ['Heat', 'Orb', 'Shape', 'Rend'].map((name) => ({ name })) } },
  });
});

test('a written page is replaced only when that is asked for', () => {
  const { table, mira } = tavern();
  const save = (replace) =>
    table.do('page.write', {
      name: 'Fireball',
      draft: blankWellspring(table.state.rules, mira),
      replace,
    });
  save(false);
  expect(() => save(false)).toThrow('has Fireball already');
  save(true);
  expect(table.pages(mira)).toHaveLength(1);
});

test('a metric campaign’s rules are shown and read in metres, and what is shown can be typed back', () => {
  const table = new Table();
  table.do('campaign.setup', { ...SETUP, units: 'm' });
  table.editRule('distances', 0, 0, '3');
  expect(table.state.rules.distances.map(({ feet }) => feet)).toEqual([9.84, 30, 60, 120, 300, 1000, 5280]);
});
