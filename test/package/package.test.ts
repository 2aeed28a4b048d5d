// What users install. These are slow and use the registry, so `npm run test:package` runs them, not `npm test`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { extractAll } from '@electron/asar';
import { expect, test } from 'vitest';
import { scratchHome } from '../support/app';
import { envFor, ROOT, startServer } from '../support/process';

const node = (args, cwd = ROOT, env = process.env) =>
  execFileSync(process.execPath, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
const npm = (args, cwd) =>
  node([process.env.npm_execpath, ...args], cwd, { ...process.env, NODE_ENV: undefined });

/** An Electron folder with no Electron in it: electron-builder only copies it, and flips the fuses in its binary. */
function placeholderRuntime(folder) {
  mkdirSync(join(folder, 'resources'), { recursive: true });
  const wire = Buffer.concat([
    Buffer.from('dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX'),
    Buffer.from([1, 8]),
    Buffer.from('10110001'),
  ]);
  writeFileSync(join(folder, 'electron'), wire, { mode: 0o755 });
  return folder;
}

test.runIf(process.platform === 'linux')(
  'app.asar holds all that the app loads and nothing else, and the fuses are hardened',
  () => {
    const home = scratchHome();
    const options = [
      `-c.electronDist=${placeholderRuntime(join(home, 'runtime'))}`,
      `-c.directories.output=${join(home, 'out')}`,
    ];
    npm(['run', 'dist', '--', '--dir', ...options]);
    const unpacked = join(
      home,
      'out',
      readdirSync(join(home, 'out')).find((name) => name.endsWith('unpacked')),
    );
    const app = join(home, 'app');
    extractAll(join(unpacked, 'resources', 'app.asar'), app);
    const held = readdirSync(app, { recursive: true }).filter((name) => statSync(join(app, name)).isFile());

    const { main } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
    const loaded = new Set([
      'package.json',
      main,
      'dist/main/preload.cjs',
      'dist/renderer/icon.png',
      'dist/renderer/index.html',
      'dist/renderer/players/players.html',
      'dist/renderer/phone/phone.html',
    ]);
    const packages = new Set();
    for (const file of loaded) {
      const text = /\.(c?js|html|css)$/.test(file) ? readFileSync(join(app, file), 'utf8') : '';
      const names = text.matchAll(
        /(?:from\s*|import[\s(]*|src=|href=|url\(|new URL\()["'`]?((?:\.\/)?[\w./-]+-[\w-]{8}\.(?:js|css|svg|png|woff2?))/g,
      );
      for (const [, name] of names) loaded.add(posix.join(posix.dirname(file), name));
      for (const [, name] of text.matchAll(/^import .*?"([^".][^"]*)";$/gm))
        packages.add(name.replace('node:', ''));
    }
    expect(held.sort()).toEqual(
      [
        ...loaded,
        'dist/main/third-party-licenses.md',
        'dist/renderer/third-party-licenses.md',
        'dist/renderer/players/third-party-licenses.md',
        'dist/renderer/phone/third-party-licenses.md',
      ].sort(),
    );
    expect([...packages].filter((name) => !builtinModules.includes(name))).toEqual(['electron']);
    expect(readFileSync(join(unpacked, 'grimoire'), 'latin1').slice(-8)).toBe('00001100');
  },
);

test.each(['a tarball', 'a git URL'])(
  'installed from %s outside the checkout, grimoire works',
  async (from) => {
    const home = scratchHome();
    const source =
      from === 'a git URL'
        ? `git+${pathToFileURL(ROOT)}`
        : join(home, npm(['pack', '--silent', '--pack-destination', home]).trim());
    const prefix = join(home, 'global');
    npm(['install', '--global', '--prefix', prefix, '--install-links', source], home);
    const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
    const bin =
      process.platform === 'win32'
        ? join(modules, 'grimoire', 'dist', 'main', 'cli.js')
        : join(prefix, 'bin', 'grimoire');
    const grimoire = (...args) => node([bin, ...args], home, envFor(home));

    grimoire('sample', 'a.grimoire');
    expect([grimoire('check', 'a.grimoire'), grimoire('export', 'a.grimoire', '--format', 'csv')]).toEqual([
      expect.stringContaining('opens'),
      expect.stringContaining('Conjure Heat Orb'),
    ]);
    expect(
      [modules, join(modules, 'grimoire', 'node_modules')].some((folder) =>
        existsSync(join(folder, 'electron', 'install.js')),
      ),
    ).toBe(true);
    const server = await startServer(home, [join(home, 'a.grimoire')], {
      command: [process.execPath, bin, '--browser'],
    });
    try {
      expect(await (await fetch(server.url)).text()).toContain('<title>Grimoire</title>');
      expect((await server.call('app.snapshot')).value.campaign.table.name).toBe('The Drowned Bell');
    } finally {
      await server.stop();
    }
  },
);
