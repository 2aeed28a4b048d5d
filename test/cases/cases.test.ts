// Runs every case in this folder, or in the one that RULE_CASES names. It only translates: it holds no rule.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { blankNormality, blankWellspring, usualPosition, usualSize } from '#shared/blanks';
import { comparable, namesOf } from '#shared/format/text';
import { readDice, readDistance, readDuration, readTimeOfDay } from '#shared/quantities';
import { attempt, refuse } from '#shared/result';
import { feetBetween, roundFeet } from '#main/rules/geometry';
import { clashOdds, ongoingNormality } from '#main/rules/normality/clash';
import { DEFAULT_RULES } from '#main/rules/rule-sets';
import { firstFiring } from '#main/rules/triggers';
import { testOdds } from '#main/rules/wellspring/cast-test';
import { CRITICAL, proposeHarm } from '#main/rules/harm';
import { reach } from '#main/rules/wellspring/sources';
import { readWords } from '#main/rules/wellspring/words';
import { readLayout } from '#main/storage/uvtt';
import { lineTable } from '../support/line';
import { condition, delay, SETUP, Table, things } from '../support/play';

const point = ([x, y] = [0, 0]) => ({ x, y });

const times = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const idOf = (rows, name) => rows.find((row) => comparable(row.name) === comparable(name))?.id ?? 'none';

/** A campaign under these rules, with one character who has both kinds of magic. */
function tableWith(rules) {
  const table = new Table();
  if (!isDeepStrictEqual(rules, table.state.rules)) table.do('rules.import', { rules });
  const characterId = table.caster('Mira', 'Healer', 'Conjure', {
    normality: { san: 99, beliefs: ['Given'] },
  });
  return {
    table,
    characterId,
    adjust: (figure, value) => table.do('character.adjust', { characterId, figure, value, reason: 'Given' }),
    consecrate: (count) => times(count, (name) => table.do('focus.consecrate', { characterId, name })),
  };
}

const given = (amount) => ({ reason: 'Given', amount, unit: 'thaums', presetId: null });

function addSource(table, characterId, { thaums: full = 0, feet = 0, ...more }) {
  const { falloff } = table.state.rules.wellspring;
  const sheet = { name: 'It', kind: null, full, falloff, tended: false, carrierId: null, ...more };
  return table.do('source.add', { sheet, secret: false, at: null, typed: { characterId, feet } });
}

