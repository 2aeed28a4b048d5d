/** A campaign's file is named after it, whether it is renamed on Home, in its settings, by Undo or by a backup. */
import { basename } from 'node:path';
import type { Input } from '#shared/contract';
import { isExpected } from '../storage/errors';
import { EXTENSION } from '../storage/format';
import type { Library } from '../storage/library';
import type { OpenCampaign } from '../storage/open-campaign';

/** `listed` is the campaign's path in the library, which may be a link to its file. Returns the new one. */
const renameFile = (
  library: Library,
  campaign: OpenCampaign,
  listed: string,
  name: string,
): Promise<string> => campaign.move(() => library.rename(listed, name));

/** Renames the file first, as that is the step that another program can hinder, and takes that back if `record` fails. */
export async function renameCampaign(
  library: Library,
  campaign: OpenCampaign,
  listed: string,
  name: string,
  record: () => Promise<unknown>,
): Promise<void> {
  campaign.needWritable();
  const renamed = await renameFile(library, campaign, listed, name);
  try {
    await record();
  } catch (error) {
    await renameFile(library, campaign, renamed, basename(listed, EXTENSION));
    throw error;
  }
  await library.remember(renamed, campaign.ledger);
}

/** The name that an edit of the settings gives the campaign, if it gives a new one. */
export function newNameIn({ name, was }: Input<'campaign.setup'>, present: string): string | null {
  return name === present || name === was?.name ? null : name;
}

/** Runs a command on the open campaign, and keeps its file's name in step. `newName` is one that is known beforehand. */
export async function keepingFileNamed(
  library: Library,
  campaign: OpenCampaign,
  newName: string | null,
  command: () => Promise<unknown>,
): Promise<void> {
  // A file that is in trouble is left where it is, and play goes on.
  const isSaved = (): boolean => campaign.status.state === 'saved';
  if (newName !== null && isSaved())
    return renameCampaign(library, campaign, await library.listedAs(campaign.file), newName, command);

  const before = campaign.ledger.state.name;
  await command();
  const { name } = campaign.ledger.state;
  if (name === before || !isSaved()) return;
  try {
    const renamed = await renameFile(library, campaign, await library.listedAs(campaign.file), name);
    await library.remember(renamed, campaign.ledger);
  } catch (error) {
    // The command is saved, and must not be reported as refused because its file keeps the old name.
    if (!isExpected(error)) throw error;
  }
}
