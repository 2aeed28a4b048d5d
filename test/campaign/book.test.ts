import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { blankNormality, blankWellspring, unnaturalEffects } from '#shared/blanks';
import { pageLine } from '#shared/format/spell';
import { AT_WHOM, unnamedTarget } from '#shared/unnamed-target';
import { CampaignLedger } from '#main/campaign/fold/campaign-ledger';
import { Seat } from '#main/campaign/players/seat';
import { SYSTEMS } from '#main/campaign/systems/index';
import { AnyPlay } from '../support/any-play';
import { exportLog, vaultTexts } from '../support/exports';
import { wish as tapped } from '../support/handset';
import { condition, FIREBALL, HIT, MISS, named, party, Table, tavern, things } from '../support/play';

const CLEVER = { reason: 'Clever', amount: -1, unit: 'thaums', presetId: 'preset-clever' };
const RAIN = { reason: 'in the rain', amount: 2, unit: 'thaums', presetId: null };

test('the written pages and the most cast come first, at their present prices and with no waiver', () => {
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
  expect(table.pages(mira).map(({ name, price }) => `${name} ${price}`)).toEqual([
    'Mist 3',
    'Shape Heat Fog 3',
    'Conjure Heat Orb 3',
  ]);
});

test('a page brings what it is and not the occasion, and asks for a target if it last had one', () => {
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
  const [{ draft, price }] = table.pages(mira);
  const blank = blankWellspring(table.state.rules, mira);
  expect(draft).toEqual({ ...blank, ...spell, alterations: [CLEVER], targets: [unnamedTarget()] });
  expect(price).toBe('2+');
  expect(table.ask('cast.quote', { draft, opposed: false })).toMatchObject({ problem: AT_WHOM, cost: null });
  expect(() => table.wellspring(mira, { ...draft, price: 1 }, HIT)).toThrow(AT_WHOM);
  expect(table.ask('cast.recall', { id })).toMatchObject([occasion]);
});