const KINDS = {
  'line.read'(_, { text = '' }) {
    const { table, mira } = lineTable();
    const { draft, parts } = table.ask('line.read', { casterId: mira, system: 'wellspring', text });
    for (const { problem } of parts) if (problem) refuse(problem);
    const { characters, props, rules } = table.state;
    const rowName = (rows, id, usual) => (rows.find((row) => row.id === id) ?? usual).name;
    return {
      ...draft,
      caster: characters.get(draft.casterId).name,
      words: draft.words?.split(' '),
      targets: namesOf(draft.targets),
      size: rowName(rules.sizes, draft.sizeId, usualSize(rules)),
      position: rowName(rules.positions, draft.positionId, usualPosition(rules)),
      sources: draft.draws?.map(({ sourceId, thaums }) => ({ name: props.get(sourceId).name, thaums })),
      alterations: draft.alterations.map(({ amount }) => amount),
      foci: draft.focusIds?.map(
        (id) => table.card(draft.casterId).normality.foci.find((each) => each.id === id).name,
      ),
      things: draft.things?.[0].count,
    };
  },
  'words.read': (rules, { text = '' }) => {
    const reading = readWords(rules, text);
    return { ...reading, words: namesOf(reading.words) };
  },
  'wellspring.price'(rules, { size = '', feet = 0, seconds = 0, alterations = [] }) {
    const { table, characterId } = tableWith(rules);
    const id = table.wellspring(characterId, {
      words: 'Conjure',
      sizeId: idOf(rules.sizes, size),
      feet,
      seconds,
      alterations: alterations.map(given),
    });
    return table.ledger.find(id).fact;
  },
  'wellspring.cast'(rules, { wellspring = 0, cost = 0, position, faces = [], needed = 1, sources = [] }) {
    const { table, characterId, adjust } = tableWith(rules);
    for (const figure of ['maximum', 'thaums']) adjust(figure, wellspring);
    adjust('cast', 0);
    adjust('reason', faces.length);
    const draws = sources.map(({ draw = 0, ...source }) => ({
      sourceId: addSource(table, characterId, source),
      thaums: draw,
    }));
    const positionId = position ? idOf(rules.positions, position) : null;
    const id = table.wellspring(
      characterId,
      { words: 'Conjure', price: cost, positionId, needed, draws },
      faces,
    );
    const { outcome, severe, payment, slippage } = table.ledger.find(id).fact;
    const after = table.card(characterId).wellspring;
    return {
      outcome,
      severe,
      wellspringAfter: after.thaums,
      sourcesAfter: table.view.magic.wellspring.sources.map(({ left }) => left),
      overdrawHarm: payment.overdraw,
      backlashHarm: slippage.backlash,
      noted: after.slippage > 0,
    };
  },
  'wellspring.budget'(rules, { wellspring = 0, feet = 0, sources = [], alterations = [] }) {
    const { table, characterId, adjust } = tableWith(rules);
    for (const figure of ['maximum', 'thaums']) adjust(figure, wellspring);
    for (const source of sources) addSource(table, characterId, source);
    const draft = { ...blankWellspring(rules, characterId), feet, alterations: alterations.map(given) };
    const { summary, grid } = table.ask('cast.plan', { draft });
    const longest = grid.rows.map(({ label, cells }) => [
      label,
      cells.findLast(({ tone }) => tone === 'good' || tone === 'mixed')?.change.seconds ?? null,
    ]);
    return {
      budget: Number.parseInt(summary[0].text.replaceAll(',', '')),
      longest: Object.fromEntries(longest),
    };
  },
  'normality.duration'(rules, { seconds = 0 }) {
    const { table, characterId } = tableWith(rules);
    const draft = { ...blankNormality(characterId), seconds, things: [] };
    return { things: table.ask('cast.quote', { draft, opposed: false }).normality.dice };
  },
  'wellspring.odds': (_, { dice = 0, needed = 1 }) => testOdds(dice, needed),
  'wellspring.growth'(rules, { maximum = 0, notes = 0 }) {
    const { table, characterId, adjust } = tableWith(rules);
    adjust('maximum', maximum);
    adjust('slippage', notes);
    table.do('character.spendXp', { characterId, on: '', wordId: null });
    const after = table.card(characterId).wellspring;
    return { maximumAfter: after.maximum, notesAfter: after.slippage };
  },
  'harm.place'(rules, { filled = [0, 0, 0], harm = 0 }) {
    const before = filled.flatMap((count, below) => Array(count).fill(below + 1));
    const after = [...before, ...proposeHarm(rules, before, harm, 'physical').map(({ level }) => level)];
    return {
      filledAfter: [1, 2, 3].map((level) => after.filter((each) => each === level).length),
      critical: after.includes(CRITICAL),
    };
  },
  'map.draw'(rules, { scale, caster, source, thaums = 0 }) {
    const feet = feetBetween(point(caster), point(source), {
      from: point(scale.from),
      to: point(scale.to),
      feet: scale.feet,
    });
    return { feet, available: reach(thaums, feet, rules.wellspring.falloff) };
  },
  'map.uvtt'(_, file) {
    const { across, down, lights } = readLayout(file);
    return { widthFeet: 5 * across, heightFeet: 5 * down, lights: lights.map(({ x, y }) => [5 * x, 5 * y]) };
  },
  'map.metric'(rules, { thaums: full = 0, metres = 0, falloffMetres = 0 }) {
    const { table, characterId } = tableWith(rules);
    table.do('campaign.setup', { ...SETUP, units: 'm' });
    const [feet, falloff] = [metres, falloffMetres].map((each) => readDistance(String(each), 'm'));
    addSource(table, characterId, { thaums: full, feet, falloff });
    return {
      available: table.ask('map.survey', { casterId: characterId, targetIds: [], moving: null }).total,
    };
  },
  'source.fade'(rules, { thaums = 0, every, advances = [] }) {
    const { table, characterId } = tableWith({
      ...rules,
      wellspring: { ...rules.wellspring, fadeEvery: every },
    });
    addSource(table, characterId, { thaums, fades: true });
    for (const seconds of advances) table.do('clock.advance', { seconds });
    return table.view.magic.wellspring.sources[0];
  },
  'typed.read': (_, { field, text = '', units = 'ft' }) => ({
    value: {
      distance: () => roundFeet(readDistance(text, units)),
      duration: () => readDuration(text),
      time: () => readTimeOfDay(text),
      dice: () => readDice(text, 'faces').faces,
    }[field](),
  }),
  'normality.pool'(
    rules,
    { things: count = 0, foci = 0, word, dispel = false, conditions = 0, ongoing = 0 },
  ) {
    const { table, characterId, adjust, consecrate } = tableWith(rules);
    const dispelId = dispel ? table.lay(characterId, [condition('Never')]) : null;
    const focusIds = consecrate(foci);
    adjust('lingering', Math.max(0, ongoing - foci));
    const wordIds = times(word ? 1 + (word.extraWords ?? 0) : 0, (name) =>
      table.do('word.learn', { characterId, name, supernal: [`${name}a`, `${name}b`], by: 'epiphany' }),
    );
    const supernal = ['0a', '0b', '1a', '1b'].slice(0, word?.supernal ?? 0);
    const laid = conditions ? delay(...times(conditions, (text) => condition(text))) : null;
    const id = table.normality(characterId, {
      things: things(count),
      focusIds,
      wordIds,
      supernal,
      dispelId,
      delay: laid,
    });
    const [{ casting, normality }] = table.ledger.find(id).fact.sides;
    return { castingDice: casting.dice, normalityDice: normality.dice };
  },
  'normality.cast'(rules, { casting = [], normality = [], consecrated = 0, lingeringBefore = 0 }) {
    const { table, characterId, adjust, consecrate } = tableWith(rules);
    consecrate(consecrated);
    adjust('lingering', lingeringBefore);
    const alterations = [{ reason: 'Given', amount: casting.length, unit: 'dice', presetId: null }];
    const id = table.normality(
      characterId,
      { alterations, things: things(normality.length) },
      casting,
      normality,
    );
    const { lingering, ongoing } = table.card(characterId).normality;
    return { ...table.ledger.find(id).fact.sides[0], lingeringAfter: lingering, ongoingAfter: ongoing };
  },
  'normality.standing': (_, { consecrated = 0, lingering = 0, san = 0 }) =>
    ongoingNormality(consecrated, lingering, san),
  'normality.odds': (rules, { castingDice = 0, normalityDice = 0 }) =>
    clashOdds(rules, castingDice, normalityDice),
  'trigger.when'(_, { now = 0, advance = 0, conditions = [] }) {
    const timings = conditions.map((each) => {
      if ('notBefore' in each) return { kind: 'notBefore', at: each.notBefore };
      if ('dailyFrom' in each || 'dailyTo' in each)
        return { kind: 'daily', from: each.dailyFrom ?? 0, to: each.dailyTo ?? 0 };
      return { kind: 'fixed', holds: each.met ?? false };
    });
    return { firesAt: firstFiring([{ timings, primed: true }], now, advance) };
  },
};

