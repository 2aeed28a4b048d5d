// `npm run bench [-- SIZE…]`, or `npm run bench -- start` for the packaged app's start alone.
// docs/performance.md has the method and the figures.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { number } from '#shared/format/text';
import { STALE_MS } from '#main/storage/lock';
import { CLI, scratch } from '../support/process';
import { benchBook } from './book';
import { benchExports } from './exports';
import { benchConditions, benchHome } from './growth';
import { benchTurning, benchVault } from './ledger';
import { benchMain } from './main-process';
import { benchMigration } from './migration';
import { benchPastePreview, benchPasteReading } from './paste';
import { benchEagerPhones, benchPhoneCasts, benchPhoneTap, phoneScriptBytes } from './phones';
import { benchRecap } from './recap';
import { benchFirstCast, benchFirstWard, benchFreshOpen, benchGrowth } from './revisions';
import { benchClick, benchDrag, benchLine, benchNames, benchPlanner } from './screen';
import { benchStart, whyStartIsSkipped } from './start';

const USUAL_SIZES = [2_000, 20_000, 200_000];

const asked = process.argv.slice(2);

function row(work, figure, against, baseline, limit, unit = 'ms') {
  const ratio = figure / baseline;
  if (limit === null) return;
  const verdict = `${limit}: ${ratio <= limit || (unit === 'ms' && figure < 1) ? 'met' : 'MISSED'}`;
  const shown = (value) => `${value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  console.log(
    `| ${work} | ${shown(figure)} | ${against} | ${shown(baseline)} | ${ratio.toFixed(2)} | ${verdict} |`,
  );
}

const heading = (title) =>
  console.log(`\n### ${title}\n\n| Work | Figure | Against | Baseline | Ratio | Target |\n|-|-|-|-|-|-|`);

function writeSample(home, entries, name = String(entries)) {
  const file = join(home, `${name}.grimoire`);
  spawnSync(process.execPath, [CLI, 'sample', file, '--entries', String(entries)], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return file;
}

async function reportStart(home) {
  const reason = whyStartIsSkipped();
  if (reason) return console.log(`\nSKIPPED: starting the packaged app was not measured, as ${reason}.`);
  const { packaged, empty } = await benchStart(home, writeSample(home, 2_000, 'start'));
  heading('Starting the packaged app');
  row('To a Table that takes a key, at 2,000 entries', packaged, 'an empty Electron window', empty, 2);
}

async function reportPlay(home, sizes) {
  let small;
  let book;
  const painted = [];
  for (const entries of sizes) {
    const file = writeSample(home, entries);
    const run = await benchMain(home, file, entries > 50_000 ? 7 : 21);
    run.click = await benchClick(home, file, 1000 + run.warm * 2);
    run.line = await benchLine(home, file, 1000 + run.warm * 2);
    const tap = entries <= 20_000 && (await benchPhoneTap(home, file));
    const names = entries <= 20_000 && (await benchNames(home, file));
    const turning = entries <= 20_000 && (await benchTurning(home, file));
    run.vault = entries <= 20_000 && (await benchVault(home, file));
    painted.push({ entries, click: run.click, line: run.line, names, tap, turning });
    small ??= run;
    const [from20k, at20k] = [entries >= 20_000, entries === 20_000];
    const target = (limit, applies) => (applies ? limit : null);
    if (run === small) continue;
    heading(`${number(entries)} entries, ${(run.size / 2 ** 20).toFixed(1)} MB`);
    row('Cast, to fsynced', run.cast, 'lowdb’s `JSONFile`', run.lowdb, target(0.2, from20k));
    row('Cast, to fsynced', run.cast, 'bare write and fsync', run.bare, target(2, from20k));
    row('Cast, with the player window open', run.watched, 'with it closed', run.alone, target(1.2, at20k));
    row('A draft, to fsynced', run.oneDraft, 'a cast', run.cast, target(1, at20k));
    row('The same among 200 drafts of 2 kB', run.manyDrafts, 'a cast', run.cast, target(1, at20k));
    row('Answering its result', run.settle, 'a cast', run.cast, target(2, at20k));
    row('Undo', run.undo, 'a cast', run.cast, target(2, at20k));
    row('Open', run.open, 'read and parse', run.parse, target(3, from20k));
    row('Search keystroke', run.search, 'read and parse', run.parse, target(0.25, from20k));
    for (const [key, work, limit] of [
      ['quote', 'Quote with odds', 1.5],
      ['page', 'A session’s rows', 1.5],
      ['step', 'A step back in the table as it was', 2],
      ['refresh', 'The Ledger tab after a change', 2],
    ]) {
      row(work, run[key], `the same at ${number(sizes[0])}`, small[key], target(limit, at20k));
    }
    for await (const { work, short, long } of at20k
      ? benchExports(join(home, `${sizes[0]}.grimoire`), file)
      : [])
      row(`${work}, for each MB of ledger`, long, `the same at ${number(sizes[0])}`, short, 1.25);
    for await (const { work, short, long } of at20k
      ? benchRecap(join(home, `${sizes[0]}.grimoire`), file)
      : [])
      row(work, long, `the same at ${number(sizes[0])}`, short, 2);
    if (at20k) {
      const perMb = ({ vault, size }) => vault.again / (size / 2 ** 20);
      row('Updating a vault after a note', run.vault.again, 'writing it afresh', run.vault.first, 1);
      row(
        'The same, for each MB of ledger',
        perMb(run),
        `the same at ${number(sizes[0])}`,
        perMb(small),
        1.25,
      );
      book = await benchBook(home, join(home, `${sizes[0]}.grimoire`), file);
      row(
        'A book of 200 pages, after a cast',
        book.cast.long,
        `the same at ${number(sizes[0])}`,
        book.cast.short,
        2,
      );
      row('One of 2,000 pages', book.cast.thick, 'a tenth as many', book.cast.long, 12);
      const phones = await benchPhoneCasts(home, file);
      row('Cast, with 8 phones', phones.eight, 'with none', phones.none, 1.2);
      row('The same, when one has stopped reading', phones.stalled, 'with none', phones.none, 1.2);
      const eager = await benchEagerPhones(home, file);
      row('Cast, while 6 phones keep asking for the Story', eager.latest, 'while they do not', eager.calm, 2);
      row('The same, for another session each time', eager.leafing, 'while they do not', eager.calm, 2);
      const fresh = await benchFreshOpen(file);
      row('Open, in a fresh process', fresh.open, 'read and parse', fresh.parse, 3);
      const first = await benchFirstCast(file);
      row('Correcting the first cast', first.correct, 'opening the file', first.open, 1);
      row('Previewing that', first.preview, 'opening the file', first.open, 1);
      const ward = await benchFirstWard(home, entries);
      row('Correcting a first spell that still waits', ward.correct, 'opening its file', ward.open, 1);
    }
    row('Export preview', run.preview, `the same at ${number(sizes[0])}`, small.preview, target(2, from20k));
    row('Longest stall while opening', run.stall, 'a lock’s life', STALE_MS, target(0.5, from20k));
    row('Heap', run.heapBytes / 2 ** 20, 'the file', run.size / 2 ** 20, target(5, from20k), 'MB');
  }
  const { migrating, lastStep, plain } = await benchMigration(home, 20_000);
  heading('Other work');
  row('Migrating 20,000 entries from format 1', migrating, 'a plain open', plain, 3);
  row('The same from format 3', lastStep, 'a plain open', plain, 3);
  for await (const { work, few, many } of benchGrowth(home)) row(work, many, 'a tenth as many', few, 12);
  const { few, many } = await benchConditions();
  row('The Table’s view, 100 spells of 500 conditions', many, '100 spells of 50', few, 12);
  const { tiny, large, peakBytes } = await benchHome(home);
  row('Home with 50 campaigns of 10 MB', large, '50 tiny ones', tiny, 2);
  row('Its process', peakBytes / 2 ** 20, 'the allowance', 250, 1, 'MB');
  row('The phone’s script, gzipped', phoneScriptBytes() / 1000, 'the allowance', 100, 1, 'kB');
  for await (const { work, figure, against, baseline, limit } of benchPasteReading())
    row(work, figure, against, baseline, limit);
  const { idle, caster, source } = await benchDrag(home);
  heading('On screen');
  for (const { entries, click, line, names, tap, turning } of painted.filter(
    ({ entries }) => entries <= 20_000,
  )) {
    row(`A key in the line, at ${number(entries)} entries`, line, 'an idle frame', idle, 2);
    row('The same among 200 tokens', names.key, 'an idle frame', idle, 2);
    row('A typo among them, to its suggestions', names.typo, 'an idle frame', idle, 2);
    row(`A click on Cast, at ${number(entries)} entries`, click.cast, 'an idle frame', idle, 2);
    row('A click on Done, with its Harm', click.done, 'an idle frame', idle, 2);
    for (const [tab, time] of Object.entries(turning.tabs))
      row(`Changing to ${tab}, at ${number(entries)} entries`, time, 'an idle frame', idle, 2);
    row('Changing session in the Ledger', turning.session, 'an idle frame', idle, 2);
    row(`A tap on a phone, at ${number(entries)} entries`, tap.tap, 'an idle frame', idle, 2);
    row('A tap on its map', tap.marker, 'an idle frame', idle, 2);
    row('Its slowest change of tab', tap.tab, 'an idle frame', idle, 2);
  }
  for (const [pages, times] of book
    ? [
        [200, book.long],
        [2000, book.thick],
      ]
    : []) {
    row(
      `A character’s page, with ${number(pages)} spells at 20,000 entries`,
      times.open,
      'an idle frame',
      idle,
      2,
    );
    row('A key in its search', times.search, 'an idle frame', idle, 2);
  }
  row(
    'A keystroke with the planner open, among 20 Sources',
    await benchPlanner(home),
    'an idle frame',
    idle,
    2,
  );
  const pasted = await benchPastePreview(home);
  row('Pasting three tables of 7 rows, to their preview', pasted.small, 'an idle frame', idle, 2);
  row('The same with 500 rows in each', pasted.large, 'with 7', pasted.small, 10);
  row('Dragging the caster among 200 markers', caster, 'an idle frame', idle, 1.5);
  row('Dragging a Source among them', source, 'an idle frame', idle, 1.5);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
const home = scratch();
try {
  if (asked[0] !== 'start') await reportPlay(home, asked.length > 0 ? asked.map(Number) : USUAL_SIZES);
  await reportStart(home);
} finally {
  rmSync(home, { recursive: true, force: true });
}
