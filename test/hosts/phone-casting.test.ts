// A spell's way from a phone to the ledger.
import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { castsOf } from '#main/campaign/systems/index';
import { exportLog } from '../support/exports';
import { wish } from '../support/handset';
import { hostOn, invited } from '../support/phones';
import { at, party } from '../support/play';

const FIREBALL = wish({ targets: ['1 Bandit'], sources: ['1 Tavern hearth'] }, { effect: 'A fireball' });
const HIT = '6 3 2 4 1';

/** Proposes a spell, and gives it as the Director's click puts it on the panel. */
async function opened({ status, director }, phone, spell) {
  await phone.call('phone.propose', spell);
  const [{ asked }] = (await status()).proposals;
  await director('phones.open', { proposalId: asked.id });
  return asked.draft;
}

/** Mira has proposed a spell. `offer` sends it back with the Director's changes, and gives what she then sees. */
async function proposed(spell = FIREBALL, played = party()) {
  const table = await invited(played);
  const phone = await table.seat('Mira');
  const draft = await opened(table, phone, spell);
  async function offer(changes = {}) {
    await table.director('players.offer', { draft: { ...draft, ...changes }, plan: false });
    return (await phone.view()).dealing;
  }
  const accept = async ({ id }, dice = HIT) =>
    (await phone.call('phone.accept', { offerId: id, dice })).dealing;
  const casts = () => table.ledger().live.flatMap(({ fact }) => (castsOf(fact).length > 0 ? fact : []));
  return { ...table, phone, draft, offer, accept, casts };
}

test('a proposal is offered, cast once as it was seen, and undone as any other entry', async () => {
  const { phone, offer, accept, casts, director, ledger, status } = await proposed();
  const seen = await offer({ risks: 'The rafters', positionId: 'position-desperate' });
  expect(seen.spell).toMatchObject({
    title: 'Conjure Heat Orb',
    effect: 'A fireball',
    terms: { price: '4 Thaums', risks: 'The rafters', worstCase: ['A failure deals 3 Harm'] },
  });
  await expect(accept(seen, '6 6')).rejects.toThrow('You roll 5 dice, but typed 2 faces.');
  const results = [...(await Promise.all([accept(seen), accept(seen)])), await accept(seen)];
  expect(results.map(({ result }) => result.verdict.text)).toEqual(['Success', 'Success', 'Success']);
  expect(casts()).toMatchObject([{ risks: 'The rafters', roll: { faces: [6, 3, 2, 4, 1] } }]);
  expect([(await phone.view()).meter.value, (await status()).proposals]).toEqual([7, []]);

  await director('undo', { entryId: ledger().undoable.id });
  expect(await accept(seen)).toBeNull();
  expect([casts(), (await phone.view()).meter.value]).toEqual([[], 8]);
});

test('whatever changes an offer, the player is shown the new one and nothing is cast', async () => {
  const { offer, accept, casts, director, draft, bandit, hearth } = await proposed();
  let seen = await offer();
  for (const change of [
    () => offer({ risks: 'Smoke' }),
    () => director('marker.move', { markerId: bandit, to: at(4000) }),
    () => director('source.light', { sourceId: hearth, lit: false }),
  ]) {
    await change();
    const next = await accept(seen);
    expect([next.state, next.id === seen.id, casts()]).toEqual(['offered', false, []]);
    expect(next.spell).not.toEqual(seen.spell);
    seen = next;
  }
  await director('players.outdate', { draft: { ...draft, risks: 'Half-typ' } });
  expect([(await accept(seen)).isHeld, casts()]).toEqual([true, []]);
  expect((await accept(await offer())).state).toBe('cast');
});

test('a phone can take no offer but its own', async () => {
  const { offer, seat, casts, phone } = await proposed();
  const { id } = await offer();
  const tobin = await seat('Tobin');
  expect((await tobin.call('phone.accept', { offerId: id, dice: '' })).dealing).toBeNull();
  await tobin.call('phone.leave');
  expect([casts(), (await phone.view()).dealing.id]).toEqual([[], id]);
});

