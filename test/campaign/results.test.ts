// What follows the dice: results, blows and firings, with the falls that they bring.
import { describe, expect, test } from 'vitest';
import { blankTrap, blankWellspring } from '#shared/blanks';
import { timeLeft } from '#shared/format/time';
import { CampaignLedger } from '#main/campaign/fold/campaign-ledger';
import { exportLog, playersView } from '../support/exports';
import { at, condition, HIT, MISS, party, things } from '../support/play';
import { watched } from '../support/watched';

/** The party, a Bandit who can take 2 Harm, and a Thug beside him who can take 3. */
function brawl() {
  const played = party();
  const { table, mira, tobin, bandit } = played;
  table.isAttended = true;
  table.do('token.edit', { tokenId: bandit, name: 'Bandit', secret: false, limit: 2 });
  const thug = table.do('token.add', {
    name: 'Thug',
    secret: false,
    at: at(440),
    limit: 3,
    notes: 'Owes money',
  });
  table.do('marker.move', { markerId: tobin, to: at(480) });
  const target = (id) => ({ id, name: (table.state.characters.get(id) ?? table.state.props.get(id)).name });
  const harm = (id, amount, rest) => ({ target: target(id), amount, kind: 'physical', ...rest });
  return {
    ...played,
    thug,
    target,
    harm,
    cast: (draft = {}, faces = HIT) =>
      table.wellspring(
        mira,
        { words: 'Conjure Heat Orb', targets: [target(bandit)], price: 0, draws: [], ...draft },
        faces,
      ),
    settle: (castId, dealt = [], rest = {}) => table.settle(castId, [{ casterId: mira, dealt }], rest),
    open: () => table.view.results.filter(({ isOpen }) => isOpen).map(({ castId }) => castId),
    question: () => table.view.results.at(-1).sides[0].harm,
    token: (id) => table.view.scene.tokens.find((each) => each.id === id),
    recap: (players = true) => exportLog(table.ledger, { format: 'chat', session: null, players }),
  };
}

const reopened = ({ ledger }) => new CampaignLedger('again', JSON.parse(JSON.stringify(ledger.entries)));

test('Harm that a correction leaves alone is not listed as changed, wherever its marks fell', () => {
  const { table, cast, settle, harm, target, tobin, bandit, hearth } = brawl();
  const changed = (id) =>
    table
      .lines()
      .find((line) => line.id === id)
      .details.map(({ label }) => label)
      .filter((label) => label.endsWith(', before'));
  const castId = cast(
    { effect: 'Fire', targets: [target(tobin)], feet: 5, price: 3, draws: [{ sourceId: hearth, thaums: 3 }] },
    MISS,
  );
  settle(castId, [harm(tobin, 2)], { mishap: { complication: '', severe: true } });
  table.correct(castId, ({ draft }) => (draft.effect = 'Sparks'));
  expect(changed(castId)).toEqual(['Effect, before']);

  const entryId = table.do('harm.strike', {
    byId: bandit,
    dealt: [harm(tobin, 1)],
    reason: '',
    endsTurn: false,
  });
  for (const amount of [2, 1]) table.do('harm.correct', { entryId, dealt: [harm(tobin, amount)], text: '' });
  expect(changed(entryId)).toEqual([]);
});

test('a hidden foe’s blow stays off a player’s card when their turn comes', () => {
  const { table, harm, tobin } = brawl();
  const byId = table.do('token.add', { name: 'Lurker', secret: true, at: at(500) });
  table.do('fight.start', {});
  table.do('harm.strike', { byId, dealt: [harm(tobin, 1)], reason: '', endsTurn: false });
  table.do('fight.next', {});
  const { fight, party } = playersView(table.ledger);
  expect(fight.order.find(({ current }) => current).name).toBe('Tobin');
  expect(party.find(({ name }) => name === 'Tobin').harm).toEqual([]);
});

test('the recap folds blows only if they are with the same thing', () => {
  const { table, harm, tobin, thug, recap } = brawl();
  for (const reason of ['a fist', 'a bottle', 'a fist'])
    table.do('harm.strike', { byId: thug, dealt: [harm(tobin, 1)], reason, endsTurn: false });
  expect(recap()).toMatch(/Thug dealt 2 Harm to Tobin: a fist.*Thug dealt 1 Harm to Tobin: a bottle/s);
});

