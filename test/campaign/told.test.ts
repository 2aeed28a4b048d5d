// What the three laws mean at the table, case by case.
import { describe, expect, test } from 'vitest';
import { blankTrap } from '#shared/blanks';
import { CampaignLedger } from '#main/campaign/fold/campaign-ledger';
import { exportLog, phoneOf, playersView, vaultTexts } from '../support/exports';
import { at, condition, delay, FIREBALL, HIT, named, party } from '../support/play';

const log = ({ ledger }) => exportLog(ledger, { format: 'md', session: null, players: true });
const screen = ({ ledger }) => playersView(ledger, null);
const seen = (table) => JSON.stringify([screen(table), vaultTexts(table.ledger, true), log(table)]);
const cardOf = (table, name) => screen(table).party.find((card) => card.name === name);
const markers = (table) => screen(table).scene.markers.map(({ name }) => name);
const order = (table) => screen(table).fight.order.map(({ name, current }) => (current ? `[${name}]` : name));
const hurt = (table, id, amount, reason = '') =>
  table.do('harm.deal', { ids: [id], amount, kind: 'physical', reason });
const secretly = (table, casterId, draft = {}) =>
  table.wellspring(casterId, { ...FIREBALL, draws: [], secret: true, ...draft }, HIT);

function backstage(table, play) {
  const { sceneId } = table.state;
  const hiddenId = table.do('scene.add', { name: 'Crypt', copyOf: null });
  play();
  table.do('scene.switch', { sceneId });
  return hiddenId;
}

function foe(table, name, secret) {
  const { wellspring } = table.view.characters[0].sheet;
  const id = table.character(name, { npc: true, stance: 'foe', wellspring }, secret);
  table.do('marker.move', { markerId: id, to: at(300) });
  return id;
}