test('a proposal can be taken back, turned down with a word, or walked away from', async () => {
  const { phone, offer, accept, director, status, mira, casts } = await proposed();
  const states = async () => (await status()).proposals.map(({ state }) => state);
  await director('phones.decline', { characterId: mira, word: 'Not indoors' });
  expect((await phone.view()).dealing).toEqual({ state: 'declined', word: 'Not indoors' });
  await phone.call('phone.propose', FIREBALL);
  await phone.call('phone.leave');
  expect(await states()).toEqual([]);
  await opened({ status, director }, phone, FIREBALL);
  const withdrawn = await offer();
  await director('players.withdraw', { casterId: mira });
  expect([(await accept(withdrawn)).state, await states()]).toEqual(['proposed', ['proposed']]);
  const walked = await offer();
  await phone.call('phone.leave');
  expect([await accept(walked), await states(), casts()]).toEqual([null, ['walked'], []]);
  expect((await director('players.view')).view.offer).toBeNull();
});

test('what is on the panel answers no proposal that was made after it was opened', async () => {
  const { phone, offer, director, status, draft } = await proposed();
  const [{ asked: first }] = (await status()).proposals;
  await phone.call('phone.leave');
  expect((await status()).proposals).toMatchObject([{ state: 'walked' }]);
  await phone.call('phone.propose', { ...FIREBALL, secret: true });
  await director('phones.open', { proposalId: first.id });
  await expect(offer()).rejects.toThrow('They have made a new proposal');
  expect((await director('players.view')).view.offer).toBeNull();
  await director('cast.wellspring', { draft, dice: { by: 'app' } });
  expect((await status()).proposals).toMatchObject([{ asked: { draft: { secret: true } } }]);
});

test('a secret proposal reaches only its player and the Director, and the others are not even nudged', async () => {
  const { phone, seat, offer, accept, director, ledger } = await proposed(
    wish({ targets: ['1 Bandit'] }, { effect: 'Zq singe', secret: true }),
  );
  const tobin = await seat('Tobin');
  const before = [await tobin.view(), await director('players.view')];
  const seen = await offer({ price: 0 });
  expect([seen.secret, await director('players.view')]).toEqual([true, before[1]]);
  const nudged = new Promise((resolve) => (phone.onNudge = resolve));
  tobin.received.length = 0;
  expect(JSON.stringify(await accept(seen))).toContain('Zq singe');
  await director('phones.decline', { characterId: ledger().undoable.fact.caster.id, word: '' });
  await nudged;
  await tobin.call('phone.ping');
  expect(tobin.received).toHaveLength(1);

  expect([await tobin.view(), await director('players.view')]).toEqual(before);
  await director('note.add', { text: 'Rain', secret: false });
  const storyOf = async (each) => JSON.stringify(await each.call('phone.story', { before: null }));
  expect(await storyOf(phone)).toContain('Zq singe');
  expect(await storyOf(tobin)).not.toContain('Zq');
  expect(exportLog(ledger(), { format: 'md', session: null, players: true })).not.toContain('Zq');
});

test('a quote knows no secret, and the offer gives a curse as something unseen', async () => {
  const played = party();
  const { table, mira } = played;
  table.do('secret.set', { id: table.source('Zq brazier', 'Hearth', at(200)), secret: true });
  table.do('token.add', { name: 'Zq spy', secret: true, at: at(210) });
  table.do('standing.add', {
    alteration: { reason: 'Zq hex', amount: 2, unit: 'thaums' },
    scope: { kind: 'character', id: mira, name: 'Mira' },
    until: null,
    secret: true,
  });
  const { phone, offer } = await proposed(FIREBALL, played);
  expect((await phone.call('phone.quote', FIREBALL)).spell.terms.price).toBe('4 Thaums');
  const guess = (name) => phone.call('phone.quote', wish({ targets: [`1 ${name}`] }));
  expect(await guess('Zq spy')).toEqual(await guess('Nobody'));
  const { terms } = (await offer()).spell;
  expect([terms.price, terms.alterations.join()]).toEqual(['6 Thaums', expect.stringMatching(/unseen/i)]);
  expect(phone.received.join()).not.toContain('Zq');
});

