import { describe, expect, test } from 'vitest';
import { blankStart, blankTrap, blankWellspring } from '#shared/blanks';
import { namesOf } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import { DAY } from '#shared/time';
import { at, condition, delay, FIREBALL, HIT, named, SETUP, Table, tavern } from '../support/play';
import { exportLog, playersView } from '../support/exports';

const WEEK_MINUTES = 7 * 24 * 60;
const sessions = (table) => table.ask('ledger.sessions').map(({ number, title }) => [number, title]);
const log = (table, players) => exportLog(table.ledger, { format: 'md', session: null, players });
const order = (table) =>
  table.view.scene.fight.order.map(
    ({ name, acted, current }) => `${current ? '>' : ''}${name}${acted ? '!' : ''}`,
  );
const note = (table) => table.do('note.add', { text: 'Rain', secret: false });

describe('sessions', () => {
  test('preparation begins none, and is in no recap or players’ log', () => {
    const { table } = tavern();
    table.caster('Cultist', 'Scout', 'Evoke', { npc: true, secretFigures: false });
    table.do('spell.prepare', { ...blankTrap(), secret: false, delay: delay(condition('A step')) });
    expect(sessions(table)).toEqual([]);
    table.wait(WEEK_MINUTES);
    note(table);
    expect(sessions(table)).toEqual([[1, '']]);
    expect(
      JSON.stringify(table.ask('ledger.recap', { session: 1, players: false })) + log(table, true),
    ).not.toMatch(/Cultist|The ward|joined|hearth/);
  });

  test('a new evening is noticed, also after one of only notes, and leaves last week’s title', () => {
    const table = new Table();
    table.do('session.start', { title: 'Last week' });
    note(table);
    table.wait(WEEK_MINUTES / 2);
    table.character('Prepared', {});
    table.wait(WEEK_MINUTES / 2);
    table.do('session.start', { title: 'Tonight' });
    expect(sessions(table)).toEqual([
      [1, 'Last week'],
      [2, 'Tonight'],
    ]);
  });

  test('retitling one that has ended makes no other', () => {
    const table = new Table();
    note(table);
    table.do('session.end', {});
    table.do('session.title', { session: 1, title: 'Rain' });
    expect(sessions(table)).toEqual([[1, 'Rain']]);
  });
});

describe('preparation', () => {
  test('a character from paper is one undo step, and three cultists are numbered', () => {
    const { table, mira } = tavern();
    const sheet = {
      ...table.card(mira).sheet,
      name: 'Cultist',
      npc: true,
      normality: { san: 9, beliefs: [] },
    };
    const start = {
      harm: [{ level: 2, kind: 'mental' }],
      wellspring: { thaums: 3 },
      normality: {
        foci: ['Knife'],
        magicWords: [{ name: 'DEEP', supernal: ['Cold', 'Dark'] }],
        lingering: 2,
      },
    };
    table.do('character.add', { sheet, secret: false, start, count: 3 });
    expect(table.view.characters.slice(1)).toMatchObject(
      [1, 2, 3].map((number) => ({
        name: `Cultist ${number}`,
        harm: start.harm,
        wellspring: { thaums: 3 },
        normality: { ongoing: 3, magicWords: [{ name: 'DEEP', status: 'known' }] },
      })),
    );
    table.undo();
    expect(table.view.characters).toHaveLength(1);
    expect(() =>
      table.do('character.add', {
        sheet,
        secret: false,
        start: { ...blankStart(), wellspring: { thaums: 9 } },
      }),
    ).toThrow('in a Wellspring of 8');
  });

  test('no two tokens share a name, and a hidden one leaves no gap in the numbers', () => {
    const table = new Table();
    for (const secret of [true, false, false]) table.do('token.add', { name: 'Goblin', secret, at: at(0) });
    expect(namesOf(table.view.scene.markers)).toEqual(['Goblin 3', 'Goblin', 'Goblin 2']);
  });

  test('a scene has its roster and notes, its copy keeps them and its standing Alterations, and the party is brought', () => {
    const { table } = tavern();
    table.character('Tobin', {});
    table.character('Innkeeper', { npc: true });
    const sceneId = table.do('scene.add', { name: 'Crypt', copyOf: null });
    table.character('Ghoul', { npc: true });
    table.do('scene.note', { sceneId, notes: 'Damp' });
    table.do('standing.add', {
      alteration: { reason: 'Cold', amount: 1, unit: 'thaums' },
      scope: { kind: 'scene', id: sceneId, name: 'Crypt' },
      until: null,
    });
    table.do('scene.add', { name: 'Deeper', copyOf: sceneId });
    table.do('scene.gather', { at: at(0) });
    const { characters, scene, standing } = table.view;
    expect([
      namesOf(characters.filter(({ here }) => here)),
      scene.notes,
      standing.map(({ scope }) => scope.name),
    ]).toEqual([['Mira', 'Tobin', 'Ghoul'], 'Damp', ['Crypt', 'Deeper']]);
    expect(new Set(scene.markers.map((marker) => JSON.stringify(marker.at))).size).toBe(2);
  });

  test('a spell that waits only for a time that has passed is refused', () => {
    const table = new Table();
    expect(() => table.lay(table.magician(), [condition('Dawn', { kind: 'notBefore', at: 0 })])).toThrow(
      'has passed already',
    );
  });
});