describe('told or untold is settled at the time', () => {
  test('revealing a foe opens none of their past, and Tell opens one entry of it', () => {
    const { table, mira } = party();
    const lich = foe(table, 'Lich', true);
    const onTargets = { label: 'Doomed', amount: 0, unit: 'dice' };
    const curse = table.wellspring(
      lich,
      { ...FIREBALL, targets: [named('Mira')], seconds: 600, price: 0, onTargets },
      HIT,
    );
    hurt(table, lich, 1, 'Bitten');
    table.wellspring(mira, { ...FIREBALL, targets: [named('Lich')] }, HIT);
    table.do('thing.reveal', { id: lich });
    expect([
      markers(table).includes('Lich'),
      log(table).match(/Lich|Bitten/),
      cardOf(table, 'Mira').effects,
    ]).toEqual([true, null, []]);
    expect(table.lines()[0].audience.theirs).toBe('Mira cast Conjure Heat Orb at something unseen');
    table.do('play.tell', { entryIds: [curse] });
    expect([
      log(table).includes('**Lich** cast'),
      log(table).includes('at something unseen'),
      cardOf(table, 'Mira').effects,
    ]).toEqual([true, true, ['Doomed']]);
  });

  test('their log keeps the label that a foe leaves on someone in sight, and none of the foe’s figures', () => {
    const { table, mira } = party();
    const { wellspring } = table.view.characters[0].sheet;
    const witch = table.character('Witch', { npc: true, secretFigures: true, wellspring });
    const curse = (id, label) => {
      const onTargets = { label, amount: -1, unit: 'dice' };
      table.wellspring(
        witch,
        { ...FIREBALL, targets: [{ id, name: 'x' }], seconds: 600, price: 0, onTargets },
        HIT,
      );
    };
    curse(mira, 'Doomed');
    curse(foe(table, 'Spy', true), 'Thrall');
    expect([/On its targets.*Doomed/.test(log(table)), log(table).match(/Thrall|−1 di/)]).toEqual([
      true,
      null,
    ]);
  });

  test('Hide takes someone off the map and leaves their story, and Take back erases it for good', () => {
    const { table, mira, bandit } = party();
    table.wellspring(mira, FIREBALL, HIT);
    const body = table.do('marker.fall', { markerId: bandit });
    const before = log(table);
    for (const id of [body, bandit]) table.do('secret.set', { id, secret: true });
    expect([log(table), markers(table)]).toEqual([before, ['Tavern hearth', 'Mira']]);
    table.do('thing.takeBack', { id: bandit });
    expect(seen(table)).not.toContain('Bandit');
    table.do('thing.reveal', { id: bandit });
    expect([markers(table).includes('Bandit'), log(table).includes('Bandit')]).toEqual([true, false]);
  });

  test.each([true, false])('Take back leaves a player her own cast, and her spell (secret: %s)', (secret) => {
    const { table, mira, tobin } = party();
    table.do('session.start', { title: '' });
    const others = () => [seen(table), phoneOf(table.ledger, tobin)];
    const draft = {
      seconds: 600,
      price: 1,
      targets: [named('Mira')],
      onTargets: { label: 'Warded', amount: 0, unit: 'dice' },
    };
    secretly(table, mira, draft);
    const [hers, theirs] = [phoneOf(table.ledger, mira), others()];
    expect(JSON.stringify(hers)).toContain('Warded');
    table.undo();
    const entryId = secretly(table, mira, { ...draft, secret });
    if (secret) table.do('play.tell', { entryIds: [entryId] });
    expect(others()).not.toEqual(theirs);
    table.do('play.takeBack', { entryId });
    expect([phoneOf(table.ledger, mira), others()]).toEqual([hers, theirs]);
    expect(table.lines().find(({ id }) => id === entryId).audience.toldTo).toEqual(['Mira']);
  });

  test('the Director sees which part of a card, and of a row, the table lacks', () => {
    const { table, mira } = party();
    const lich = foe(table, 'Lich', true);
    table.wellspring(lich, { ...FIREBALL, targets: [], seconds: 60, price: 0, draws: [] }, HIT);
    secretly(table, mira, { price: 2 });
    backstage(table, () => hurt(table, mira, 2));
    expect(table.view.staleCards).toEqual([
      { id: mira, text: 'They see 8 of 8 Thaums. They do not see Moderate Harm' },
    ]);
    table.do('clock.advance', { seconds: 120 });
    expect(table.lines()[0].audience.theirs).toMatch(/^The clock moved on 2 minutes[^·]*$/);
  });

  test('a scene that was shown by mistake is taken back with all that stood in it', () => {
    const { table } = party();
    table.do('session.start', { title: '' });
    const before = seen(table);
    const sceneId = backstage(table, () =>
      table.do('token.add', { name: 'Ghoul', secret: false, at: at(0) }),
    );
    table.do('scene.show', { sceneId });
    expect(markers(table)).toEqual(['Ghoul']);
    table.do('thing.takeBack', { id: sceneId });
    expect([seen(table), table.view.stage.name]).toEqual([before, 'First scene']);
  });
});

