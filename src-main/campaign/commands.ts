import type { CommandName, Input } from '#shared/contract';
import type { Setup } from '#shared/model/basics';
import type { Die } from '../rules/numbers';
import { alterationCommands } from './alterations/commands';
import { characterCommands } from './characters/commands';
import { clockCommands } from './clock/commands';
import type { Entry } from './entry';
import type { Commands } from './handlers';
import { historyCommands } from './history/commands';
import { Ledger } from './ledger';
import { magicianCommands } from './magicians/commands';
import { sceneCommands } from './map/scene-commands';
import { sourceCommands } from './map/source-commands';
import { normalityCommands } from './normality/commands';
import { sessionFor, setupCommands } from './setup/commands';
import { rulesCommands } from './setup/rules';
import { spellCommands } from './spells/commands';
import { wellspringCommands } from './wellspring/commands';

const HANDLERS: Commands = {
  ...setupCommands,
  ...rulesCommands,
  ...characterCommands,
  ...magicianCommands,
  ...sceneCommands,
  ...sourceCommands,
  ...wellspringCommands,
  ...normalityCommands,
  ...alterationCommands,
  ...spellCommands,
  ...clockCommands,
  ...historyCommands,
};

/** All that a command takes from outside the campaign. */
export interface World {
  id: string;
  now: Date;
  die: Die;
  /** Sees the finished entry, and may still refuse it. */
  admit?: (entry: Entry) => void;
}

/** Decides a command and appends its entry. A command whose id is on record already is not run again. */
export function runCommand<N extends CommandName>(
  ledger: Ledger,
  name: N,
  input: Input<N>,
  world: World,
): Entry {
  const { id, now, die, admit } = world;
  const earlier = ledger.find(id);
  if (earlier) return earlier;
  const { state } = ledger;
  const decision = HANDLERS[name](input, { state, ledger, die, id });
  const body = 'fact' in decision ? decision : { fact: decision };
  const session = 'fact' in decision ? state.session.number : sessionFor(state, decision, now);
  return ledger.append({ id, at: now.toISOString(), clock: state.clock, session, ...body }, admit);
}

export function createCampaign(
  campaignId: string,
  setup: Setup,
  { id, now }: Pick<World, 'id' | 'now'>,
): Ledger {
  const ledger = new Ledger(campaignId, []);
  const fact = { type: 'campaign.created', setup, scene: { id, name: 'First scene' } } as const;
  ledger.append({ id, at: now.toISOString(), clock: ledger.state.clock, session: 1, fact });
  return ledger;
}
