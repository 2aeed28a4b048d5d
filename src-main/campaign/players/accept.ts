import { dice as diceText, plural } from '#shared/format';
import type { Draft } from '#shared/model/systems';
import { readDice } from '#shared/quantities';
import { refuse } from '#shared/result';
import { momentOf, type ReadonlyCampaign } from '../campaign-ledger';
import type { CastCommand } from './asking';
import { PROJECTIONS } from './systems';

/** The command by which a player casts what they were offered. `typed` are their own dice, or empty for the app's. */
export function castOffered(ledger: ReadonlyCampaign, draft: Draft, typed: string): CastCommand {
  const { asking } = PROJECTIONS[draft.system];
  const dice = readDice(typed, 'faces');
  const pool = asking.dice(momentOf(ledger), draft);
  if (dice.by === 'faces' && dice.faces.length !== pool)
    refuse(`You roll ${diceText(pool)}, but typed ${plural(dice.faces.length, 'face')}.`);
  return asking.command(draft, dice);
}
