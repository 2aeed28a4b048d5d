import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/drafts';
import { lineTable } from '../support/line';
import { at, FIREBALL, HIT, tavern } from '../support/play';

const { table, mira, tam, hearth, north } = lineTable();
const read = (text, was = '') => table.ask('line.read', { casterId: mira, system: 'wellspring', text, was });
const problems = (text) => read(text).parts.flatMap(({ problem }) => problem ?? []);
const targets = (text) => read(text).draft.targets.map(({ name }) => name);

const PHRASES = [
  'at the bandit and skeleton 1',
  'for 1 hour',
  '20 ft',
  'from 1 north torch and hearth',
  'room',
  'desperate',
  'clever',
  '+2 in the rain',
  'secret',
  '"Sparks, for now"',
];

test('phrases in any order, with or without commas, declare one spell, which is written as a line that declares it', () => {
  const sorted = ({ draft }) => ({ ...draft, alterations: new Set(draft.alterations) });
  fc.assert(
    fc.property(fc.shuffledSubarray(PHRASES), fc.constantFrom(' ', ', '), (phrases, between) => {
      const text = ['conjure heat orb', ...phrases].join(between);
      const inOrder = ['Conjure Heat Orb', ...PHRASES.filter((each) => phrases.includes(each))].join(', ');
      expect(problems(text)).toEqual([]);
      expect(read(text).parts).toHaveLength(phrases.length + 1);
      expect(sorted(read(text))).toEqual(sorted(read(inOrder)));
      const { draft } = read(text);
      expect(read(table.ask('line.write', { draft }).text).draft).toEqual(draft);
    }),
    { seed: 24, numRuns: 150 },
  );
});

test('whatever is typed, each word of it is in a part, and the spell is one that the panel can hold', () => {
  const word = fc.constantFrom(
    ...PHRASES.join(' ').split(' '),
    ',',
    ':',
    'tam:',
    'with',
    'the',
    '"',
    '-1',
    'fireball',
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), (words) => {
      const text = words.join(' ');
      const { parts, draft } = read(text);
      const left = parts.reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), text);
      expect(left).toMatch(/^[\s,]*$/);
      expect(table.ask('cast.quote', { draft, opposed: false }).system).toBe('wellspring');
    }),
    { seed: 24, numRuns: 400 },
  );
});

test('names', () => {
  expect(targets('conjure at the keeper, tam, and the north gate')).toEqual([
    'Keeper of the Light',
    'Brother Tam',
    'north gate',
  ]);
  expect(targets('conjure at the cart')).toEqual(['cart']);
  expect(read('conjure at 6 m').draft).toMatchObject({ targets: [], feet: 19.69 });
  expect(problems('conjure from torch')).toEqual(['“torch” could be North torch or South torch.']);
  expect(problems('conjure at bandit and bandit')).toEqual(['Bandit is said twice.']);
  expect(problems('conjure for 1 hour for 2 hours')).toEqual(['The Time is said twice.']);
  expect(problems('conjure hot at')).toEqual([
    expect.stringContaining('“hot” is not understood.'),
    'A name is missing after “at”.',
  ]);
});

test('only what the typing changed is changed, and another caster starts from a blank spell', () => {
  expect(read('conjure heat room', 'conjure heat').changed).toEqual(['sizeId']);
  expect(read('conjure', 'conjure secret').changed).toEqual(['secret']);
  expect(read('tam: conjure', 'conjure')).toMatchObject({ draft: { casterId: tam }, changed: ['words'] });
});

test('the name that is being typed is completed from what can stand there', () => {
  const offered = (text) => read(text).completions.names;
  expect(offered('fir')).toContain('Fireball');
  expect(offered('conjure he')[0]).toBe('Heat');
  expect(read('conjure at bandit from the tor').completions).toEqual({
    from: 27,
    names: ['North torch', 'South torch'],
  });
  expect(offered('conjure at bandit, des')).toEqual([]);
  expect(offered('conjure room des')).toEqual(['Desperate']);
  expect(offered('conjure at bandit')).toEqual([]);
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

test('usual spells are the saved ones, then the most cast, at their present prices and with no waiver', () => {
  const { table, mira } = tavern();
  const standingId = table.do('standing.add', {
    alteration: { reason: 'Cursed', amount: 2, unit: 'thaums' },
    scope: { kind: 'character', id: mira, name: 'Mira' },
    until: null,
  });
  const cast = (words) =>
    table.wellspring(
      mira,
      { ...FIREBALL, words, price: null, sizeId: 'size-speck', feet: 0, draws: [], waivedIds: [standingId] },
      HIT,
    );
  const [draft] = table.ask('cast.recall', { id: cast('Shape Heat Fog') });
  for (const words of ['Shape Heat Fog', 'Conjure Heat Orb']) cast(words);
  table.do('character.saveSpell', {
    name: 'Mist',
    draft: { ...draft, words: 'Shape Water Fog', targets: [] },
  });
  const usual = table.ask('cast.usual', { casterId: mira });
  expect(usual.map(({ name, price }) => `${name} ${price}`)).toEqual([
    'Mist 3',
    'Shape Heat Fog 3',
    'Conjure Heat Orb 3',
  ]);
  // Nothing on record is called Bandit here, so a habit does not keep that target.
  expect(usual[1].draft.targets).toEqual([]);
});

test('a caster who is off the map is told so', () => {
  const { table, mira } = tavern();
  const id = table.do('token.add', { name: 'Thug', secret: false, at: at(300) });
  table.do('marker.remove', { markerId: mira });
  const { draft } = table.ask('line.read', {
    casterId: mira,
    system: 'wellspring',
    text: 'conjure heat orb at thug',
    was: '',
  });
  expect(draft.targets[0].id).toBe(id);
  expect(table.ask('cast.quote', { draft, opposed: false }).problem).toMatch(/^Mira is not on the map/);
});

test('a line may be said as at the table', () => {
  const { draft } = read('tam casts conjure heat orb for ten minutes from his hearth');
  expect(draft).toMatchObject({ casterId: tam, seconds: 600, draws: [{ sourceId: hearth }] });
  expect(problems('throw it')[0]).toMatch(/not understood. Start with an Act/);
});
