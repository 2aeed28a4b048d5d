import type { Card } from '#shared/views/table';
import type { CampaignMoment } from '../campaign-ledger';
import { cardOf } from '../cards';
import type { Entry } from '../entry';
import type { State } from '../systems';
import { withPresentNames } from '../table/names';
import { spellRef } from '../table/spells/record';
import type { Character, Spell } from '../table/state';
import { directorsAccount, isHousekeeping, isInLog, type Account } from './describe';

/** What someone may know. Recaps, exports and the player window read the campaign only through one. */
export interface Audience {
  account(entry: Entry): Account | null;
  /** `then` is the state at the moment in question. */
  card(then: State, character: Character): Card | null;
  /** A spell's name and its maker's, if it is known. */
  spell(spell: Spell): { name: string; maker: string } | null;
  /** Whether they know it though the players do not. */
  isPrivy(thing: Character | Spell | Entry): boolean;
}

export const directorOf = (now: CampaignMoment, { state, visibility } = now): Audience => ({
  account: (entry) => (isHousekeeping(entry) || !isInLog(now, entry) ? null : directorsAccount(now, entry)),
  card: (then, character) => ({
    ...cardOf(then, character),
    name: state.renames.get(character.id) ?? character.name,
  }),
  spell: ({ name, maker }) => ({ name, maker: withPresentNames(state, maker).name }),
  isPrivy: (thing) =>
    'fact' in thing
      ? visibility.hidesEntry(thing.id)
      : 'maker' in thing
        ? visibility.hidesSpell(spellRef(thing))
        : visibility.hidesFigures(thing.id),
});
