/** What the Director's window is told of the running app after each change. */
import { basename } from 'node:path';
import type { Copy, Snapshot } from '#shared/views/app';
import { tableView } from '../campaign/view/table';
import type { StoredCopy } from '../storage/copies';
import type { Library } from '../storage/library';
import { keyOf } from '../storage/names';
import type { OpenCampaign } from '../storage/open-campaign';
import type { Settings } from '../storage/settings';
import type { Host } from './host';
import type { Offers } from './offers';
import type { Phones } from './phones/phones';
import type { PlayersScreen } from './players-screen';
import type { Diagnosis } from './trouble';

/** The parts of the workspace that a snapshot reads. */
interface App {
  host: Host;
  settings: Settings;
  library: Library;
  players: PlayersScreen;
  offers: Offers;
  phones: Phones | null;
  current: OpenCampaign | null;
  trouble: Diagnosis | null;
  rescues: StoredCopy[];
}

export function describeCopy(library: Library, { file, campaignId, made, entries }: StoredCopy): Copy {
  const name = library.known.findLast(({ id }) => id === campaignId)?.name ?? 'A campaign';
  return { key: keyOf(file), name, made, entries };
}

export function snapshotOf(app: App, revision: number): Snapshot {
  const { host, library, current, trouble } = app;
  return {
    revision,
    host: host.kind,
    preferences: app.settings.data.preferences,
    library: { folder: library.folder, movable: host.kind === 'electron' && !library.fixed },
    players: app.players.status(),
    offers: app.offers.statuses(),
    phones: app.phones?.status() ?? null,
    rescues: app.rescues.map((copy) => describeCopy(library, copy)),
    trouble: trouble && {
      file: basename(trouble.file),
      reason: trouble.reason,
      backup: trouble.backup && describeCopy(library, trouble.backup),
      soundEntries: trouble.sound.length,
    },
    campaign: current && {
      table: tableView(current.ledger),
      save: current.status,
      backupProblem: current.copies.problem,
      file: basename(current.file),
    },
  };
}
