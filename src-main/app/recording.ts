/** Making an entry, and telling whatever follows the ledger. It is done in the queue. */
import type { CommandName, Input } from '#shared/contract';
import type { Draft } from '#shared/model/systems';
import type { Entry } from '../campaign/entry';
import type { Workspace } from './workspace';
import { realWorld } from './world';

/** The spell of a command that casts just one. */
function draftIn(name: CommandName, input: object): Draft | undefined {
  if (!name.startsWith('cast.')) return undefined;
  const { draft, sides = [] } = input as { draft?: Draft; sides?: { draft: Draft }[] };
  return draft ?? (sides.length === 1 ? sides[0]?.draft : undefined);
}

export async function record<N extends CommandName>(
  app: Workspace,
  name: N,
  input: Input<N>,
  id: string,
): Promise<Entry> {
  const { campaign, phones, players } = app;
  const draft = draftIn(name, input);
  const proposedBy = draft && phones?.bargains.proposerOf(draft);
  const entry = await campaign.command(name, input, { ...realWorld(id), proposedBy });
  players.follow(campaign.ledger, entry);
  phones?.bargains.follow(campaign.ledger, entry);
  return entry;
}
