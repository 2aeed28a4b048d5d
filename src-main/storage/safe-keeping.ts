import { join } from 'node:path';
import { Copies } from './copies';
import { Owners } from './owners';

/** What is kept of campaigns in the app's data folder, out of a sync client's reach. */
export interface SafeKeeping {
  backups: Copies;
  rescues: Copies;
  owners: Owners;
}

export const safeKeepingIn = (data: string): SafeKeeping => ({
  backups: new Copies(join(data, 'backups')),
  rescues: new Copies(join(data, 'rescue')),
  owners: new Owners(join(data, 'owners')),
});
