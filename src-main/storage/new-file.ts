import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { asName } from '#shared/format';
import { refuse } from '#shared/result';
import { CampaignLedger } from '../campaign/campaign-ledger';
import type { Entry } from '../campaign/entry';
import { writeAssets, type Assets } from './assets';
import { writeDurably } from './durable';
import { unlessMissing } from './errors';
import { serialise } from './format';

/** Writes a new campaign file, its images first. It never replaces a file. */
export async function writeNew(
  file: string,
  ledger: CampaignLedger,
  assets: Assets = new Map(),
): Promise<void> {
  const guard = async (): Promise<void> => {
    if (await unlessMissing(fs.lstat(file)))
      refuse(`${basename(file)} exists already, and Grimoire does not write over it.`);
  };
  await guard();
  await writeAssets({ file, id: ledger.id }, assets);
  await writeDurably(file, serialise(ledger), { guard });
}

/**
 * The same play as a campaign of its own: a new id, and a word after its name to tell them apart.
 * The word goes into every name that it has had, so that no Undo takes it off.
 */
export function fork(entries: readonly Entry[], suffix: string): CampaignLedger {
  const renamed = entries.map((entry): Entry => {
    const { fact } = entry;
    if (fact.type !== 'campaign.created' && fact.type !== 'campaign.changed') return entry;
    return {
      ...entry,
      fact: { ...fact, setup: { ...fact.setup, name: asName(`${fact.setup.name} (${suffix})`) } },
    };
  });
  return new CampaignLedger(randomUUID(), renamed);
}
