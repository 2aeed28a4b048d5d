import type { z } from 'zod';
import {
  commands,
  queries,
  Request,
  services,
  type AppEvent,
  type CommandName,
  type Input,
  type QueryName,
  type ServiceName,
} from '#shared/contract';
import { messageOf, Refusal, refuse, type Result } from '#shared/result';
import { validate } from '#shared/validate';
import { runQuery } from '../campaign/queries';
import { storeImage } from '../storage/assets';
import { causeOf, isExpected } from '../storage/errors';
import { realWorld } from '../storage/library';
import type { Role } from './host';
import { libraryServices } from './library-services';
import { outputServices } from './output-services';
import { recoveryServices } from './recovery-services';
import type { Services } from './services';
import type { Workspace } from './workspace';

const SERVICES: Services = {
  ...libraryServices,
  ...recoveryServices,
  ...outputServices,
  'app.snapshot': (_, app) => app.enqueue(() => app.snapshot()),
  'app.preferences': (preferences, app) => app.change(() => app.settings.set({ preferences })),
  'app.actions'({ available }, { host }) {
    if (host.kind === 'electron') host.enableActions(available);
    return null;
  },
  'image.add': ({ fileName, bytes }, { campaign: { file, ledger } }) =>
    storeImage({ file, id: ledger.id }, fileName, bytes),
};

const isIn = <T extends object>(table: T, name: string): name is string & keyof T =>
  Object.hasOwn(table, name);

/** Each name's schema and its handler agree by the contract's types, which one look-up by name cannot show. */
const inputFor = <N extends CommandName | QueryName | ServiceName>(
  _name: N,
  schema: z.ZodType,
  input: unknown,
): Input<N> => validate(schema, input) as Input<N>;

const runService = <N extends ServiceName>(app: Workspace, name: N, input: Input<N>): unknown =>
  SERVICES[name](input, app);

function dispatch(app: Workspace, role: Role, { id, name, input }: Request): unknown {
  if (role === 'players' && name !== 'players.view') refuse('The player window can only look.');
  if (isIn(commands, name)) {
    const valid = inputFor(name, commands[name], input);
    return app.change(() => app.campaign.command(name, valid, realWorld(id)));
  }
  if (isIn(queries, name))
    return runQuery(app.campaign.ledger, name, inputFor(name, queries[name].input, input), realWorld(id).die);
  if (isIn(services, name)) return runService(app, name, inputFor(name, services[name].input, input));
  return refuse(`Grimoire has no command called ${name}.`);
}

/** The one way in, for both hosts. It never throws. */
export async function answer(app: Workspace, role: Role, request: unknown): Promise<Result<unknown>> {
  try {
    return { ok: true, value: await dispatch(app, role, validate(Request, request)) };
  } catch (error) {
    if (isExpected(error))
      return { ok: false, reason: causeOf(error), cell: error instanceof Refusal ? error.cell : undefined };
    console.error(error);
    return {
      ok: false,
      reason: `Grimoire hit a fault of its own, and did not do that. (${messageOf(error)})`,
    };
  }
}

/** Tells a window when to ask again, until the returned function is called. Players are told nothing more than that. */
export function subscribe({ events }: Workspace, role: Role, send: (event: AppEvent) => void): () => void {
  const announce = (revision?: number): void =>
    send(role === 'players' ? { type: 'changed' } : { type: 'changed', revision });
  events.on('changed', announce);
  if (role === 'players') events.on('offered', announce);
  return () => void events.off('changed', announce).off('offered', announce);
}