test('the window gives a cast’s Harm once on its result, and then on its line', () => {
  const { table, cast, settle, harm, bandit } = brawl();
  settle(cast(), [harm(bandit, 1)]);
  expect(JSON.stringify(playersView(table.ledger).result).match(/1 (Harm|Physical)/g)).toHaveLength(1);
  table.do('clock.advance', { seconds: 60 });
  expect(playersView(table.ledger).latest[1].aside).toBe('Bandit took 1 Harm');
});

describe('a result', () => {
  test('waits until it is answered, in the order of the casts and over a restart', () => {
    const { table, cast, settle, open } = brawl();
    const [first, second, third] = [cast(), cast(), cast()];
    settle(second);
    expect([open(), [...reopened(table).state.results]]).toEqual([
      [first, third],
      [first, third],
    ]);
    expect(() => settle(second)).toThrow('answered already');
    table.do('cast.reverse', { castId: first });
    expect(open()).toEqual([third]);
  });

  test('with nothing to ask is not kept open', () => {
    const { table, cast, ezekiel, open, target, bandit } = brawl();
    cast({ targets: [] });
    table.lay(ezekiel, [condition('Bell')], { targets: [target(bandit)] });
    table.normality(
      ezekiel,
      { targets: [target(bandit)], focusIds: [...table.state.magicians.get(ezekiel).foci.keys()] },
      [1],
    );
    expect([open(), table.view.results.length]).toEqual([[], 1]);
  });

  test('deals its Harm, fells and leaves what lasts, and one Undo takes all of that back', () => {
    const { table, bandit, thug, cast, settle, harm, token, open, recap } = brawl();
    const castId = cast({ sizeId: 'size-cart' });
    const before = structuredClone(table.view.scene);
    settle(castId, [harm(bandit, 2), harm(thug, 1)], {
      lasting: { text: 'The rafters are scorched', secret: false },
    });
    const after = structuredClone(table.view.scene);
    expect([token(bandit).fallen, token(thug).harm, token(thug).fallen]).toEqual([true, 1, false]);
    expect(table.view.undo.label).toBe('Mira’s Conjure Heat Orb dealt 2 Harm to Bandit, and 1 Harm to Thug');
    const line = table.view.latest.find(({ isCast }) => isCast);
    expect([line.aside, line.corrected]).toEqual([
      expect.stringMatching(/^Bandit took 2 Harm · Thug took 1/),
      false,
    ]);
    expect(recap()).toMatch(/Bandit took 2 Harm\. Thug took 1 Harm.*Bandit fell.*The rafters are scorched/s);
    expect(reopened(table).state).toEqual(table.state);

    table.undo();
    expect([table.view.scene, open(), reopened(table).state]).toEqual([before, [castId], table.state]);
    table.redo();
    expect([table.view.scene, open(), reopened(table).state]).toEqual([after, [], table.state]);
  });

  test('says who would fall, and spares whom the Director spares', () => {
    const { table, bandit, thug, tobin, cast, settle, harm, token } = brawl();
    expect(
      table.ask('harm.foresee', { dealt: [harm(bandit, 2), harm(thug, 2), harm(tobin, 2), harm(tobin, 9)] }),
    ).toEqual([
      { note: '2 of 2', falls: true },
      { note: '2 of 3', falls: null },
      { note: 'Moderate Harm', falls: null },
      { note: expect.stringContaining('Critical Injury'), falls: false },
    ]);
    settle(cast(), [harm(bandit, 5, { falls: false })]);
    expect([token(bandit).harm, token(bandit).fallen]).toEqual([5, false]);
  });

  test('fells no one in a scene that the Director has left', () => {
    const { table, bandit, cast, settle, harm } = brawl();
    const castId = cast();
    table.do('scene.add', { name: 'The road', copyOf: null });
    settle(castId, [harm(bandit, 2)]);
    expect([table.state.props.get(bandit).harm, table.state.fallen.size]).toEqual([
      [{ cause: castId, amount: 2 }],
      0,
    ]);
  });

  test('goes with its cast’s correction, which offers to undo the fall', () => {
    const { table, bandit, cast, settle, harm, token } = brawl();
    const castId = cast();
    settle(castId, [harm(bandit, 2)]);
    const { corrected } = table.ask('correction.start', { castId });
    corrected.sides[0].ruling.outcome = 'failure';
    const { looseEnds } = table.ask('correction.preview', { castId, corrected, mendIds: [] });
    table.do('cast.correct', { castId, corrected, mendIds: looseEnds.map(({ entryId }) => entryId) });
    expect([token(bandit).harm, token(bandit).fallen]).toEqual([0, false]);
  });

  test('is refused if the cast is no longer as it was shown', () => {
    const { table, bandit, thug, cast, settle, harm, target } = brawl();
    const castId = cast();
    expect(() => settle(castId, [harm(bandit, 1), harm(bandit, 1)])).toThrow('has changed');
    table.correct(castId, ({ draft }) => (draft.targets = [target(thug)]));
    table.rename(table.view.characters[0].id, 'Mirabel');
    expect(() => settle(castId, [harm(bandit, 2)])).toThrow('has changed');
    table.rule(castId, { outcome: 'failure' });
    expect(() => settle(castId, [harm(thug, 2)])).toThrow('has changed');
  });

  test('of a failure brings the Risk into the recap, and a Severe Complication its Harm', () => {
    const { table, mira, hearth, cast, settle, recap } = brawl();
    const castId = cast(
      { risks: 'The rafters catch', price: 3, draws: [{ sourceId: hearth, thaums: 3 }] },
      MISS,
    );
    const { atStake, ...likely } = table.view.results[0].figures.mishap;
    expect([likely, atStake]).toEqual([
      { complication: 'The rafters catch', severe: false },
      '3 Harm to Mira, from Tavern hearth',
    ]);
    settle(castId, [], { mishap: { ...likely, severe: true } });
    expect(recap()).toContain('but it failed. The rafters catch. It cost Mira 3 Harm.');
    expect(table.card(mira)).toMatchObject({ harm: [{ level: 3 }], wellspring: { slippage: 1 } });
    expect(table.view.latest[0].corrected).toBe(false);

    table.rule(castId, { outcome: 'success' });
    expect([recap().includes('rafters'), table.card(mira).harm]).toEqual([false, []]);
  });

  test('of opposed spells asks for each side’s Harm', () => {
    const { table, ezekiel, bandit, thug, target, harm, token } = brawl();
    const rival = table.magician('Rival');
    const dice = [{ reason: 'Will', amount: 1, unit: 'dice', presetId: null }];
    const side = (casterId, id) =>
      table.side(casterId, { targets: [target(id)], alterations: dice, things: things(0) }, [6], [1]);
    const castId = table.do('cast.normality', { sides: [side(ezekiel, bandit), side(rival, thug)] });
    const sides = [
      { casterId: rival, dealt: [harm(thug, 2)] },
      { casterId: ezekiel, dealt: [harm(bandit, 1)] },
    ];
    table.settle(castId, sides);
    expect([token(bandit).harm, token(thug).harm]).toEqual([1, 2]);
  });

  test('of a secret cast shows the table nothing', () => {
    const { table, tobin, cast, settle, harm, target } = brawl();
    const before = playersView(table.ledger, null);
    const castId = cast({ secret: true, targets: [target(tobin)] });
    expect(table.view.results[0].isSecret).toBe(true);
    settle(castId, [harm(tobin, 2)], { lasting: { text: 'A scar', secret: true } });
    expect(playersView(table.ledger, null)).toEqual(before);
  });
});

