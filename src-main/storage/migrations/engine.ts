/**
 * All that a migration takes from the live code. A step that has to know the table cannot do without a fold, and so a
 * change here could alter what an old file means. test/formats/ pins what each step makes of every frozen file.
 */
import { isUnseen, occasionIn } from '../../campaign/fold/audience';
import { CampaignLedger, MODEL } from '../../campaign/fold/campaign-ledger';
import { behaviourOf, type Entry } from '../../campaign/fold/entry';
import { fold, type Finish } from '../../campaign/fold/fold';
import { player } from '../../campaign/fold/replay';
import { witness } from '../../campaign/fold/witness';
import { Ledger } from '../../campaign/ledger/ledger';
import { castsOf, type State } from '../../campaign/systems';
import { foldDispel } from '../../campaign/systems/normality/casting/facts';
import { foldSpell } from '../../campaign/table/spells/record';

export {
  castsOf,
  foldDispel,
  foldSpell,
  isUnseen,
  occasionIn,
  type CampaignLedger as Folded,
  type Entry,
  type State,
};

export const isHousekeeping = ({ fact }: Entry): boolean => !!behaviourOf(fact).housekeeping;

/** The table as the present rules of replay give it. */
export const folded = (entries: Entry[]): CampaignLedger => new CampaignLedger('migrating', entries);

/** How a step's fold ends each entry. No step reads the charts, and only some read the players' record. */
export const WITH_PLAYERS: Finish = witness;
export const WITHOUT_PLAYERS: Finish = () => undefined;

/** The table again, calling `watch` before each entry. A function that it returns is called after, with the entry as played. */
export function foldedWatching(
  entries: Entry[],
  finish: Finish,
  watch: (state: State, entry: Entry) => ((played: Entry) => void) | undefined,
): CampaignLedger {
  const watchingPlayer: typeof MODEL.player = (versions) => {
    const play = player(versions, finish);
    return (state, entry, isReplay) => {
      const afterwards = watch(state, entry);
      const played = play(state, entry, isReplay);
      afterwards?.(played);
      return played;
    };
  };
  return new Ledger({ ...MODEL, player: watchingPlayer }, 'migrating', entries);
}

/** Folds each entry as it was first recorded. An entry for which `own` gives a fold gets that first, and revises nothing. */
export function foldedInPlace(
  entries: Entry[],
  own: (id: string) => ((state: State, entry: Entry) => void) | undefined,
): State {
  function foldOwnFirst(state: State, entry: Entry): Entry {
    own(entry.id)?.(state, entry);
    // A spell that was overruled may not be there to arm, and the next entry arms one that is.
    const after = entry.after?.filter(({ type }) => type !== 'spell.primed');
    fold(state, after ? { ...entry, after } : entry, WITHOUT_PLAYERS);
    return entry;
  }
  const revisionsBy: typeof MODEL.revisionsBy = (entry) => (own(entry.id) ? [] : MODEL.revisionsBy(entry));
  return new Ledger(
    { ...MODEL, revisionsBy, fold: foldOwnFirst, player: () => foldOwnFirst },
    'migrating',
    entries,
  ).state;
}
