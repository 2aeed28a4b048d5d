/** Making an entry, and telling whatever follows the ledger. It is done in the queue. */
import type { CommandName, Input } from '#shared/contract';
import type { Draft } from '#shared/model/systems';
import type { Entry } from '../campaign/entry';
import type { Workspace } from './workspace';
import { realWorld } from './world';

/** The spells that a command casts. */
function draftsIn(name: CommandName, input: object): Draft[] {
  if (!name.startsWith('cast.')) return [];
  const { draft, sides = [] } = input as { draft?: Draft; sides?: { draft?: Draft }[] };
  return draft ? [draft] : sides.flatMap((side) => side.draft ?? []);
}

export async function record<N extends CommandName>(
  app: Workspace,
  name: N,
  input: Input<N>,
  id: string,
): Promise<Entry> {
  const { campaign, phones, players, offers, settings } = app;
  const isCurtainDown = settings.data.playersScreen.curtain;
  const { length } = campaign.ledger.entries;
  for (const draft of draftsIn(name, input)) offers.refuseBackstage(campaign.ledger, draft);
  const entry = await campaign.command(name, input, { ...realWorld(id), isCurtainDown, isAttended: true });
  for (const made of campaign.ledger.entries.slice(length)) {
    players.follow(campaign.ledger, made);
    phones?.proposals.follow(campaign.ledger, made);
    offers.follow(campaign.ledger, made);
  }
  return entry;
}
