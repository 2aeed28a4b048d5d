import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { readCampaign } from '#main/storage/format';
import { updateVault } from '../support/exports';
import { Table } from '../support/play';
import { medians, timed } from './measure';
import { onScreen } from './screen';

/** In the page: from a click to the end of the frame in which `selector` first holds `text`. */
async function clickToShown([within, name, selector, text]) {
  const button = [...document.querySelectorAll(`[aria-label="${within}"] button`)].find((each) =>
    each.textContent.trim().startsWith(name),
  );
  const isShown = () =>
    [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text));
  if (isShown()) throw new Error(`${selector} shows ${text} before ${name} is clicked.`);
  const shown = new Promise((go) => {
    const observer = new MutationObserver(() => isShown() && go(observer.disconnect()));
    observer.observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  const start = performance.now();
  button.click();
  await shown;
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
  return performance.now() - start;
}

const TABS = {
  Ledger: ['[data-entry]', ''],
  Triggers: ['h2', 'Waiting spells'],
  Characters: ['[aria-label="Spells"] li', ''],
  Rules: ['[role=group] table', 'Speck'],
  Table: ['[role=application]', ''],
};

/** Each tab in turn, and then another session each time, none of which has been read before. */
export async function benchTurning(home, file) {
  const table = Table.on(await readCampaign(file));
  const sessions = table.ask('ledger.sessions').slice(-12, -1);
  const lastIn = (session) => table.lines({ session, kind: 'cast' })[0].id;
  return onScreen(home, file, async (page) => {
    await page.waitForTimeout(4000);
    const click = (...what) => page.waitForTimeout(400).then(() => page.evaluate(clickToShown, what));
    const jobs = Object.entries(TABS).map(([tab, shown]) => [tab, () => click('Screens', tab, ...shown)]);
    const tabs = await medians(11, Object.fromEntries(jobs));
    await click('Screens', 'Ledger', ...TABS.Ledger);
    const { session } = await medians(sessions.length, {
      session(round) {
        const { number } = sessions.at(round % sessions.length);
        return click('Sessions', `${number} `, `[data-entry="${lastIn(number)}"]`, '');
      },
    });
    return { tabs, session };
  });
}

/** A new vault on the disk, and an update of it after one more note. */
export async function benchVault(home, file) {
  const table = Table.on(await readCampaign(file));
  const folder = mkdtempSync(join(home, 'vault-'));
  const data = mkdtempSync(join(home, 'data-'));
  const update = () => timed(() => updateVault(folder, table.ledger, false, data));
  const first = await update();
  const { again } = await medians(5, {
    again(round) {
      table.do('note.add', { text: `One more thing, ${round}`, secret: false });
      return update();
    },
  });
  return { first, again };
}
