import type { CommandName, Input } from '#shared/contract';
import type { Setup } from '#shared/model/basics';
import type { Die } from '../../rules/numbers';
import { DEFAULT_RULES } from '../../rules/rule-sets';
import { occasionOf } from '../fold/audience';
import { CampaignLedger, contextOf, type CampaignContext } from '../fold/campaign-ledger';
import { correctionCommands } from '../corrections/commands';
import { behaviourOf, type Entry } from '../fold/entry';
import { pageCommands } from '../book/commands';
import { stepCommands } from '../history/commands';
import { recapCommands } from '../history/recap-editing';
import { tellingCommands } from '../history/telling';
import { isUntold, type AnyFact, type Stamp } from '../ledger/entry';
import { resultCommands } from '../results/commands';
import { FOLLOW_UPS } from '../results/follow-ups';
import { hasQuestions } from '../results/questions';
import { rulesCommands } from '../house-rules/commands';
import { systemCommands, type State } from '../systems';
import { tableCommands } from '../table/commands';
import type { TableFact } from '../table/facts';
import type { Commands } from '../table/handlers';
import { FIRST_SCENE } from '../table/scenes/facts';
import { sessionStamp } from '../table/sessions/stamp';

const HANDLERS: Commands<AnyFact, State, CampaignContext> = {
  ...tableCommands,
  ...systemCommands,
  ...rulesCommands,
  ...stepCommands,
  ...tellingCommands,
  ...recapCommands,
  ...correctionCommands,
  ...resultCommands,
  ...pageCommands,
};

/** All that a command takes from outside the campaign. */
export interface World {
  id: string;
  now: Date;
  die: Die;
  isCurtainDown?: boolean;
  /** A Director is there, so a cast's result waits for their answers. */
  isAttended?: boolean;
  /** Sees the finished entry, and may still refuse it. */
  admit?: (entry: Entry) => void;
}

function append<N extends CommandName>(
  ledger: CampaignLedger,
  { name, input }: { name: N; input: Input<N> },
  { id, now, die, isCurtainDown, isAttended, admit }: World,
  isAlong = false,
): Entry {
  const { state } = ledger;
  const fact = HANDLERS[name](input, { ...contextOf(ledger, die), id });
  const occasion = occasionOf(ledger, fact);
  const stamp: Stamp = {
    id,
    at: now.toISOString(),
    clock: state.clock,
    ...sessionStamp(state, fact, behaviourOf(fact), now, occasion),
    ...occasion,
    ...(isCurtainDown && !isUntold(occasion) && { curtained: true }),
    ...(isAlong && { along: true }),
    ...(isAttended && hasQuestions(state, fact) && { asks: true }),
  };
  return ledger.append({ ...stamp, fact }, admit);
}

/** Decides a command, and appends its entry and any that come along. One whose id is on record already is not run again. */
export function runCommand<N extends CommandName>(
  ledger: CampaignLedger,
  name: N,
  input: Input<N>,
  world: World,
): Entry {
  const earlier = ledger.find(world.id);
  if (earlier) return earlier;

  const followUps = FOLLOW_UPS[name]?.(input, ledger.state) ?? [];
  const entry = append(ledger, { name, input }, world);
  for (const [index, followUp] of followUps.entries())
    append(ledger, followUp, { ...world, id: `${world.id}-a${index}` }, true);
  return entry;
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