test('a written page asks too, by its name in the line or from the book, unless a target was written with it', () => {
  const { table, mira, bandit } = party();
  const draft = { ...blankWellspring(table.state.rules, mira), words: 'Conjure Heat Orb' };
  const id = table.do('page.write', { name: 'Fireball', draft });
  const asked = (text) =>
    table.ask('line.read', { ...draft, text }).parts.filter(({ tone }) => tone === 'question');
  expect(asked('fireball')).toEqual([]);
  table.wellspring(mira, FIREBALL, HIT);
  expect(asked('fireball')[0].meanings[0]).toMatchObject({ id: bandit, text: ' at Bandit' });
  expect(asked('fireball at no one')).toEqual([]);
  expect(table.ask('book.spell', { casterId: mira, pageId: id }).targets).toEqual([unnamedTarget()]);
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
  const [{ draft }] = table.pages(ezekiel);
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

const free = (words, more = {}) => ({ words, price: 0, draws: [], ...more });
const draftOf = (table, casterId, more) => ({ ...blankWellspring(table.state.rules, casterId), ...more });
const contents = (table, casterId) => table.pages(casterId).map(({ name, times }) => `${name} ×${times}`);
const rewrite = (table, page, name, more = {}) =>
  table.do('page.write', { pageId: page.id, name, draft: { ...page.draft, ...more } });
const printed = (table, players = true) =>
  exportLog(table.ledger, { format: 'sheets', session: null, characterId: null, players });

test('the book follows a correction, a reversal, Undo and a renamed Word', () => {
  const { table, mira, tobin } = party();
  const first = table.wellspring(mira, free('Conjure Heat Orb', { effect: 'A fireball' }), HIT);
  const second = table.wellspring(mira, free('conjure HEAT orb'), MISS);
  expect(table.pages(mira)).toMatchObject([
    { name: 'Conjure Heat Orb', effect: 'A fireball', outcomes: ['success', 'failure'] },
  ]);
  table.correct(second, ({ draft }) => (draft.words = 'Shape Heat Fog'));
  expect(contents(table, mira)).toEqual(['Shape Heat Fog ×1', 'Conjure Heat Orb ×1']);
  table.correct(first, ({ draft }) => (draft.casterId = tobin));
  expect([contents(table, mira), contents(table, tobin)]).toEqual([
    ['Shape Heat Fog ×1'],
    ['Conjure Heat Orb ×1'],
  ]);
  table.do('cast.reverse', { castId: second });
  expect(contents(table, mira)).toEqual([]);
  table.undo();
  // A name that only repeats its Words is none.
  table.do('page.write', {
    name: 'conjure heat orb',
    draft: draftOf(table, mira, { words: 'Conjure Heat Orb' }),
  });
  table.editRule('materials', 0, 0, 'Fire');
  expect(contents(table, mira)).toEqual(['Conjure Fire Orb ×0', 'Shape Fire Fog ×1']);
});

test('a page that is named or rewritten keeps its casts, and one that is struck out starts afresh', () => {
  const { table, mira } = party();
  table.wellspring(mira, free('Conjure Heat Orb'), HIT);
  rewrite(table, table.pages(mira)[0], 'Fireball', { effect: 'It burns' });
  table.wellspring(mira, free('Conjure Heat Orb', { effect: 'It lights a pipe', sizeId: 'size-speck' }), HIT);
  expect(table.pages(mira)).toMatchObject([{ name: 'Fireball', effect: 'It burns', price: '3', times: 2 }]);
  expect(table.view.results.at(-1).name).toBe('Fireball');

  rewrite(table, table.pages(mira)[0], 'Firebolt', { words: 'Conjure Heat Ray' });
  table.wellspring(mira, free('Conjure Heat Orb'), HIT);
  expect(contents(table, mira)).toEqual(['Firebolt ×2', 'Conjure Heat Orb ×1']);
  expect(() => rewrite(table, table.pages(mira)[1], 'FIREBOLT')).toThrow('has Firebolt already');

  const [{ id: pageId }, other] = table.pages(mira);
  const casts = table.ask('book.casts', { casterId: mira, pageId, count: 5 });
  expect(casts.map(({ text }) => text)).toEqual([expect.stringContaining('It lights a pipe'), '0 Thaums']);
  for (const id of [pageId, other.id]) table.do('page.strike', { casterId: mira, pageId: id });
  expect(contents(table, mira)).toEqual([]);
  expect(() => table.do('page.strike', { casterId: mira, pageId })).toThrow('no longer in the book');
  table.wellspring(mira, free('Conjure Heat Orb'), HIT);
  expect(contents(table, mira)).toEqual(['Conjure Heat Orb ×1']);
});

test('two pages with the same Words each get the casts that are like them', () => {
  const { table, mira } = party();
  for (const [name, sizeId] of [
    ['Spark', 'size-speck'],
    ['Inferno', 'size-room'],
  ])
    table.do('page.write', { name, draft: draftOf(table, mira, { words: 'Conjure Heat Orb', sizeId }) });
  for (const sizeId of ['size-room', 'size-speck', 'size-room'])
    table.wellspring(mira, free('Conjure Heat Orb', { sizeId }), HIT);
  expect(contents(table, mira)).toEqual(['Inferno ×2', 'Spark ×1']);
  table.do('page.strike', { casterId: mira, pageId: table.pages(mira)[1].id });
  expect(contents(table, mira)).toEqual(['Inferno ×3']);
});

test('a page has the Harm that it last did, unless one is written', () => {
  const { table, mira, bandit } = party();
  table.isAttended = true;
  const target = { id: bandit, name: 'Bandit' };
  function deal(amount) {
    const castId = table.wellspring(mira, free('Conjure Heat Orb', { targets: [target] }), HIT);
    const { likely } = table.view.results.at(-1).sides[0].harm;
    const dealt = [{ target, amount, kind: 'mental' }];
    table.settle(castId, [{ casterId: mira, dealt }]);
    return likely?.amount;
  }
  expect([deal(2), deal(1), table.pages(mira)[0].measures]).toEqual([undefined, 2, '1 Mental Harm']);
  rewrite(table, table.pages(mira)[0], '', { harm: { amount: 3, kind: 'physical' } });
  expect([deal(1), deal(1)]).toEqual([3, 3]);
});

test('a magician’s pages go by Effect or by a laid spell’s name, and drop a focus that is gone', () => {
  const { table, ezekiel } = party();
  const [{ id: focusId }] = table.card(ezekiel).normality.foci;
  for (const effect of ['The lock opens', 'the lock opens.'])
    table.normality(ezekiel, { effect, focusIds: [focusId] }, [6], []);
  const dispelId = table.lay(ezekiel, [condition('Dusk')]);
  table.normality(ezekiel, { dispelId });
  expect(contents(table, ezekiel)).toEqual(['the lock opens. ×2', 'The ward ×1']);
  expect(table.pages(ezekiel)[1].draft.delay.conditions).toMatchObject([{ text: 'Dusk' }]);
  expect(printed(table)).toContain(`<b>${table.pages(ezekiel)[1].price}</b>`);
  table.do('focus.cleanse', { characterId: ezekiel, focusId, passed: true });
  expect(table.pages(ezekiel)[0].draft.focusIds).toEqual([]);
});

test('a search finds a page by its name, its Words or its Effect', () => {
  const { table, mira } = party();
  for (let page = 0; page < 200; page++)
    table.do('page.write', {
      name: `Spell ${page}`,
      draft: draftOf(table, mira, {
        words: page === 7 ? 'Shape Water Fog' : 'Conjure Heat Orb',
        effect: page === 9 ? 'Crème brûlée' : '',
      }),
    });
  const found = (search) => table.pages(mira, search).map(({ name }) => name);
  expect([found('spell 199'), found('fog wat'), found('BRULEE'), found('ice')]).toEqual([
    ['Spell 199'],
    ['Spell 7'],
    ['Spell 9'],
    [],
  ]);
  expect(table.ask('book.pages', { casterId: mira, search: '', count: 6 })).toMatchObject({
    total: 200,
    pages: { length: 6 },
  });
});

const FAMILIAR = { reason: 'Familiar', amount: -1, unit: 'thaums', presetId: 'preset-familiar' };

test('a precedent is anyone’s last ruling of the Words, without what was only true of that caster', () => {
  const { table, mira, tobin } = party();
  const precedent = (casterId, words = 'Conjure Heat Orb') =>
    table.ask('book.precedent', { draft: draftOf(table, casterId, { words }) });
  table.wellspring(
    mira,
    free('Conjure Heat Orb', { effect: 'A fireball', alterations: [RAIN, FAMILIAR] }),
    HIT,
  );
  table.wellspring(mira, free('Conjure Heat Orb'), HIT);
  expect(precedent(tobin)).toEqual({
    ...{ caster: 'Mira', session: 1, isSecret: false, text: 'A fireball · in the rain +2' },
    change: { effect: 'A fireball', alterations: [RAIN] },
  });
  expect(precedent(mira).change.alterations).toEqual([RAIN, FAMILIAR]);
  expect([precedent(mira, 'Conjure Heat'), precedent(mira, '')]).toEqual([null, null]);
});

test('a Normality precedent goes by the Effect, or by a Magic Word of the same name', () => {
  const { table, ezekiel } = party();
  const ada = table.magician('Ada');
  const [his, hers] = [ezekiel, ada].map((characterId) =>
    table.do('word.learn', { characterId, name: 'FIRE', supernal: ['Ash', 'Salt'], by: 'epiphany' }),
  );
  table.normality(ezekiel, { effect: 'The door burns', wordIds: [his], things: things(3) });
  const precedent = (more) => table.ask('book.precedent', { draft: { ...blankNormality(ada), ...more } });
  const change = { effect: 'The door burns', things: things(3), alterations: [] };
  expect([
    precedent({ wordIds: [hers] }).change,
    precedent({ effect: 'the door burns' }).change,
    precedent({}),
  ]).toEqual([change, change, null]);
});

test('the players have only the pages and the precedents that they were told', () => {
  const { table, mira, tobin } = party();
  const witch = table.caster('Witch', 'Scout', 'Conjure Heat Orb', { npc: true });
  table.wellspring(mira, free('Conjure Heat Orb', { effect: 'A fireball' }), HIT);
  table.wellspring(mira, free('Conjure Heat Orb', { effect: 'It brands the heir', secret: true }), HIT);
  table.wellspring(witch, free('Conjure Heat Orb', { effect: 'It steals a soul' }), HIT);
  const wish = tapped();
  const heard = (id) => new Seat(table.ledger, id).quote(wish).precedent.text;
  expect([heard(tobin), heard(mira)]).toEqual(['A fireball', 'A fireball']);
  expect(new Seat(table.ledger, mira).quote({ ...wish, secret: true }).precedent.text).toBe(
    'It brands the heir',
  );
  expect(table.pages(mira)[0].draft).toMatchObject({ effect: 'A fireball', secret: false });
  expect(
    table.ask('book.precedent', { draft: draftOf(table, tobin, { words: 'Conjure Heat Orb' }) }),
  ).toMatchObject({ text: 'It steals a soul', isSecret: true });

  table.wellspring(mira, free('Conjure Heat Orb'), HIT);
  expect(table.pages(mira)[0].draft).toMatchObject({ effect: 'A fireball', secret: false });
  expect(printed(table)).toContain('cast 2 times');
  expect(printed(table, false)).toContain('cast 3 times');
  expect(JSON.stringify([printed(table), vaultTexts(table.ledger, true)])).not.toMatch(/heir|soul/);
  expect(JSON.stringify(vaultTexts(table.ledger, true))).toContain('A fireball · 3 Thaums · cast 2 times');
});

test('a phone proposes a page as it is written, at the price that the Director has for it', () => {
  const { table, mira, bandit } = party();
  const spell = {
    words: 'Conjure Heat Orb',
    effect: 'A slow fire',
    sizeId: 'size-hand',
    seconds: 18,
    alterations: [RAIN],
    harm: { amount: 2, kind: 'physical' },
  };
  table.do('page.write', { name: 'Ember', draft: draftOf(table, mira, spell) });
  const seat = new Seat(table.ledger, mira);
  const [{ wish, ...text }] = seat.book(12).pages;
  expect(pageLine(text)).toBe('Conjure Heat Orb · A slow fire · Hand · 18 seconds · 2 Harm · in the rain +2');
  expect(seat.draft(wish)).toEqual(table.pages(mira)[0].draft);
  expect(seat.quote(wish).spell.terms.price).toBe(`${table.pages(mira)[0].price} Thaums`);
  expect(seat.draft({ ...wish, picks: { targets: ['1 Bandit'] } })).toMatchObject({
    ...spell,
    targets: [{ id: bandit }],
  });
  table.do('page.strike', { casterId: mira, pageId: table.pages(mira)[0].id });
  expect(new Seat(table.ledger, mira).quote(wish)).toMatchObject({
    spell: null,
    note: 'That page has been renamed or struck out. Choose again.',
  });
});

test('a phone’s page that was last cast at someone has the Director asked at whom, and has a price', () => {
  const { table, mira } = party();
  table.wellspring(mira, free('Conjure Heat Orb', { targets: [named('oak door')] }), HIT);
  const seat = new Seat(table.ledger, mira);
  const [{ wish }] = seat.book(12).pages;
  expect(seat.draft(wish).targets).toEqual([unnamedTarget()]);
  expect(seat.quote(wish).spell).not.toBeNull();
});

test('a page that is made secret leaves the table’s copy, and stays on its caster’s phone until struck out', () => {
  const { table, mira } = party();
  const draft = draftOf(table, mira, { words: 'Conjure Heat Orb' });
  const onPaper = () =>
    exportLog(table.ledger, { format: 'sheets', session: null, characterId: null, players: true });
  const onPhone = () =>
    new Seat(table.ledger, mira).book(12).pages.map(({ name, wish }) => [name, wish.secret]);
  const pageId = table.do('page.write', { name: 'Ember', draft });
  table.wellspring(mira, free('Conjure Heat Orb'), HIT);
  expect(onPaper()).toContain('Ember');

  table.do('page.write', { name: 'Arson', draft: { ...draft, secret: true }, pageId });
  expect(onPaper()).not.toMatch(/Ember|Arson|Conjure Heat Orb/);
  expect(onPhone()).toEqual([['Arson', true]]);

  table.do('page.strike', { casterId: mira, pageId });
  expect(onPaper()).not.toMatch(/Ember|Arson|Conjure Heat Orb/);
  expect(onPhone()).toEqual([]);
});

test('an open spell’s quote names the secret page that it would give away', () => {
  const { table, mira, tobin } = party();
  const draft = draftOf(table, mira, { words: 'Conjure Heat Orb' });
  const givenAway = (changes = {}) =>
    table.ask('cast.quote', { draft: { ...draft, ...changes }, opposed: false }).secretPage;
  expect(givenAway()).toBeNull();

  table.do('page.write', { name: 'Arson', draft: { ...draft, effect: 'It burns the will', secret: true } });
  expect(givenAway()).toBe('Arson');
  expect(givenAway({ secret: true })).toBeNull();
  expect(givenAway({ casterId: tobin })).toBeNull();
  expect(givenAway({ words: 'Shape Heat Orb' })).toBeNull();

  table.do('page.write', { name: 'Ember', draft: { ...draft, effect: 'A fireball' } });
  expect(givenAway({ effect: 'A fireball' })).toBeNull();
  expect(givenAway({ effect: 'It burns the will' })).toBe('Arson');
  expect(givenAway({ effect: 'It could be either' })).toBe('Arson');
});

test('a cast, and its Undo, read only what is new', () => {
  const { table, mira } = party();
  for (let cast = 0; cast < 50; cast++) table.wellspring(mira, free('Conjure Heat Orb'), HIT);
  table.pages(mira);
  const filed = vi.spyOn(SYSTEMS.wellspring.book, 'filedUnder');
  table.wellspring(mira, free('Conjure Heat Orb'), HIT);
  expect(contents(table, mira)).toEqual(['Conjure Heat Orb ×51']);
  table.undo();
  expect([contents(table, mira), filed.mock.calls.length]).toEqual([['Conjure Heat Orb ×50'], 1]);
  filed.mockRestore();
});

test('books and stories that follow any play are those that the file gives when it is opened again', () => {
  const all = (table) =>
    [...table.state.characters.keys()].map((id) => [
      table.pages(id),
      table.ask('character.story', { characterId: id, count: 99 }),
    ]);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => {
      const table = AnyPlay.started(seed);
      table.play(80, { 'page.write': 6, 'page.strike': 3 }, () => all(table));
      expect(all(table)).toEqual(
        all(Table.on(new CampaignLedger('again', structuredClone(table.ledger.entries)))),
      );
    }),
    { numRuns: 15 },
  );
});

