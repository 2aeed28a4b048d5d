/** Making an entry, and telling whatever follows the ledger. It is done in the queue. */
import type { CommandName, Input } from '#shared/contract';
import type { SpellDraft } from '#shared/model/systems';
import { momentOf } from '../campaign/fold/campaign-ledger';
import type { Entry } from '../campaign/fold/entry';
import { resultView } from '../campaign/results/view';
import type { Workspace } from './workspace';
import { realWorld } from './world';

/** The spells that a command casts. */
function draftsIn(name: CommandName, input: object): SpellDraft[] {
  if (!name.startsWith('cast.')) return [];
  const { draft, sides = [] } = input as { draft?: SpellDraft; sides?: { draft?: SpellDraft }[] };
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
  for (const draft of draftsIn(name, input)) {
    offers.refuseBackstage(campaign.ledger, draft);
    phones?.proposals.refuseCountered(draft.casterId);
  }
  const world = { ...realWorld(id), isCurtainDown, isAttended: true };
  return campaign.command(name, input, world, (entries) => {
    for (const made of entries) {
      players.follow(campaign.ledger, made);
      phones?.proposals.follow(campaign.ledger, made);
      offers.follow(campaign.ledger, made);
    }
    const [result] = entries.flatMap((made) => resultView(momentOf(campaign.ledger), made));
    if (result) app.events.emit('cast', result);
  });
}
