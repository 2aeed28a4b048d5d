// A correction leaves the table that play would have made, and names what it leaves standing.
import { describe, expect, test } from 'vitest';
import { HOUR } from '#shared/time';
import { realWorld } from '#main/app/world';
import { branchAt } from '#main/campaign/run/branch';
import { exportLog } from '../support/exports';
import { at, condition, delay, FIREBALL, HIT, party, things } from '../support/play';

function scene() {
  const made = party();
  const { table, mira } = made;
  const targetOf = (id) => ({ id, name: (table.state.characters.get(id) ?? table.state.props.get(id)).name });
  const dealt = (id, amount) => [{ target: targetOf(id), amount, kind: 'physical' }];
  const cast = (draft, casterId = mira) =>
    table.wellspring(casterId, { ...FIREBALL, price: 0, draws: [], ...draft });
  return {
    ...made,
    dealt,
    cast,
    blast: (id, amount) =>
      table.rule(cast({ targets: [targetOf(id)] }), { outcome: 'success', dealt: dealt(id, amount) }),
    deal: (id, amount) => table.do('harm.deal', { ids: [id], amount, kind: 'physical', reason: '' }),
    levels: (id) => table.card(id).harm.map(({ level }) => level),
    healSlot: (characterId, index) =>
      table.do('character.heal', { characterId, harmId: table.card(characterId).harm[index].id }),
  };
}

/** Previews a correction with every loose end that it names put right, and makes it. */
function correctAndMend(table, castId, change) {
  const { corrected } = table.ask('correction.start', { castId });
  corrected.sides.forEach(change);
  const mendIds = table.ledger.live.map(({ id }) => id);
  const { looseEnds } = table.ask('correction.preview', { castId, corrected, mendIds });
  table.do('cast.correct', { castId, corrected, mendIds });
  return looseEnds.map(({ text, remedy }) => `${text}: ${remedy}`);
}

describe('Harm', () => {
  test('is placed afresh when Harm before it grows, or goes', () => {
    const { table, tobin, blast, deal, dealt, levels } = scene();
    const castId = blast(tobin, 1);
    deal(tobin, 3);
    table.rule(castId, { dealt: dealt(tobin, 3) });
    expect(levels(tobin)).toEqual([3, 2, 1]);
    table.rule(castId, { dealt: dealt(tobin, 9) });
    expect(levels(tobin)).toEqual([3, 2, 2, 1, 1, 4]);
    deal(tobin, 1);
    table.do('cast.reverse', { castId });
    expect(levels(tobin)).toEqual([3, 1]);
  });

  test('that two opposed sides deal shares one track, and each mark can be healed by itself', () => {
    const { table, tobin, ezekiel, dealt, levels, healSlot } = scene();
    const targets = [dealt(tobin, 0)[0].target];
    const alterations = [{ reason: 'Luck', amount: 1, unit: 'dice', presetId: null }];
    const sides = [ezekiel, table.magician('Vera')].map((id) =>
      table.side(id, { targets, alterations }, [6], [1]),
    );
    table.rule(table.do('cast.normality', { sides }), { dealt: dealt(tobin, 3) });
    expect(levels(tobin)).toEqual([3, 2, 1]);
    healSlot(tobin, 1);
    expect(levels(tobin)).toEqual([3, 1]);
  });

  test('that was healed stays healed when it is lowered, by an amount or by the slot', () => {
    const { table, mira, tobin, blast, deal, dealt, levels, healSlot } = scene();
    for (const [id, heal] of [
      [tobin, () => deal(tobin, -3)],
      [mira, () => healSlot(mira, 0)],
    ]) {
      const castId = blast(id, 3);
      heal();
      table.rule(castId, { dealt: dealt(id, 2) });
      expect(levels(id)).toEqual([]);
    }
  });

  test('that was healed slot by slot stays healed when it is placed otherwise', () => {
    const { table, tobin, blast, deal, levels, healSlot } = scene();
    const castId = blast(tobin, 3);
    deal(tobin, 3);
    healSlot(tobin, 1);
    healSlot(tobin, 1);
    table.do('cast.reverse', { castId });
    expect(levels(tobin)).toEqual([]);
  });

  test('that was placed by hand stays there while it fits', () => {
    const { table, tobin, cast, blast, dealt, levels } = scene();
    const earlier = blast(tobin, 2);
    const lesser = { level: 1, kind: 'mental' };
    table.rule(cast({ price: 6 }, tobin), { placement: { harm: 2, marks: [lesser, lesser] } });
    table.rule(earlier, { dealt: dealt(tobin, 3) });
    expect(levels(tobin)).toEqual([3, 1, 1]);
    table.rule(earlier, { dealt: dealt(tobin, 1) });
    expect(levels(tobin)).toEqual([1, 2]);
  });

  test('that was entered after the dice counts as corrected only once it is changed', () => {
    const { table, tobin, blast, dealt } = scene();
    const castId = blast(tobin, 2);
    expect(table.detail('Harm to the target, before')).toBeUndefined();
    const { done } = table.preview(castId, ({ ruling }) => (ruling.dealt = dealt(tobin, 4)));
    expect(done).toEqual(['Tobin’s Harm: Moderate Physical → Severe Physical, Lesser Physical']);
    table.rule(castId, { dealt: dealt(tobin, 4) });
    expect(table.detail('Harm to the target, before')).toBe('2 Physical: Moderate Physical Harm');
  });

  test('that is too severe for a healing is named, however the healing is given', () => {
    const { table, mira, tobin, blast, deal, levels } = scene();
    const why = 'Healing 1 is too little for Tobin’s Severe Harm, which takes 3';
    deal(tobin, 3);
    expect(() => deal(tobin, -1)).toThrow(why);
    blast(tobin, -1);
    expect(table.detail('Healing of the target')).toBe(`0 Harm. ${why}`);
    const dealt = [{ target: { id: tobin, name: 'Tobin' }, amount: -1, kind: 'physical' }];
    expect(table.ask('harm.foresee', { dealt })).toEqual([{ note: why, falls: null }]);
    deal(mira, 1);
    table.do('harm.deal', { ids: [mira, tobin], amount: -1, kind: 'physical', reason: '' });
    expect(table.view.latest[0]).toMatchObject({ subject: 'Mira', aside: why });
    expect([levels(mira), levels(tobin)]).toEqual([[], [3]]);
  });
});

