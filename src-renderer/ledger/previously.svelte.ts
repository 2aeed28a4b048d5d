/** When the drawer turns to Previously by itself, and when it gives way again. */
import { untrack } from 'svelte';
import type { SessionNumber } from '#shared/model/session';
import { screen } from '../client/screen.svelte';
import { ask } from '../client/store.svelte';
import { getTable, perCampaign } from '../client/table';

/** The session and the entries that the drawer last reacted to, so that coming back to the Table changes nothing. */
const getSeen = perCampaign((): { startedNumber?: number | null; latest?: string } => ({}));

/** Previously replaces only Latest, never a pane that may be being typed in. */
export function openOnPreviously(): void {
  const table = getTable();
  const seen = getSeen();

  async function openIfDue(session: SessionNumber): Promise<void> {
    const { latest } = seen;
    const previously = await ask('recap.previously', { session });
    if (previously?.isDue && seen.latest === latest && screen.drawer === 'Latest')
      screen.drawer = 'Previously';
  }

  $effect(() => {
    const { number, started } = table.session();
    // A correction changes a line without adding one.
    const latest = JSON.stringify(table.view.latest);
    const isJustOpened = seen.startedNumber === undefined;
    const isJustStarted = started && seen.startedNumber !== number;
    const hasNews = seen.latest !== latest;
    Object.assign(seen, { startedNumber: started ? number : null, latest });
    untrack(() => {
      if (hasNews && (isJustOpened || !isJustStarted) && screen.drawer === 'Previously')
        screen.drawer = 'Latest';
      if (isJustOpened || isJustStarted) void openIfDue(number);
    });
  });
}
