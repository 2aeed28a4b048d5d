// Runs every case in this folder, or in the one that RULE_CASES names. It only translates: it holds no rule.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { attempt } from '#shared/result';
import { DEFAULT_RULES } from '#main/rules/defaults';
import { countHits } from '#main/rules/dice';
import { feetBetween } from '#main/rules/geometry';
import { clashOdds, lingeringAfter, lingers, standing, verdict } from '#main/rules/normality/clash';
import { castablePools, HIT } from '#main/rules/normality/pools';
import { firstFiring } from '#main/rules/triggers';
import { cost, price } from '#main/rules/wellspring/cost';
import { CRITICAL, proposeHarm, slippage } from '#main/rules/wellspring/harm';
import { backlash, pay, reach } from '#main/rules/wellspring/sources';
import { findPosition, isSevere, outcomeOf, SIX, testOdds } from '#main/rules/wellspring/test';
import { readWords } from '#main/rules/wellspring/words';
import { Table } from '../support/play';

const point = ([x, y] = [0, 0]) => ({ x, y });

const KINDS = {
  'words.read': (rules, { text = '' }) => readWords(rules, text),
  'wellspring.price': (rules, { size = '', feet = 0, seconds = 0, alterations = [] }) => ({
    cost: cost(price(rules, { size, feet, seconds, alterations }), null),
  }),
  'wellspring.cast'(rules, { wellspring = 0, cost = 0, position, faces = [], needed = 1, sources = [] }) {
    const taps = sources.map(({ thaums = 0, feet = 0, draw = 0 }) => ({
      name: 'It',
      held: thaums,
      draw,
      reach: reach(thaums, feet, rules.wellspring.falloff),
    }));
    const { paid, overdraw } = pay(cost, wellspring, taps);
    const outcome = outcomeOf(countHits(faces, SIX), needed);
    const severe = isSevere(!!position && findPosition(rules, position).severe, outcome);
    const { backlash: backlashHarm, noted } = slippage(overdraw, backlash(rules, taps), severe);
    return {
      outcome,
      severe,
      wellspringAfter: wellspring - paid,
      sourcesAfter: taps.map(({ held, draw }) => held - draw),
      overdrawHarm: overdraw,
      backlashHarm,
      noted,
    };
  },
  'wellspring.odds': (_, { dice = 0, needed = 1 }) => testOdds(dice, needed),
  'wellspring.growth'(rules, { maximum = 0, notes = 0 }) {
    const table = new Table();
    const characterId = table.caster('Mira', 'Healer', 'Shape');
    table.state.rules = rules;
    table.do('character.adjust', { characterId, figure: 'maximum', value: maximum, reason: 'Given' });
    table.do('character.adjust', { characterId, figure: 'slippage', value: notes, reason: 'Given' });
    table.do('character.spendXp', { characterId, on: '', word: null });
    return {
      maximumAfter: table.card(characterId).wellspring.maximum,
      notesAfter: table.card(characterId).slippage,
    };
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
  'normality.pool': (
    rules,
    {
      things = 0,
      foci = 0,
      word: { supernal = 0, extraWords = 0 } = {},
      dispel = false,
      conditions,
      ongoing = 0,
    },
  ) =>
    castablePools(rules, {
      things,
      foci,
      supernal,
      extraWords,
      dispel,
      conditions: conditions || null,
      ongoing,
      alteredThings: 0,
      alteredDice: 0,
    }),
  'normality.cast'(rules, { casting = [], normality = [], consecrated = 0, lingeringBefore = 0 }) {
    const clash = {
      castingDice: casting.length,
      castingHits: countHits(casting, HIT),
      normalityHits: countHits(normality, HIT),
    };
    const result = verdict(rules, clash);
    const after = lingeringAfter(lingeringBefore, normality.length, lingers(rules, clash, result.shaken));
    return { ...result, lingeringAfter: after, ongoingAfter: standing(consecrated, after, null).ongoing };
  },
  'normality.standing': (_, { consecrated = 0, lingering = 0, san = 0 }) =>
    standing(consecrated, lingering, san),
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

for (const { kind, name, given, expect: expected } of cases) {
  test(`${kind}: ${name}`, () => {
    expect(Object.keys(KINDS)).toContain(kind);
    expect(Object.keys(expected)).not.toEqual([]);
    const result = attempt(() => KINDS[kind](withSwitches(given.house), given));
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