describe('a delayed spell', () => {
  const bell = (hour) => ({ kind: 'notBefore', at: hour * HOUR });
  const fired = ({ view }) => view.due.firings.map(({ clock }) => clock / HOUR);

  test('waits again when its time is corrected to a later one, and fires when that was due', () => {
    const { table, ezekiel } = scene();
    const castId = table.lay(ezekiel, [condition('The bell', bell(9))]);
    const retime = (hour) =>
      table.correct(castId, ({ draft }) => (draft.delay.conditions[0].rule = bell(hour)));
    table.do('clock.advance', { seconds: HOUR });
    table.do('clock.advance', { seconds: 3 * HOUR });
    retime(18);
    expect([fired(table), table.view.waiting.length]).toEqual([[], 1]);
    retime(10);
    expect([fired(table), table.view.waiting.length]).toEqual([[10], 0]);
  });

  test('waits again when it gains a condition that did not hold', () => {
    const { table, ezekiel } = scene();
    const castId = table.lay(ezekiel, [condition('Door opens')]);
    table.tick(castId, 0);
    table.correct(castId, (side) => {
      side.draft.delay.conditions.push(condition('Moon is full'));
      side.dice = { casting: { by: 'count', successes: 1 } };
    });
    expect(table.view.waiting).toMatchObject([{ met: 1 }]);
    expect(exportLog(table.ledger, { format: 'md', session: null, players: false })).not.toContain('Fired');
  });

  test('that is corrected to a success fires when it was due, and has run out since', () => {
    const { table, ezekiel } = scene();
    const draft = { delay: delay(condition('The bell', bell(9))), seconds: 600, things: things(0) };
    const castId = table.normality(ezekiel, draft, [1], [1, 1]);
    table.do('clock.advance', { seconds: 4 * HOUR });
    table.rule(castId, { success: true });
    expect([fired(table), table.view.active]).toEqual([[9], []]);
  });

  test('whose dispelling is reversed fires when it was due', () => {
    const { table, mira, ezekiel } = scene();
    const dispelId = table.lay(ezekiel, [condition('The bell', bell(9))]);
    const castId = table.normality(mira, { dispelId }, [6, 6]);
    table.do('clock.advance', { seconds: 4 * HOUR });
    table.do('cast.reverse', { castId });
    expect(fired(table)).toEqual([9]);
  });
});

