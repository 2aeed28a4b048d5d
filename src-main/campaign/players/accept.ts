import { dice as diceText, plural } from '#shared/format/text';
import type { SpellDraft } from '#shared/model/systems';
import { readDice } from '#shared/quantities';
import { refuse } from '#shared/result';
import { momentOf, type ReadonlyCampaign } from '../fold/campaign-ledger';
import type { CastCommand } from './asking';
import { PROJECTIONS } from './systems';

/**
 * The command that casts an offered spell. `typed` holds the faces that the player rolled, or is empty to let
 * the app roll.
 */
export function castOffered(ledger: ReadonlyCampaign, draft: SpellDraft, typed: string): CastCommand {
  const { asking } = PROJECTIONS[draft.system];
  const dice = readDice(typed, 'faces');
  const pool = asking.dice(momentOf(ledger), draft);
  if (dice.by === 'faces' && dice.faces.length !== pool)
    refuse(`You roll ${diceText(pool)}, but typed ${plural(dice.faces.length, 'face')}.`);
  return asking.command(draft, dice);
}