test('a spell remembers the Harm that it last did, unless other Harm is said', () => {
  const { table, thug, tobin, cast, settle, harm, target, question } = brawl();
  const atThug = { targets: [target(thug)], sizeId: 'size-cart' };
  const likely = (draft) => (cast({ ...atThug, ...draft }), question().likely?.amount);
  const castId = cast(atThug);
  expect(question().likely).toBeNull();
  settle(castId, [harm(thug, 1), harm(tobin, 3)]);
  expect([likely(), likely({ words: 'Shape Heat Fog' })]).toEqual([1, undefined]);
  table.correct(castId, ({ ruling }) => (ruling.dealt[0].amount = 2));
  expect([likely(), likely({ harm: { amount: -1, kind: 'physical' } })]).toEqual([2, -1]);
  settle(table.view.results.at(-1).castId);
  expect(likely()).toBeUndefined();
});

describe('a blow', () => {
  function fight() {
    const played = brawl();
    played.table.do('fight.start', {});
    played.table.do('fight.order', { ids: [played.thug, played.mira, played.bandit] });
    const turn = () => played.table.view.scene.fight.order.find(({ current }) => current).name;
    return { ...played, turn };
  }

  test('lists the other side, nearest first', () => {
    const { table, thug } = fight();
    const listed = table.ask('harm.nearby', { id: thug }).filter(({ isOpponent }) => isOpponent);
    expect(listed.map(({ name, feet }) => [name, feet])).toEqual([
      ['Tobin', 4],
      ['Mira', 24],
      ['Ezekiel', null],
    ]);
  });

  test('goes under the striker’s name and passes the turn, in one step', () => {
    const { table, thug, tobin, harm, turn, recap } = fight();
    const blow = { byId: thug, dealt: [harm(tobin, 1)], reason: 'a thrown stool', endsTurn: true };
    table.do('harm.strike', blow);
    expect([turn(), recap()]).toEqual([
      'Mira',
      expect.stringContaining('Thug dealt 1 Harm to Tobin: a thrown stool'),
    ]);
    expect(() => table.do('harm.strike', blow)).toThrow('not the turn of Thug');
    table.undo();
    expect([turn(), table.card(tobin).harm]).toEqual(['Thug', []]);
  });

  test('by someone hidden is untold', () => {
    const { table, thug, tobin, harm, recap } = fight();
    table.takeBack(thug);
    table.do('harm.strike', { byId: thug, dealt: [harm(tobin, 1)], reason: 'a dart', endsTurn: false });
    expect([recap(), recap(false)].map((text) => /Thug|dart/.test(text))).toEqual([false, true]);
  });

  test('is corrected afterwards, with the fall that it brought, or struck out', () => {
    const { table, tobin, bandit, harm, token } = fight();
    const entryId = table.do('harm.strike', {
      byId: tobin,
      dealt: [harm(bandit, 2)],
      reason: '',
      endsTurn: false,
    });
    const line = () => table.lines().find(({ id }) => id === entryId);
    const corrected = { entryId, dealt: [harm(bandit, 1)], text: 'a knife', mendIds: [] };
    const mendIds = table.ask('harm.looseEnds', corrected).map((each) => each.entryId);
    table.do('harm.correct', { ...corrected, mendIds });
    expect([token(bandit).harm, token(bandit).fallen, table.view.scene.props.length]).toEqual([1, false, 3]);
    expect(line()).toMatchObject({ text: 'dealt 1 Harm to Bandit', aside: 'a knife', corrected: true });
    expect(() => table.do('harm.correct', corrected)).toThrow('changes nothing');
    table.do('harm.correct', { ...corrected, dealt: [] });
    expect([token(bandit).harm, line().status]).toEqual([0, 'struck out']);
  });
});

