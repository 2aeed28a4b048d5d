import { expect, test } from 'vitest';
import { blankNormality, blankWellspring } from '#shared/blanks';
import { namesOf } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import { lineTable } from '../support/line';
import { at, condition, HIT, tavern } from '../support/play';
import { crowdedTable } from '../support/sayings';

const { table, mira, tam, ezekiel, hearth, north } = crowdedTable();
const readAt = (table, casterId, text) => table.ask('line.read', { casterId, system: 'wellspring', text });
const read = (text) => readAt(table, mira, text);
const doubts = ({ parts }) => parts.filter(({ problem }) => problem);
const problems = (text) => doubts(read(text)).map(({ problem }) => problem);
const offered = (text) => doubts(read(text))[0].meanings.map(({ label }) => label);

function understood(text) {
  expect(problems(text)).toEqual([]);
  return read(text).draft;
}

/** The line once Tab has been pressed. */
function mended(text) {
  const [{ from, to, text: chosen }] = doubts(read(text))[0].meanings;
  return text.slice(0, from) + chosen + text.slice(to);
}

test.each([
  ['fireball at bandit 2 harm', 2, 'physical'],
  ['fireball 2 harm at bandit', 2, 'physical'],
  ['fireball at bandit for 3 damage', 3, 'physical'],
  ['fireball at bandit, dealing 1 mental harm each', 1, 'mental'],
  ['fireball at thug 1 2 harm', 2, 'physical'],
  ['fireball at bandit, 0 harm', 0, 'physical'],
  ['shape marrow fog at me heal 1', -1, 'physical'],
  ['shape marrow fog at me, heals 2 harm, for 1 minute', -2, 'physical'],
])('“%s” says its Harm, and is written back so', (text, amount, kind) => {
  const draft = understood(text);
  expect([draft.harm, draft.targets.length]).toEqual([{ amount, kind }, 1]);
  expect(table.ask('line.write', { draft }).draft.harm).toEqual(draft.harm);
});

test('a number that may be a token’s or the Harm stops the line', () => {
  expect(problems('fireball at thug 2 harm')).not.toEqual([]);
});

test.each([
  ['fireball at bandit, 2 hram', 'fireball at bandit, 2 harm'],
  ['fireball at bandti using the hearth', 'fireball at Bandit using the hearth'],
  ['fireball at bandti desperate', 'fireball at Bandit desperate'],
  ['fireball at bandit desparate', 'fireball at bandit Desperate'],
  ['fireball at bandit, secert', 'fireball at bandit, secret'],
  ['fireball at bandit quietly', 'fireball at bandit secret'],
  ['fireball at bandit form the hearth', 'fireball at bandit from the hearth'],
  ['fireball at bandit from haerth', 'fireball at bandit from Tavern hearth'],
  ['fireball at bandit for 10 minuts', 'fireball at bandit for 10 minutes'],
  ['fireball at msyelf', 'fireball at myself'],
  ['firebal skeleton 1', 'Fireball skeleton 1'],
  ['conjure haet orb', 'conjure Heat orb'],
  ['conjure fire orb', 'conjure Heat orb'],
  ['conjure he', 'conjure Heat'],
  ['tma: shape marrow fog', 'Brother Tam: shape marrow fog'],
  ['fireball at the north gate', 'fireball at the “north gate”'],
  ['fireball at the oak door desperate', 'fireball at the “oak door”, desperate'],
  ['fireball at the door of the room', 'fireball at the “door of the room”'],
  ['fireball +1 open field', 'fireball +1 “open field”'],
  ['fireball +2 in the rain from the hearth', 'fireball +2 “in the rain”, from the hearth'],
  ['fireball risk the rafters burn', 'fireball risk “the rafters burn”'],
  ['ezekiel: the lock forgets with chalk', 'ezekiel: “the lock forgets” with chalk'],
  ['ezekiel: "It rusts with chalk', 'ezekiel: “It rusts” with chalk'],
  [
    'I want to Fireball that bandit over there for 1 second, using the energy from the fire in the Tavern.',
    'I want to Fireball that bandit over there for 1 second, using the energy from Tavern hearth.',
  ],
])('“%s” stops at one word, and Tab mends it', (text, expected) => {
  expect(problems(text)).toHaveLength(1);
  expect(mended(text)).toBe(expected);
  expect(problems(expected)).toEqual([]);
});

