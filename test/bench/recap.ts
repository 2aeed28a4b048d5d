import { playersView } from '#main/campaign/players/screen';
import { playersTable } from '#main/campaign/players/table';
import { readCampaign } from '#main/storage/format';
import { exportLog } from '../support/exports';
import { Table } from '../support/play';
import { medians, timed } from './measure';

const WORKS = {
  'A session’s recap': (table, session) => table.ask('ledger.recap', { session, players: false }),
  'Its lines, for editing': (table, session) => table.ask('recap.lines', { session, players: true }),
  'Rewording a line, and Undo'(table, session, key) {
    const entryId = table.do('recap.reword', { session, players: true, key, text: 'In other words' });
    table.do('undo', { entryId });
  },
  'Copy for chat': ({ ledger }, session) => exportLog(ledger, { format: 'chat', session, players: true }),
  Previously: (table, session) => table.ask('recap.previously', { session: session + 1 }),
  'Previously, for the players': ({ ledger }, session) =>
    playersView(playersTable(ledger), null, session + 1),
};

/** Each is timed on a campaign's last whole session. Those are of one length, so no figure should grow. */
export async function* benchRecap(shortFile, longFile) {
  const job = async (file) => {
    const table = Table.on(await readCampaign(file));
    const session = table.state.session.number - 1;
    const [{ key }] = table.ask('recap.lines', { session, players: true }).lines;
    return (work) => () => timed(() => work(table, session, key));
  };
  const short = await job(shortFile);
  const long = await job(longFile);
  for (const [work, run] of Object.entries(WORKS))
    yield { work, ...(await medians(41, { short: short(run), long: long(run) })) };
}