describe('a trap', () => {
  function crypt() {
    const played = brawl();
    const { table, target } = played;
    const altar = table.do('token.add', { name: 'Altar', secret: false, at: at(0, 500), stance: 'thing' });
    const scene = { id: table.state.sceneId, name: 'First scene' };
    const rule = { kind: 'near', scene, point: at(0, 500), of: target(altar), feet: 10, who: 'anyone' };
    const spellId = table.do('spell.prepare', {
      ...blankTrap(),
      effect: 'Spikes',
      harm: { amount: 2, kind: 'physical' },
      delay: { ...blankTrap().delay, conditions: [condition('Near the altar', rule)] },
    });
    return { ...played, altar, spellId, move: (markerId, to) => table.do('marker.move', { markerId, to }) };
  }

  test('goes where its altar goes, and falls with its Harm on all who are then in it', () => {
    const { table, altar, spellId, bandit, tobin, move, harm, token, recap } = crypt();
    move(altar, at(0, 900));
    move(tobin, at(0, 500));
    expect([table.view.scene.zones[0].point, table.view.due.firings]).toEqual([at(0, 900), []]);
    move(altar, at(420));
    const [{ by, harm: question }] = table.view.due.firings;
    expect([by, question.likely.amount, question.rows.map(({ target }) => target.name)]).toEqual([
      '',
      2,
      ['Bandit', 'Thug'],
    ]);
    const entryId = table.do('spell.record', {
      spellId,
      by,
      what: 'Clang',
      reveal: true,
      dealt: [harm(bandit, 2)],
    });
    expect([token(bandit).fallen, recap()]).toEqual([
      true,
      expect.stringMatching(/Clang\. Bandit took 2 Harm/),
    ]);
    table.do('harm.correct', { entryId, dealt: [harm(tobin, 1)], text: 'Clang' });
    expect([token(bandit).harm, table.card(tobin).harm.length]).toEqual([0, 1]);
  });

  test('that is kept secret keeps its Harm from the players', () => {
    const { table, spellId, tobin, move, harm } = crypt();
    move(tobin, at(0, 500));
    const before = playersView(table.ledger, null);
    table.do('spell.record', { spellId, by: 'Tobin', what: '', reveal: false, dealt: [harm(tobin, 2)] });
    expect([playersView(table.ledger, null), table.card(tobin).harm.length]).toEqual([before, 1]);
  });

  test('is copied round the copy of its altar, says when that is gone, and stops no drag backstage', () => {
    const { table, altar, mira } = crypt();
    const crossing = () => table.ask('map.crossing', { markerId: mira, path: [at(-500, 500), at(500, 500)] });
    expect(crossing().spells).toEqual(['Spikes']);
    table.do('scene.add', { name: 'Again', copyOf: table.state.sceneId });
    const [{ markerId }] = table.view.scene.zones;
    expect([table.state.props.get(markerId).copyOf, crossing()]).toEqual([altar, null]);
    table.do('marker.remove', { markerId });
    expect(table.view.waiting.map(({ conditions }) => conditions[0].broken).sort()).toEqual([false, true]);
  });
});

