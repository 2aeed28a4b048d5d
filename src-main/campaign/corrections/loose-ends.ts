/** Later play that a correction leaves standing without its reason, and putting that right in the same step. */
import type { LooseEndView } from '#shared/views/correction';
import type { CampaignContext } from '../fold/campaign-ledger';
import type { Mend } from '../fold/correction-facts';
import { behaviourOf, type Entry } from '../fold/entry';
import type { Fold } from '../ledger/ledger';
import type { State } from '../systems';
import type { LooseEnd } from '../table/fact';
import type { Revision } from './decide';

/** Each mend takes a fold of its own, and a longer list would not be read. */
const MOST_LOOSE_ENDS = 12;

type Found = LooseEnd & { entryId: string };

/** Those after an entry, in the order of play. */
function looseEndsIn({ ledger }: CampaignContext, fold: Fold<State, Entry>, afterId: string): Found[] {
  const found: Found[] = [];
  for (let index = ledger.indexOf(afterId) + 1; found.length < MOST_LOOSE_ENDS; index++) {
    const before = ledger.live[index];
    const after = fold.live[index];
    if (!before || !after) break;
    const { looseEnd } = behaviourOf(after.fact);
    const stored = looseEnd && !after.inert && ledger.versionsOf(after.id).at(-1)?.fact;
    if (!stored) continue;
    const end = looseEnd({
      entryId: after.id,
      stored,
      before: { fact: before.fact, state: ledger.state },
      after: { fact: after.fact, state: fold.state },
    });
    if (end) found.push({ ...end, entryId: after.id });
  }
  return found;
}

interface Mended<R> {
  revision: R;
  /** The fold that it would give. */
  fold: Fold<State, Entry>;
  looseEnds: LooseEndView[];
}

/**
 * A revision with the chosen loose ends put right. They are taken one at a time, as each bears on those after it:
 * the Thaums that cover one overdraw cannot cover the next, and a note that goes takes its growth along.
 */
export function withMends<R extends Revision>(now: CampaignContext, plain: R, mendIds: string[]): Mended<R> {
  const mends: Mend[] = [];
  const revision = { ...plain, mends };
  const looseEnds: LooseEndView[] = [];
  let fold = now.supposing(revision);
  let waiting = looseEndsIn(now, fold, 'cast' in plain ? plain.cast.id : plain.entryId);
  for (let end = waiting.shift(); end && looseEnds.length < MOST_LOOSE_ENDS; end = waiting.shift()) {
    const { entryId, text, remedy, version } = end;
    const isMended = mendIds.includes(entryId);
    looseEnds.push({ entryId, text, remedy, isMended });
    if (!isMended) continue;
    mends.push({ entryId, text: remedy, version: version as Mend['version'] });
    fold = now.supposing(revision);
    waiting = looseEndsIn(now, fold, entryId);
  }
  return { revision, fold, looseEnds };
}
