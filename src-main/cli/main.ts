#!/usr/bin/env node
import { randomUUID } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { entries, comparable, number, plural } from '#shared/format/text';
import { ExportFormat } from '#shared/model/ledger';
import { refuse } from '#shared/result';
import { version } from '../../package.json';
import { standardFolders } from '../app/folders';
import { chronicleFor } from '../campaign/history/chronicles';
import type { CampaignLedger } from '../campaign/fold/campaign-ledger';
import { sampleCampaign } from '../campaign/sample/sample';
import { sampleAssets } from '../campaign/sample/tavern';
import { exportLog } from '../export';
import { describeCopies } from '../export/vault/copies';
import { updateVault } from '../export/vault/folder';
import { makeFolder } from '../storage/durable';
import { causeOf, codeOf } from '../storage/errors';
import { writeExport } from '../storage/export-file';
import { readCampaign } from '../storage/format';
import { writeNew } from '../storage/new-file';
import { launch } from './launch';

const MOST_SAMPLE_ENTRIES = 400_000;

/** These are made to be sent to the players, so they hold no secret unless asked to. */
const PLAYERS_FORMATS: ExportFormat[] = ['chat', 'sheets'];

const HELP = `Grimoire: a spell ledger, source map and trigger tracker for the Director.

  grimoire [FILE]
      Open the app, in a browser if Electron cannot be had.
  grimoire [FILE] --browser [--port N] [--no-open] [--library DIR]
      Serve the app to a browser on this computer, and print its address.
  grimoire FILE --browser --phones ADDRESS
      The same, and invite phones at one of this computer’s local network addresses.
  grimoire sample FILE [--entries N]
      Write the sample campaign, played on to N entries.
  grimoire export FILE --format md|html|csv|json [--session N] [--players] [--out PATH]
      Write the log, to stdout by default. With --players it holds only what they know.
  grimoire export FILE --format chat [--session N] [--director] [--out PATH]
      Write a recap for the players’ chat. With --director it holds your secrets too.
  grimoire export FILE --format sheets [--character NAME] [--director] [--out PATH]
      Write a page for each player character, or for one character, as HTML.
      It holds only what the players know. With --director it holds your secrets too.
  grimoire export FILE --format vault --out DIR [--players]
      Write or update an Obsidian vault. With --players it holds only what they know.
  grimoire check FILE
      Say whether a campaign opens, and if not, why. Changes nothing.
  grimoire --help | --version`;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;

type Parsed<T extends ParseArgsConfig['options']> = ReturnType<
  typeof parseArgs<{ options: T; allowPositionals: true }>
>['values'];

function parse<T extends ParseArgsConfig['options']>(
  args: string[],
  options: T,
): { file: string | undefined; values: Parsed<T> } {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length > 1)
    refuse(`“${positionals[0]}” and “${positionals[1]}” is one word too many. See grimoire --help.`);
  return { file: positionals[0], values };
}

function wholeNumber(
  option: string,
  given: string | undefined,
  least: number,
  most: number,
): number | undefined {
  if (given === undefined) return undefined;
  const valid = /^\d+$/.test(given) && Number(given) >= least && Number(given) <= most;
  return valid
    ? Number(given)
    : refuse(`--${option} takes a whole number from ${least} to ${number(most)}, not “${given}”.`);
}

const needFile = (file: string | undefined): string =>
  file || refuse('Name a campaign file. See grimoire --help.');

const read = (file: string): Promise<CampaignLedger> =>
  readCampaign(file).catch((error: unknown) => refuse(`${file} cannot be opened. ${causeOf(error)}`));

function characterCalled({ state }: CampaignLedger, name: string): string {
  const called = [...state.characters.values()].filter(
    (each) => comparable(each.name) === comparable(name.trim()),
  );
  // A retired character counts only if no other has the name.
  const active = called.filter(({ retired }) => !retired);
  const [only, other] = active.length > 0 ? active : called;
  if (other) refuse(`More than one character is called “${name}”.`);
  return only?.id ?? refuse(`No character is called “${name}”.`);
}