function withSwitches(house = {}) {
  const rules = structuredClone(DEFAULT_RULES);
  for (const [name, value] of Object.entries(house)) {
    const switches = [rules.wellspring, rules.normality].find((each) => name in each);
    expect(switches, `a switch called ${name}`).toBeDefined();
    switches[name] = value;
  }
  return rules;
}

const folder = process.env.RULE_CASES || import.meta.dirname;
const cases = readdirSync(folder)
  .filter((name) => name.endsWith('.json'))
  .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
if (cases.length === 0) throw new Error(`${folder} holds no case.`);

for (const { kind, name, given, expect: expected, mayRefuse } of cases) {
  test(`${kind}: ${name}`, () => {
    expect(Object.keys(KINDS)).toContain(kind);
    expect(Object.keys(expected)).not.toEqual([]);
    const result = attempt(() => KINDS[kind](withSwitches(given.house), given));
    if (mayRefuse && !result.ok) return expect(result.reason).not.toBe('');
    const actual = result.ok ? { refused: false, ...result.value } : { refused: result.reason.length > 0 };
    for (const [key, value] of Object.entries(expected)) {
      if (typeof value === 'number' && typeof actual[key] === 'number')
        expect(Math.abs(actual[key] - value), `${key} is ${actual[key]}, not ${value}`).toBeLessThanOrEqual(
          1e-9,
        );
      else expect(actual[key], key).toEqual(value);
    }
  });
}
