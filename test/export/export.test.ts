import { Ajv2020 } from 'ajv/dist/2020';
import { parse as parseCsv } from 'csv-parse/sync';
import MarkdownIt from 'markdown-it';
import { parse as parseHtml } from 'parse5';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { CAST_COLUMNS, castCells } from '#main/campaign/chronicle/cast-record';
import { Log } from '#main/export/log';
import { at, condition, FIREBALL, HIT, named, Table } from '../support/play';
import { exportLog, vaultTexts } from '../support/exports';

/** A campaign with the same text in every field that takes any. */
function campaignOf(text) {
  const table = new Table(text);
  table.do('session.start', { title: text });
  const caster = table.caster(text, 'Healer', 'Conjure', { normality: { san: 9, beliefs: [text] } });
  table.source(text, 'Hearth', at(0));
  table.do('marker.move', { markerId: caster, to: at(200) });
  const castId = table.wellspring(
    caster,
    {
      ...FIREBALL,
      targets: [named(text)],
      effect: text,
      risks: text,
      alterations: [{ reason: text, amount: -1, unit: 'thaums', presetId: null }],
    },
    HIT,
  );
  table.do('cast.consequence', { castId, text, secret: false });
  table.do('focus.consecrate', { characterId: caster, name: text });
  const delay = { name: text, holder: { kind: 'place', ...named(text) }, conditions: [condition(text)] };
  const spellId = table.normality(
    caster,
    { delay, things: [{ label: text, count: 1 }], consequence: text },
    [6],
    [1, 2],
  );
  table.tick(spellId, 0);
  table.do('spell.record', { spellId, by: text, what: text, reveal: true });
  table.do('note.add', { text, secret: false });
  table.do('page.write', { name: text, draft: table.side(caster, { effect: text }).draft });
  return (format) =>
    format === 'vault'
      ? Object.entries(vaultTexts(table.ledger, false)).flatMap(([name, text]) =>
          name.endsWith('.md') ? text : [],
        )
      : exportLog(table.ledger, { format, session: null, players: false });
}

/** A page as its tags and its text. */
function read(html) {
  const page = { tags: [], text: '', links: [] };
  const visit = (node) => {
    if (node.nodeName === 'br') page.text += '\n';
    else if (node.nodeName === '#text') page.text += node.value;
    else page.tags.push(node.nodeName);
    if (node.nodeName === 'a') page.links.push(node.attrs.find(({ name }) => name === 'href').value);
    node.childNodes?.forEach(visit);
  };
  visit(parseHtml(html));
  return page;
}

