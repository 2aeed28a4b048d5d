import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import { basename } from 'node:path';
import { asName, comparable } from '#shared/format/text';
import { refuse } from '#shared/result';
import { CampaignLedger } from '../campaign/fold/campaign-ledger';
import type { Entry } from '../campaign/fold/entry';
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

/** A long name is cut to make room, as the suffix is what tells it from the original. */
function withSuffix(name: string, suffix: string): string {
  const ending = ` (${suffix})`;
  // `asName` cuts the end, so the ending goes first while the name is cut.
  const shortened = asName(ending + name).slice(ending.length);
  return shortened + ending;
}

/** The suffix, numbered if need be, with which no name that the campaign has had is one of `taken`. */
export function freeSuffix(entries: readonly Entry[], suffix: string, taken: string[]): string {
  const others = new Set(taken.map(comparable));
  const names = entries.flatMap(({ fact }) =>
    fact.type === 'campaign.created' || fact.type === 'campaign.changed' ? [fact.setup.name] : [],
  );
  for (let count = 1; ; count++) {
    const numbered = count > 1 ? `${suffix} ${count}` : suffix;
    if (!names.some((name) => others.has(comparable(withSuffix(name, numbered))))) return numbered;
  }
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
      fact: { ...fact, setup: { ...fact.setup, name: withSuffix(fact.setup.name, suffix) } },
    };
  });
  return new CampaignLedger(randomUUID(), renamed);
}
