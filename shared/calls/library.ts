/** The calls about campaign files, backups, drafts and the app itself. */
import { z } from 'zod';
import { ACTIONS } from '../actions';
import { LIMITS } from '../limits';
import { CampaignId, Id, listOf, Name, Preferences, Setup } from '../model/basics';
import type { Backup, Listing } from '../views/app';
import type { CharacterView } from '../views/table';
import { edit, flag, gives, nothing, of, upload, snapshot, delivery } from './schema';

const campaignId = CampaignId.nullable();
const key = Id;

export const libraryCommands = {
  'campaign.setup': of(edit(Setup.shape)),
};

export const libraryServices = {
  'app.snapshot': snapshot(nothing),
  'app.preferences': snapshot(Preferences),
  /** What the page can do now, for the native menu. */
  'app.actions': gives<null>()(of({ available: listOf(z.enum(ACTIONS.map(({ id }) => id))) })),
  'library.list': gives<Listing[]>()(nothing),
  'library.read': snapshot(of({ key })),
  'library.characters': gives<CharacterView[]>()(of({ key })),
  'library.create': snapshot(Setup),
  'library.sample': snapshot(nothing),
  'library.open': snapshot(of({ key })),
  'library.pick': snapshot(nothing),
  'library.relocate': snapshot(nothing),
  'library.import': snapshot(of(upload)),
  'library.rename': snapshot(of({ key, name: Name })),
  'library.duplicate': snapshot(of({ key })),
  'library.trash': snapshot(of({ key, trashed: flag })),
  'trouble.resolve': snapshot(of({ use: z.enum(['backup', 'soundEntries', 'nothing']) })),
  'rescue.resolve': snapshot(of({ key, recover: flag })),
  'campaign.close': snapshot(nothing),
  'campaign.reveal': delivery(nothing),
  'campaign.bundle': delivery(nothing),
  /** Tries a failed save now. A file that is gone is written again. */
  'save.retry': snapshot(nothing),
  'campaign.copy': snapshot(nothing),
  /** Opens a new campaign that ends with this entry. */
  'campaign.branch': snapshot(of({ entryId: Id })),
  'save.elsewhere': delivery(nothing),
  'save.resolve': snapshot(of({ keep: z.enum(['mine', 'theirs']) })),
  'backups.list': gives<Backup[]>()(nothing),
  'backups.make': snapshot(nothing),
  'backups.restore': snapshot(of({ key })),
  /** On the desktop. `null` if the picker was cancelled. */
  'file.pick': gives<{ fileName: string; bytes: Uint8Array } | null>()(
    of({ kind: z.enum(['map', 'portrait', 'rulePack']) }),
  ),
  /** What was typed and not submitted, by form. Home's own forms have no campaign. */
  'drafts.list': gives<Record<string, string>>()(of({ campaignId })),
  /** `null` discards it. */
  'drafts.keep': gives<null>()(
    of({
      campaignId,
      form: z.string().max(LIMITS.text),
      text: z
        .string()
        .max(LIMITS.requestBytes / 2)
        .nullable(),
    }),
  ),
};
