import { dequal } from 'dequal';
import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { percent } from '#shared/format/text';
import { Offers } from '#main/app/offers';
import { makeOffer, offered, playersView } from '../support/exports';
import { at, named, tavern, things } from '../support/play';

const curse = (id, secret) => ({
  alteration: { reason: 'Cursed', amount: 2, unit: 'thaums' },
  scope: { kind: 'character', id, name: 'Mira' },
  until: null,
  secret,
});

/** Mira offers a fireball from the hearth and a secret brazier, under one open curse and one secret. */
function bargain() {
  const scene = tavern();
  const { table, mira, hearth } = scene;
  const bandit = table.do('token.add', { name: 'Bandit', secret: false, at: at(400) });
  const brazier = table.source('Brazier', 'Torch', at(210));
  table.do('secret.set', { id: brazier, secret: true });
  const openCurse = table.do('standing.add', curse(mira, false));
  const secretCurse = table.do('standing.add', curse(mira, true));
  const draft = {
    ...blankWellspring(table.state.rules, mira),
    words: 'Conjure Heat Orb',
    targets: [named('Bandit')],
    draws: [hearth, brazier].map((sourceId) => ({ sourceId, thaums: null })),
  };
  return { ...scene, bandit, brazier, openCurse, secretCurse, draft };
}

/** Follows the table with one offer. It gives whether the Director's mark is up, and whether the players' terms have changed. */
function offering({ ledger }, draft) {
  const offers = new Offers();
  offers.make(ledger, draft, false, () => false);
  const { terms } = offers.onWindow;
  return () => {
    offers.follow(ledger, ledger.entries.at(-1));
    return [offers.statuses()[0].isOutdated, !dequal(offers.onWindow.terms, terms)];
  };
}

const RENEWED = [false, true];
const DIRECTOR_ONLY = [true, false];
const NEITHER = [false, false];

test.each([
  ['the caster moves', RENEWED, ({ mira }) => ['marker.move', { markerId: mira, to: at(320) }]],
  ['the target moves', RENEWED, ({ bandit }) => ['marker.move', { markerId: bandit, to: at(900) }]],
  ['its Source goes out', RENEWED, ({ hearth }) => ['source.light', { sourceId: hearth, lit: false }]],
  [
    'Thaums are spent',
    RENEWED,
    ({ mira }) => ['character.adjust', { characterId: mira, figure: 'thaums', value: 1, reason: 'Spent' }],
  ],
  [
    'Harm costs a die',
    RENEWED,
    ({ mira }) => ['harm.deal', { ids: [mira], amount: 1, kind: 'physical', reason: '' }],
  ],
  ['an Alteration ends', RENEWED, ({ openCurse }) => ['standing.remove', { standingId: openCurse }]],
  ['an Alteration begins', RENEWED, ({ mira }) => ['standing.add', curse(mira, false)]],
  [
    'a secret Alteration ends',
    DIRECTOR_ONLY,
    ({ secretCurse }) => ['standing.remove', { standingId: secretCurse }],
  ],
  ['a secret Alteration begins', DIRECTOR_ONLY, ({ mira }) => ['standing.add', curse(mira, true)]],
  [
    'its secret Source goes out',
    DIRECTOR_ONLY,
    ({ brazier }) => ['source.light', { sourceId: brazier, lit: false }],
  ],
  [
    'an Alteration is taken back',
    RENEWED,
    ({ openCurse }) => ['secret.set', { id: openCurse, secret: true }],
  ],
  ['someone else arrives', NEITHER, () => ['token.add', { name: 'Cat', secret: false, at: at(405) }]],
  ['the Director goes backstage', NEITHER, () => ['scene.add', { name: 'Crypt', copyOf: null }]],
])('when %s, an offer is [out of date, renewed]: %j, until that is undone', (_, expected, command) => {
  const scene = bargain();
  const { table, draft } = scene;
  const marks = offering(table, draft);
  table.do(...command(scene));
  expect(marks()).toEqual(expected);
  table.undo();
  expect(marks()).toEqual(NEITHER);
});

test('a Normality offer has both pools, and is withdrawn once its focus is left behind', () => {
  const { table } = tavern();
  const characterId = table.magician();
  const focusId = table.do('focus.consecrate', { characterId, name: 'Watch' });
  const { draft } = table.side(characterId, { focusIds: [focusId], things: things(2) });
  const offer = makeOffer(table.ledger, draft);
  expect(playersView(table.ledger, offer).offer.terms).toMatchObject({
    price: '1 against 2',
    working: [{ label: 'Unnatural effect', amount: '2' }],
    payment: [{ text: '1 die: Watch' }],
    odds: { success: percent(1 / 3), note: `${percent(11 / 27)} shaken` },
    details: expect.arrayContaining([{ label: 'Lingers', text: '0.5 on average' }]),
    worstCase: ['Up to 2 may linger'],
  });
  const offers = new Offers();
  offers.make(table.ledger, draft, false, () => false);
  table.do('focus.carry', { characterId, focusId, carried: false });
  offers.follow(table.ledger, table.ledger.entries.at(-1));
  expect(offers.onWindow).toBeNull();
});

test('an offer and an offered plan both keep a fixed price, and say so', () => {
  const { table, draft } = bargain();
  const fixed = { ...draft, price: 14, draws: draft.draws.slice(0, 1) };
  expect(offered(table.ledger, fixed).terms).toMatchObject({
    price: '14 Thaums',
    fixed: 'Price fixed by the Director, in place of 8',
  });
  expect(offered(table.ledger, { ...draft, price: 8 }).terms.fixed).toBe('Price fixed by the Director');
  expect(offered(table.ledger, fixed, true).summary[1].text).toBe(
    '14 Thaums, with Tavern hearth, 3 Harm for certain, 3 Harm at stake (fixed price)',
  );
});

test('a typed target has its distance, even one that is called as an unseen target is', () => {
  const { table, draft } = bargain();
  const targets = [{ id: null, name: 'something unseen' }];
  const { working } = offered(table.ledger, { ...draft, targets, feet: 20 }).terms;
  expect(working.find(({ key }) => key === 'distance').note).toBe('20 ft');
});

test('an offer gives rounds as rounds in a fight', () => {
  const { table, draft } = bargain();
  const time = () => offered(table.ledger, { ...draft, seconds: 30 }).terms.working[2].note;
  expect(time()).toBe('30 seconds');
  table.do('fight.start', {});
  expect(time()).toBe('3 rounds');
});
