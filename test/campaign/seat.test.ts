// What a phone is given of the game, and what it can say of a spell.
import { expect, test } from 'vitest';
import { roughTimeLeft } from '#shared/format/time';
import { DAY, HOUR } from '#shared/time';
import { Seat } from '#main/campaign/players/seat';
import { wish } from '../support/handset';
import { at, FIREBALL, HIT, party } from '../support/play';

function seated() {
  const played = party();
  const seat = () => new Seat(played.table.ledger, played.mira);
  const harm = (id, amount) =>
    played.table.do('harm.deal', { ids: [id], amount, kind: 'physical', reason: '' });
  return {
    ...played,
    seat,
    harm,
    view: () => seat().view(),
    quote: (...given) => seat().quote(wish(...given)),
  };
}

test('who is next follows the order, an interruption, a fall and the round’s end', () => {
  const { table, view, mira, tobin, ezekiel } = seated();
  const next = () => view().fight.order.find(({ isNext }) => isNext).name;
  table.do('fight.start', {});
  table.do('fight.order', { ids: [mira, tobin, ezekiel] });
  expect(next()).toBe('Tobin');
  table.do('fight.next', {});
  table.do('fight.turn', { id: ezekiel });
  expect(next()).toBe('Tobin');
  table.do('fight.next', {});
  expect(next()).toBe('Mira');
  table.do('marker.fall', { markerId: mira });
  expect([next(), view().condition]).toEqual(['Tobin', 'Fallen']);
});

test('a token has the Harm that the players last saw, and not how much it can take', () => {
  const { table, view, harm } = seated();
  const ogre = table.do('token.add', { name: 'Ogre', secret: false, at: at(300), limit: 17 });
  const rows = () => view().scene.find(({ title }) => title === 'Others here').rows;
  table.takeBack(harm(ogre, 5));
  expect(rows()).toContainEqual({ label: 'Ogre', text: 'unharmed' });
  harm(ogre, 2);
  expect(rows()).toContainEqual({ label: 'Ogre', text: '7 Harm' });
  expect(view().map.markers.find(({ name }) => name === 'Ogre').harm).toBe('7 Harm');
  expect(JSON.stringify([rows(), view().latest])).not.toContain('17');
});

test('the order is not said to be whole while someone in sight has yet to take a first turn', () => {
  const { table, view, mira, bandit } = seated();
  table.do('fight.start', {});
  table.do('fight.order', { ids: [mira, bandit] });
  expect(view().fight.isWhole).toBe(false);
  table.do('fight.next', {});
  expect(view().fight.isWhole).toBe(true);
});

test('a result that is answered late is the latest event, once', () => {
  const { table, view, harm, mira, tobin, bandit } = seated();
  const target = { id: bandit, name: 'Bandit' };
  const castId = table.wellspring(mira, { words: 'Conjure Heat Orb', targets: [target] }, HIT);
  harm(tobin, 1);
  const dealt = [{ target, amount: 2, kind: 'physical' }];
  table.settle(castId, [{ casterId: mira, dealt }], { wasOpen: false });
  expect(view().latest.slice(0, 2)).toMatchObject([
    { subject: 'Mira', aside: 'Bandit took 2 Harm' },
    { subject: 'Tobin' },
  ]);
  expect(view().latest.filter(({ kind }) => kind === 'cast')).toHaveLength(1);
});

test('the latest event says whose the Harm of an overdraw is', () => {
  const { table, view, mira } = seated();
  table.wellspring(mira, { ...FIREBALL, price: 10, draws: [] }, HIT);
  expect(view().latest[0].verdict.text).toBe('Success · 2 Harm to Mira');
});

test('a quote names who else stands inside the Size, but no one hidden', () => {
  const { table, quote, tobin } = seated();
  table.do('marker.move', { markerId: tobin, to: at(450) });
  table.do('token.add', { name: 'Spy', secret: true, at: at(410) });
  const inside = (size) =>
    quote({ targets: ['1 Bandit'], size: [size] }).aiming.area.inside.map(({ name }) => name);
  expect([inside('1 Person'), inside('1 Room')]).toEqual([[], ['Tobin']]);
});

test('a target can be a place or an object, a Time can be typed, and a Source can give part', () => {
  const { seat, quote, bandit, hearth } = seated();
  const typed = { targets: 'the door' };
  expect(quote({}, { typed })).toMatchObject({ lacks: ['feet'], note: 'before Distance and Alterations' });
  const whole = wish(
    { sources: ['1 Tavern hearth'] },
    { typed: { ...typed, feet: '12 m', time: '3 rounds' }, amounts: { '1 Tavern hearth': 2 } },
  );
  expect(seat().draft(whole)).toMatchObject({
    targets: [{ id: null, name: 'the door' }],
    feet: expect.closeTo(39.37),
    seconds: 30,
    draws: [{ sourceId: hearth, thaums: 2 }],
  });
  expect(
    seat()
      .quote(whole)
      .spell.terms.payment.map(({ text }) => text),
  ).toEqual(['2 from Tavern hearth', '5 from Mira']);
  expect(
    seat().draft(wish({ targets: ['1 Tavern hearth'] }, { typed: { targets: 'bandit' } })).targets,
  ).toEqual([
    { id: hearth, name: 'Tavern hearth' },
    { id: bandit, name: 'Bandit' },
  ]);
  expect(quote({}, { typed: { time: '3 runds' } })).toMatchObject({
    spell: null,
    note: expect.stringContaining('“3 runds” is not a length of time'),
  });
});

test('a Source that is out of reach is listed with what it holds', () => {
  const { table, view } = seated();
  table.source('Far torch', 'Torch', at(700));
  const { choices } = view().forms[0].questions.find(({ key }) => key === 'sources');
  expect(choices.map(({ label, note, meaning, most }) => [label, note, meaning, most])).toEqual([
    ['Tavern hearth', '20 ft', 'holds 5 Thaums, gives up to 3', 3],
    ['Far torch', '50 ft', 'holds 2 Thaums, too few to reach you', 0],
  ]);
});

test('each price table stands by itself', () => {
  const { tables } = seated().seat().book(1).parts.at(-1);
  expect(tables.map(({ title, rows }) => [title, rows[2]])).toEqual([
    ['Size', { label: 'Person', text: '2' }],
    ['Distance', { label: '60 ft', text: '2' }],
    ['Time', { label: '1 minute', text: '3' }],
  ]);
});

test('a long time left is told in few words', () => {
  const left = [1.5 * DAY - 10, DAY, 9 * DAY + HOUR, 2.4 * HOUR, HOUR + 600, 25];
  expect(left.map((seconds) => roughTimeLeft(seconds, true))).toEqual([
    '1½ days',
    '1 day',
    '9 days',
    '2½ hours',
    '1 hour 10 minutes',
    '3 rounds',
  ]);
});

test('a result says how the cast was paid for', () => {
  const { table, seat, mira } = seated();
  table.wellspring(mira, { ...FIREBALL, price: 4, draws: [] }, HIT);
  const { details } = seat().result(table.ledger.live.at(-1).id);
  expect(details.at(-1)).toEqual({ label: 'Paid', text: '4 from the Wellspring (8 → 4)' });
});
