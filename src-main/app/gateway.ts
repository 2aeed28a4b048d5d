import type { z } from 'zod';
import {
  commands,
  phoneCalls,
  queries,
  Request,
  services,
  type AppEvent,
  type CallName,
  type CommandName,
  type Input,
  type PhoneCallName,
  type ServiceName,
} from '#shared/contract';
import { messageOf, Refusal, refuse, type Result } from '#shared/result';
import { aboutRequest, validate } from '#shared/validate';
import type { Snapshot } from '#shared/views/app';
import type { ResultView } from '#shared/views/result';
import { runQuery } from '../campaign/run/queries';
import { storeImage } from '../storage/assets';
import { causeOf, isExpected } from '../storage/errors';
import { storeMapFile } from '../storage/uvtt';
import { whyRefused, type Caller } from './access';
import type { Role } from './host';
import { libraryServices } from './library-services';
import { offerServices, playersWindow } from './offer-services';
import { outputServices } from './output-services';
import { PHONE_CALLS } from './phone-calls';
import { phoneServices } from './phone-services';
import type { Connection } from './phones/seating';
import { record } from './recording';
import { recoveryServices } from './recovery-services';
import { keepingFileNamed, newNameIn } from './renaming';
import type { Services } from './services';
import { uploadServices } from './upload-services';
import type { Workspace } from './workspace';
import { realWorld } from './world';

const SERVICES: Services = {
  ...libraryServices,
  ...recoveryServices,
  ...offerServices,
  ...outputServices,
  ...phoneServices,
  ...uploadServices,
  'app.snapshot': (_, app) => app.enqueue(() => app.snapshot()),
  'app.preferences': (preferences, app) => app.change(() => app.settings.set({ preferences })),
  'app.actions'({ available }, { host }) {
    if (host.kind === 'electron') host.enableActions(available);
    return null;
  },
  'drafts.list': ({ campaignId }, { drafts }) => drafts.list(campaignId),
  'drafts.keep': ({ campaignId, form, text }, { drafts }) =>
    drafts.keep(campaignId, form, text).then(() => null),
  'map.read': ({ fileName, bytes }, { campaign: { file, ledger } }) =>
    storeMapFile({ file, id: ledger.id }, fileName, bytes),
  'image.add': ({ fileName, bytes }, { campaign: { file, ledger } }) =>
    storeImage({ file, id: ledger.id }, fileName, bytes),
};

/** The services that may as well run again when a request is repeated. */
const REPEATABLE = new Set<ServiceName>([
  'drafts.list',
  'drafts.keep',
  'file.pick',
  'app.snapshot',
  'app.actions',
  'library.list',
  'library.characters',
  'backups.list',
  'export.preview',
  'players.view',
  'phones.addresses',
]);

const isIn = <T extends object>(table: T, name: string): name is string & keyof T =>
  Object.hasOwn(table, name);

/** The contract's types tie each name to its schema, but the compiler cannot follow that through a look-up by name. */
const inputFor = <N extends CallName>(_name: N, schema: z.ZodType, input: unknown): Input<N> =>
  validate(schema, input, aboutRequest) as Input<N>;

const runService = <N extends ServiceName>(app: Workspace, name: N, input: Input<N>): unknown =>
  SERVICES[name](input, app);

const runPhoneCall = <N extends PhoneCallName>(
  app: Workspace,
  connection: Connection,
  name: N,
  input: unknown,
): unknown => PHONE_CALLS[name](inputFor(name, phoneCalls[name].input, input), app, connection);

function runCommand(app: Workspace, name: CommandName, input: unknown, id: string): Promise<Snapshot> {
  const valid = inputFor(name, commands[name], input);
  const setup = name === 'campaign.setup' ? inputFor(name, commands[name], input) : null;
  return app.change(() => {
    const { library, campaign } = app;
    const newName = setup && newNameIn(setup, campaign.ledger.state.name);
    return keepingFileNamed(library, campaign, newName, () => record(app, name, valid, id));
  });
}

function callerOf(from: Role | Connection): Caller {
  if (typeof from === 'string') return from;
  if (!from.phone) return 'stranger';
  return from.phone.isSeated ? 'seated' : 'guest';
}

function dispatch(app: Workspace, from: Role | Connection, { id, name, input }: Request): unknown {
  const refusal = whyRefused(callerOf(from), name);
  if (refusal) refuse(refusal);
  if (typeof from !== 'string' && isIn(phoneCalls, name)) return runPhoneCall(app, from, name, input);
  if (isIn(commands, name)) return runCommand(app, name, input, id);
  if (isIn(queries, name))
    return runQuery(app.campaign.ledger, name, inputFor(name, queries[name].input, input), realWorld(id).die);
  if (isIn(services, name)) {
    const run = (): unknown => runService(app, name, inputFor(name, services[name].input, input));
    return REPEATABLE.has(name) ? run() : app.replies.once(`${name} ${id}`, run);
  }
  return refuse(`Grimoire has no command called ${name}.`);
}

/** The one way in, for both hosts and the phones. It never throws. */
export async function answer(
  app: Workspace,
  from: Role | Connection,
  request: unknown,
): Promise<Result<unknown>> {
  try {
    return { ok: true, value: await dispatch(app, from, validate(Request, request)) };
  } catch (error) {
    if (isExpected(error))
      return { ok: false, reason: causeOf(error), cell: error instanceof Refusal ? error.cell : undefined };
    console.error(error);
    const detail = from === 'director' ? ` (${messageOf(error)})` : '';
    return { ok: false, reason: `Grimoire hit a fault of its own, and did not do that.${detail}` };
  }
}

/** The players hear only of a change to what they see, so that not even the moment of a secret reaches them. */
function announcerFor(
  app: Workspace,
  role: Role,
  send: (event: AppEvent) => void,
): (revision: number) => void {
  if (role === 'director') return (revision) => send({ type: 'changed', revision });
  const seen = (): string => JSON.stringify(playersWindow(app));
  let last = seen();
  // After the Director has had their reply.
  return () =>
    setImmediate(() => {
      const before = last;
      last = seen();
      if (last !== before) send({ type: 'changed' });
    });
}

/** Tells a window when to ask again, until the returned function is called. */
export function subscribe(app: Workspace, role: Role, send: (event: AppEvent) => void): () => void {
  const { events, players, offers } = app;
  const announce = announcerFor(app, role, send);
  const opening = (share: number): unknown => role === 'director' && send({ type: 'opening', share });
  const cast = (result: ResultView): unknown => role === 'director' && send({ type: 'cast', result });
  events.on('changed', announce).on('cast', cast).on('opening', opening);
  players.windows[role]++;
  // The Director's screen shows whether the player window is open.
  if (role === 'players' && players.windows.players === 1) app.change(() => undefined).catch(console.error);
  return () => {
    events.off('changed', announce).off('cast', cast).off('opening', opening);
    players.windows[role]--;
    if (players.windows[role] > 0) return;
    // With no Director left, no one could withdraw an offer, unless its player has it on a phone.
    const isOnPhone = (): boolean => !!app.phones?.seating.hasSeat(offers.onWindow?.draft.casterId ?? '');
    app.change(() => role === 'director' && !isOnPhone() && offers.withdraw(null)).catch(console.error);
  };
}