test('a secret ruling is a precedent only for want of an open one, and keeps the spell secret', () => {
  const { table, mira, tobin } = party();
  const harm = { amount: 2, kind: 'physical' };
  const change = () =>
    table.ask('book.precedent', { draft: draftOf(table, tobin, { words: 'Conjure Heat Orb' }) }).change;
  table.wellspring(mira, free('Conjure Heat Orb', { effect: 'It burns the letter', secret: true }), HIT);
  expect(change()).toEqual({ effect: 'It burns the letter', secret: true, alterations: [] });
  table.wellspring(mira, free('Conjure Heat Orb', { effect: 'A fireball', harm }), HIT);
  table.wellspring(mira, free('Conjure Heat Orb', { effect: 'It burns the will', secret: true }), HIT);
  expect(change()).toEqual({ effect: 'A fireball', harm, alterations: [] });
});

test('a page does not bring back a belief that was reworded', () => {
  const { table, ezekiel } = party();
  table.normality(ezekiel, {
    effect: 'The lock opens',
    focusIds: [table.card(ezekiel).normality.foci[0].id],
  });
  const { sheet } = table.card(ezekiel);
  const normality = { ...sheet.normality, beliefs: ['Doors forget'] };
  table.do('character.edit', { characterId: ezekiel, sheet: { ...sheet, normality }, secret: false });
  expect(table.pages(ezekiel)[0].draft.belief).toBe('Doors forget');
  rewrite(table, table.pages(ezekiel)[0], '', { belief: 'Keys lie' });
  expect(table.pages(ezekiel)[0].draft.belief).toBe('Keys lie');
});
