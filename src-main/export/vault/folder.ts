/** Brings a vault on the disk up to date. Each step leaves every note whole, so the next export can finish one that was killed. */
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { refuse } from '#shared/result';
import type { VaultCopies } from '#shared/views/app';
import type { Chronicle } from '../../campaign/chronicle/chronicle';
import { makeFolder, renameWithRetries, sweepTemps, writeDurably } from '../../storage/durable';
import { unlessMissing } from '../../storage/errors';
import { checkDataOutside, copyNote, fileCopies } from './copies';
import { planUpdate, type Write } from './plan';
import { checkOutside, survey } from './survey';

/** An editor or a sync client may write while the export runs. `null` expects no file. */
async function checkUnchanged(path: string, expected: string | null): Promise<void> {
  const text = await unlessMissing(fs.readFile(path, 'utf8'));
  if (text !== expected) refuse(`${basename(path)} changed during the export. Export again.`);
}

/** A note gets its new name last, so that a name never belongs to other marks than those in the file. */
async function write({ old, aside, path, text }: Write, hasTemps: boolean): Promise<void> {
  const file = aside ?? path;
  if (text !== old?.text) {
    if (hasTemps) await sweepTemps(file);
    await writeDurably(file, [Buffer.from(text)], { guard: () => checkUnchanged(file, old?.text ?? null) });
  }
  if (aside) await renameWithRetries(aside, path, () => checkUnchanged(path, null));
}

/** `data` is Grimoire's data folder. `count` is how many subjects have a note. */
export async function updateVault(
  folder: string,
  chronicle: Chronicle,
  data: string,
): Promise<{ count: number; copies: VaultCopies | null }> {
  const vault = { campaignId: chronicle.lineage, audience: chronicle.audience };
  await checkOutside(folder, vault);
  await checkDataOutside(folder, data);
  await makeFolder(folder);
  const found = await survey(folder, vault);
  const { count, changed, removed, writes } = planUpdate(folder, chronicle, found);

  for (const old of changed) await copyNote(folder, data, old);
  for (const { path, text } of removed) {
    await checkUnchanged(path, text);
    await fs.rm(path);
  }
  for (const { old, aside } of writes) {
    if (old && aside && aside !== old.path) await renameWithRetries(old.path, aside);
  }
  for (const each of writes) await write(each, found.hasTemps);
  for (const path of found.leftovers) await fs.rm(path, { force: true });
  return { count, copies: await fileCopies(folder, data) };
}
