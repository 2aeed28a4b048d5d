// Every name and text is a marker, and commands come in any order. The players must get what a separate model says
// that they have met, and nothing else.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '#shared/contract';
import { attempt } from '#shared/result';
import { makeOffer } from '#main/campaign/players/offer';
import { AnyPlay } from '../support/any-play';
import { exportLog, phoneOf, playersView, vaultTexts } from '../support/exports';
import { kindOf, KINDS, markersIn, metModel, offerAsMade } from '../support/met-model';

// For a longer search: MET_RUNS=500 MET_SEED=2 npx vitest run test/campaign/met.test.ts
const RUNS = Number(process.env.MET_RUNS ?? 32);
const SEED = Number(process.env.MET_SEED ?? 1);
const STEPS = 150;
const EXPORT_EVERY = 30;

const USUAL = {
  'cast.wellspring': 9,
  'cast.normality': 9,
  'cast.correct': 5,
  'character.add': 3,
};

/** Each stream leans one way, so that what takes several commands in a row comes up. */
const LEANINGS = {
  scenes: {
    'scene.add': 3,
    'scene.switch': 8,
    'scene.show': 5,
    'scene.rename': 3,
    'play.tell': 4,
    'token.add': 5,
    'token.edit': 4,
    'source.add': 3,
    'source.edit': 3,
    'character.edit': 6,
    'note.add': 3,
  },
  strangers: {
    'character.add': 9,
    'source.add': 7,
    'source.light': 3,
    'marker.fall': 3,
    'character.retire': 3,
    'scene.roster': 3,
    'fight.start': 4,
    'character.saveSpell': 4,
    'character.edit': 6,
    'thing.reveal': 3,
    'scene.switch': 4,
    'cast.wellspring': 4,
    'cast.normality': 4,
    'marker.move': 2,
  },
  spells: {
    'spell.prepare': 5,
    'spell.fire': 7,
    'spell.record': 12,
    'spell.hold': 5,
    'condition.reword': 5,
    'secret.set': 9,
    'cast.correct': 12,
    'scene.switch': 4,
    'token.add': 3,
  },
  curses: {
    'standing.add': 10,
    undo: 10,
    'secret.set': 6,
    'scene.switch': 4,
    'focus.consecrate': 3,
    'focus.revise': 2,
    'word.learn': 4,
    'word.revise': 2,
    'cast.consequence': 3,
    'note.revise': 2,
  },
};

/** An export as the players get it, or the reason why there is none. */
function exported(ledger, format, request = {}) {
  const result = attempt(() =>
    exportLog(ledger, { format, session: null, characterId: null, players: true, ...request }),
  );
  return result.ok ? result.value : result.reason;
}

/** Each export, with the part of the model that must be in it. */
function exportsOf({ ledger, state }) {
  const vault = JSON.stringify(Object.entries(vaultTexts(ledger, true)));
  return [
    ...['md', 'html', 'csv', 'json'].map((format) => [format, exported(ledger, format), 'log']),
    ['vault', vault, 'log'],
    ['vault', vault, 'vault'],
    ['sheets', exported(ledger, 'sheets'), 'sheets'],
    ...[...state.characters.keys()].map((characterId) => [
      'one sheet',
      exported(ledger, 'sheets', { characterId }),
    ]),
    ...[...state.characters.keys()].map((id) => ['phone', JSON.stringify(phoneOf(ledger, id))]),
    ...[null, ...state.sessions.keys()].map((session) => ['chat', exported(ledger, 'chat', { session })]),
  ];
}

/** Plays a stream, and returns what was wrong at the first step at which anything was. */
function faultsOf(seed, leaning, reached) {
  const table = AnyPlay.started(seed);
  const { ledger } = table;
  const weights = { ...USUAL, ...LEANINGS[leaning] };
  let offer = null;
  for (let step = 1; step <= STEPS; step++) {
    if (table.oneIn(3) || !table.followUp()) table.play(1, weights);
    const { fact } = ledger.entries.at(-1);
    const isCursed = fact.type === 'standing.added' && fact.scope.kind === 'character';
    const isFresh = isCursed || table.oneIn(4);
    if (isFresh) {
      const { draft, plan } = table.offer(isCursed ? fact.scope.id : undefined);
      const made = attempt(() => makeOffer(ledger, draft, plan));
      if (made.ok) offer = { made: made.value, step, ...offerAsMade(ledger, { draft, plan }) };
    }
    const isExported = step % EXPORT_EVERY === 0;
    if (!isExported && step % 5 !== 0 && offer?.step !== step && !(offer && fact.type === 'undo')) continue;

    const { may, must, cases, offered } = metModel(ledger);
    const faults = [];
    const check = (output, text, where, shown = []) => {
      const given = new Set(markersIn(text));
      for (const marker of given) {
        if (may.has(marker)) continue;
        if (shown.includes(marker)) reached.add(`an offered ${kindOf(marker)}`);
        else faults.push({ step, output, leaked: marker, around: around(text, marker) });
      }
      for (const marker of must[where] ?? []) {
        reached.add(`a known ${kindOf(marker)}`);
        if (!given.has(marker)) faults.push({ step, output, missing: marker });
      }
    };
    const view = playersView(ledger, offer?.made ?? null);
    check('window', JSON.stringify(view), 'window', offer ? offered(offer) : []);
    if (offer?.step === step) {
      reached.add(offer.plan ? 'a plan' : 'an offer');
      if (!view.offer) faults.push({ step, output: 'window', missing: 'the offer' });
    }
    if (isExported) {
      for (const [output, text, where] of exportsOf(table)) check(output, text, where);
      for (const each of cases) reached.add(each);
      for (const marker of markersIn(ledger.live))
        if (!may.has(marker)) reached.add(`a hidden ${kindOf(marker)}`);
    }
    if (faults.length > 0) return faults;
  }
  for (const name of table.taken) reached.add(name);
  return [];
}

function around(text, marker) {
  const at = text.toLowerCase().indexOf(marker.toLowerCase());
  return text.slice(Math.max(0, at - 120), at + 80);
}

const CASES = [
  ...KINDS.map((kind) => `a hidden ${kind}`),
  ...KINDS.filter((kind) => !['private', 'hex'].includes(kind)).map((kind) => `a known ${kind}`),
  ...['on the map', 'in the list', 'by revealing', 'by casting', 'by being aimed at', 'by being used'].map(
    (how) => `met ${how}`,
  ),
  ...['secret', 'unmet', 'renamed unseen', 'told', 'an offer', 'a plan'],
  ...['effect', 'risks', 'name', 'when', 'curse'].map((kind) => `an offered ${kind}`),
  'a spell known only from its firing',
  'an open cast with secret figures',
  'a hidden condition of an open cast',
  'a secret curse on an open cast',
  'a waived Alteration',
  'a focus or a Word from hidden play',
  'a saved spell that is kept back',
  ...Object.keys(commands).filter((name) => name !== 'figures.drop'),
];

test(
  'the players get all that they have met and nothing else, whatever is played',
  { timeout: 5000 * RUNS },
  () => {
    const reached = new Set();
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 1e6 }),
        fc.constantFrom(...Object.keys(LEANINGS)),
        (seed, leaning) => {
          expect(faultsOf(seed, leaning, reached)).toEqual([]);
        },
      ),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    );
    expect(CASES.filter((each) => !reached.has(each))).toEqual([]);
  },
);
