import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { LIMITS } from '#shared/limits';
import { refuse } from '#shared/result';
import { unlessMissing } from './errors';
import { EXTENSION } from './format';

/** By its name, by what a link leads to, or by what is in it, as a renamed or damaged campaign is still one. */
async function isCampaign(file: string): Promise<boolean> {
  const real = await unlessMissing(fs.realpath(file));
  if ([file, real].some((name) => name?.toLowerCase().endsWith(EXTENSION))) return true;
  const stats = real ? await fs.stat(real) : null;
  if (!stats?.isFile() || stats.size > LIMITS.fileBytes) return false;
  const text = await fs.readFile(file, 'utf8');
  return /^\s*\{/.test(text) && /"format"\s*:\s*"grimoire"/.test(text);
}

export async function writeExport(file: string, content: string | Uint8Array): Promise<void> {
  if (await isCampaign(file))
    refuse(`${basename(file)} is a campaign file or is named like one. An export never takes its place.`);
  await fs.writeFile(file, content);
}
