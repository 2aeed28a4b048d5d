/** Putting a spell to the players: on their window, and on its caster's phone. */
import type { Input, Output } from '#shared/contract';
import { refuse } from '#shared/result';
import type { Services } from './services';
import type { Workspace } from './workspace';

export function playersWindow({ current, players, phones }: Workspace): Output<'players.view'> {
  const invitation = phones?.isShown && !phones.hasMoved ? phones.door.invitation : null;
  return { ...players.view(current?.ledger), invitation };
}

function offer(
  { campaign: { ledger }, players, offers, phones }: Workspace,
  { draft, plan, openedPage }: Input<'players.offer'>,
): void {
  const hasPhone = (characterId: string): boolean => !!phones?.seating.hasSeat(characterId);
  const isForPhone = !plan && hasPhone(draft.casterId);
  if (draft.secret && !isForPhone) refuse('This spell is secret. Untick Secret to offer it.');
  if (isForPhone && phones?.proposals.of(draft.casterId)?.isOpened === false)
    refuse('They have made a new proposal. Click it on their card, or turn it down, before you offer.');
  offers.make(ledger, draft, plan, hasPhone, openedPage);
  phones?.proposals.answer(draft.casterId);
  if (!draft.secret) players.previously = null;
}

export const offerServices = {
  'players.offer': (input, app) => app.change(() => offer(app, input)),
  'players.withdraw': ({ casterId }, app) => app.change(() => app.offers.withdraw(casterId)),

  // It is called as the Director types, and the windows are told only when the offer becomes held or free.
  'players.outdate'({ draft }, app) {
    if (!app.current || !app.offers.isEditNews(app.current.ledger, draft)) return app.snapshot();
    return app.change(() => app.offers.noteEdit(app.campaign.ledger, draft));
  },

  'players.view': (_, app) => playersWindow(app),
} satisfies Partial<Services>;
