/** What to say and offer when a campaign will not open, or is not saved. */
import { dirname } from 'node:path';
import type { SaveStatus } from '#shared/views/app';
import type { Entry } from '../campaign/fold/entry';
import type { StoredCopy } from '../storage/copies';
import { unlessMissing } from '../storage/errors';
import { isDamaged, readBytes, readCampaign, salvage } from '../storage/format';
import type { Library } from '../storage/library';
import { inodeOf } from '../storage/owners';
import type { SafeKeeping } from '../storage/safe-keeping';

export interface Diagnosis {
  file: string;
  reason: string;
  id: string | null;
  /** The newest backup that opens. */
  backup: StoredCopy | null;
  /** The entries before the damage. */
  sound: Entry[];
}

/** What can be offered for a file that would not open. The file itself is only read. */
export async function diagnose(
  file: string,
  reason: string,
  library: Library,
  { backups, owners }: SafeKeeping,
): Promise<Diagnosis> {
  const read = await unlessMissing(readBytes(file)).catch(() => undefined);
  if (read === undefined || (read && !isDamaged(read.bytes)))
    return { file, reason, id: null, backup: null, sound: [] };
  const found = salvage(read?.bytes ?? Buffer.alloc(0));
  const id = found.id ?? library.known.find((each) => each.file === file)?.id ?? null;
  // A copy that has never been opened still has its original's id, but no claim to its backups.
  const owner = id && (await owners.find(id, [dirname(file), ...library.folders]));
  const isOwner = !owner || (await inodeOf(owner)) === (await inodeOf(file));
  for (const backup of id && isOwner ? await backups.of(id) : []) {
    if (await readCampaign(backup.file).catch(() => null))
      return { file, reason, id, backup, sound: found.entries };
  }
  return { file, reason, id, backup: null, sound: found.entries };
}

export interface Unsaved {
  warning: string;
  rescued: boolean;
}

/** What would be lost or left behind by quitting now; `null` when all is saved. */
export function unsavedIn(status: SaveStatus): Unsaved | null {
  if (status.state === 'saved' || status.state === 'readOnly') return null;
  const cause = status.state === 'failed' ? status.reason : 'Something else changed the file.';
  const fate = status.rescued
    ? 'A rescue copy holds all your play, and the next start will offer it.'
    : 'No rescue copy could be made either.';
  return { warning: `The campaign is not saved. ${cause} ${fate}`, rescued: status.rescued };
}