test('nothing is cast from a phone while the Director is backstage, or shown while the curtain is down', async () => {
  const { phone, offer, accept, director, casts, ledger } = await proposed();
  const seen = await offer();
  const { stageId } = ledger().state;
  await director('scene.add', { name: 'Zq lair', copyOf: null });
  await expect(accept(seen)).rejects.toThrow('The Director is busy');
  await director('scene.switch', { sceneId: stageId });
  await director('players.set', { curtain: true });
  expect(await phone.view()).toEqual({ state: 'curtain' });
  await expect(phone.call('phone.story', { before: null })).rejects.toThrow('curtain');
  await director('players.set', { curtain: false });
  expect([(await accept(seen)).state, casts().length]).toEqual(['cast', 1]);
  expect(phone.received.join()).not.toContain('Zq');
});

test('a Normality spell is proposed with its foci and conditions, and laid', async () => {
  const { seat, status, director, ledger } = await invited();
  const phone = await seat('Ezekiel');
  const ward = { ...wish(), system: 'normality', picks: {}, effect: 'A ward', conditions: ['A door opens'] };
  const bare = { ...ward, conditions: [] };
  await expect(phone.call('phone.propose', bare)).rejects.toThrow('no casting dice');
  const draft = await opened({ status, director }, phone, { ...ward, picks: { foci: ['1 Watch'] } });
  await director('players.offer', { draft, plan: false });
  const { dealing } = await phone.view();
  await phone.call('phone.accept', { offerId: dealing.id, dice: '6' });
  expect((await phone.call('phone.book', { count: 1 })).parts[0]).toEqual({
    title: 'Waiting',
    rows: [{ label: 'A ward', text: 'Laid by Ezekiel\nWhen: A door opens' }],
  });
  expect([...ledger().state.conditions.values()].map(({ name }) => name)).toEqual(['A door opens']);
});

test('one who has fallen can neither propose nor accept a spell until they get up', async () => {
  const { phone, offer, accept, casts, director, mira } = await proposed();
  await director('marker.fall', { markerId: mira });
  expect((await phone.view()).fallen).toBe(true);
  await expect(accept(await offer())).rejects.toThrow('You have fallen');
  await expect(phone.call('phone.propose', FIREBALL)).rejects.toThrow('You have fallen');
  await director('marker.rise', { markerId: mira });
  await accept(await offer());
  expect(casts()).toHaveLength(1);
});

test('whatever the Director does to a spell, its player is told before they tap', async () => {
  const { phone, offer, accept, director, draft, ledger, mira } = await proposed();
  const notice = async () => (await phone.view()).notice;
  await offer();
  const { stageId } = ledger().state;
  await director('scene.add', { name: 'Zq lair', copyOf: null });
  expect((await phone.view()).dealing.isWaiting).toBe(true);
  await director('scene.switch', { sceneId: stageId });
  expect([(await phone.view()).dealing.isWaiting, await notice()]).toEqual([false, '']);

  await director('players.withdraw', { casterId: mira });
  expect(await notice()).toBe('The offer has been withdrawn.');
  await accept(await offer());
  expect(await notice()).toBe('');
  // She has put the result away by the time that it is undone.
  await phone.call('phone.leave');
  const entryId = ledger().undoable.id;
  await director('undo', { entryId });
  expect(await notice()).toMatch(/has undone your cast/);
  await director('redo', { entryId });
  expect(await notice()).toBe('');

  await offer();
  await director('cast.wellspring', { draft, dice: { by: 'app' } });
  expect(await phone.view()).toMatchObject({
    notice: 'The Director cast it for you.',
    dealing: { state: 'cast' },
  });
  await director('cast.reverse', { castId: ledger().undoable.id });
  expect(await notice()).toMatch(/has undone your cast/);
});

test.each([
  ['was cast', true, { dealing: { state: 'cast' }, notice: '', spent: { isUndone: false } }],
  [
    'was not',
    false,
    { dealing: null, notice: expect.stringMatching(/no longer has your spell/), spent: null },
  ],
])('after a restart a phone learns what became of an offer that %s', async (_, isCast, expected) => {
  const { phone, offer, accept, close, home } = await proposed();
  const seen = await offer();
  if (isCast) await accept(seen);
  await close();
  const back = await (await hostOn(home)).connect();
  await back.call('phone.join', { code: '', tokens: [phone.token] });
  expect(await back.call('phone.resume', { offerId: seen.id })).toMatchObject(expected);
  // A line that is lost later is no restart.
  await back.call('phone.leave');
  expect((await back.call('phone.resume', { offerId: seen.id })).notice).toBe('');
});