test('a token that is given magic keeps its place, its turn and its Harm, and the players see no change', () => {
  const { table, thug, cast, settle, harm, target } = brawl();
  const castId = cast({ targets: [target(thug)] });
  settle(castId, [harm(thug, 2)]);
  table.do('fight.start', {});
  const [{ fight }, seen] = [table.view.scene, playersView(table.ledger, null)];
  const sheet = { ...table.view.characters[0].sheet, name: 'Thug', npc: true, secretFigures: true };
  table.do('character.add', { sheet, secret: false, tokenId: thug });
  expect(table.card(thug)).toMatchObject({ here: true, harm: [{ level: 2 }], wellspring: { thaums: 8 } });
  expect(table.view.scene.markers.filter(({ id }) => id === thug)).toMatchObject([
    { kind: 'character', at: at(440) },
  ]);
  expect([table.view.scene.fight, playersView(table.ledger, null)]).toEqual([fight, seen]);
  table.correct(castId, ({ ruling }) => (ruling.dealt[0].amount = 1));
  expect([table.card(thug).harm, reopened(table).state]).toMatchObject([[{ level: 1 }], table.state]);
});

test('the window keeps a result, with its Effect, past its fall and beside an offer that stood', async () => {
  const { table, mira, tobin, bandit, target, harm } = brawl();
  const { director, window } = await watched(table);
  const spell = { words: 'Conjure Heat Orb', targets: [target(bandit)], effect: 'A ball of fire' };
  const draftOf = (casterId) => ({ ...blankWellspring(table.state.rules, casterId), ...spell });
  await director('players.offer', { draft: draftOf(tobin) });
  const castId = await director('cast.wellspring', {
    draft: draftOf(mira),
    dice: { by: 'faces', faces: HIT },
  });
  const sides = [{ casterId: mira, dealt: [harm(bandit, 2)] }];
  await director('cast.settle', { castId, wasOpen: true, sides, mishap: null, lasting: null });
  const { offer, result } = await window();
  expect([offer.caster, result.details.map(({ text }) => text)]).toEqual([
    'Tobin',
    ['A ball of fire', '2 Physical to Bandit'],
  ]);
  await director('players.offer', { draft: draftOf(tobin) });
  expect((await window()).result).toBeNull();
});

test('the seconds that a fight leaves on the clock are in no later line', () => {
  const { table } = brawl();
  table.do('clock.advance', { seconds: 10 });
  expect(table.view.latest[0].text).toContain('08:00:10');
  table.do('clock.advance', { seconds: 3600 });
  expect([table.view.latest[0].text, timeLeft(1190, false)]).toEqual([
    'moved on 1 hour, to Day 1, 09:00',
    '20 minutes',
  ]);
});