function readMarkdown(markdown) {
  const [, head, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(markdown);
  return { head: parseYaml(head), body, ...read(new MarkdownIt({ html: true }).render(body)) };
}

const PLAIN = 'Plaintext';
const plain = campaignOf(PLAIN);
const AWKWARD = [
  'Gómez 火 🔥',
  'a|b',
  '=1+1',
  '@x',
  '<b>x</b></title>',
  '[[x]]',
  '# x #',
  `"x", 'y'`,
  'one\n\n---\n- two',
  '*x* _y_ `z` \\',
  '&amp; ![a](b)',
  '==x== %%y%% $z$ ~~w~~',
  'javascript:x() ftp://a.example',
];

describe.each(AWKWARD)('%j stays text', (text) => {
  const write = campaignOf(text);
  const swapped = (clean) => clean.replaceAll(PLAIN, () => text);

  test('in Markdown', () => {
    const [ours, clean] = [write, plain].map((each) => readMarkdown(each('md')));
    expect([ours.head.campaign, ours.tags, ours.text]).toEqual([text, clean.tags, swapped(clean.text)]);
    expect(ours.body).not.toMatch(/\[\[|==|%%|(?<!\\)[$|]/);
  });

  test('in a vault', () => {
    const [ours, clean] = [write, plain].map((each) =>
      each('vault').map((note) => readMarkdown(note.replace(/\[\[(?!x\]).*?\]\]/g, 'link'))),
    );
    expect(ours.map(({ head, tags }) => [head.campaign, tags])).toEqual(
      clean.map(({ tags }) => [text, tags]),
    );
    expect(ours.map((note) => note.text)).toEqual(clean.map((note) => swapped(note.text)));
  });

  test('in a chat, on one line', () => {
    const [ours, clean] = [write, plain].map((each) =>
      read(new MarkdownIt({ html: true }).render(each('chat'))),
    );
    // A link in a note is read as its words.
    const noted = text === '[[x]]' ? clean.text.replace(`\n${PLAIN}.\n`, '\nx.\n') : clean.text;
    expect([ours.tags, ours.text.replaceAll('\u200b', '')]).toEqual([
      clean.tags,
      noted.replaceAll(PLAIN, () => text.replace(/\s+/g, ' ')),
    ]);
  });

  test.each(['html', 'sheets'])('in %s', (format) => {
    const [ours, clean] = [write, plain].map((each) => read(each(format)));
    expect([ours.tags, ours.text]).toEqual([clean.tags, swapped(clean.text)]);
  });

  test('in CSV, where no cell is a formula', () => {
    const [ours, clean] = [write, plain].map((each) => parseCsv(each('csv'), { bom: true }));
    expect(ours).toEqual(clean.map((row) => row.map((cell) => swapped(cell).replace(/^[=@]/, "'$&"))));
  });

  test('in JSON', () => {
    expect(JSON.parse(write('json'))).toEqual(
      JSON.parse(plain('json'), (_, value) => (typeof value === 'string' ? swapped(value) : value)),
    );
  });
});

/** Each format that people read, as a page. */
function pagesOf(write) {
  const render = (markdown) => read(new MarkdownIt({ html: true }).render(markdown));
  return {
    md: readMarkdown(write('md')),
    vault: render(
      write('vault')
        .map((note) => readMarkdown(note).body)
        .join('\n'),
    ),
    chat: render(write('chat')),
    html: read(write('html')),
    sheets: read(write('sheets')),
  };
}

test.each([
  ['*See* ', 'https://a.example/b_c_d?e=1&f=~2#g_h', ', _now_'],
  ['(', 'http://a.example/Bell_(ship)', ')'],
  ['地图', 'https://my_maps.example/@kim/$1*2', ' x'],
  ['[map](', 'https://a.example/x_y', ')'],
  ['', "https://a.example/(\"a='b')", ' <b>'],
])('in %s%s%s the address is whole and clickable, and the rest is text', (before, address, after) => {
  const text = before + address + after;
  for (const [format, page] of Object.entries(pagesOf(campaignOf(text)))) {
    expect([...new Set(page.links.map(decodeURI))], format).toEqual([address]);
    expect(page.text.replaceAll('\u200b', ''), format).toContain(text);
  }
});

test('a chat keeps a long note whole while there is room, and its address mentions no one', () => {
  const table = new Table();
  const address = `https://a.example/${'x_'.repeat(40)}/@everyone`;
  table.do('note.add', {
    text: `${'word '.repeat(54)}${address} ${'more '.repeat(20)}http://b.example/z`,
    secret: false,
  });
  const message = exportLog(table.ledger, { format: 'chat', session: null, players: true });
  const { links } = read(new MarkdownIt().render(message));
  expect(links.map(decodeURI)).toEqual([address, 'http://b.example/z']);
  expect(message).not.toContain('@everyone');
  expect(message).toContain('more '.repeat(20));
});

test('a right-to-left name stays as typed in CSV, JSON, links, tags and file names', () => {
  const write = campaignOf('שרה');
  for (const format of ['csv', 'json']) expect(write(format)).toBe(plain(format).replaceAll(PLAIN, 'שרה'));
  const table = new Table();
  table.magician('שרה כהן');
  table.do('note.add', { text: '#רמז על [[שרה כהן]] https://a.example/שרה 3', secret: false });
  const vault = vaultTexts(table.ledger, false);
  expect(Object.keys(vault)).toContain('שרה כהן.md');
  expect(vault['Test.md']).toContain('\u2067[[שרה כהן]]\u2069');
  expect(vault['Session 1.md']).toContain(
    '\u2067 #רמז על [[שרה כהן]]\u2069 \u2066<https://a.example/שרה>\u2069 3',
  );
});

test('CSV has a BOM, a header, a row an entry, and numbers as numbers', () => {
  const csv = plain('csv');
  const rows = parseCsv(csv, { bom: true, columns: true, cast: true });
  expect([csv[0], rows.length]).toEqual(['\ufeff', JSON.parse(plain('json')).sessions[0].entries.length]);
  expect(rows.find(({ Kind }) => Kind === 'cast')).toMatchObject({
    Cost: 3,
    'Size cost': 2,
    'Alteration cost': -1,
    'From Sources': 3,
    Dice: 5,
    Outcome: 'success',
  });
});

const sample = sampleCampaign('sample', new Date(0));

test('CSV keeps its columns in their order, and has one for each figure of each system', () => {
  const exported = (format) => exportLog(sample, { format, session: null, players: false });
  expect(parseCsv(exported('csv'), { bom: true })[0].join()).toBe(
    'Session,Day,Time,Kind,System,Entry,Caster,Spell,Words or belief,Target,Outcome,Cost,Size cost,' +
      'Distance cost,Time cost,Alteration cost,Alterations,From Sources,From Wellspring,Overdraw,Backlash,' +
      'Dice,Faces,Successes,Normality dice,Normality successes,Lingers,Reversed,Details,Secret,Round,Date',
  );
  const entries = JSON.parse(exported('json')).sessions.flatMap(({ entries }) => entries);
  const filled = entries.flatMap(({ casts }) => casts).flatMap((cast) => Object.keys(castCells(cast)));
  expect(new Set(filled)).toEqual(new Set(CAST_COLUMNS));
});

test.each(['md', 'html', 'csv', 'json'])(
  '%s carries the caster, Words or belief, cost, reasons, dice and outcome',
  (format) => {
    const log = exportLog(sample, { format, session: null, players: false });
    for (const part of [
      'Mira',
      'Conjure Heat Orb',
      'Every debt can be called in',
      'Size 2 (Person), Distance 1 (20 ft), Time 1',
      'Clever −1',
      '6 3 2 4 1',
      'Failure, with a Severe Complication',
    ]) {
      expect(log).toContain(part);
    }
    expect(exportLog(sample, { format, session: 3, players: false })).not.toContain('Conjure Heat Orb');
  },
);

test('JSON keeps to its documented schema', async () => {
  const schema = z.toJSONSchema(Log);
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/log.schema.json');
  const validate = new Ajv2020().compile(schema);
  for (const players of [false, true]) {
    validate(JSON.parse(exportLog(sample, { format: 'json', session: null, players })));
    expect(validate.errors).toBeNull();
  }
});

test('a log gives the times of a fight to the minute, as it does the rest, and JSON keeps the seconds', () => {
  const ledger = sampleCampaign('sample', new Date());
  const log = (format) => exportLog(ledger, { format, session: null, players: false });
  expect(log('json')).toContain('"19:00:10"');
  for (const [format, time] of [
    ['html', /(?<=<time>)[^<]+/g],
    ['md', /(?<=^- `)[^`]+/gm],
  ])
    expect(
      new Set(
        log(format)
          .match(time)
          .map(({ length }) => length),
      ),
    ).toEqual(new Set(['19:00'.length]));
});
