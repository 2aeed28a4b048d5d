// Every released format is pinned by the log that its release exported, and by the figures that a release showed.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { ref } from '#shared/model/basics';
import { SpellDraft } from '#shared/model/systems';
import { NO_CHANGE } from '#shared/result';
import { realWorld } from '#main/app/world';
import { runCommand } from '#main/campaign/run/commands';
import { EVENT_TYPES, FACT_TYPES } from '#main/campaign/fold/entry';
import { runQuery } from '#main/campaign/run/queries';
import { castsOf } from '#main/campaign/systems/index';
import { tableView } from '#main/campaign/view/table';
import { rowRefs } from '#main/rules/rows';
import { ledgerOf, parseCampaign, readCampaign, salvage, serialise } from '#main/storage/format';
import { atOnce, migrating, VERSION } from '#main/storage/migrations/index';
import { keyOf } from '#main/storage/names';
import { startApp } from '../support/app';
import { impossibilities } from '../support/invariants';
import { Table } from '../support/play';
import { figuresOf } from './figures';
import { exportLog, playersView, vaultTexts } from '../support/exports';

const fixture = (name) => join(import.meta.dirname, name);
const logOf = (ledger, format = 'json') => exportLog(ledger, { format, session: null, players: false });
const step = (ledger, name, entry) => runCommand(ledger, name, { entryId: entry.id }, realWorld());

test('the present version’s fixture uses every kind of entry', async () => {
  const { entries } = await readCampaign(fixture(`v${VERSION}/every-kind.grimoire`));
  expect(new Set(entries.map(({ fact }) => fact.type))).toEqual(new Set(FACT_TYPES));
  expect(new Set(entries.flatMap(({ after = [] }) => after.map(({ type }) => type)))).toEqual(
    new Set(EVENT_TYPES),
  );
});

/** Each cast and note. Things that were renamed go by their present names now, so those are left out. */
const substance = ({ sessions }) =>
  sessions.map(({ number, title, from, to, entries }) => ({
    number,
    title,
    from,
    to,
    entries: entries
      .filter(({ kind, casts }) => kind === 'note' || casts.length > 0)
      .map(({ clock, kind, system, verdict, reversed, text, casts }) => ({
        clock,
        kind,
        system,
        reversed,
        note: kind === 'note' ? text : '',
        verdict: verdict.replace(/.* first/, 'first').replace(/ Harm to .*/, ' Harm'),
        casts: JSON.parse(
          JSON.stringify(casts, (key, value) =>
            ['caster', 'target', 'source', 'unpaid'].includes(key) ? undefined : value,
          ),
        ),
      })),
  }));

const STORED = ['v1', 'v2', 'v3', 'v4'].flatMap((version) =>
  readdirSync(fixture(version))
    .filter((name) => name.endsWith('.grimoire'))
    .map((name) => `${version}/${basename(name, '.grimoire')}`),
);

/** Its release showed three Moderate marks in two slots. */
const IMPOSSIBLE = {
  'v3/every-kind': {
    righted: [expect.stringMatching(/^Qname112z’s Harm was .*3 Moderate.*is now .*2 Moderate/)],
    putRight({ characters }) {
      const { harm } = characters.find(({ name }) => name === 'Qname112z');
      harm[harm.indexOf('2 physical')] = '4 physical';
      harm.sort();
    },
  },
};