test.each([
  ['fireball from torch', '“torch” could be North torch or South torch.'],
  ['fireball at bandit and bandit', 'Bandit is said twice.'],
  ['fireball for 1 hour for 2 hours', 'The Time is said twice.'],
  ['fireball conjure heat orb', 'The spell is said twice.'],
  ['fireball at', 'At whom?'],
  ['fireball at bandit and', 'At whom?'],
  ['fireball at him', 'Who or what is “him”?'],
  ['fireball at dawn', 'Who or what is “dawn”?'],
  ['fireball at the tavern', 'Who or what is “tavern”?'],
  ['fireball the cart', 'Who or what is “cart”?'],
  ['fireball at bandit and run', 'Who or what is “run”?'],
  ['fireball at skeletons 1 and 5', 'could be Skeleton 1 or Skeleton 2'],
  ['fireball at bandit and then skeleton 1', 'is not understood'],
  ['fireball at bandit without the hearth', 'cannot take “without the hearth”'],
  ['fireball at the skeletons but skeleton 2', 'cannot take “but skeleton 2”'],
  ['fireball at tam no at bandit', 'cannot take “no at bandit”'],
  ['fireball at wolf in 5 minutes', 'Delay it'],
  ['tam falls asleep', '“tam falls asleep” is not understood'],
  ['fireball, hearth', 'is not understood'],
  ['fireball from skeleton 1', 'No Source here'],
  ['fireball from the hearth 20 ft away', 'What is 20 ft away?'],
  ['fireball from 2 wellspring', 'takes no amount'],
  ['fireball for 1 hour 30 m', 'minutes or metres'],
  ['fireball +2', 'Give the reason'],
  ['fireball +2 rounds', 'the reason for +2?'],
  ['fireball clever -1 for the ale', 'one Alteration or two?'],
  ['fireball at bandit 2 harm, heal 1', 'The Harm is said twice'],
  ['fireball at bandit 2 hram', 'hram'],
  ['fireball at bandit, 99999999 harm', 'Harm stops at'],
  ['fireball at bandit, heal 2 rounds', 'heal'],
  ['fireball at bandit, 2 sixes', 'Dice go in the field'],
  [`fireball "${'x'.repeat(LIMITS.text + 1)}"`, 'too long'],
  [`fireball at ${'x'.repeat(LIMITS.name + 1)}`, 'Who or what'],
])('%#: a line in doubt says why', (text, why) => {
  expect(problems(text)[0]).toContain(why);
});

test('a choice leaves the words after the name in the line', () => {
  expect(mended('fireball at bandit 2')).toBe('fireball at Bandit, 2');
  expect(mended('fireball from haerth nearby')).toBe('fireball from Tavern hearth, nearby');
  expect(mended(mended('fireball at wolf secrtly'))).toBe('fireball at “wolf”, secretly');
});

test('what is in doubt is still in doubt, and whole, once the fields have written the line before it', () => {
  const unread = (text) => doubts(read(text))[0].unread;
  expect(unread('fireball using 2 haerth')).toBe('from 2 haerth');
  for (const text of [
    'fireball +1 open field',
    'fireball xyz',
    'fireball at bandit and bandti',
    'thug: fireball',
  ]) {
    for (const written of ['Conjure Heat Orb', 'Conjure Heat Orb, at '])
      expect(doubts(read(`${written}, ${unread(text)}`)).at(-1).tone, text).toBe('mistake');
  }
});

test('Words win over a token that is called by them, and lose to a longer name', () => {
  const { table, mira } = lineTable();
  for (const name of ['Stone wall', 'Stone golem']) table.do('token.add', { name, secret: false, at: at(9) });
  expect(readAt(table, mira, 'conjure stone wall').draft).toMatchObject({
    words: 'Conjure Stone Wall',
    targets: [],
  });
  expect(readAt(table, mira, 'rend stone golem').draft).toMatchObject({
    words: 'Rend',
    targets: [{ name: 'Stone golem' }],
  });
});

test('a target that is a Size may be only that', () => {
  const { from, to, text } = doubts(read('fireball on the room'))[0].meanings[1];
  const line = 'fireball on the room';
  expect(understood(line.slice(0, from) + text + line.slice(to))).toMatchObject({
    targets: [],
    sizeId: 'size-room',
  });
});

