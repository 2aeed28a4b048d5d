import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commands } from '#shared/contract';
import { blankWellspring } from '#shared/blanks';
import { percent } from '#shared/format/text';
import { ExportFormat, LogFormat } from '#shared/model/ledger';
import { attempt } from '#shared/result';
import { tableView } from '#main/campaign/view/table';
import { ledgerOf, parseCampaign, readCampaign } from '#main/storage/format';
import { DoubleLife, MOVE_COUNT } from '../support/double-life';
import { FIREBALL, HIT, tavern } from '../support/play';
import { ROOT } from '../support/process';
import { makeOffer, exportLog, offered, phoneOf, playersView, vaultFiles } from '../support/exports';

const scripts = fc.array(fc.tuple(fc.noBias(fc.nat(MOVE_COUNT - 1)), fc.noBias(fc.nat(900))), {
  minLength: 30,
  maxLength: 60,
});
const everyMove = [1, 2, 3].flatMap((n) => Array.from({ length: MOVE_COUNT }, (_, move) => [move, n]));
const screenOf = ({ ledger, offer }) => JSON.stringify(playersView(ledger, offer ?? null));
const phonesOf = ({ ledger, mira, ezekiel }) => [mira, ezekiel].map((id) => phoneOf(ledger, id));
const logsOf = ({ ledger }, players) =>
  LogFormat.options.map((format) => exportLog(ledger, { format, session: null, players }));

/** Every export, or its refusal. A vault's marks are left out: they are random ids, which here count entries. */
const exportsOf = ({ ledger }) =>
  ExportFormat.options.map((format) =>
    JSON.stringify(
      format === 'vault'
        ? vaultFiles(ledger, true).map(({ name, properties, own }) => [name, properties, own])
        : attempt(() => exportLog(ledger, { format, session: null, characterId: null, players: true })),
    ),
  );

test('two evenings that differ only in their secrets give the players the same screen, phones and exports', () => {
  const played = new Set();
  fc.assert(
    fc.property(scripts, (script) => {
      const [plain, deep] = [false, true].map((variant) => new DoubleLife(variant));
      for (const [index, step] of script.entries()) {
        for (const evening of [plain, deep]) evening.step(step);
        expect(screenOf(deep)).toBe(screenOf(plain));
        if (index % 5 === 0) expect(phonesOf(deep)).toEqual(phonesOf(plain));
      }
      expect(phonesOf(deep)).toEqual(phonesOf(plain));
      expect(exportsOf(deep)).toEqual(exportsOf(plain));
      for (const name of deep.played) played.add(name);
    }),
    { endOnFailure: true, numRuns: 30, examples: [[everyMove]] },
  );
  expect(played).toEqual(
    new Set(
      Object.keys(commands).filter(
        (name) =>
          ![
            'figures.drop',
            'play.tell',
            'play.takeBack',
            'thing.reveal',
            'thing.takeBack',
            'name.tell',
            'curtain.raise',
          ].includes(name),
      ),
    ),
  );
});

test('no secret text is anywhere on the players’ screen or phones, or in their exports', () => {
  fc.assert(
    fc.property(scripts, (script) => {
      const evening = new DoubleLife(true);
      for (const step of script) {
        evening.step(step);
        expect(screenOf(evening)).not.toMatch(/zq/i);
      }
      expect(JSON.stringify(phonesOf(evening))).not.toMatch(/zq/i);
      for (const text of exportsOf(evening)) expect(text).not.toMatch(/zq/i);
      for (const text of logsOf(evening, false)) expect(text).toMatch(/zq/i);
    }),
    { endOnFailure: true, numRuns: 30, seed: 13 },
  );
});

test('the four secrets of a version 1 campaign are kept', async () => {
  const ledger = await readCampaign(join(ROOT, 'test', 'formats', 'v1', 'secrets.grimoire'));
  for (const text of [...exportsOf({ ledger }), screenOf({ ledger })]) expect(text).not.toContain('SECRET');
  expect(exportsOf({ ledger })[0]).toMatch(
    /A quiet evening.*a spell ran out.*something unseen.*a secret condition/s,
  );
});

