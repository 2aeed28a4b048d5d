import { NO_FILTER } from '#shared/drafts';
import { perCampaign } from '../client/table';

/** What the ledger's screens remember while the Director looks elsewhere. */
export const getKept = perCampaign(() => {
  const kept = $state({ filter: { ...NO_FILTER }, recap: { editing: false, players: true } });
  return kept;
});
