import { NO_CHANGE, refuse } from '#shared/result';
import type { CampaignContext } from '../campaign-ledger';
import type { State } from '../systems';
import type { FactsOf } from '../table/fact';
import type { Commands } from '../table/handlers';
import { checkSeal } from '../table/spells/cast';
import { liveCast } from '../table/spells/record';
import { changesBetween } from './changes';
import { correctionTo, isSameFact, redecide, subjectOf } from './decide';
import type { correctionFacts } from '../correction-facts';
import { sealOf } from './queries';

type Revision = FactsOf<typeof correctionFacts>;

function withChanges(now: CampaignContext, fact: Revision): Revision {
  const { done, moot } = changesBetween(now.ledger, now.supposing(fact));
  return { ...fact, changes: [...done, ...moot.map((each) => `No longer counts: ${each}`)] };
}

export const correctionCommands = {
  'cast.correct'({ castId, corrected, seal }, now) {
    const subject = subjectOf(now, castId);
    const { fact } = redecide(subject, corrected, now.id, now.die);
    if (!fact.ok) return refuse(fact.reason);
    if (seal !== null) checkSeal(sealOf(subject, corrected), seal);
    const correction = correctionTo(subject, corrected, fact.value);
    const { last } = subject;
    if (!last.inert && correction.secrets.length === 0 && isSameFact(last.fact, fact.value))
      refuse(NO_CHANGE);
    return withChanges(now, correction);
  },

  'cast.reverse'({ castId }, now) {
    const cast = liveCast(now, castId);
    if (now.ledger.find(castId)?.inert) refuse('That cast was reversed already.');
    return withChanges(now, { type: 'cast.reversed', cast, changes: [] });
  },
} satisfies Partial<Commands<Revision, State, CampaignContext>>;
