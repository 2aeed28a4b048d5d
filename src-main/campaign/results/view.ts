import type { ResultView } from '#shared/views/result';
import type { CampaignMoment } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import { pageOfCast } from '../book/pages';
import { directorsAccount } from '../history/describe';
import { castsOf, SYSTEMS } from '../systems';
import { castName } from '../table/cast';
import { harmSentences } from '../table/harm/wording';
import { withPresentNames } from '../table/names';
import { isInParty } from '../table/state';
import { harmQuestion } from './questions';

/** Older ones come up as these are answered. */
const MOST_SHOWN = 9;

/** None for an entry that is no cast. */
export function resultView(now: CampaignMoment, entry: Entry): ResultView[] {
  const { state } = now;
  const fact = withPresentNames(state, entry.fact);
  const casts = castsOf(fact);
  const [first] = casts;
  if (!first || entry.inert) return [];
  const figures = SYSTEMS[first.declared.system].cast.result(fact);
  const pages = casts.map((cast) => pageOfCast(now.ledger, entry.id, cast));
  const sides = casts.map((cast, side) => ({
    caster: cast.caster,
    effect: cast.effect,
    recorded: [...harmSentences(cast.dealt ?? []), figures.mishap ? '' : cast.consequence].filter(Boolean),
    harm: harmQuestion(state, cast, entry.asks && pages[side]?.harm),
  }));
  return [
    {
      castId: entry.id,
      isOpen: !!entry.asks,
      name: (casts.length === 1 && pages[0]?.givenName) || castName(casts),
      description: { ...directorsAccount(now, entry).description, details: [] },
      sides,
      figures,
      isSecret: !!entry.onlyFor || casts.some(({ caster }) => !isInParty(state, caster.id)),
    },
  ];
}

export function resultViews(now: CampaignMoment, lastCastId: string | undefined): ResultView[] {
  const ids = new Set([...now.state.results].slice(-MOST_SHOWN));
  if (lastCastId) ids.add(lastCastId);
  return [...ids].flatMap((id) => {
    const entry = now.ledger.find(id);
    return entry ? resultView(now, entry) : [];
  });
}
