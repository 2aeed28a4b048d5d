/** When the drawer turns to Previously by itself, and when it gives way again. */
import { untrack } from 'svelte';
import { screen } from '../client/screen.svelte';
import { ask } from '../client/store.svelte';
import { getTable, perCampaign } from '../client/table';

/** What was last acted on, so that coming back to the Table opens and closes nothing. */
const getSeen = perCampaign((): { startedNumber?: number | null; latest?: string } => ({}));

/** It takes only the place of Latest, never that of a pane that may be typed in. */
export function openOnPreviously(): void {
  const table = getTable();
  const seen = getSeen();

  async function openIfDue(session: number): Promise<void> {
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
