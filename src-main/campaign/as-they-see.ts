/** Where the players' names and figures differ from the truth, for the Director's screen. */
import type { Ref } from '#shared/model/basics';
import type { TableView } from '#shared/views/table';
import type { ReadonlyCampaign } from './campaign-ledger';
import { cardOf, cardText } from './cards';
import type { Entry } from './entry';
import { Knowledge } from './players/knowledge';
import { seenCard } from './players/state';
import type { State } from './systems';
import { findThing } from './table/scenes/places';
import { aliasOf } from './table/seen';
import { isHere } from './table/state';

/** One form may make several entries, of which the renaming is not the last. */
const ENTRIES_READ = 3;

export const namesKnown = ({ seen }: State, things: { id: string }[]): Ref[] =>
  things.flatMap(({ id }) => {
    const name = seen.table.names.get(id);
    return name === undefined ? [] : { id, name };
  });

/** The cards of those here that untold play has changed, as the table still has them. */
export function staleCards(ledger: ReadonlyCampaign): TableView['staleCards'] {
  const { state } = ledger;
  const known = new Knowledge(ledger);
  return [...state.characters.values()].flatMap((character) => {
    const theirs = isHere(state, character) && seenCard(known, character.id);
    const text = theirs && cardText(theirs);
    if (text === false || text === null || text === cardText(cardOf(state, character))) return [];
    return { id: character.id, text: text || 'unharmed' };
  });
}

/** The thing that an entry gives another name, under its name before. */
function renamedBy({ fact }: Entry): Ref | false {
  switch (fact.type) {
    case 'character.edited':
      return fact.sheet.name !== fact.character.name && fact.character;
    case 'token.edited':
      return fact.name !== fact.token.name && fact.token;
    case 'source.edited':
      return fact.sheet.name !== fact.source.name && fact.source;
    case 'scene.renamed':
      return fact.scene;
    case 'condition.reworded':
      return fact.condition;
    default:
      return false;
  }
}

/** A new name is news: the Director is asked whether the players learn it. */
export function newName({ live, state }: ReadonlyCampaign): TableView['newName'] {
  for (const entry of live.slice(-ENTRIES_READ).reverse()) {
    const renamed = renamedBy(entry);
    const thing = renamed && findThing(state, renamed.id);
    const knownAs = thing && aliasOf(state, thing);
    if (thing && knownAs) return { entryId: entry.id, id: thing.id, name: thing.name, knownAs };
  }
  return null;
}