describe('later play that has lost its reason', () => {
  function felled() {
    const made = scene();
    const { table, bandit, blast } = made;
    table.do('token.edit', { tokenId: bandit, name: 'Bandit', secret: false, limit: 3 });
    const castId = blast(bandit, 4);
    return { ...made, castId, fallId: table.do('marker.fall', { markerId: bandit }) };
  }

  test('a fall stands unless it is put right, and is named only once the Harm is under the limit', () => {
    const { table, bandit, castId, dealt } = felled();
    const named = (amount) =>
      table.preview(castId, ({ ruling }) => (ruling.dealt = dealt(bandit, amount))).looseEnds;
    expect(named(3)).toEqual([]);
    expect(named(2)).toMatchObject([
      { text: 'Bandit fell with 4 Harm, and would have had 2', isMended: false },
    ]);
    table.rule(castId, { dealt: [] });
    expect(table.view.scene.tokens).toMatchObject([{ fallen: true, harm: 0 }]);
  });

  test('a fall is withdrawn with its body, though that was drawn on, and one Undo brings both back', () => {
    const { table, bandit, castId, fallId, cast } = felled();
    const drawId = cast({ price: 1, draws: [{ sourceId: fallId, thaums: 1 }] });
    const props = () => table.view.scene.props.map(({ name }) => name);
    expect(table.ask('reversal.looseEnds', { castId, mendIds: [] })).toMatchObject([
      { remedy: 'Bandit did not fall' },
    ]);
    table.do('cast.reverse', { castId, mendIds: [fallId] });
    expect([table.state.fallen.has(bandit), props()]).toEqual([false, ['Tavern hearth', 'Bandit']]);
    for (const players of [true, false])
      expect(exportLog(table.ledger, { format: 'md', session: null, players })).not.toContain('Bandit fell');
    expect(branchAt(table.ledger, castId, realWorld).state.fallen.size).toBe(0);
    expect(branchAt(table.ledger, drawId, realWorld).state.fallen.size).toBe(0);
    table.undo();
    expect([table.state.fallen.has(bandit), props()]).toEqual([
      true,
      ['Tavern hearth', 'Bandit', 'Body of Bandit'],
    ]);
  });

  test('countermagic against a spell that now failed is reversed, with what lingered of it', () => {
    const { table, mira, ezekiel } = scene();
    const dispelId = table.lay(ezekiel, [condition('Door opens')]);
    table.normality(mira, { dispelId, things: things(3) }, [6, 1], [6, 6, 6]);
    expect(table.card(mira).normality.lingering).toBe(2);
    expect(correctAndMend(table, dispelId, ({ ruling }) => (ruling.success = false))).toEqual([
      'Mira cast countermagic against The ward, which would not have been there: Mira cast no countermagic',
    ]);
    expect(table.card(mira).normality).toBeNull();
  });

  test('an overdraw that the Wellspring now covers is paid, and the growth from its note goes too', () => {
    const { table, mira, cast, levels } = scene();
    const castId = cast({ price: 7 });
    cast({ price: 3 });
    table.do('character.spendXp', { characterId: mira, on: '', wordId: null });
    table.do('clock.sleep', { sleeperIds: [mira] });
    cast({ price: 1 });
    expect([table.card(mira).wellspring, levels(mira)]).toMatchObject([{ thaums: 8, maximum: 9 }, [2]]);
    expect(correctAndMend(table, castId, ({ draft }) => (draft.price = 2))).toEqual([
      'Mira overdrew 2 for Conjure Heat Orb, and their Wellspring now covers that: Mira paid 2 Thaums more for Conjure Heat Orb, and took 2 less Harm',
      'Mira’s Wellspring grew to 9 when they spent XP, with no Slippage note now behind that: Mira’s Wellspring stayed at 8',
    ]);
    expect([table.card(mira).wellspring, levels(mira)]).toMatchObject([{ thaums: 7, maximum: 8 }, []]);
  });

  test('what was put right is offered the other way when the cast is brought back', () => {
    const { table, mira, cast, levels } = scene();
    const castId = cast({ price: 7 });
    cast({ price: 3 });
    table.do('character.spendXp', { characterId: mira, on: '', wordId: null });
    const before = [table.card(mira).wellspring, levels(mira)];
    table.do('cast.reverse', { castId, mendIds: table.ledger.live.map(({ id }) => id) });
    expect(correctAndMend(table, castId, () => undefined)).toHaveLength(2);
    expect([table.card(mira).wellspring, levels(mira)]).toEqual(before);
    expect(exportLog(table.ledger, { format: 'md', session: null, players: true })).not.toMatch(/reversed/i);
  });

  test('the same Thaums do not cover two overdraws', () => {
    const { table, mira, cast, levels } = scene();
    const castId = cast({ price: 8 });
    cast({ price: 2 });
    cast({ price: 2 });
    expect(correctAndMend(table, castId, ({ draft }) => (draft.price = 5))).toHaveLength(2);
    expect([table.card(mira).wellspring.thaums, levels(mira)]).toEqual([0, [1]]);
  });
});

