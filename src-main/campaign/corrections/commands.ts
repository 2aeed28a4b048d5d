import { NO_CHANGE, refuse } from '#shared/result';
import type { CampaignContext } from '../fold/campaign-ledger';
import type { State } from '../systems';
import type { Commands } from '../table/handlers';
import { checkSeal } from '../table/spells/cast';
import { changesBetween } from './changes';
import {
  asItCounts,
  correctionTo,
  harmCorrection,
  isSameFact,
  redecide,
  reversalOf,
  subjectOf,
  type Revision,
} from './decide';
import { withMends } from './loose-ends';
import { sealOf } from './queries';

/** The revision with its mends, and with what it changes put into words. */
function completed(now: CampaignContext, plain: Revision, mendIds: string[]): Revision {
  const { revision, fold, looseEnds } = withMends(now, plain, mendIds);
  const { done, moot } = changesBetween(now.ledger, fold);
  const left = looseEnds.filter(({ isMended }) => !isMended);
  const changes = [
    ...done,
    ...moot.map((each) => `No longer counts: ${each}`),
    ...left.map(({ text }) => `Left as it was: ${text}`),
  ];
  return { ...revision, changes };
}

export const correctionCommands = {
  'cast.correct'({ castId, corrected, seal, mendIds }, now) {
    const subject = subjectOf(now, castId);
    const { fact } = redecide(subject, corrected, now.id, now.die);
    if (!fact.ok) return refuse(fact.reason);
    if (seal !== null) checkSeal(sealOf(subject, corrected), seal);
    const correction = correctionTo(subject, corrected, fact.value);
    const { last } = subject;
    // An earlier cast's correction may have changed this one's running figures since it was stored.
    const isSame = isSameFact(asItCounts(subject, last.fact), asItCounts(subject, fact.value));
    if (!last.inert && correction.secrets.length === 0 && isSame) refuse(NO_CHANGE);
    return completed(now, correction, mendIds);
  },

  'cast.reverse': ({ castId, mendIds }, now) => completed(now, reversalOf(now, castId), mendIds),

  'harm.correct': (input, now) => completed(now, harmCorrection(now, input), input.mendIds),
} satisfies Partial<Commands<Revision, State, CampaignContext>>;
