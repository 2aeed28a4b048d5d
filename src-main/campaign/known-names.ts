/** The players' names for things, as the Director's screen shows them. */
import type { Ref } from '#shared/model/basics';
import type { TableView } from '#shared/views/table';
import type { ReadonlyCampaign } from './campaign-ledger';
import type { Entry } from './entry';
import type { State } from './systems';
import { findThing } from './table/scenes/places';
import { aliasOf } from './table/seen';

/** One form may make several entries, of which the renaming is not the last. */
const ENTRIES_READ = 3;

export const namesKnown = ({ seen }: State, things: { id: string }[]): Ref[] =>
  things.flatMap(({ id }) => {
    const name = seen.table.names.get(id);
    return name === undefined ? [] : { id, name };
  });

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
