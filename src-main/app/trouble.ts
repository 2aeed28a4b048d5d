import { dirname } from 'node:path';
import type { Entry } from '../campaign/entry';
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
