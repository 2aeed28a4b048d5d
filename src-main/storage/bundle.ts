/** A campaign with its map images in one zip file. */
import { hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { sumBy } from 'es-toolkit';
import { unzipSync, zipSync, type Zippable } from 'fflate';
import { isBundle, SIGNATURE_BYTES } from '#shared/bundle';
import { LIMITS, megabytes } from '#shared/limits';
import { ASSET_NAME } from '#shared/model/map';
import { Refusal, refuse } from '#shared/result';
import type { CampaignLedger } from '../campaign/fold/campaign-ledger';
import { assetNames, type Assets } from './assets';
import { checkSize, EXTENSION, ledgerOf, parseCampaign } from './format';

const CAMPAIGN = 'campaign.grimoire';
const STORED = 0;
const TOO_BIG = `It is over ${megabytes(LIMITS.bundleBytes)}, the limit for a zipped campaign.`;

/** A file that cannot be read is no bundle: opening it as a campaign then says why. */
export const isBundleFile = (file: string): Promise<boolean> =>
  buffer(createReadStream(file, { end: SIGNATURE_BYTES - 1 })).then(isBundle, () => false);

export function writeBundle(campaign: Uint8Array[], assets: Assets): Uint8Array {
  const size = sumBy([...campaign, ...assets.values()], ({ length }) => length);
  // The zip's own headers need a little room too.
  if (size > LIMITS.bundleBytes * 0.999) refuse(TOO_BIG);
  const files: Zippable = { [CAMPAIGN]: Buffer.concat(campaign) };
  for (const [name, bytes] of assets) files[`assets/${name}`] = [bytes, { level: 0 }];
  return zipSync(files);
}

/** The files of the zip whose last name `wanted` takes. No name in it is ever used as a path. */
function unzip(bytes: Uint8Array, wanted: (name: string, size: number) => boolean): Map<string, Uint8Array> {
  const lastName = (path: string): string => path.split(/[/\\]/).at(-1) ?? '';
  let total = 0;
  try {
    const files = unzipSync(bytes, {
      filter({ name, size: packedSize, originalSize, compression }) {
        // A file that is not compressed is copied at its packed size, whatever size it claims to have.
        const size = compression === STORED ? packedSize : originalSize;
        if (!wanted(lastName(name), size)) return false;
        total += size;
        if (total > LIMITS.bundleBytes) refuse(TOO_BIG);
        return true;
      },
    });
    return new Map(Object.entries(files).map(([path, content]) => [lastName(path), content]));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('It is not a whole zip file.');
  }
}

export function readBundle(bytes: Uint8Array): { ledger: CampaignLedger; assets: Assets } {
  if (bytes.length > LIMITS.bundleBytes) refuse(TOO_BIG);
  let hasCampaign = false;
  const isCampaign = (name: string, size: number): boolean => {
    // macOS adds a file of its own for each that it zips, with a dot before the name.
    if (!name.toLowerCase().endsWith(EXTENSION) || name.startsWith('.')) return false;
    checkSize(size);
    if (hasCampaign) refuse('It holds more than one campaign. Unzip it, and open each by itself.');
    hasCampaign = true;
    return true;
  };
  const [campaign] = unzip(bytes, isCampaign).values();
  const ledger = ledgerOf(parseCampaign(campaign ?? refuse('It holds no Grimoire campaign.')));
  const named = assetNames(ledger.entries);
  const isImage = (name: string, size: number): boolean => {
    // Each is taken once, however many folders of the zip have it.
    if (!ASSET_NAME.test(name) || !named.delete(name)) return false;
    if (size > LIMITS.imageBytes)
      refuse(`A map image in it is over ${megabytes(LIMITS.imageBytes)}, the limit for a map.`);
    return true;
  };
  const assets = unzip(bytes, isImage);
  for (const [name, image] of assets)
    if (!name.startsWith(hash('sha256', image))) refuse('A map image in it is damaged.');
  return { ledger, assets };
}
