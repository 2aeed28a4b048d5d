import type { Ref } from '#shared/model/basics';
import type { CampaignMoment } from '../campaign-ledger';
import { behaviourOf, type Entry } from '../entry';
import type { Audience } from '../history/audience';
import { castsOf } from '../systems';
import { withNames, withPresentNames } from '../table/names';

/** How much of an entry the players are kept from, for marking the Director's own exports. */
export function secrecyOf(now: CampaignMoment, players: Audience, entry: Entry): 'wholly' | 'partly' | null {
  const { state, visibility } = now;
  const masked = (each: Ref): string | undefined =>
    visibility.nameOf(each) === withPresentNames(state, each).name ? undefined : '';
  const mentions = <T>(part: T): boolean => withNames(part, masked) !== part;
  const account = players.account(entry);
  if (!account) {
    // Preparation is in no players' log, but is no secret unless what it prepares is.
    const { public: form, kind, concerns } = behaviourOf(entry.fact);
    const isSecretSheet =
      kind === 'character' && concerns?.(entry.fact).some((id) => id && visibility.hidesFigures(id));
    const isPreparation =
      form === 'never' && !isSecretSheet && !mentions(entry.fact) && !mentions(entry.after);
    return isPreparation ? null : 'wholly';
  }
  const hasHiddenPart = castsOf(entry.fact).some(
    (cast) => visibility.hidesFigures(cast.caster.id) || cast.secretConsequence,
  );
  return hasHiddenPart || visibility.hidesEntry(entry.id) || mentions(entry) ? 'partly' : null;
}
