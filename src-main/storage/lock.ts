import lockfile from 'proper-lockfile';
import { refuse } from '#shared/result';
import { codeOf } from './errors';

const STALE_MS = 3_000;
const POLL_MS = 250;

// proper-lockfile exits on this signal unless someone else listens. A write cut short must be an error, not a crash.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => undefined);

/** Takes a campaign's lock, waiting out one that a crash left, and returns its release. */
export async function lock(file: string): Promise<() => Promise<void>> {
  try {
    const release = await lockfile.lock(file, {
      stale: STALE_MS,
      retries: { retries: (STALE_MS + 1_500) / POLL_MS, factor: 1, minTimeout: POLL_MS },
      // The lock goes with its folder. Play goes on: the check before each rename still protects the file.
      onCompromised: () => undefined,
    });
    return () => release().catch(() => undefined);
  } catch (error) {
    if (codeOf(error) === 'ELOCKED') refuse('It is open in another Grimoire. Close it there first.');
    throw error;
  }
}
