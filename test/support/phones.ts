// The browser host in this process, on a small campaign, with phones invited at loopback.
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openPath } from '#main/app/library-services';
import { serve } from '#main/hosts/browser/server';
import { writeNew } from '#main/storage/new-file';
import { scratchHome } from './app';
import { Handset } from './handset';
import { party } from './play';
import { caller, foldersIn, ROOT } from './process';

export async function hostOn(home) {
  const host = await serve(foldersIn(home), join(ROOT, 'dist', 'renderer'));
  let closing;
  const close = () => (closing ??= host.close());
  onTestFinished(close);
  await host.app.change(() => openPath(host.app, join(home, 'Test.grimoire')));
  const send = caller(host.url);
  async function director(name, input) {
    const result = await send(name, input);
    if (!result.ok) throw new Error(result.reason);
    return result.value;
  }
  const status = async () => (await director('app.snapshot')).phones;
  const wasOn = await status();
  const { invitation } = (await director('phones.invite', { address: '127.0.0.1' })).phones;
  return {
    ...{ home, host, close, director, status, wasOn, ...invitation },
    ledger: () => host.app.campaign.ledger,
    connect: (options) => Handset.connect(invitation.address, options),
    seat: (name) => Handset.seated(invitation, name, director),
  };
}

export async function invited(played = party()) {
  const home = scratchHome();
  await writeNew(join(home, 'Test.grimoire'), played.table.ledger, []);
  return { ...played, ...(await hostOn(home)) };
}
