import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialise } from '#main/storage/format';
import { condition, Table } from '../support/play';
import { CLI, startServer } from '../support/process';
import { medians, timed } from './measure';

export function benchConditions() {
  const laid = (count) => {
    const table = new Table();
    const maker = table.magician();
    for (let spell = 0; spell < 100; spell++)
      table.lay(
        maker,
        Array.from({ length: count }, (_, index) => condition(`Sign ${index}`)),
      );
    return () => timed(() => table.view);
  };
  return medians(15, { few: laid(50), many: laid(500) });
}

/** From starting the process to having Home's list, on a computer that has seen none of the files. */
export async function benchHome(home) {
  const files = { tiny: join(home, 'tiny.grimoire'), large: join(home, 'large.grimoire') };
  writeFileSync(files.tiny, Buffer.concat(serialise(new Table().ledger)));
  spawnSync(process.execPath, [CLI, 'sample', files.large, '--entries', '14000']);
  let peakBytes = 0;
  const shelf = (size) => {
    const folder = join(home, size);
    mkdirSync(join(folder, 'library'), { recursive: true });
    for (let index = 0; index < 50; index++)
      linkSync(files[size], join(folder, 'library', `${index}.grimoire`));
    return async () => {
      rmSync(join(folder, 'data'), { recursive: true, force: true });
      let server;
      const time = await timed(async () => {
        server = await startServer(folder);
        if ((await server.call('library.list')).value.length !== 50) throw new Error('Home lacks campaigns.');
      });
      const kilobytes = spawnSync('ps', ['-o', 'rss=', '-p', String(server.child.pid)]).stdout;
      if (size === 'large') peakBytes = Math.max(peakBytes, Number.parseInt(kilobytes) * 1024);
      await server.stop();
      return time;
    };
  };
  return { ...(await medians(5, { tiny: shelf('tiny'), large: shelf('large') })), peakBytes };
}