describe.each(STORED)('%s', (name) => {
  const file = fixture(`${name}.grimoire`);
  const released = (ending) => JSON.parse(readFileSync(fixture(`${name}.${ending}.json`)));

  test('opens with the figures that its release showed, and the same once it is saved again', async () => {
    const ledger = await readCampaign(file);
    const expected = released('figures');
    const { righted = [], putRight = () => undefined } = IMPOSSIBLE[name] ?? {};
    putRight(expected);
    expect(figuresOf(ledger)).toEqual(expected);
    expect([tableView(ledger).righted, impossibilities(ledger)]).toEqual([righted, []]);
    expect(ledgerOf(parseCampaign(Buffer.concat(serialise(ledger)))).state).toEqual(ledger.state);
  });

  test.runIf(existsSync(fixture(`${name}.log.json`)))(
    'has the casts and notes of its release’s log',
    async () => {
      expect(substance(JSON.parse(logOf(await readCampaign(file))))).toEqual(substance(released('log')));
    },
  );

  test('no cast changes, and no die is rolled, when it is corrected to itself', async () => {
    const table = Table.on(await readCampaign(file), 'itself');
    table.die = () => expect.unreachable('A die was rolled.');
    for (const { id, fact, inert } of table.ledger.live) {
      if (!inert && castsOf(fact).length > 0)
        expect(() => table.correct(id, () => undefined)).toThrow(NO_CHANGE);
    }
  });

  test('Undo reaches back to its first entry, and each cast returns to the panel', async () => {
    const ledger = await readCampaign(file);
    const before = logOf(ledger);
    const undone = [];
    while (ledger.undoable) {
      const entry = ledger.undoable;
      undone.push(entry);
      step(ledger, 'undo', entry);
      for (const { caster } of castsOf(entry.fact))
        expect(
          runQuery(ledger, 'cast.recall', { id: entry.id }).map((draft) => SpellDraft.parse(draft).casterId),
        ).toContain(caster.id);
    }
    for (const entry of undone.reverse()) step(ledger, 'redo', entry);
    expect(logOf(ledger)).toBe(before);
  });
});

// A step may fold with the live code. If this fails for a released version, a change there has altered what old files mean.
test('each step makes the same whole file of each frozen one as it always did, and leaves what it was given alone', async () => {
  const digests = {};
  for (const name of STORED) {
    const text = readFileSync(fixture(`${name}.grimoire`), 'utf8');
    const { version, ledger } = JSON.parse(text);
    for (let to = version + 1; to <= VERSION; to++) {
      const stored = JSON.stringify(atOnce(migrating(ledger, version, to)));
      digests[`${name} in format ${to}`] = createHash('sha256').update(stored).digest('hex').slice(0, 16);
      const saved = `{"format":"grimoire","version":${to},"id":"again","ledger":${stored}}`;
      const opened = (file) => figuresOf(ledgerOf(parseCampaign(Buffer.from(file))));
      expect(opened(saved)).toEqual(opened(text));
    }
    expect(ledger).toEqual(JSON.parse(text).ledger);
  }
  await expect(`${JSON.stringify(digests, null, 2)}\n`).toMatchFileSnapshot('steps.json');
});

describe('a table that play could not make', () => {
  const opened = async (name) => Table.on(await readCampaign(fixture(`v3/impossible/${name}.grimoire`)));
  const levels = ({ view }, who) =>
    view.characters.find(({ name }) => name === who).harm.map(({ level }) => level);
  const waiting = ({ view }) => [view.waiting.map(({ met }) => met), view.due.firings];

  test.each([
    [
      'two-severe-in-one-slot',
      'Bremund’s Harm was 2 Severe, and is now 1 Severe, 1 Moderate',
      (t) => levels(t, 'Bremund'),
      [3, 2, 1],
    ],
    [
      'lowered-harm-comes-back',
      'Bremund’s Harm was 1 Moderate, and is now none',
      (t) => levels(t, 'Bremund'),
      [],
    ],
    [
      'edited-recaps',
      'Groldra’s Harm was 5 Critical, 2 Severe, 3 Moderate',
      (t) =>
        levels(t, 'Groldra')
          .filter((level) => level < 4)
          .sort(),
      [1, 1, 2, 2, 3],
    ],
    ['fired-before-its-time', 'Ward waits again', waiting, [[0], []]],
    ['fired-with-unmet-condition', 'Ward waits again', waiting, [[1], []]],
    [
      'fallen-token-without-harm',
      'Ghoul did not fall',
      ({ view }) => view.scene.markers.map(({ name, fallen }) => [name, fallen]),
      [['Ghoul', false]],
    ],
  ])('%s is put right, and named until play goes on', async (name, notice, read, expected) => {
    const table = await opened(name);
    expect(table.view.righted).toEqual([expect.stringContaining(notice)]);
    expect([read(table), impossibilities(table.ledger)]).toEqual([expected, []]);
    expect(ledgerOf(parseCampaign(Buffer.concat(serialise(table.ledger)))).state).toEqual(table.state);
    table.do('note.add', { text: 'On we go', secret: false });
    expect(table.view.righted).toEqual([]);
    expect(table.lines()[1]).toMatchObject({ subject: 'A notice', aside: expect.stringContaining(notice) });
  });
});

