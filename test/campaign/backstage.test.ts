// Secrets that pass through a second feature on their way to the players.
import { expect, test } from 'vitest';
import { blankTrap, blankWellspring } from '#shared/blanks';
import { ref } from '#shared/model/basics';
import { at, condition, delay, FIREBALL, HIT, named, tavern } from '../support/play';
import { makeOffer, exportLog, playersView, vaultFiles, phoneOf } from '../support/exports';

/** All that the players have. */
const seen = ({ ledger }) =>
  JSON.stringify([
    playersView(ledger, null),
    ...['md', 'sheets'].map((format) => exportLog(ledger, { format, session: null, players: true })),
    vaultFiles(ledger, true).map(({ name, own }) => [name, own]),
  ]);

function backstage(table, play) {
  const { sceneId } = table.state;
  const hiddenId = table.do('scene.add', { name: 'Crypt', copyOf: null });
  const made = play();
  table.do('scene.switch', { sceneId });
  return { hiddenId, made };
}

test('a secret token that set a spell off stays secret though it is gone before the firing is recorded', () => {
  const { table } = tavern();
  const markerId = table.do('token.add', { name: 'Zq assassin', secret: true, at: at(-500) });
  const near = { kind: 'near', scene: ref(table.view.scenes[0]), point: at(0), feet: 5, who: 'others' };
  const spellId = table.lay(table.magician(), [condition('Near', near)]);
  table.do('marker.move', { markerId, to: at(0) });
  table.do('marker.fall', { markerId });
  table.do('spell.record', { spellId, by: table.view.due.firings[0].by, what: '', reveal: true });
  expect(table.view.latest[0].text).toBe('was set off by Zq assassin');
  expect(seen(table)).toContain('was set off by something unseen');
  expect(seen(table)).not.toContain('Zq');
});

test('a belief that came of a secret cast is named on no sheet until that is told', () => {
  const { table } = tavern();
  const characterId = table.magician();
  const focusIds = [table.do('focus.consecrate', { characterId, name: 'Watch' })];
  const castId = table.normality(characterId, { belief: 'Zq the duke', focusIds, secret: true }, [6]);
  table.do('marker.move', { markerId: characterId, to: at(5) });
  expect(seen(table)).not.toMatch(/zq/i);
  const plan = makeOffer(table.ledger, table.side(characterId, { focusIds }).draft, true);
  expect(JSON.stringify(plan)).not.toMatch(/zq/i);
  table.do('play.tell', { entryIds: [castId] });
  expect(exportLog(table.ledger, { format: 'sheets', players: true })).toContain('Zq the duke');
});

test('a body follows its character’s name as they know it, until it is given a name of its own', () => {
  const { table } = tavern();
  const duke = table.character('Stranger', { npc: true });
  table.do('marker.move', { markerId: duke, to: at(50) });
  table.rename(duke, 'Zq Duke');
  const sourceId = table.do('marker.fall', { markerId: duke });
  const body = () => table.state.props.get(sourceId);
  expect([body().name, seen(table).match(/Body of \w+|Zq/g)[0], seen(table).includes('Zq')]).toEqual([
    'Body of Zq Duke',
    'Body of Stranger',
    false,
  ]);
  table.do('name.tell', { id: duke });
  expect([seen(table).includes('Body of Zq Duke'), seen(table).includes('Stranger')]).toEqual([true, false]);
  const { kind, full, falloff, tended, fades, carrierId, left } = body();
  const sheet = { name: 'Remains', kind, full, falloff, tended, fades, carrierId };
  table.do('source.edit', { sourceId, sheet, left, secret: false });
  table.rename(duke, 'Duke');
  expect(body().name).toBe('Remains');
});

test('a condition that a correction took away is not told, unless another spell has it', () => {
  const { table } = tavern();
  const maker = table.magician();
  const castId = table.lay(maker, [condition('Zq word'), condition('Dusk'), condition('Rain')]);
  const [, duskId] = table.state.spells.get(castId).delay.conditionIds;
  table.lay(maker, [{ ...condition('Dusk'), sharedId: duskId }, condition('Hail')]);
  for (const index of [0, 1]) table.tick(castId, index);
  table.correct(
    castId,
    ({ draft }) => (draft.delay.conditions = ['A', 'B', 'Rain'].map((each) => condition(each))),
  );
  expect(seen(table)).not.toContain('Zq');
  expect(seen(table)).toContain('**Dusk** now holds');
});

