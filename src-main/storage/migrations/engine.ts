/**
 * All that a migration takes from the live code. A step that has to know the table cannot do without a fold, and so a
 * change here could alter what an old file means. test/formats/ pins what each step makes of every frozen file.
 */
import { isUnseen, occasionIn } from '../../campaign/audience';
import { CampaignLedger, MODEL } from '../../campaign/campaign-ledger';
import { behaviourOf, type Entry } from '../../campaign/entry';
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

/** The same, with a look at the table before each entry. What that returns, if anything, is given the entry as it counted. */
export function foldedWatching(
  entries: Entry[],
  watch: (state: State, entry: Entry) => ((played: Entry) => void) | undefined,
): CampaignLedger {
  const player: typeof MODEL.player = (versions) => {
    const play = MODEL.player(versions);
    return (state, entry, isReplay) => {
      const afterwards = watch(state, entry);
      const played = play(state, entry, isReplay);
      afterwards?.(played);
      return played;
    };
  };
  return new Ledger({ ...MODEL, player }, 'migrating', entries);
}

/** Each entry as it was first recorded. Those that `own` takes revise nothing, and are folded by it first. */
export function foldedInPlace(
  entries: Entry[],
  own: (id: string) => ((state: State, entry: Entry) => void) | undefined,
): State {
  function fold(state: State, entry: Entry): Entry {
    own(entry.id)?.(state, entry);
    // A spell that was overruled may not be there to arm, and the next entry arms one that is.
    MODEL.fold(state, { ...entry, after: entry.after?.filter(({ type }) => type !== 'spell.primed') });
    return entry;
  }
  const revisionsBy: typeof MODEL.revisionsBy = (entry) => (own(entry.id) ? [] : MODEL.revisionsBy(entry));
  return new Ledger({ ...MODEL, revisionsBy, fold, player: () => fold }, 'migrating', entries).state;
}