test('a migrated scene is shown if it was switched to or played in, and hidden if it was only prepared', async () => {
  const old = JSON.parse(readFileSync(join(ROOT, 'test', 'formats', 'v1', 'sample.grimoire'), 'utf8'));
  old.ledger.push({
    ...old.ledger.at(-1),
    id: 'lair',
    fact: { type: 'scene.added', name: 'Lair', copyOf: null, copies: [] },
  });
  const { scenes, stage } = tableView(ledgerOf(parseCampaign(Buffer.from(JSON.stringify(old)))));
  expect([scenes.map(({ hidden }) => hidden), stage.name]).toEqual([[false, false, true], 'The Tavern']);
});

test('a new scene and all that happens in it wait to be shown, while the players keep the scene that they had', () => {
  const { table, mira } = tavern();
  const sceneId = table.do('scene.add', { name: 'Crypt', copyOf: null });
  table.source('Brazier', 'Hearth', null, null);
  table.wellspring(mira, { ...FIREBALL, price: 9, seconds: 60, draws: [] }, HIT);
  const seen = () => playersView(table.ledger, null);
  expect(seen()).toMatchObject({
    scene: { name: 'First scene' },
    spells: [],
    party: [{ harm: [] }],
    latest: [],
  });
  expect(table.view.latest[0].audience.isTold).toBe(false);
  table.do('scene.show', { sceneId });
  expect(seen()).toMatchObject({
    scene: { name: 'Crypt', listed: [{ label: 'Brazier', text: '5 of 5 Thaums' }] },
    spells: [{ label: 'Conjure Heat Orb' }],
    party: [{ harm: [{ level: 1 }] }],
  });
  table.do('secret.set', { id: sceneId, secret: true });
  expect([seen().scene, exportsOf(table).join().includes('Crypt')]).toEqual([null, true]);
});

test('an offer has the whole bargain, and is refused backstage', () => {
  const { table, mira, hearth } = tavern();
  const draft = {
    ...blankWellspring(table.state.rules, mira),
    ...FIREBALL,
    sizeId: 'size-field',
    risks: 'The rafters',
    draws: [{ sourceId: hearth, thaums: null }],
    positionId: 'position-desperate',
  };
  expect(offered(table.ledger, draft)).toEqual({
    caster: 'Mira',
    title: 'Conjure Heat Orb',
    targets: 'Bandit',
    effect: '',
    isOutdated: false,
    terms: {
      price: '16 Thaums',
      fixed: '',
      working: [
        { label: 'Size', amount: '14', note: 'Field' },
        { key: 'distance', label: 'Distance', amount: '1', note: '20 ft' },
        { label: 'Time', amount: '1', note: '1 second' },
      ],
      alterations: [],
      payment: [
        { from: 'source', text: '3 from Tavern hearth', note: '' },
        { from: 'wellspring', text: '8 from Mira', note: '8 → 0' },
        { from: 'overdraw', text: '5 overdrawn', note: '' },
      ],
      position: 'Desperate',
      odds: { success: percent(1 - (5 / 6) ** 5), note: '5 dice' },
      risks: 'The rafters',
      details: [],
      worstCase: ['5 Harm for certain', 'A failure deals 3 more'],
    },
  });
  table.do('scene.add', { name: 'Crypt', copyOf: null });
  expect(() => makeOffer(table.ledger, draft)).toThrow('This scene is backstage');
});

test('the Director’s exports mark what is secret', () => {
  const { table, mira, hearth } = tavern();
  table.do('note.add', { text: 'Hush', secret: true });
  table.wellspring(mira, FIREBALL, HIT);
  table.takeBack(hearth);
  table.caster('Vicar', 'Scout', 'Evoke', { npc: true });
  const [md, html, csv, json] = logsOf(table, false);
  expect(JSON.parse(json).sessions[0].entries.map(({ secret }) => secret)).toEqual([
    null,
    null,
    'wholly',
    'wholly',
    'partly',
    'wholly',
  ]);
  expect(md).toMatch(/Hush · \*\*secret\*\*.*Success · partly secret/s);
  expect([html, csv]).toEqual([
    expect.stringContaining('partly secret'),
    expect.stringContaining(',partly,'),
  ]);
});
