/**
 * Everything that a page can ask of the main process. Each feature declares its calls in `calls/`. Handlers and the
 * client take their types from here.
 */
import { z } from 'zod';
import type { ActionId } from './actions';
import { bookCommands, bookQueries } from './calls/book';
import { castingCommands, castingQueries } from './calls/casting';
import { characterCommands, characterQueries } from './calls/character';
import { correctionCommands, correctionQueries } from './calls/correction';
import { fightCommands, fightQueries } from './calls/fight';
import { ledgerCommands, ledgerQueries, ledgerServices } from './calls/ledger';
import { libraryCommands, libraryServices } from './calls/library';
import { normalityCommands } from './calls/normality';
import { phoneServices, phoneCalls } from './calls/phone';
import { playersCommands, playersQueries, playersServices } from './calls/players';
import { rulesCommands, rulesQueries, rulesServices } from './calls/rules';
import { sceneCommands, sceneQueries, sceneServices } from './calls/scene';
import { triggerCommands, triggerQueries } from './calls/triggers';
import { wellspringCommands, wellspringQueries } from './calls/wellspring';
import { of } from './calls/schema';
import type { System } from './model/basics';
import type { Result } from './result';
import type { Snapshot } from './views/app';
import type { ResultView } from './views/result';

/** Each command makes one undo step, and is answered with a `Snapshot`. Every system must have one that casts. */
export const commands = {
  ...bookCommands,
  ...castingCommands,
  ...characterCommands,
  ...correctionCommands,
  ...fightCommands,
  ...ledgerCommands,
  ...libraryCommands,
  ...normalityCommands,
  ...playersCommands,
  ...rulesCommands,
  ...sceneCommands,
  ...triggerCommands,
  ...wellspringCommands,
} satisfies Record<`cast.${System}`, z.ZodType>;

/** Queries read the open campaign and change nothing. */
export const queries = {
  ...bookQueries,
  ...castingQueries,
  ...characterQueries,
  ...correctionQueries,
  ...fightQueries,
  ...ledgerQueries,
  ...playersQueries,
  ...rulesQueries,
  ...sceneQueries,
  ...triggerQueries,
  ...wellspringQueries,
};

/** Services reach files and windows. */
export const services = {
  ...ledgerServices,
  ...libraryServices,
  ...phoneServices,
  ...playersServices,
  ...rulesServices,
  ...sceneServices,
};

export { phoneCalls };

type Calls = typeof queries & typeof services & typeof phoneCalls;
export type CommandName = keyof typeof commands;
export type QueryName = keyof typeof queries;
export type ServiceName = keyof typeof services;
export type PhoneCallName = keyof typeof phoneCalls;
export type CallName = CommandName | QueryName | ServiceName | PhoneCallName;

type Inputs = { [N in CommandName]: z.output<(typeof commands)[N]> } & {
  [N in keyof Calls]: z.output<Calls[N]['input']>;
};
type Outputs = Record<CommandName, Snapshot> & { [N in keyof Calls]: Required<Calls[N]>['output'] };
export type Input<N extends CallName> = Inputs[N];
export type Output<N extends CallName> = Outputs[N];

/** A command's entry takes the request's id, so sending it again changes nothing. */
export const Request = of({
  id: z.string().regex(/^[\w-]{1,64}$/),
  name: z.string().max(64),
  input: z.unknown(),
});
export type Request = z.infer<typeof Request>;

export type AppEvent =
  | { type: 'changed'; revision?: number }
  /** A cast has been made, and is being saved. The reply comes once the disk has it. */
  | { type: 'cast'; result: ResultView }
  | { type: 'action'; action: ActionId }
  /** A long campaign is being opened. */
  | { type: 'opening'; share: number };

/** How a page reaches the main process, under either host. */
export interface Bridge {
  call(request: Request): Promise<Result<unknown>>;
  listen(listener: (event: AppEvent) => void): void;
}