describe('version 3', () => {
  test('a body that outlasted its fall there is left alone by a later correction', () => {
    const campaign = JSON.parse(readFileSync(fixture('v3/falls.grimoire')));
    const index = campaign.ledger.findIndex(({ fact }) => fact.type === 'character.rose');
    const fell = JSON.stringify(campaign.ledger[index - 1]);
    // Version 2 let someone fall twice, and getting up takes only one of the bodies.
    campaign.ledger.splice(
      index,
      0,
      JSON.parse(fell.replaceAll(campaign.ledger[index - 1].id, 'fell-again')),
    );
    const table = Table.on(ledgerOf(parseCampaign(Buffer.from(JSON.stringify(campaign)))));
    const castId = table.wellspring(table.caster('Mira', 'Healer', 'Conjure Heat Orb'), {
      words: 'Conjure Heat Orb',
    });
    table.correct(castId, ({ draft }) => (draft.effect = 'Sparks'));
    expect(table.view.scene.props.map(({ name }) => name)).toContain('Body of Got up');
  });

  test('a fall lasts as long as it did there, and a foe who lies fallen is not retired', async () => {
    const { view } = Table.on(await readCampaign(fixture('v3/falls.grimoire')));
    expect(view.characters.map(({ name, fallen, retired }) => [name, fallen, retired])).toEqual([
      ['Body removed', false, false],
      ['Body renamed', false, false],
      ['Scene removed', false, false],
      ['Got up', false, false],
      ['Still down', true, false],
      ['Foe', true, false],
      ['Foe cleared away', false, true],
    ]);
    expect(view.scene.markers.map(({ name }) => name)).toEqual([
      'Pyre',
      'Body of Still down',
      'Body of Foe',
      'Body of Rat',
      'Scene removed',
      'Got up',
    ]);
  });
});

describe('version 2', () => {
  test.each(['lost-firing', 'lost-offer'])(
    '%s: a firing that waited for its answer keeps waiting',
    async (name) => {
      const { state } = await readCampaign(fixture(`v2/${name}.grimoire`));
      expect([...state.firings.keys()].sort()).toEqual(
        JSON.parse(readFileSync(fixture(`v2/${name}.firings.json`))),
      );
    },
  );

  test('a figure that its corrections left wrong is kept by one entry, which says why and can be taken back', async () => {
    const table = Table.on(await readCampaign(fixture('v2/two-corrections.grimoire')));
    const thaums = () => table.view.characters[0].wellspring.thaums;
    const [kept, , first] = table.view.latest;
    expect([thaums(), kept.aside, kept.details[0].label]).toEqual([5, 'Mira’s Wellspring +2', 'Why']);
    table.correct(first.id, ({ draft }) => (draft.price = 3));
    expect(thaums()).toBe(4);
    table.do('figures.drop', { entryId: kept.id });
    expect(thaums()).toBe(2);
  });
});

test.each(['correct-dice', 'correct-no-distance', 'correct-npc-torch'])(
  'version 1: %s keeps its dice, its distance and its draws when its Size is corrected',
  async (name) => {
    const table = Table.on(await readCampaign(fixture(`v1/${name}.grimoire`)));
    const { id, fact } = table.ledger.live.findLast(({ fact }) => fact.type === 'cast.wellspring');
    table.correct(id, ({ draft }) => (draft.sizeId = 'size-room'));
    const { roll, pool, feet, draws } = fact;
    expect(table.ledger.find(id).fact).toMatchObject({ roll, pool, feet, draws, size: { name: 'Room' } });
  },
);

