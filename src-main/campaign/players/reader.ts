/**
 * Reads the casters' books for the players: only told entries, of casters whose figures were known at the
 * time.
 */
import type { Noted } from '../book/contents';
import type { Reader } from '../book/reader';
import { knownHurt } from './harm';
import type { Knowledge } from './knowledge';
import { playersMoment, type PlayersState } from './moment';
import { PROJECTIONS } from './systems';

export function playersReader(known: Knowledge, state: PlayersState): Reader {
  const isKnown = ({ entry, place }: Noted, casterId: string): boolean => {
    if (!known.isTold(entry)) return false;
    const then = known.atPlace(place);
    // Outside the party, only casts are known: seeing someone cast does not show what they have written down.
    if (entry.fact.type === 'character.savedSpell' && !then.isInParty(casterId)) return false;
    return then.knowsFigures(casterId);
  };
  return {
    ledger: known.ledger,
    now: playersMoment(state),
    knownOf: (notes, casterId) => notes.filter((note) => isKnown(note, casterId)),
    sharesSecretsOf: (casterId) => known.isPlayerOf(casterId),
    spellIn: ({ place }, declared) => PROJECTIONS[declared.system].spell(declared, known.atPlace(place)),
    dealtIn: ({ place, cast }) => knownHurt(known.atPlace(place), cast.dealt, cast.targets),
  };
}
