import { expect, test } from 'vitest';
import { blankWellspring } from '#shared/blanks';
import { ref } from '#shared/model/basics';
import { at, condition, delay, FIREBALL, HIT, named, Table, things } from '../support/play';
import { makeOffer, exportLog, offered, playersView } from '../support/exports';

const outputs = (table, draft = null, players = true) => [
  ...['md', 'html', 'csv', 'json'].map((format) =>
    exportLog(table.ledger, { format, session: null, players }),
  ),
  JSON.stringify(playersView(table.ledger, draft && makeOffer(table.ledger, draft))),
];

test('nothing secret leaves, also from public entries that mention it, and from before it was taken back', () => {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure', { notes: 'Zqzq notes' });
  const ezekiel = table.magician();
  const npc = table.character('Warden', { npc: true, normality: { san: 7777, beliefs: ['Zqzq belief'] } });
  const spy = table.caster('Zqzq spy', 'Scout', 'Evoke');
  const idol = table.source('Zqzq idol', 'Bonfire', at(123.4));
  table.source('Zqzq lamp', 'Torch', null, spy);
  const lurker = table.do('token.add', { name: 'Zqzq lurker', secret: false, at: at(777) });
  for (const markerId of [mira, spy]) table.do('marker.move', { markerId, to: at(0) });
  table.wellspring(mira, { ...FIREBALL, targets: [named('zqzq lurker')], feet: null, price: 11 }, HIT);
  table.wellspring(mira, { ...FIREBALL, targets: [named('Zqzq spy')], price: 0 }, HIT);
  table.wellspring(spy, { words: 'Zqzq Heat Orb', seconds: 86_400, price: 0, targets: [named('Mira')] }, HIT);
  const curse = table.wellspring(
    mira,
    { words: 'Zqzq curse', effect: 'Zqzq effect', risks: 'Zqzq risk', price: 0, seconds: 60 },
    HIT,
  );
  table.do('cast.consequence', { castId: curse, text: 'Zqzq consequence', secret: false });
  const focus = table.do('focus.consecrate', { characterId: npc, name: 'Zqzq focus' });
  table.do('word.learn', {
    characterId: npc,
    name: 'Zqzq word',
    supernal: ['Zqzq a', 'Zqzq b'],
    by: 'study',
  });
  const own = table.do('focus.consecrate', { characterId: ezekiel, name: 'Watch' });
  table.do('cast.normality', {
    sides: [
      table.side(npc, { effect: 'A chill', focusIds: [focus], things: [{ label: 'Zqzq thing', count: 1 }] }),
      table.side(ezekiel, { focusIds: [own] }),
    ],
  });
  const trap = table.lay(ezekiel, [condition('Zqzq condition')], {
    secret: true,
    effect: 'Zqzq trap',
    delay: { ...delay(condition('Zqzq condition')), name: 'Zqzq trap' },
  });
  table.normality(mira, { dispelId: trap }, [1, 1]);
  const watching = condition('Zqzq watch', {
    kind: 'near',
    scene: ref(table.view.scenes[0]),
    point: at(0),
    feet: 5,
    who: { id: lurker, name: 'Zqzq lurker' },
  });
  const ward = table.lay(ezekiel, [{ ...condition('Zqzq password'), secret: true }, watching]);
  table.do('spell.hold', { spellId: ward, holder: { kind: 'passed', ...named('Zqzq spy') } });
  table.tick(ward, 0);
  table.do('marker.move', { markerId: lurker, to: at(0) });
  table.do('spell.record', { spellId: ward, by: 'Zqzq lurker', what: 'A flash', reveal: false });
  table.tick(trap, 0);
  table.do('spell.record', { spellId: trap, by: 'Zqzq someone', what: 'Zqzq what', reveal: false });
  table.do('standing.add', {
    alteration: { reason: 'Zqzq standing', amount: 1, unit: 'thaums' },
    scope: { kind: 'character', id: spy, name: 'Zqzq spy' },
    until: null,
  });
  table.do('source.stoke', { sourceId: null });
  table.do('clock.sleep', { sleeperIds: [mira, spy] });
  table.do('cast.reverse', { castId: curse });
  table.do('note.add', { text: 'Zqzq note', secret: true });
  table.do('note.add', { text: 'Zqzq undone', secret: false });
  table.undo();
  const draft = { ...blankWellspring(table.state.rules, mira), ...FIREBALL, targets: [named('Zqzq lurker')] };
  expect(outputs(table, draft).every((text) => /Zqzq spy/.test(text))).toBe(true);

  table.takeBack(spy, idol, lurker, curse);
  for (const text of outputs(table, draft)) expect(text).not.toMatch(/zqzq|7777|12\.34|77\.7/i);
  // Removing a secret thing does not reveal it.
  for (const markerId of [
    idol,
    lurker,
    table.view.magic.wellspring.sources.find(({ name }) => name === 'Zqzq lamp').id,
  ])
    table.do('marker.remove', { markerId });
  for (const text of outputs(table)) expect(text).not.toMatch(/zqzq/i);
  expect(outputs(table)[0]).toContain(
    'cast Conjure Heat Orb at something unseen · 11 Thaums · 11 from an unseen Source',
  );
  expect(outputs(table)[0]).toContain('**The ward** fired');
});