test('a night’s sleep names only the party', () => {
  const { table, mira } = tavern();
  const { made } = backstage(table, () => table.character('Zq lich', { npc: true, secretFigures: false }));
  table.do('clock.sleep', { sleeperIds: [mira, made] });
  expect(seen(table)).toContain('**Mira** slept');
  expect(seen(table)).not.toContain('Zq');
});

test('a carried Source leaves the scene with its carrier', () => {
  const { table } = tavern();
  const characterId = table.character('Vicar', { npc: true });
  table.source('Censer', 'Torch', null, characterId);
  expect(seen(table)).not.toContain('Censer');
  table.do('thing.reveal', { id: characterId });
  expect(seen(table)).toContain('Censer');
  table.do('scene.roster', { characterId, here: false });
  expect(JSON.stringify([seen(table), table.view.magic])).not.toContain('Censer');
});

test('a trap from a hidden scene is shown when that is asked for, without its maker', () => {
  const { table } = tavern();
  const fire = (makerId) => {
    const trap = { ...blankTrap(), makerId, delay: delay(condition('The lever')) };
    const { made: spellId } = backstage(table, () => table.do('spell.prepare', trap));
    table.do('spell.fire', { spellId });
    table.do('spell.record', { spellId, by: 'Mira', what: 'The floor drops', reveal: true });
  };
  fire(null);
  expect(seen(table)).toContain('The floor drops');
  fire(table.character('Zq spy', {}, true));
  expect(seen(table)).not.toMatch(/Zq|The lever/);
});

test('an open spell’s effect is on the players’ card and marker, and a secret one’s is not', () => {
  const { table, mira } = tavern();
  for (const [label, secret] of [
    ['Blessed', false],
    ['Zq', true],
  ]) {
    const onTargets = { label, amount: 0, unit: 'dice' };
    table.wellspring(
      mira,
      { ...FIREBALL, targets: [named('Mira')], seconds: 60, price: 0, onTargets, secret },
      HIT,
    );
  }
  const { party, scene } = playersView(table.ledger, null);
  expect([party[0].effects, scene.markers.at(-1).effects]).toEqual([['Blessed'], ['Blessed']]);
});

test('an open consequence is told of the side that the players know', () => {
  const { table } = tavern();
  const sides = [
    table.magician(),
    table.character('Zq spy', { normality: { san: 9, beliefs: ['Zq'] } }, true),
  ].map((characterId, index) => {
    const focusIds = [table.do('focus.consecrate', { characterId, name: 'Watch' })];
    return table.side(characterId, { effect: index ? 'Zq' : 'Bind', focusIds }, [6]);
  });
  const castId = table.do('cast.normality', { sides });
  table.do('cast.consequence', { castId, text: 'Frost', secret: false });
  expect(seen(table)).toContain('**Ezekiel’s Bind** had a consequence: Frost');
  expect(seen(table)).not.toMatch(/Zq|opposed/);
});

test('the Director’s vault and sheets mark what is secret', () => {
  const { table } = tavern();
  const spy = table.character('Spy', { normality: { san: 9, beliefs: [] } }, true);
  table.lay(table.magician(), [{ ...condition('Dusk'), secret: true }], { secret: true });
  backstage(table, () => table.do('token.add', { name: 'Ghoul', secret: true, at: at(0) }));
  const files = vaultFiles(table.ledger, false);
  expect(files.filter(({ own }) => own.includes('_Secret:')).map(({ name }) => name)).toEqual([
    'Spy',
    'Crypt',
    'The ward',
  ]);
  expect(files.map(({ own }) => own).join()).toMatch(/Ghoul · secret.*Dusk · secret/s);
  expect(exportLog(table.ledger, { format: 'sheets', characterId: spy, players: false })).toContain(
    '08:00 · secret',
  );
});

test('a body that was drawn on and removed follows its character too', () => {
  const { table, mira } = tavern();
  const duke = table.character('Zq Duke', { npc: true });
  table.do('marker.move', { markerId: duke, to: at(200) });
  const markerId = table.do('marker.fall', { markerId: duke });
  table.wellspring(mira, { ...FIREBALL, draws: [{ sourceId: markerId, thaums: 1 }] }, HIT);
  table.do('marker.remove', { markerId });
  table.rename(duke, 'Stranger');
  table.do('name.tell', { id: duke });
  expect(seen(table)).toContain('1 from Body of Stranger');
  table.takeBack(duke);
  expect(seen(table)).not.toMatch(/Zq|Stranger/);
});

