// Loaded before Grimoire, this makes the disk keep the times that are set as FAT does, in steps of two seconds.
import fs from 'node:fs';

const rounded = (time) => new Date(Math[process.env.FAT_ROUNDING](Number(time) / 2_000) * 2_000);

for (const api of [fs, fs.promises]) {
  const { utimes } = api;
  api.utimes = (path, used, changed, ...rest) => utimes(path, rounded(used), rounded(changed), ...rest);
}
