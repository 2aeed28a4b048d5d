/** Law 1: an entry is told or untold, and that is settled when it is made. */
import type { ReadonlyCampaign } from './campaign-ledger';
import { behaviourOf } from './entry';
import type { AnyFact, Stamp } from '../ledger/entry';
import type { State } from '../systems';
import { holdsFor } from '../table/fact';
import { isInParty, isOnStage, isSecret, sceneOf } from '../table/state';

type Occasion = Pick<Stamp, 'round' | 'backstage' | 'onlyFor'>;

/** Where a new entry happens, and who is told of it. A correction or an edit is told to those who are told of its entry. */
export function occasionOf(ledger: ReadonlyCampaign, fact: AnyFact): Occasion {
  const behaviour = behaviourOf(fact);
  const earlier = ledger.find(behaviour.corrects?.(fact) ?? behaviour.edits?.(fact) ?? '');
  if (!earlier) return occasionIn(ledger.state, fact);
  const { onlyFor } = { ...earlier, ...behaviour.revises?.(fact)[0]?.changes(earlier) };
  return onlyFor ? { onlyFor } : {};
}

/** Whether all of a fact's subjects, who do it or to whom it is done, are hidden. */
export const isUnseen = (state: State, fact: AnyFact): boolean =>
  !!behaviourOf(fact)
    .subjects?.(fact, state)
    ?.every((id) => isSecret(state, id));

/** `state` is the table just before the fact. */
export function occasionIn(state: State, fact: AnyFact): Occasion {
  const behaviour = behaviourOf(fact);
  const subjects = behaviour.subjects?.(fact, state);
  const onlyFor = isUnseen(state, fact) ? [] : behaviour.onlyFor?.(fact, state);
  const audience = onlyFor ? { onlyFor } : {};
  if (holdsFor(behaviour.everywhere, fact)) return audience;

  const { id: directorsId, fight } = sceneOf(state);
  const sceneId = behaviour.sceneId?.(fact) ?? directorsId;
  const round = fight && sceneId === directorsId ? { round: fight.round } : {};
  if (isOnStage(state, sceneId)) return { ...round, ...audience };

  // The party's sheets are kept up in the open, whichever scene the Director is preparing.
  const isPartyBookkeeping =
    holdsFor(behaviour.bookkeeping, fact) && subjects?.every((id) => isInParty(state, id));
  return isPartyBookkeeping ? audience : { ...round, backstage: sceneId, onlyFor: [] };
}