describe('a fight', () => {
  function brawl() {
    const scene = tavern();
    const goblin = scene.table.do('token.add', { name: 'Goblin', secret: false, at: at(300) });
    const lurker = scene.table.do('token.add', { name: 'Lurker', secret: true, at: at(400) });
    scene.table.do('token.add', { name: 'Door', secret: false, at: at(500), stance: 'bystander' });
    scene.table.do('fight.start', {});
    return {
      ...scene,
      goblin,
      lurker,
      next: (turns = 1) => Array.from({ length: turns }, () => scene.table.do('fight.next', {})),
    };
  }

  test('takes turns, lets one act out of turn or drop out, and moves the clock each round', () => {
    const { table, goblin, lurker, next } = brawl();
    const { clock } = table.view;
    table.do('fight.turn', { id: lurker });
    next();
    expect(order(table)).toEqual(['>Mira', 'Goblin', 'Lurker!']);
    next();
    table.do('marker.remove', { markerId: goblin });
    next();
    expect([order(table), table.view.scene.fight.round, table.view.clock - clock]).toEqual([
      ['>Mira', 'Lurker'],
      2,
      10,
    ]);
    table.undo();
    expect([table.view.scene.fight.round, table.view.clock]).toEqual([1, clock]);
  });

  test('shows the players no combatant who has had no turn, and no one as a foe', () => {
    const { table } = brawl();
    const { fight, scene } = playersView(table.ledger, null);
    expect([namesOf(fight.order), scene.markers.map(({ stance }) => stance)]).toEqual([
      ['Mira'],
      [null, 'bystander', 'bystander', 'friend'],
    ]);
  });

  test('an effect alters its target’s casts until its spell ends, and the log groups casts by round', () => {
    const { table, mira, next } = brawl();
    const dice = () =>
      table.ask('cast.quote', { draft: blankWellspring(table.state.rules, mira), opposed: false }).pool.dice;
    table.wellspring(
      mira,
      {
        ...FIREBALL,
        price: 0,
        seconds: 20,
        targets: [named('Mira')],
        onTargets: { label: 'Blessed', amount: 1, unit: 'dice' },
      },
      HIT,
    );
    next(3);
    table.wellspring(mira, { ...FIREBALL, price: 0 }, [...HIT, 1]);
    expect(dice()).toBe(6);
    next(3);
    expect(dice()).toBe(5);
    expect(log(table, true)).toMatch(
      /Round 1\n\n- .* cast .*Round 2\n\n- .* cast .*Blessed \+1 die.*ran out/s,
    );
    expect(log(table, false)).not.toContain('The turn');
  });

  test('one who falls is a body that fades, and drops what they carried beside it', () => {
    const { table } = brawl();
    const markerId = table.character('Cultist', { npc: true });
    table.do('marker.move', { markerId, to: at(700) });
    table.source('Brand', 'Torch', null, markerId);
    table.do('marker.fall', { markerId });
    table.do('clock.advance', { seconds: 7200 });
    expect(table.view.scene.markers.filter((marker) => marker.at.x >= 700)).toMatchObject([
      { name: 'Brand', at: at(740), carrierId: null },
      { name: 'Body of Cultist', at: at(700), carrierId: markerId, source: { left: 1, icon: 'body' } },
      { name: 'Cultist', at: at(700), fallen: true },
    ]);
  });
});