describe('an untold entry changes nothing', () => {
  test('a secret cast reaches its player’s phone alone, and the table at her next open cast', () => {
    const { table, mira, tobin } = party();
    const lantern = table.source('Lantern', 'Torch', null, tobin);
    const before = [seen(table), phoneOf(table.ledger, tobin)];
    secretly(table, mira, {
      draws: [{ sourceId: lantern, thaums: 1 }],
      distances: [{ sourceId: lantern, feet: 0 }],
    });
    expect([seen(table), phoneOf(table.ledger, tobin)]).toEqual(before);
    expect(phoneOf(table.ledger, mira).view.meter.value).toBe(5);
    table.wellspring(mira, { ...FIREBALL, price: 1, draws: [] }, HIT);
    expect(cardOf(table, 'Mira').wellspring.thaums).toBe(4);
    expect(screen(table).scene.listed).toEqual(JSON.parse(before[0])[0].scene.listed);
  });

  test('their order gains a foe at a first turn, and stays as it was through a hidden one’s', () => {
    const { table, mira, bandit } = party();
    const lurker = table.do('token.add', { name: 'Lurker', secret: true, at: at(9) });
    table.do('fight.start', {});
    table.do('fight.order', { ids: [mira, lurker, bandit] });
    const orders = [order(table)];
    for (let turn = 0; turn < 3; turn++) {
      table.do('fight.next', {});
      orders.push(order(table));
    }
    expect(orders).toEqual([['[Mira]'], ['[Mira]'], ['Mira', '[Bandit]'], ['[Mira]', 'Bandit']]);
  });

  test('loot that is given in a hidden scene is listed once that scene is shown', () => {
    const { table, mira } = party();
    const sceneId = backstage(table, () => table.source('Loot', 'Torch', null, mira));
    table.wellspring(mira, { ...FIREBALL, price: 12, draws: 'spare' }, HIT);
    table.do('scene.show', { sceneId: table.do('scene.add', { name: 'Road', copyOf: null }) });
    expect(seen(table)).not.toContain('Loot');
    table.do('scene.show', { sceneId });
    expect(seen(table)).toContain('Loot');
  });

  test('correcting a hidden cast leaves a later open one as they had it, also after a restart', () => {
    const { table, mira } = party();
    const hidden = secretly(table, mira, { price: 1 });
    table.wellspring(mira, { ...FIREBALL, price: 6, draws: [] }, HIT);
    const before = seen(table);
    table.correct(hidden, ({ draft }) => (draft.price = 5));
    expect(JSON.stringify(table.lines())).toContain('3 not there to take');
    expect([seen(table), seen({ ledger: new CampaignLedger('test', [...table.ledger.entries]) })]).toEqual([
      before,
      before,
    ]);
    table.do('play.tell', { entryIds: [hidden] });
    expect(log(table)).toContain('3 not there to take');
  });

  test('a note on a player’s card shows nothing of the hidden Harm that they have', () => {
    const { table, mira } = party();
    backstage(table, () => hurt(table, mira, 2));
    const { sheet } = table.card(mira);
    table.do('character.edit', { characterId: mira, sheet: { ...sheet, notes: 'Bitten' }, secret: false });
    expect(cardOf(table, 'Mira').harm).toEqual([]);
    table.wellspring(mira, FIREBALL);
    expect(cardOf(table, 'Mira').harm).toEqual([{ level: 2, kind: 'physical' }]);
  });
});

describe('they keep what they last saw', () => {
  test('a new name is news, and the Director is asked and sees both', () => {
    const { table, mira } = party();
    const id = foe(table, 'Stranger', false);
    table.wellspring(mira, { ...FIREBALL, targets: [named('Stranger')] }, HIT);
    table.rename(id, 'Orlok');
    expect(table.view.newName).toMatchObject({ id, name: 'Orlok', knownAs: 'Stranger' });
    table.wellspring(id, FIREBALL, HIT);
    expect([seen(table).includes('Orlok'), table.view.knownAs]).toEqual([
      false,
      expect.arrayContaining([{ id, name: 'Stranger' }]),
    ]);
    table.do('name.tell', { id });
    expect([seen(table).includes('Stranger'), table.view.newName]).toEqual([false, null]);
    table.rename(mira, 'Miranda');
    expect([log(table).includes('**Miranda** cast'), table.view.newName]).toEqual([true, null]);
  });

  test('work in a scene that they have left does not change its page', () => {
    const { table, bandit, hearth } = party();
    const { sceneId } = table.state;
    table.do('scene.show', { sceneId: table.do('scene.add', { name: 'Road', copyOf: null }) });
    const before = seen(table);
    table.do('scene.switch', { sceneId });
    table.do('marker.remove', { markerId: hearth });
    table.do('token.edit', { tokenId: bandit, name: 'Corpse', secret: true });
    table.do('scene.rename', { sceneId, name: 'Ruin' });
    expect(seen(table)).toBe(before);
  });
});