describe('version 1', () => {
  const sample = readFileSync(fixture('v1/sample.grimoire'));
  const inTodaysWords = (name) =>
    readFileSync(fixture(name), 'utf8')
      .replaceAll(/\btended\b/g, 'refills by itself')
      .replaceAll(/(?<=cast )(Call up the bell|Hold it under)/g, '“$1”');

  test('the sample’s JSON log and CSV have the same entries and totals, word for word', async () => {
    const ledger = await readCampaign(fixture('v1/sample.grimoire'));
    const added = ['secret', 'corrected', 'round'];
    const withoutWhoseHarm = logOf(ledger).replaceAll(/("verdict": "[^"]* Harm) to [^"]*/g, '$1');
    const { sessions } = JSON.parse(withoutWhoseHarm, (key, value) =>
      added.includes(key) ? undefined : value,
    );
    JSON.parse(inTodaysWords('v1/sample.log.json')).sessions.forEach(({ entries, recap }, index) => {
      expect(sessions[index].entries).toEqual(entries);
      expect(sessions[index].recap).toEqual(
        expect.arrayContaining(recap.filter(({ title }) => !['What happened', 'At the end'].includes(title))),
      );
    });
    expect(parseCsv(logOf(ledger, 'csv'), { bom: true }).map((row) => row.slice(0, 29))).toEqual(
      parseCsv(inTodaysWords('v1/sample.csv'), { bom: true }),
    );
  });

  test('a renamed caster is one caster', async () => {
    const [{ recap, entries }] = JSON.parse(
      logOf(await readCampaign(fixture('v1/renamed.grimoire'))),
    ).sessions;
    expect(recap.find(({ title }) => title === 'Casts').items).toEqual([
      { label: 'Mira', text: expect.stringContaining('2 casts') },
    ]);
    expect(entries.flatMap(({ casts }) => casts.map(({ caster }) => caster))).toEqual(['Mira', 'Mira']);
  });

  test('an unknown field is still refused, and a damaged file is salvaged', () => {
    expect(() =>
      parseCampaign(Buffer.from(String(sample).replace('"feetTyped"', '"mood":1,"feetTyped"'))),
    ).toThrow('unknown field “mood”');
    expect(() => parseCampaign(Buffer.from(String(sample).replace('"sleepers":[]', '"sleepers":3')))).toThrow(
      '“Sleepers” must be a list',
    );
    const { entries } = salvage(sample.subarray(0, 20_000));
    expect(entries).toEqual(
      parseCampaign(sample).ledger.slice(0, String(sample.subarray(0, 20_000)).split('\n').length - 2),
    );
  });

  test('its raw bytes are backed up once and for good, and that backup can be restored', async () => {
    const app = await startApp();
    mkdirSync(app.library);
    writeFileSync(app.file, sample);
    for (let twice = 0; twice < 2; twice++) {
      await app.call('campaign.close');
      await app.openFile();
    }
    await app.note('On we go');
    expect(JSON.parse(readFileSync(app.file)).version).toBe(VERSION);
    const kept = (await app.workspace.safeKeeping.backups.all()).filter((copy) => copy.kept);
    expect(kept.map(({ file }) => readFileSync(file))).toEqual([sample]);
    await app.call('backups.restore', { key: keyOf(kept[0].file) });
    expect((await readCampaign(app.file)).entries).toEqual(parseCampaign(sample).ledger);
  });

  test('a bundle and a rescue copy open whole', async () => {
    const { id, ledger } = parseCampaign(sample);
    const app = await startApp();
    const rescue = join(app.data, 'rescue', id);
    mkdirSync(rescue, { recursive: true });
    copyFileSync(
      fixture('v1/sample.grimoire'),
      join(rescue, `2026-12-31T20-00-00.000Z_${ledger.length}-entries.grimoire`),
    );
    const { rescues } = await app.call('campaign.close');
    await app.call('rescue.resolve', { key: rescues[0].key, recover: true });
    const recovered = app.workspace.campaign.ledger.entries;
    await app.call('library.import', {
      fileName: 'old.zip',
      bytes: zipSync({ 'campaign.grimoire': sample }),
    });
    expect([recovered.slice(1), app.workspace.campaign.ledger.entries]).toEqual([ledger.slice(1), ledger]);
  });

  test('a rule pack matches its rows by name', () => {
    const table = new Table();
    const pack = readFileSync(fixture('v1/rules.json'), 'utf8').replace('"thaums": 14', '"thaums": 15');
    const { rules, changes } = table.ask('rules.preview', { fileName: 'old.json', bytes: Buffer.from(pack) });
    expect(changes).toEqual([
      {
        table: 'Size',
        removed: ['Field · Thaums: 14 · Across: 300 ft'],
        added: ['Field · Thaums: 15 · Across: 300 ft'],
        missed: [],
      },
    ]);
    expect(rowRefs(rules)).toEqual(table.state.rules.sizes.map(ref));
  });
});

const forPlayers = (ledger) =>
  JSON.stringify([
    playersView(ledger, null),
    vaultTexts(ledger, true),
    ...['json', 'sheets'].map((format) =>
      exportLog(ledger, { format, session: null, characterId: null, players: true }),
    ),
  ]);

test.each([
  'v1/secrets',
  'v1/opposed-secret',
  'v2/conditions',
  'v2/curse',
  'v2/scene-left-behind',
  'v2/typed-target',
  ...readdirSync(fixture('v3/secrets')).map((name) => `v3/secrets/${basename(name, '.grimoire')}`),
])('%s keeps its secrets from the players', async (name) => {
  const file = fixture(`${name}.grimoire`);
  expect(readFileSync(file, 'utf8')).toContain('SECRET');
  expect(forPlayers(await readCampaign(file))).not.toContain('SECRET');
});

test('a firing that version 2 kept back, of a shown spell with a secret maker, stays back', async () => {
  const ledger = await readCampaign(fixture('v2/hidden-firing.grimoire'));
  expect([logOf(ledger), forPlayers(ledger)].map((text) => text.includes('Ward of Morune'))).toEqual([
    true,
    false,
  ]);
});

test('a trap that version 3 showed at its firing is still told', async () => {
  const ledger = await readCampaign(fixture('v3/secrets/trap-label.grimoire'));
  expect(forPlayers(ledger)).toMatch(/Dart \(“A dart flies”\) was set off by Mira/);
});

test('a version 1 scene that was only switched to is not known, and one that was then cast in is', () => {
  const campaign = JSON.parse(readFileSync(fixture('v1/renamed.grimoire')));
  const cast = campaign.ledger.pop();
  const first = campaign.ledger[0].fact.scene;
  const play = (id, fact) => campaign.ledger.push({ ...cast, id, fact, after: undefined });
  const seen = () => forPlayers(ledgerOf(parseCampaign(Buffer.from(JSON.stringify(campaign)))));
  play('lair', { type: 'scene.added', name: 'The Lair', copyOf: null, copies: [] });
  play('back', { type: 'scene.switched', scene: first });
  play('there', { type: 'scene.switched', scene: { id: 'lair', name: 'The Lair' } });
  play('wight', { type: 'target.added', name: 'Wight', secret: false, at: { x: 0, y: 0 } });
  play('note', { type: 'note.added', text: 'It rains', secret: false });
  expect(new Set(seen().match(/The Lair|Wight|It rains/g))).toEqual(new Set(['It rains']));
  campaign.ledger.push(cast);
  expect(seen()).toMatch(/The Lair.*Wight/s);
});
