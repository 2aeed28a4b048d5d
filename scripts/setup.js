// Installs and builds whatever is missing or out of date. It runs before any tool is there, so it imports none.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

process.chdir(join(import.meta.dirname, '..'));

const SOURCES = [
  'shared',
  'src-main',
  'src-renderer',
  'docs',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
];
const INSTALLED = join('node_modules', '.package-lock.json');
const BUILT = join('node_modules', '.grimoire-built');
const CLI = join('dist', 'main', 'cli.js');

/** The time of the latest change at or under a path, or 0 if it is not there. */
function changed(path) {
  if (!existsSync(path)) return 0;
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }) : [];
  return Math.max(...['', ...inside].map((name) => statSync(join(path, name)).mtimeMs));
}

/** All output goes to stderr: stdout belongs to whatever runs next. */
function run(script, ...args) {
  const { status } = spawnSync(process.execPath, [script, ...args], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(join('node_modules', 'vite')) || changed('package-lock.json') > changed(INSTALLED) + 5_000) {
  console.error('Installing what Grimoire is built with…');
  // A global install from git runs this with npm's settings pointing elsewhere, and without the dev tools.
  // No --prefix: on Windows, npm 10 would install the project into itself and run this again without end.
  const here = [
    '--global=false',
    '--location=project',
    '--include=dev',
    '--ignore-scripts',
    '--dry-run=false',
  ];
  if (!process.env.npm_execpath) throw new Error('The build tools are missing or out of date. Run npm ci.');
  run(process.env.npm_execpath, 'install', ...here, '--loglevel=error');
}

if (
  process.argv.includes('--force') ||
  !existsSync(CLI) ||
  Math.max(...SOURCES.map(changed)) > changed(BUILT)
) {
  console.error('Building Grimoire…');
  for (const mode of ['main', 'preload', 'production', 'players', 'phone']) {
    run(join('node_modules', 'vite', 'bin', 'vite.js'), 'build', '--mode', mode, '--logLevel', 'warn');
  }
  chmodSync(CLI, 0o755);
  writeFileSync(BUILT, '');
}