test('a line of too many words is refused', () => {
  expect(() => read('at '.repeat(LIMITS.lineWords + 1))).toThrow('400 words');
  expect(problems('at '.repeat(LIMITS.lineWords))).not.toEqual([]);
});

test.each([
  ['Mira fireballs the bandit', { targets: [{ name: 'Bandit' }], effect: 'A fireball' }],
  ['hit the bandit with a fireball', { targets: [{ name: 'Bandit' }], words: 'Conjure Heat Orb' }],
  ['ok so tam conjures a heat wall around mira', { casterId: tam, words: 'Conjure Heat Wall' }],
  ['secretly fireball the oak door', { secret: true, targets: [{ id: null, name: 'oak door' }] }],
  ['fireball at the stone ring', { words: 'Conjure Heat Orb', targets: [{ id: null, name: 'stone ring' }] }],
  ['fireball at the horse', { sizeId: 'size-person', targets: [{ name: 'horse' }] }],
  ['fireball at thug 1, 2 from hearth', { targets: [{ name: 'Thug 1' }], draws: [{ thaums: 2 }] }],
  ['fireball at thugs 1 and 2 from hearth', { targets: [{}, { name: 'Thug 2' }], draws: [{ thaums: null }] }],
  [
    'fireball -> bandit, hearth (2), north torch',
    { draws: [{ sourceId: hearth, thaums: 2 }, { sourceId: north }] },
  ],
  ['fireball for 1 minute 6 m', { seconds: 60, feet: 19.69 }],
  ['fireball +1 looking away', { alterations: [{ reason: 'looking away' }] }],
  ['fireball at no one, not secret but desperate', { targets: [], positionId: 'position-desperate' }],
  ['fireball for 1h 30m', { seconds: 5400, feet: null }],
  ['fireball, clever -1', { alterations: [{ presetId: 'preset-clever' }] }],
  ['fireball -1 die (up all night)', { alterations: [{ amount: -1, unit: 'dice', reason: 'up all night' }] }],
  [
    'Target: Bandit Size: Room Duration: 2 seconds Words: Conjure Heat Orb',
    { sizeId: 'size-room', seconds: 2 },
  ],
  ["ezekiel 'He sleeps', chalk + watch", { casterId: ezekiel, effect: 'He sleeps', focusIds: { length: 2 } }],
])('“%s” is read as it is meant', (text, { focusIds, ...expected }) => {
  const draft = understood(text);
  expect(draft).toMatchObject(expected);
  expect(draft.focusIds?.length).toBe(focusIds?.length);
});

test('only a mistake is marked as one, and a target that is not on record is marked apart', () => {
  const text = 'fireball at the bandit and the oak door from the hearth, desparate';
  expect(read(text).parts.map(({ from, to, tone }) => `${text.slice(from, to)}: ${tone}`)).toEqual([
    'fireball: name',
    'bandit: target',
    'oak door: stranger',
    'hearth: source',
    'desparate: mistake',
  ]);
});

test('Words complete in any tongue, the kind that is due first', () => {
  expect(offered('sto').slice(0, 2)).toEqual(['Stǫthva', 'Stone']);
  expect(offered('conjure sto').slice(0, 2)).toEqual(['Stone', 'Stǫthva']);
});

test.each(['move stone orb at bandit', 'shift the crate'])('“%s” gets the advice on telekinesis', (text) => {
  const { advice } = table.ask('cast.quote', { draft: understood(text), opposed: false });
  expect(advice[0]).toContain('no telekinesis');
});

test('a plural asks whether it means one who is hidden, or a chief', () => {
  const { table, mira } = lineTable();
  const hiddenId = table.do('token.add', { name: 'Skeleton 3', secret: true, at: at(9) });
  const asked = () => doubts(readAt(table, mira, 'fireball the skeletons'))[0].meanings[0].label;
  expect(asked()).toBe('Skeleton 1, Skeleton 2');
  table.do('secret.set', { id: hiddenId, secret: false });
  expect(readAt(table, mira, 'fireball the skeletons').draft.targets).toHaveLength(3);
  table.do('token.add', { name: 'Skeleton king', secret: false, at: at(19) });
  expect(asked()).toBe('Skeleton 1, Skeleton 2, Skeleton 3');
});

