/** Putting a spell to the players: on their window, and on its caster's phone. */
import type { Input, Output } from '#shared/contract';
import { refuse } from '#shared/result';
import { makeOffer } from '../campaign/players/offer';
import type { Services } from './services';
import type { Workspace } from './workspace';

export function playersWindow({ current, players, phones }: Workspace): Output<'players.view'> {
  return { ...players.view(current?.ledger), invitation: phones?.isShown ? phones.door.invitation : null };
}

function offer(
  { campaign: { ledger }, players, phones }: Workspace,
  { draft, plan }: Input<'players.offer'>,
): void {
  if (!draft) {
    if (players.offer) phones?.bargains.withdraw(players.offer.casterId);
    players.offer = null;
    return;
  }
  const isForPhone = !plan && phones?.seating.hasSeat(draft.casterId);
  const proposal = isForPhone && phones?.bargains.proposalOf(draft.casterId);
  if (proposal && !proposal.isOpened)
    refuse('They have made a new proposal. Click it on their card, or turn it down, before you offer.');
  // A secret spell goes back to the player who proposed it, and to no one else.
  const isPrivate = proposal && draft.secret;
  if (!isPrivate) {
    players.offer = makeOffer(ledger, draft, plan);
    players.previously = null;
  }
  if (isForPhone) phones?.bargains.offer(ledger, draft);
}

export const offerServices = {
  'players.offer': (input, app) => app.change(() => offer(app, input)),

  // It is called as the Director types, and only a change of the mark is worth telling anyone of.
  'players.outdate'({ draft }, app) {
    const isNews =
      app.players.offerBeside(draft) !== app.players.offer || app.phones?.bargains.isEditNews(draft);
    if (!isNews) return app.snapshot();
    return app.change(() => {
      app.players.offer = app.players.offerBeside(draft);
      app.phones?.bargains.noteEdit(draft);
    });
  },

  'players.view': (_, app) => playersWindow(app),
} satisfies Partial<Services>;
