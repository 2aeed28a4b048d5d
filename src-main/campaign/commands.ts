import type { CommandName, Input } from '#shared/contract';
import type { Setup } from '#shared/model/basics';
import type { Die } from '../rules/numbers';
import { DEFAULT_RULES } from '../rules/rulebooks';
import { CampaignLedger, contextOf, type CampaignContext } from './campaign-ledger';
import { correctionCommands } from './corrections/commands';
import { behaviourOf, type Entry } from './entry';
import { stepCommands } from './history/commands';
import { recapCommands } from './history/recap-editing';
import { tellingCommands } from './history/telling';
import type { AnyFact, Stamp } from './ledger/entry';
import { wouldBeTold } from './players/entries';
import { rulesCommands } from './rulebook/commands';
import { systemCommands, type State } from './systems';
import { tableCommands } from './table/commands';
import type { TableFact } from './table/facts';
import type { Commands } from './table/handlers';
import { recordedNow } from './table/sessions/numbers';
import { sessionStamp } from './table/sessions/stamp';
import { isOnStage, sceneOf } from './table/state';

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
  /** The character whose player put the command forward, if one did. */
  proposedBy?: string;
  /** Sees the finished entry, and may still refuse it. */
  admit?: (entry: Entry) => void;
}

/** The round that a fact happens in, and its scene if that is backstage. */
function placeOf(state: State, fact: AnyFact): Pick<Stamp, 'round' | 'backstage'> {
  const { everywhere, housekeeping, sceneId: ownScene } = behaviourOf(fact);
  if (everywhere) return {};
  const { id, fight } = sceneOf(state);
  const sceneId = ownScene?.(fact, state) ?? (housekeeping ? null : id);
  const isBackstage = sceneId !== null && !isOnStage(state, sceneId);
  return { ...(fight && { round: fight.round }), ...(isBackstage && { backstage: sceneId }) };
}

/** Decides a command and appends its entry. A command whose id is on record already is not run again. */
export function runCommand<N extends CommandName>(
  ledger: CampaignLedger,
  name: N,
  input: Input<N>,
  world: World,
): Entry {
  const { id, now, die, proposedBy, admit } = world;
  const earlier = ledger.find(id);
  if (earlier) return earlier;
  const { state } = ledger;
  const fact = HANDLERS[name](input, { ...contextOf(ledger, die), id });
  const place = placeOf(state, fact);
  const { clock } = state;
  const at = now.toISOString();
  const session = sessionStamp(state, fact, behaviourOf(fact), {
    now,
    isBackstage: !!place.backstage,
    isInTheOpen: () =>
      wouldBeTold(ledger, ledger.supposing({ id, at, clock, session: recordedNow(state), fact })),
  });
  return ledger.append(
    { id, at, clock, ...session, ...place, ...(proposedBy && { proposedBy }), fact },
    admit,
  );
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
    scene: { id, name: 'First scene' },
    rules: DEFAULT_RULES,
  };
  ledger.append({ id, at: now.toISOString(), clock: ledger.state.clock, session: 1, fact });
  return ledger;
}
