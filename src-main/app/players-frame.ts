import type { Input } from '#shared/contract';
import type { Box } from '#shared/model/map';
import type { PlayersView } from '#shared/views/app';
import type { ReadonlyCampaign } from '../campaign/fold/campaign-ledger';
import { isStaged } from '../campaign/players/news';

/** What the Director last had in view of the scene on stage. It stays while the Director is backstage, so the players' map does not move. */
export class PlayersFrame {
  private last: { ledger: ReadonlyCampaign; sceneId: string; box: Box } | null = null;

  lead(ledger: ReadonlyCampaign, { sceneId, box }: Input<'players.frame'>): void {
    if (isStaged(ledger) && isStaged(ledger, sceneId)) this.last = { ledger, sceneId, box };
  }

  apply(ledger: ReadonlyCampaign, view: PlayersView): PlayersView {
    const { last } = this;
    if (!view.scene || last?.ledger !== ledger || !isStaged(ledger, last.sceneId)) return view;
    return { ...view, scene: { ...view.scene, frame: last.box } };
  }
}
