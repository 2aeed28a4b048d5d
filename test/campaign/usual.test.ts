import { expect, test } from 'vitest';
import { blankNormality, blankWellspring, unnaturalEffects } from '#shared/drafts';
import { AT_WHOM, unnamedTarget } from '#shared/occasion';
import { FIREBALL, HIT, named, party, tavern } from '../support/play';

const CLEVER = { reason: 'Clever', amount: -1, unit: 'thaums', presetId: 'preset-clever' };
const RAIN = { reason: 'in the rain', amount: 2, unit: 'thaums', presetId: null };

test('usual spells are the saved ones, then the most cast, at their present prices and with no waiver', () => {
  const { table, mira } = tavern();
  const standingId = table.do('standing.add', {
    alteration: { reason: 'Cursed', amount: 2, unit: 'thaums' },
    scope: { kind: 'character', id: mira, name: 'Mira' },
    until: null,
  });
  const speck = { sizeId: 'size-speck', draws: [], waivedIds: [standingId] };
  for (const words of ['Shape Heat Fog', 'Shape Heat Fog', 'Conjure Heat Orb'])
    table.wellspring(mira, { ...speck, words }, HIT);
  const draft = { ...blankWellspring(table.state.rules, mira), ...speck, words: 'Shape Water Fog' };
  table.do('page.write', { name: 'Mist', draft });
  expect(table.ask('cast.usual', { casterId: mira }).map(({ name, price }) => `${name} ${price}`)).toEqual([
    'Mist 3',
    'Shape Heat Fog 3',
    'Conjure Heat Orb 3',
  ]);
});

test('a usual spell brings what it is and not the occasion, and asks for a target if it last had one', () => {
  const { table, mira, hearth } = tavern();
  const spell = {
    words: 'Conjure Heat Orb',
    effect: 'A fireball',
    sizeId: 'size-hand',
    seconds: 10,
    secret: true,
  };
  const occasion = {
    ...{ targets: [named('oak door')], feet: 20, risks: 'The rafters', positionId: 'position-desperate' },
    ...{ draws: [{ sourceId: hearth, thaums: 1 }], price: 2, needed: 2 },
  };
  const id = table.wellspring(mira, { ...spell, ...occasion, alterations: [CLEVER, RAIN] }, HIT);
  const [{ draft, price }] = table.ask('cast.usual', { casterId: mira });
  const blank = blankWellspring(table.state.rules, mira);
  expect(draft).toEqual({ ...blank, ...spell, alterations: [CLEVER], targets: [unnamedTarget()] });
  expect(price).toBe('2+');
  expect(table.ask('cast.quote', { draft, opposed: false })).toMatchObject({ problem: AT_WHOM, cost: null });
  expect(() => table.wellspring(mira, { ...draft, price: 1 }, HIT)).toThrow(AT_WHOM);
  expect(table.ask('cast.recall', { id })).toMatchObject([occasion]);
});

test('a saved spell asks too, by its name in the line or from its sheet, unless a target was saved with it', () => {
  const { table, mira, bandit } = party();
  const draft = { ...blankWellspring(table.state.rules, mira), words: 'Conjure Heat Orb' };
  const id = table.do('page.write', { name: 'Fireball', draft });
  const asked = (text) =>
    table.ask('line.read', { ...draft, text }).parts.filter(({ tone }) => tone === 'question');
  expect(asked('fireball')).toEqual([]);
  table.wellspring(mira, FIREBALL, HIT);
  expect(asked('fireball')[0].meanings[0]).toMatchObject({ id: bandit, text: ' at Bandit' });
  expect(asked('fireball at no one')).toEqual([]);
  expect(table.ask('cast.recall', { id })[0].targets).toEqual([unnamedTarget()]);
  table.do('page.write', { name: 'Fireball', draft: { ...draft, ...FIREBALL }, replace: true });
  expect(asked('fireball')).toEqual([]);
});

test('a Normality spell keeps its foci, and one whose things were never counted has one', () => {
  const { table, ezekiel, bandit } = party();
  const focusIds = table.card(ezekiel).normality.foci.map(({ id }) => id);
  const targets = [{ id: bandit, name: 'Bandit' }];
  const castId = table.normality(ezekiel, {
    effect: 'He sleeps',
    focusIds,
    things: null,
    targets,
    consequence: 'A stain',
  });
  const [{ draft }] = table.ask('cast.usual', { casterId: ezekiel });
  expect(draft).toEqual({
    ...blankNormality(ezekiel, 'Doors remember'),
    ...{ effect: 'He sleeps', focusIds, things: unnaturalEffects(1), targets: [unnamedTarget()] },
  });
  expect(table.ask('line.read', { ...draft, text: 'he sleeps' }).draft).toEqual(draft);
  expect(table.ask('line.read', { ...draft, text: 'sleeps' }).draft.effect).toBe('');
  expect(() => table.normality(ezekiel, draft)).toThrow(AT_WHOM);
  // The cast itself stays as it was rolled.
  expect(table.ask('correction.start', { castId }).corrected.sides[0].draft.things).toBeNull();
});