test('a spell that is offered again after its player walked away is still spent by its cast', async () => {
  const { phone, offer, accept } = await proposed();
  await offer();
  await phone.call('phone.leave');
  const again = await offer();
  await accept(again);
  expect((await phone.view()).spent).toEqual({ id: again.id, isUndone: false });
});

test('a result stays through the others’ turns, and clears at its player’s own', async () => {
  const { phone, offer, accept, director, mira, tobin } = await proposed();
  await director('fight.start');
  await director('fight.order', { ids: [mira, tobin] });
  await accept(await offer());
  await director('fight.next');
  expect((await phone.view()).dealing.state).toBe('cast');
  await director('fight.next');
  expect((await phone.view()).dealing).toBeNull();
});

test('an offer that was not asked for can be changed, with nothing in it that its player does not know', async () => {
  const played = party();
  const spy = played.table.do('token.add', { name: 'Zq spy', secret: true, at: at(210) });
  const { seat, director, status, ledger, mira, bandit } = await invited(played);
  const phone = await seat('Mira');
  const targets = [bandit, spy].map((id) => ({ id, name: '' }));
  const spell = { words: 'conjure heat orb', targets, sizeId: 'size-room', seconds: 30 };
  await director('players.offer', { draft: { ...blankWellspring(ledger().state.rules, mira), ...spell } });
  const { wish: again, aiming } = (await phone.view()).dealing;
  expect(again).toMatchObject({
    picks: { act: ['1 Conjure'], targets: ['1 Bandit'], size: ['1 Room'] },
    typed: { time: '30 seconds' },
  });
  // Its middle would tell where the spy stands.
  expect(aiming.area).toBeNull();
  await phone.call('phone.leave', { toChange: true });
  expect((await status()).proposals).toMatchObject([{ state: 'changing' }]);
  await phone.call('phone.propose', again);
  expect((await status()).proposals).toMatchObject([{ asked: { isRevision: true, draft: { seconds: 30 } } }]);
  expect(phone.received.join()).not.toContain('Zq');
});

test('an offer is changed from the Director’s version, and stays a page while that is the page’s spell', async () => {
  const played = party();
  const draft = { ...blankWellspring(played.table.state.rules, played.mira), words: 'Conjure Heat Orb' };
  played.table.do('page.write', { name: 'Ember', draft });
  const typed = { targets: 'the door', feet: '40' };
  const { offer, hearth } = await proposed(wish({}, { page: '1 Ember', typed }), played);
  expect(await offer({ risks: 'Smoke' })).toMatchObject({ name: 'Ember', wish: { page: '1 Ember', typed } });
  const ruled = { sizeId: 'size-hand', effect: 'It singes', draws: [{ sourceId: hearth, thaums: null }] };
  expect((await offer(ruled)).wish).toMatchObject({
    page: null,
    effect: 'It singes',
    picks: { act: ['1 Conjure'], size: ['1 Hand'], sources: ['1 Tavern hearth'] },
    typed,
  });
  expect((await offer({ targets: [], feet: null })).wish.typed).toEqual({});
});

test('the others’ phones have an open offer in a line, and a target’s new name does not hold it', async () => {
  const { offer, seat, phone, director, draft, bandit } = await proposed();
  const tobin = await seat('Tobin');
  await offer({ risks: 'Smoke' });
  expect([(await tobin.view()).othersOffer, (await phone.view()).othersOffer]).toEqual([
    'Mira is offered Conjure Heat Orb at Bandit · 4 Thaums · Risky · Smoke',
    '',
  ]);
  await director('players.outdate', {
    draft: { ...draft, risks: 'Smoke', targets: [{ id: bandit, name: 'Duke' }] },
  });
  expect((await phone.view()).dealing.isHeld).toBe(false);
});