test('a standing die moves a Wellspring pool', () => {
  const { table, mira } = tavern();
  table.do('standing.add', {
    alteration: { reason: 'Gifted', amount: 1, unit: 'dice' },
    scope: { kind: 'character', ...ref(table.card(mira)) },
    until: null,
  });
  table.wellspring(mira, FIREBALL, [...HIT, 1]);
  expect(table.detail('Test')).toContain('6 dice (Cast 2, Reason 3, Alterations +1)');
});

test('a lasting state is advised on at every cast', () => {
  const { table, mira } = tavern();
  table.do('character.hinder', { characterId: mira, hindrance: 'silenced', on: true });
  expect(
    table.ask('cast.quote', { draft: blankWellspring(table.state.rules, mira), opposed: false }).advice,
  ).toEqual([expect.stringContaining('cannot speak')]);
});

test('over a day everyone is rested but the wakeful, and no one where there is no Wellspring', () => {
  const { table, mira } = tavern();
  const vicar = table.caster('Vicar', 'Healer', 'Shape', { npc: true });
  for (const characterId of [mira, vicar])
    table.do('character.adjust', { characterId, figure: 'thaums', value: 1, reason: 'Spent' });
  table.do('clock.advance', { seconds: DAY - 1 });
  table.do('clock.advance', { seconds: 7 * DAY, wakefulIds: [mira] });
  expect(table.view.characters.map(({ wellspring }) => wellspring.thaums)).toEqual([1, 8]);
  table.do('campaign.setup', { ...SETUP, systems: ['normality'] });
  table.do('clock.sleep', { sleeperIds: [mira] });
  expect(table.view.latest[0].aside).toBe('');
});

test('those who are placed in a hidden scene stand clear of its trap, which may watch only the party', () => {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure');
  const id = table.do('scene.add', { name: 'Crypt', copyOf: null });
  const trap = (who, point) =>
    table.do('spell.prepare', {
      ...blankTrap(),
      delay: delay(condition('Near', { kind: 'near', scene: { id, name: 'Crypt' }, point, feet: 20, who })),
    });
  trap('anyone', at(0));
  table.do('token.add', { name: 'Guard', secret: false, at: at(0), count: 3 });
  table.do('scene.gather', { at: at(0) });
  expect([table.view.due.firings, table.view.session.lastPlayAt]).toEqual([[], null]);
  trap('party', at(5000));
  table.do('token.add', { name: 'Cook', secret: false, at: at(5000) });
  expect(table.view.due).toMatchObject({ firings: [], offers: [] });
  table.do('marker.move', { markerId: mira, to: at(5000) });
  expect(table.view.due.offers).toMatchObject([{ inside: ['Mira'] }]);
});

test('a fallen player character is marked, and is not brought with the party until they get up', () => {
  const { table, mira } = tavern();
  table.do('marker.fall', { markerId: mira });
  table.do('marker.remove', { markerId: mira });
  expect(exportLog(table.ledger, { format: 'chat', session: null, players: true })).toContain('Mira: fallen');
  expect(() => table.do('scene.gather', { at: at(0) })).toThrow('already');
  expect(() => table.do('fight.start', {})).toThrow('No one in this scene');
  table.do('marker.rise', { markerId: mira });
  expect(table.view.scene.markers.find(({ id }) => id === mira)).toMatchObject({
    at: at(200),
    fallen: false,
  });
});

test('what follows a fight is under no round', () => {
  const { table, mira } = tavern();
  table.do('fight.start', {});
  table.wellspring(mira, { ...FIREBALL, effect: 'During' }, HIT);
  table.do('fight.end', {});
  table.wellspring(mira, { ...FIREBALL, effect: 'After' }, HIT);
  expect(exportLog(table.ledger, { format: 'md', session: null, players: false })).toMatch(
    /# Round 1\n.*During.*# Outside the fight\n.*After/s,
  );
});
