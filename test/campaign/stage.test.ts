// Only the stage is open, and nothing is known until it is met.
import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { makeOffer, exportLog, offered, playersView, vaultTexts } from '../support/exports';
import { at, condition, FIREBALL, HIT, named, tavern, things } from '../support/play';

const seen = ({ ledger }) =>
  JSON.stringify([
    playersView(ledger, null),
    vaultTexts(ledger, true),
    exportLog(ledger, { format: 'json', session: null, players: true }),
  ]);

function leftBehind() {
  const { table, mira } = tavern();
  const first = table.state.sceneId;
  table.do('scene.show', { sceneId: table.do('scene.add', { name: 'Road', copyOf: null }) });
  table.do('scene.switch', { sceneId: first });
  return { table, mira, first };
}

test('a scene that was left behind is backstage, and showing it tells the party’s own play alone', () => {
  const { table, mira, first } = leftBehind();
  const foe = table.caster('Zq foe', 'Healer', 'Conjure', { npc: true });
  table.do('scene.rename', { sceneId: first, name: 'Burnt tavern' });
  table.do('token.add', { name: 'Looter', secret: false, at: at(9) });
  table.wellspring(mira, { ...FIREBALL, effect: 'Her sparks' }, HIT);
  const theirs = table.wellspring(foe, { ...FIREBALL, words: 'Rend Stone Wall' }, HIT);
  table.do('fight.start', {});
  expect(seen(table)).not.toMatch(/Zq|Burnt|Looter|sparks|Rend|fight began/);
  expect(() => offered(table.ledger, { ...blankWellspring(table.state.rules, mira), ...FIREBALL })).toThrow(
    'backstage',
  );
  expect(table.ask('scene.played', { sceneId: first }).map(({ ticked }) => ticked)).toEqual([
    true,
    false,
    false,
  ]);
  expect(table.ask('scene.played', { sceneId: first }).map(({ reveals }) => reveals)).toEqual([
    [],
    ['Zq foe'],
    [],
  ]);

  table.do('name.tell', { id: first });
  table.do('scene.show', { sceneId: first });
  expect(new Set(seen(table).match(/Zq|Burnt|Looter|sparks|Rend/g))).toEqual(
    new Set(['Burnt', 'Looter', 'sparks']),
  );
  expect(seen(table)).toContain('in Burnt tavern');
  expect(table.lines().find(({ id }) => id === theirs).audience.isTold).toBe(false);
  table.do('play.tell', { entryIds: [theirs] });
  expect(seen(table)).toContain('Zq foe');
});

test('someone who was only entered is in no fight, card or list, until they are placed', () => {
  const { table } = tavern();
  const [ghost, guest] = ['Zq ghost', 'Guest'].map((name) =>
    table.caster(name, 'Healer', 'Conjure', { npc: true, secretFigures: false }),
  );
  table.source('Zq lantern', 'Torch', null, ghost);
  table.do('page.write', {
    name: 'Zq trick',
    draft: { ...blankWellspring(table.state.rules, guest), ...FIREBALL },
  });
  table.do('fight.start', {});
  expect([seen(table).match(/Zq|Guest/), table.card(guest).unmet]).toEqual([null, true]);
  table.do('marker.move', { markerId: guest, to: at(5) });
  expect([new Set(seen(table).match(/Zq|Guest/g)), table.card(guest).unmet]).toEqual([
    new Set(['Guest']),
    false,
  ]);
});

test('a condition keeps its secrecy and its wording when its time is corrected', () => {
  const { table } = tavern();
  const later = (hours) => ({ kind: 'notBefore', at: hours * 3600 });
  const castId = table.lay(table.magician(), [
    condition('Zq hidden', later(20)),
    condition('Zq old', later(21)),
  ]);
  const [hidden, reworded] = table.view.waiting[0].conditions;
  table.do('secret.set', { id: hidden.id, secret: true });
  table.do('condition.reword', { conditionId: reworded.id, text: 'Moonrise' });
  table.do('name.tell', { id: reworded.id });
  table.correct(castId, ({ draft }) => draft.delay.conditions.forEach((each) => (each.rule = later(22))));
  expect(new Set(seen(table).match(/Zq|Moonrise/g))).toEqual(new Set(['Moonrise']));
});

test('a curse that is made backstage shows its amount, and an open one its reason', () => {
  const { table, mira } = leftBehind();
  const curse = (reason) => ({
    alteration: { reason, amount: 2, unit: 'thaums' },
    scope: { kind: 'character', id: mira, name: 'Mira' },
    until: null,
  });
  table.do('standing.add', curse('Zq curse'));
  table.do('scene.switch', { sceneId: table.state.stageId });
  table.wellspring(mira, FIREBALL, HIT);
  expect(new Set(seen(table).match(/Zq|Something unseen \+2/g))).toEqual(new Set(['Something unseen +2']));
  table.do('standing.add', curse('Tired'));
  const offer = makeOffer(table.ledger, { ...blankWellspring(table.state.rules, mira), ...FIREBALL });
  expect(JSON.stringify(playersView(table.ledger, offer).offer)).toContain('Tired');
});

test('a Normality plan’s data holds no secret target', () => {
  const { table } = tavern();
  const characterId = table.magician();
  const focusIds = [table.do('focus.consecrate', { characterId, name: 'Watch' })];
  table.do('token.add', { name: 'Zq lurker', secret: true, at: at(9) });
  const { draft } = table.side(characterId, {
    focusIds,
    targets: [named('Zq lurker'), named('Mira')],
    things: things(0),
  });
  const plan = JSON.stringify(offered(table.ledger, draft, true));
  expect(new Set(plan.match(/Zq|1 against 2/g))).toEqual(new Set(['1 against 2']));
});

test('a party member’s secret spell is known to their player, and to no other viewer', () => {
  const { table, mira } = tavern();
  const tobin = table.caster('Tobin', 'Scout', 'Evoke');
  table.wellspring(mira, { ...FIREBALL, seconds: 60, secret: true }, HIT);
  const spellsOf = (viewer) => playersView(table.ledger, null, viewer).spells.length;
  expect([{ characterId: mira }, { characterId: tobin }, 'table'].map(spellsOf)).toEqual([1, 0, 0]);
});

test('a name given backstage is not theirs, even if its bearer was secret at the time', () => {
  const { table } = tavern();
  const guest = table.caster('Guest', 'Healer', 'Conjure', { npc: true });
  table.wellspring(guest, FIREBALL, HIT);
  table.do('secret.set', { id: guest, secret: true });
  table.do('scene.add', { name: 'Road', copyOf: null });
  table.rename(guest, 'Zq king');
  table.do('secret.set', { id: guest, secret: false });
  expect(seen(table)).toContain('Guest');
  expect(seen(table)).not.toContain('Zq');
});

test('an offer keeps the name under which it showed someone unmet', () => {
  const { table } = tavern();
  const guest = table.caster('Guest', 'Healer', 'Conjure', { npc: true, secretFigures: false });
  const offer = makeOffer(table.ledger, { ...blankWellspring(table.state.rules, guest), ...FIREBALL });
  table.do('scene.add', { name: 'Road', copyOf: null });
  table.rename(guest, 'Zq king');
  expect(playersView(table.ledger, offer).offer.caster).toBe('Guest');
});