test('nothing more is told of a focus or a Word that was taken back, or struck out', () => {
  const { table } = tavern();
  const characterId = table.magician();
  const gain = (name) => ({
    focusId: table.do('focus.consecrate', { characterId, name }),
    wordId: table.do('word.learn', { characterId, name, supernal: ['Ash', 'Salt'], by: 'study' }),
  });
  const [hidden, mistyped] = [gain('Zq'), gain('Zqq')];
  table.takeBack(hidden.focusId, hidden.wordId);
  table.do('clock.advance', { seconds: 21 * 86_400 });
  for (const { focusId, wordId } of [hidden, mistyped]) {
    table.do('focus.carry', { characterId, focusId, carried: false });
    table.do('word.forget', { characterId, wordId });
  }
  table.do('focus.revise', { characterId, focusId: mistyped.focusId, name: null });
  table.do('word.revise', { characterId, wordId: mistyped.wordId, to: null });
  expect(seen(table)).not.toMatch(/zq/i);
});

test('a renamed Magic Word and a corrected label reach the casts that used them', () => {
  const { table, mira } = tavern();
  const characterId = table.magician();
  const wordId = table.do('word.learn', {
    characterId,
    name: 'ZQ',
    supernal: ['Zq a', 'Zq b'],
    by: 'epiphany',
  });
  table.normality(characterId, { wordIds: [wordId], seconds: 600 }, [6, 6]);
  table.do('word.revise', { characterId, wordId, to: { name: 'FIRE', supernal: ['Ash', 'Salt'] } });
  const onTargets = { label: 'Zq mark', amount: 1, unit: 'thaums' };
  const castId = table.wellspring(
    mira,
    { ...FIREBALL, targets: [named('Mira')], seconds: 60, price: 0, onTargets },
    HIT,
  );
  table.wellspring(mira, FIREBALL, HIT);
  table.correct(castId, ({ draft }) => (draft.onTargets = { ...onTargets, label: 'Chilled' }));
  expect(seen(table)).toMatch(/cast FIRE.*Chilled \+1 \(standing\)/s);
  expect(seen(table)).not.toMatch(/zq/i);

  table.takeBack(castId);
  const offer = makeOffer(table.ledger, {
    ...blankWellspring(table.state.rules, mira),
    ...FIREBALL,
    words: 'Shape Heat Fog',
  });
  expect(playersView(table.ledger, offer).offer.terms.alterations).toEqual([
    'Something unseen +1 (standing)',
  ]);
});

test('hidden namesakes who are revealed are numbered in the order that they are seen', () => {
  const { table } = tavern();
  const tokenId = table.do('token.add', { name: 'Goblin', secret: true, at: at(500), count: 4 });
  for (const index of [3, 2])
    table.do('token.edit', { tokenId: `${tokenId}.${index}`, name: `Goblin ${index + 1}`, secret: false });
  const sheet = { ...table.card(table.character('Plain', { npc: true })).sheet, name: 'Cultist' };
  const characterId = `${table.do('character.add', { sheet, secret: true, count: 3 })}.2`;
  table.do('character.edit', { characterId, sheet: table.card(characterId).sheet, secret: false });
  const { markers } = playersView(table.ledger, null).scene;
  expect(markers.flatMap(({ kind, name }) => (kind === 'token' ? name : [])).sort()).toEqual([
    'Goblin',
    'Goblin 2',
  ]);
  expect(table.card(characterId).name).toBe('Cultist');
});

test('a written page does not tell how far its secret target is', () => {
  const { table, mira } = tavern();
  const id = table.do('token.add', { name: 'Lurker', secret: true, at: at(0) });
  const draft = {
    ...blankWellspring(table.state.rules, mira),
    ...FIREBALL,
    targets: [{ id, name: 'Lurker' }],
    feet: 37,
  };
  table.do('page.write', { name: 'Bolt', draft });
  const phone = phoneOf(table.ledger, mira);
  expect(phone.book.pages).toMatchObject([{ name: 'Bolt', words: 'Conjure Heat Orb', price: '3' }]);
  expect(JSON.stringify(phone)).not.toMatch(/Lurker|37 ft/);
  expect(seen(table)).not.toMatch(/Lurker|37 ft/);
});
