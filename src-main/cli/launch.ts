import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import open from 'open';
import { refuse } from '#shared/result';
import { pathOfArgument, standardFolders } from '../app/folders';
import { openPath } from '../app/library-services';
import { invitePhones } from '../app/phone-services';
import { checkLocal } from '../app/phones/addresses';
import { serve } from '../hosts/browser/server';
import { causeOf } from '../storage/errors';
import { electronPackage, hasDisplay, obtainElectron, runElectron } from './electron';

const PACKAGE = join(import.meta.dirname, '..', '..');

interface Launch {
  file?: string;
  browser: boolean;
  port: number;
  open: boolean;
  library?: string;
  /** The address at which phones are invited. */
  phones?: string;
}

async function launchBrowser({ file, port, open: opensBrowser, phones }: Launch): Promise<void> {
  const host = await serve(standardFolders(), join(PACKAGE, 'dist', 'renderer'), port);
  const { app, url } = host;
  let warned = false;
  const stop = async (): Promise<void> => {
    await app.enqueue(() => app.unsaved && app.current?.save());
    const { unsaved } = app;
    if (unsaved) console.error(unsaved.warning);
    if (unsaved && !unsaved.rescued && !warned) {
      warned = true;
      return console.error('Use “Save elsewhere” in the browser, or press Ctrl+C again to quit anyway.');
    }
    await host.close();
    process.exit(unsaved ? 1 : 0);
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop());

  try {
    if (file) await app.change(() => openPath(app, file));
    if (phones && app.current) await app.change(() => invitePhones(app, phones));
  } catch (error) {
    await host.close();
    throw error;
  }
  if (app.trouble) console.error(`${file} cannot be opened. ${app.trouble.reason}`);
  console.log(`Grimoire is at ${url}`);
  if (app.phones) console.log(`Phones join at ${app.phones.door.invitation.url}`);
  // The address is printed, so a browser that will not start is no failure.
  if (opensBrowser && hasDisplay())
    await open(url).then(
      (child) => child.on('error', () => undefined),
      () => undefined,
    );
}

/** Opens the app in Electron where it can be had, and otherwise serves it to a browser. */
export async function launch(options: Launch): Promise<void> {
  const { library, phones } = options;
  if (phones !== undefined) checkLocal(phones);
  if (phones && !(options.browser && options.file))
    refuse('--phones goes with a campaign file and --browser.');
  const file = options.file && pathOfArgument(options.file);
  if (file)
    await stat(file).catch((error: unknown) => refuse(`${options.file} cannot be opened. ${causeOf(error)}`));
  if (library) process.env.GRIMOIRE_LIBRARY = resolve(library);
  if (!options.browser) {
    const binary = await obtainElectron(electronPackage());
    const run = binary.ok ? await runElectron(binary.value, [PACKAGE, ...(file ? [file] : [])]) : binary;
    if (run.ok) {
      process.exitCode = run.value;
      return;
    }
    console.error(`${run.reason}, so Grimoire will run in your browser instead.`);
  }
  await launchBrowser({ ...options, file });
}