test('someone who is elsewhere is a target only by their whole name', () => {
  const { table, mira } = lineTable();
  const characterId = table.character('Door Warden', { npc: true });
  table.do('scene.roster', { characterId, here: false });
  expect(doubts(readAt(table, mira, 'fireball at the door'))).toHaveLength(1);
  expect(readAt(table, mira, 'fireball at the door warden').draft.targets[0].id).toBe(characterId);
});

test('a caster of both kinds is read in the kind that the line is of, and anyone can dispel', () => {
  const { table, mira, ezekiel } = lineTable();
  const vera = table.caster('Vera', 'Healer', 'Shape', {
    normality: { san: 9, beliefs: ['Salt binds', 'Iron lies'] },
  });
  table.do('focus.consecrate', { characterId: vera, name: 'Bone' });
  expect(readAt(table, vera, '"It rusts" with bone believing iron lies').draft).toMatchObject({
    system: 'normality',
    belief: 'Iron lies',
  });
  const dispelId = table.lay(ezekiel, [condition('Dusk')]);
  const { draft } = readAt(table, mira, 'dispel the ward');
  expect(draft).toMatchObject({ system: 'normality', casterId: mira, dispelId, things: null });
  expect(table.ask('line.write', { draft }).text).toBe('dispel The ward');
  expect(table.ask('line.read', { ...draft, text: 'fireball' }).draft.system).toBe('wellspring');
  table.character('Innkeeper', {});
  expect(doubts(readAt(table, mira, 'innkeeper: conjure'))[0].problem).toBe('Innkeeper has no magic.');
});

test('the fields write plainly, with quotation marks only where they are needed', () => {
  const oneOff = (reason) => ({ reason, amount: 1, unit: 'thaums', presetId: null });
  const draft = {
    ...understood('conjure heat orb at bandit and thug 1, room, from hearth'),
    alterations: ['Winded', 'Hurt hand', 'Casting from a cart'].map(oneOff),
    secret: true,
  };
  expect(table.ask('line.write', { draft }).text).toBe(
    'Conjure Heat Orb at Bandit and Thug 1, Room, from Tavern hearth, +1 Winded, +1 “Hurt hand”, +1 “Casting from a cart”, secret',
  );
  expect(
    table.ask('line.write', { draft: { ...blankNormality(ezekiel, 'Doors remember'), secret: true } }).text,
  ).toBe('');
  expect(namesOf(draft.targets)).toEqual(['Bandit', 'Thug 1']);
});

test('a spell draws only on what is named, and a Source with no amount gives all that it can', () => {
  const paid = (draws) => {
    const draft = {
      ...blankWellspring(table.state.rules, mira),
      words: 'Conjure',
      price: 6,
      ...(draws && { draws }),
    };
    const { sources, payment } = table.ask('cast.quote', { draft, opposed: false });
    return [...sources.flatMap(({ name, draw }) => (draw ? `${draw} ${name}` : [])), payment.paid];
  };
  expect(paid()).toEqual([6]);
  expect(paid([{ sourceId: hearth, thaums: null }])).toEqual(['5 Tavern hearth', 1]);
  expect(
    paid([
      { sourceId: hearth, thaums: null },
      { sourceId: north, thaums: 2 },
    ]),
  ).toEqual(['4 Tavern hearth', '2 North torch', 0]);
});

test('a repeat keeps its named Sources, and takes no other when they run low', () => {
  const { table, mira, hearth } = lineTable();
  const id = table.wellspring(
    mira,
    { words: 'Conjure', price: 4, draws: [{ sourceId: hearth, thaums: 4 }] },
    HIT,
  );
  expect(table.ask('cast.recall', { id })[0].draws).toEqual([{ sourceId: hearth, thaums: null }]);
});

test('a caster who is off the map is told so', () => {
  const { table, mira } = tavern();
  const id = table.do('token.add', { name: 'Thug', secret: false, at: at(300) });
  table.do('marker.remove', { markerId: mira });
  const { draft } = table.ask('line.read', {
    casterId: mira,
    system: 'wellspring',
    text: 'conjure heat orb at thug',
  });
  expect(draft.targets[0].id).toBe(id);
  expect(table.ask('cast.quote', { draft, opposed: false }).problem).toMatch(/^Mira is not on the map/);
});