function isForPlayers(format: ExportFormat, asked: { players?: boolean; director?: boolean }): boolean {
  if (asked.players && asked.director) refuse('Give --players or --director, not both.');
  if (asked.players) return true;
  if (asked.director) return false;
  return PLAYERS_FORMATS.includes(format);
}

async function writeSample(args: string[]): Promise<void> {
  const { file, values } = parse(args, { entries: text });
  const path = resolve(needFile(file));
  const ledger = sampleCampaign(
    randomUUID(),
    new Date(),
    wholeNumber('entries', values.entries, 1, MOST_SAMPLE_ENTRIES),
  );
  await makeFolder(dirname(path));
  await writeNew(path, ledger, sampleAssets());
  console.log(`Wrote ${file}, with ${entries(ledger.entries.length)}.`);
}

async function exportCampaign(args: string[]): Promise<void> {
  const { file, values } = parse(args, {
    format: text,
    session: text,
    character: text,
    players: flag,
    director: flag,
    out: text,
  });
  const { out, character } = values;
  const format =
    ExportFormat.safeParse(values.format ?? 'md').data ??
    refuse(`--format takes ${ExportFormat.options.join(', ')}, not “${values.format}”.`);
  const players = isForPlayers(format, values);
  const session = wholeNumber('session', values.session, 1, 1_000_000) ?? null;
  if (character !== undefined && format !== 'sheets') refuse('--character goes with --format sheets.');
  if (session !== null && (format === 'sheets' || format === 'vault'))
    refuse(`--session does not go with --format ${format}.`);
  const ledger = await read(needFile(file));
  const failed = (error: unknown): never => refuse(`${out} was not written. ${causeOf(error)}`);
  if (format === 'vault') {
    const { count, copies } = await updateVault(
      resolve(out || refuse('A vault needs --out, with its folder.')),
      chronicleFor(ledger, players),
      standardFolders().data,
    ).catch(failed);
    console.log(`Wrote ${plural(count, 'note')} in ${out}.`);
    if (copies) console.log(describeCopies(copies));
    return;
  }
  const log = exportLog(chronicleFor(ledger, players), {
    format,
    session,
    characterId: character === undefined ? null : characterCalled(ledger, character),
  });
  if (out === undefined) process.stdout.write(log);
  else await writeExport(out, log).catch(failed);
}

async function checkCampaign(args: string[]): Promise<void> {
  const file = needFile(parse(args, {}).file);
  const { state, live, entries: all } = await read(file);
  const size = `${entries(all.length)} in ${plural(state.sessions.size, 'session')}`;
  console.log(`${file} opens: ${JSON.stringify(state.name)}, ${size}.`);
  const fact = live.at(-1)?.fact;
  for (const change of fact?.type === 'table.righted' ? fact.changes : [])
    console.log(`Put right: ${JSON.stringify(change)}`);
}

const COMMANDS = new Map([
  ['sample', writeSample],
  ['export', exportCampaign],
  ['check', checkCampaign],
]);

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version')) return console.log(version);
  const command = COMMANDS.get(args[0] ?? '');
  if (command) return command(args.slice(1));
  const { file, values } = parse(args, {
    browser: flag,
    port: text,
    'no-open': flag,
    library: text,
    phones: text,
  });
  const port = wholeNumber('port', values.port, 0, 65_535) ?? 0;
  return launch({
    file,
    port,
    browser: values.browser ?? false,
    open: !values['no-open'],
    library: values.library,
    phones: values.phones,
  });
}

// A reader such as `head` may stop listening before the log ends.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE') return;
  console.error(`grimoire: ${causeOf(error)}`);
  process.exitCode = 1;
});

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`grimoire: ${causeOf(error)}`);
  process.exitCode = 1;
});