test('two campaigns that differ only in their secrets look the same to the players', () => {
  const [plain, deep] = [false, true].map((withSecrets) => {
    const table = new Table();
    const secretly = (work) => withSecrets && work();
    const mira = table.caster('Mira', 'Healer', 'Conjure');
    const spy = secretly(() =>
      table.character(
        'Spy',
        { normality: { san: 9, beliefs: [] }, wellspring: table.card(mira).sheet.wellspring },
        true,
      ),
    );
    const ezekiel = table.magician();
    table.character('Warden', { npc: true, normality: { san: withSecrets ? 20 : 5, beliefs: [] } });
    secretly(() => table.takeBack(table.source('Idol', 'Bonfire', at(900, 900))));
    table.source('Hearth', 'Hearth', at(0));
    secretly(() => table.do('token.add', { name: 'Lurker', secret: true, at: at(-2000) }));
    table.do('marker.move', { markerId: mira, to: at(200) });
    secretly(() => table.lay(ezekiel, [condition('Dusk')], { secret: true, things: things(30) }));
    table.wellspring(mira, FIREBALL, HIT);
    secretly(() => {
      const castId = table.wellspring(spy, { ...FIREBALL, targets: [named('Mira')], draws: [] });
      table.rule(castId, { dealt: [{ target: named(''), amount: 2, kind: 'mental' }] });
      table.do('note.add', { text: 'Soon', secret: true });
    });
    return table;
  });
  expect(
    deep.view.characters
      .map(({ harm, normality }) => harm.length + (normality?.lingering ?? 0))
      .filter(Boolean),
  ).toHaveLength(2);
  expect(outputs(deep)).toEqual(outputs(plain));
  expect(playersView(plain.ledger, null).scene.markers.flatMap((each) => each.source?.left ?? [])).toEqual([
    2,
  ]);
  expect(outputs(deep, null, false)[0]).not.toEqual(outputs(plain, null, false)[0]);
});

test('casting again keeps secret what was hidden after the first cast', () => {
  const table = new Table();
  const mira = table.caster('Mira', 'Healer', 'Conjure');
  const lurker = table.do('token.add', { name: 'Lurker', secret: true, at: at(0) });
  const id = table.wellspring(
    mira,
    { ...FIREBALL, targets: [named('Lurker')], delay: delay(condition('Password')) },
    HIT,
  );
  for (const each of [id, table.view.waiting[0].conditions[0].id])
    table.do('secret.set', { id: each, secret: true });
  table.do('marker.remove', { markerId: lurker });
  const again = table.ask('cast.recall', { id })[0];
  expect(again).toMatchObject({ secret: true, delay: { conditions: [{ secret: true }] } });
  expect(offered(table.ledger, { ...again, secret: false })).toMatchObject({
    caster: 'Mira',
    title: 'Conjure Heat Orb',
    targets: 'something unseen',
  });
});
