import { statSync } from 'node:fs';
import { readCampaign } from '#main/storage/format';
import { medians, timed } from './measure';
import { exportLog, vaultTexts } from '../support/exports';

const EXPORTS = {
  'The players’ HTML log': (ledger) => exportLog(ledger, { format: 'html', session: null, players: true }),
  'The players’ vault': (ledger) => vaultTexts(ledger, true),
};

/** Milliseconds for each megabyte of ledger. The short campaign is exported over and over, so that a round of each is as much work. */
export async function* benchExports(shortFile, longFile) {
  const job = async (file) => {
    const [ledger, { size }] = [await readCampaign(file), statSync(file)];
    const times = Math.round(statSync(longFile).size / size);
    return (write) => async () =>
      (await timed(() => Array.from({ length: times }, () => void write(ledger)))) /
      ((times * size) / 2 ** 20);
  };
  const [short, long] = [await job(shortFile), await job(longFile)];
  for (const [work, write] of Object.entries(EXPORTS))
    yield { work, ...(await medians(15, { short: short(write), long: long(write) })) };
}
