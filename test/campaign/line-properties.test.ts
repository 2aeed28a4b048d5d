import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankNormality, blankWellspring, unnaturalEffects } from '#shared/blanks';
import { SpellDraft } from '#shared/model/systems';
import { at } from '../support/play';
import { crowdedTable, sayings, spellOf, withSlip } from '../support/sayings';

const RUNS = { seed: Number(process.env.SEED ?? 29), numRuns: Number(process.env.RUNS ?? 400) };

const { table, mira } = crowdedTable();
const read = (text) => table.ask('line.read', { casterId: mira, system: 'wellspring', text });
const problemsOf = ({ parts }) => parts.flatMap(({ problem }) => problem ?? []);

function isThatSpellOrAStop(text, spell) {
  const reading = read(text);
  if (problemsOf(reading).length === 0)
    expect({ casterId: reading.draft.casterId, ...spellOf(table, reading.draft) }, text).toEqual({
      casterId: mira,
      ...spell,
    });
}

test('a spell that is said plainly, in any order and with any synonyms and filler, is read with no stop', () => {
  fc.assert(
    fc.property(sayings(false), ({ text, spell }) => {
      expect(problemsOf(read(text)), text).toEqual([]);
      isThatSpellOrAStop(text, spell);
    }),
    RUNS,
  );
});

test('with no commas, and with keywords in its names and reasons, it is that spell or a stop', () => {
  fc.assert(
    fc.property(sayings(true), ({ text, spell }) => isThatSpellOrAStop(text, spell)),
    RUNS,
  );
});

test('with one typo, it is that spell or a stop', () => {
  const slip = fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('swap', 'drop', 'double', 'miss'));
  fc.assert(
    fc.property(fc.oneof(sayings(false), sayings(true)), slip, ({ text, spell }, how) =>
      isThatSpellOrAStop(withSlip(text, ...how), spell),
    ),
    RUNS,
  );
});

const WORDS = `at on and the from with using for secret room hand cart desperate clever dice bandit skeleton tam hearth torch 1 2 20 ft
  rounds things both me no one conjure heat orb fireball risk size dispel chalk believing + +2 -1 , . : " “ ' \\ ( # 🐺 tam: ezekiel:`;
const soup = (most) =>
  fc
    .array(fc.constantFrom(...WORDS.split(/\s+/)), { minLength: 1, maxLength: most })
    .map((words) => words.join(' '));

test('whatever is typed, the spell is one that the panel can hold, and each choice changes the line', () => {
  fc.assert(
    fc.property(soup(12), (text) => {
      const { draft, parts } = read(text);
      expect(SpellDraft.safeParse(draft).error).toBeUndefined();
      for (const { from, to, text: chosen } of parts.flatMap(({ meanings = [] }) => meanings))
        expect(text.slice(0, from) + chosen + text.slice(to)).not.toBe(text);
    }),
    RUNS,
  );
});

test('what the fields write reads back the same, whatever anything is called', () => {
  const name = fc.oneof(soup(3), fc.string({ minLength: 1 })).map((text) => text.trim() || 'x');
  const names = fc.record({
    ...{ token: name, stranger: name, source: name, focus: name, size: name, saved: name },
    ...{ reason: name, preset: name, effect: name, risks: name, belief: name },
  });
  fc.assert(
    fc.property(names, fc.boolean(), (called, secret) => {
      const { table, mira, ezekiel, north } = crowdedTable();
      const { rules } = table.state;
      const tokenId = table.do('token.add', { name: called.token, secret: false, at: at(9) });
      const sourceId = table.source(called.source, 'Torch', at(5));
      const twinId = table.source('North torch', 'Torch', at(6));
      const focusId = table.do('focus.consecrate', { characterId: ezekiel, name: called.focus });
      const preset = { reason: `${called.preset} x`, amount: 3, unit: 'thaums' };
      table.do('rules.addPreset', { system: 'wellspring', preset });
      table.editRule('sizes', 4, 0, `${called.size} x`);
      table.do('page.write', {
        name: called.saved,
        draft: blankWellspring(rules, mira),
        replace: true,
      });
      const common = {
        targets: [
          { id: tokenId, name: table.state.props.get(tokenId).name },
          { id: null, name: `${called.stranger} y` },
        ],
        effect: called.effect,
        seconds: 3690,
        secret,
      };
      const oneOff = { reason: called.reason, amount: -4, unit: 'dice', presetId: null };
      const drafts = [
        {
          ...blankWellspring(rules, mira),
          ...common,
          words: secret ? 'Conjure Heat Orb' : 'Orb Unlisted',
          sizeId: 'size-room',
          feet: 1200.5,
          risks: called.risks,
          draws: [
            { sourceId, thaums: 1 },
            { sourceId: twinId, thaums: null },
            { sourceId: north, thaums: 2 },
          ],
          alterations: [oneOff, { ...preset, presetId: table.state.rules.presets.at(-1).id }],
        },
        {
          ...blankNormality(ezekiel, called.belief),
          ...common,
          focusIds: [focusId],
          things: unnaturalEffects(1200),
          alterations: [oneOff],
        },
      ];
      for (const draft of drafts) {
        const { text } = table.ask('line.write', { draft });
        const reading = table.ask('line.read', { casterId: draft.casterId, system: draft.system, text });
        expect([problemsOf(reading), reading.draft], text).toEqual([[], draft]);
      }
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 4 },
  );
});