test('typed faces come back with their pool, whichever version had them', () => {
  const { table, mira } = scene();
  const castId = table.wellspring(mira, { ...FIREBALL, draws: [] }, HIT);
  const resize = (modifier, faces) =>
    table.correct(castId, (side) => {
      side.draft.modifier = modifier;
      if (faces) side.dice = { casting: { by: 'faces', faces } };
    });
  resize(-3, [6, 2]);
  resize(-2, [1, 1, 1]);
  table.die = () => expect.unreachable('A die was rolled.');
  resize(-3);
  expect(table.ledger.find(castId).fact.roll.faces).toEqual([6, 2]);
});

describe('a fall', () => {
  test('outlasts its body’s renaming or removal', () => {
    const { table, mira, tobin } = scene();
    const [renamed, removed] = [mira, tobin].map((markerId) => table.do('marker.fall', { markerId }));
    const { left, kind, full, falloff, tended, fades, carrierId } = table.state.props.get(renamed);
    const sheet = { name: 'Pyre', kind, full, falloff, tended, fades, carrierId };
    table.do('source.edit', { sourceId: renamed, sheet, left, secret: false });
    table.do('marker.remove', { markerId: removed });
    expect([mira, tobin].map((id) => table.card(id).fallen)).toEqual([true, true]);
  });

  test('leaves a token its place, its notes and its Harm, and it can get up', () => {
    const { table, bandit, deal } = scene();
    table.do('token.edit', { tokenId: bandit, name: 'Bandit', secret: false, notes: 'Has the key' });
    deal(bandit, 2);
    const before = table.view.scene;
    table.do('marker.fall', { markerId: bandit });
    expect(table.view.scene.tokens).toEqual([{ ...before.tokens[0], fallen: true }]);
    table.do('marker.rise', { markerId: bandit });
    expect(table.view.scene).toEqual(before);
  });

  test('retires no foe, and leaves no body if the Director says not', () => {
    const { table } = scene();
    const markerId = table.character('Bone lord', { npc: true });
    table.do('marker.fall', { markerId, body: false });
    expect(table.card(markerId)).toMatchObject({ fallen: true, retired: false, here: true });
    expect(table.view.magic.wellspring.sources).toHaveLength(1);
  });

  test('leaves no body of a token that was entered as cold', () => {
    const { table } = scene();
    const markerId = table.do('token.add', { name: 'Skeleton', secret: false, at: at(300), cold: true });
    table.do('marker.fall', { markerId });
    expect(table.view.magic.wellspring.sources).toHaveLength(1);
  });

  test('is not copied with its scene, and nor is the Harm or the body', () => {
    const { table, bandit, deal } = scene();
    deal(bandit, 2);
    table.do('marker.fall', { markerId: bandit });
    table.do('scene.add', { name: 'Again', copyOf: table.state.sceneId });
    const { props, tokens, markers } = table.view.scene;
    expect(props.map(({ name }) => name)).toEqual(['Tavern hearth', 'Bandit']);
    expect(markers.filter(({ source }) => source)).toHaveLength(1);
    expect([tokens[0].harm, tokens[0].fallen, [...table.state.fallen.keys()]]).toEqual([0, false, [bandit]]);
  });

  test.each(['goOn', 'stopRested'])('in the night leaves them unrested, on %s', (how) => {
    const { table, mira, tobin, ezekiel, cast } = scene();
    for (const id of [mira, tobin]) cast({ price: 2 }, id);
    table.lay(ezekiel, [condition('Midnight', { kind: 'notBefore', at: 9 * HOUR })]);
    table.do('clock.sleep', { sleeperIds: [mira, tobin] });
    table.do('marker.fall', { markerId: mira });
    table.do('clock.resume', { how });
    expect([mira, tobin].map((id) => table.card(id).wellspring.thaums)).toEqual([6, 4]);
  });

  test('makes the line ask whether a plural takes them in', () => {
    const { table, mira } = scene();
    const markerId = table.do('token.add', { name: 'Skeleton', secret: false, at: at(300), count: 3 });
    table.do('marker.fall', { markerId });
    const text = 'conjure heat orb at the skeletons';
    const reading = table.ask('line.read', { casterId: mira, system: 'wellspring', text });
    expect(reading.parts.find(({ problem }) => problem).meanings[0].label).toBe('Skeleton 2, Skeleton 3');
  });
});
