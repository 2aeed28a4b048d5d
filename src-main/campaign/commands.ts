import type { CommandName, Input } from '#shared/contract';
import type { Setup } from '#shared/model/basics';
import type { Die } from '../rules/numbers';
import { DEFAULT_RULES } from '../rules/rulebooks';
import { occasionOf } from './audience';
import { CampaignLedger, contextOf, type CampaignContext } from './campaign-ledger';
import { correctionCommands } from './corrections/commands';
import { behaviourOf, type Entry } from './entry';
import { stepCommands } from './history/commands';
import { recapCommands } from './history/recap-editing';
import { tellingCommands } from './history/telling';
import { isUntold, type AnyFact } from './ledger/entry';
import { rulesCommands } from './rulebook/commands';
import { systemCommands, type State } from './systems';
import { tableCommands } from './table/commands';
import type { TableFact } from './table/facts';
import type { Commands } from './table/handlers';
import { FIRST_SCENE } from './table/scenes/facts';
import { sessionStamp } from './table/sessions/stamp';

const HANDLERS: Commands<AnyFact, State, CampaignContext> = {
  ...tableCommands,
  ...systemCommands,
  ...rulesCommands,
  ...stepCommands,
  ...tellingCommands,
  ...recapCommands,
  ...correctionCommands,
};

/** All that a command takes from outside the campaign. */
export interface World {
  id: string;
  now: Date;
  die: Die;
  isCurtainDown?: boolean;
  /** Sees the finished entry, and may still refuse it. */
  admit?: (entry: Entry) => void;
}

/** Decides a command and appends its entry. A command whose id is on record already is not run again. */
export function runCommand<N extends CommandName>(
  ledger: CampaignLedger,
  name: N,
  input: Input<N>,
  world: World,
): Entry {
  const { id, now, die, isCurtainDown, admit } = world;
  const earlier = ledger.find(id);
  if (earlier) return earlier;
  const { state } = ledger;
  const fact = HANDLERS[name](input, { ...contextOf(ledger, die), id });
  const occasion = occasionOf(ledger, fact);
  const session = sessionStamp(state, fact, behaviourOf(fact), now, occasion);
  const curtain = isCurtainDown && !isUntold(occasion) ? { curtained: true as const } : {};
  const stamp = { id, at: now.toISOString(), clock: state.clock, ...session, ...occasion, ...curtain };
  return ledger.append({ ...stamp, fact }, admit);
}

export function createCampaign(
  campaignId: string,
  setup: Setup,
  { id, now }: Pick<World, 'id' | 'now'>,
): CampaignLedger {
  const ledger = new CampaignLedger(campaignId, []);
  const fact: TableFact = {
    type: 'campaign.created',
    setup,
    scene: { id, name: FIRST_SCENE },
    rules: DEFAULT_RULES,
  };
  ledger.append({ id, at: now.toISOString(), clock: ledger.state.clock, session: 1, fact });
  return ledger;
}