describe('beside the laws', () => {
  const trap = (table, rest = {}) =>
    table.do('spell.prepare', {
      ...blankTrap(),
      effect: 'A dart flies',
      delay: { ...delay(condition('Zq word')), name: 'Dart' },
      ...rest,
    });

  test('a trap that is told at its firing gives its name, its Effect and what happened, and no more', () => {
    const { table } = party();
    const spellId = trap(table, {
      seconds: 600,
      onTargets: { label: 'Zq poison', amount: -1, unit: 'dice' },
    });
    table.tick(spellId, 0);
    expect(table.view.due.firings[0].secret).toBe(true);
    table.do('spell.record', { spellId, by: 'Mira', what: 'A prick', reveal: true });
    table.wellspring(table.view.characters[0].id, FIREBALL);
    expect(log(table)).toMatch(
      /What happened.*Dart \(“A dart flies”\) was set off by Mira. A prick.*A dart flies/s,
    );
    expect([seen(table).match(/Zq/), screen(table).spells]).toEqual([null, []]);
  });

  test('a firing that was kept secret can be told later', () => {
    const { table } = party();
    table.do('session.start', { title: '' });
    const spellId = trap(table);
    table.tick(spellId, 0);
    const recordId = table.do('spell.record', { spellId, by: 'Mira', what: 'A prick', reveal: false });
    expect(seen(table)).not.toMatch(/Dart|prick/);
    table.do('play.tell', { entryIds: [recordId] });
    expect(log(table)).toContain('Dart (“A dart flies”) was set off by Mira. A prick');
  });

  test('an open spell does not print the wording of a condition that it shares with a trap', () => {
    const { table, ezekiel } = party();
    const [sharedId] = table.state.spells.get(trap(table)).delay.conditionIds;
    table.lay(ezekiel, [{ ...condition('Zq word'), sharedId }, condition('Dusk')]);
    table.do('condition.tick', { conditionId: sharedId, ticked: true });
    expect([seen(table).match(/Zq/), log(table).includes('a secret condition; Dusk')]).toEqual([null, true]);
  });

  test('the last of five who is revealed is the first that they count', () => {
    const { table } = party();
    const first = table.do('token.add', { name: 'Goblin', secret: true, at: at(500), count: 5 });
    for (const index of [4, 3]) table.do('thing.reveal', { id: `${first}.${index}` });
    expect(markers(table).filter((name) => name.startsWith('Goblin'))).toEqual(['Goblin', 'Goblin 2']);
  });

  test('a roster shows no one, even someone whom they know', () => {
    const { table } = party();
    const characterId = table.caster('Vicar', 'Healer', 'Conjure', { npc: true, secretFigures: false });
    table.do('thing.reveal', { id: characterId });
    const sceneId = backstage(table, () => table.do('scene.roster', { characterId, here: true }));
    table.do('scene.show', { sceneId });
    expect(cardOf(table, 'Vicar')).toBeUndefined();
    table.wellspring(characterId, FIREBALL);
    expect(cardOf(table, 'Vicar')).toBeDefined();
  });

  test('the players keep their own deeds', () => {
    const { table, mira, ezekiel } = party();
    const vicar = foe(table, 'Vicar', false);
    backstage(table, () => {
      table.do('token.add', { name: 'Guard', secret: false, at: at(0) });
      table.do('character.spendXp', { characterId: mira, on: '', wordId: table.state.rules.forms.at(-1).id });
    });
    table.wellspring(mira, { ...FIREBALL, targets: [named('guard')] }, HIT);
    hurt(table, vicar, 2, 'A sword');
    const alteration = { reason: 'Blessed', amount: -1, unit: 'thaums' };
    table.do('standing.add', {
      alteration,
      scope: { kind: 'character', id: mira, name: 'Mira' },
      until: null,
    });
    table.lay(ezekiel, [condition('Dusk')], { secret: true });
    const [, story] = log(table).match(/What happened(.*)At the end/s);
    expect(story).toMatch(/Mira learned the Word.*at guard.*Vicar took 2 Harm.*Blessed −1 now alters/s);
    expect(log(table)).not.toContain('Crypt');
    const hasSpell = (id) =>
      phoneOf(table.ledger, id).book.parts.some(({ title }) => /Waiting|Active/.test(title));
    expect([ezekiel, mira].map(hasSpell)).toEqual([true, false]);
  });
});
