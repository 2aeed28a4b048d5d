/** Where the players' names and figures differ from the truth, for the Director's screen. */
import { harmCounts } from '#shared/format/spell';
import { joined } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { Card, TableView } from '#shared/views/table';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import { cardOf, cardParts } from '../systems/cards';
import type { Entry } from '../fold/entry';
import { Knowledge } from '../players/knowledge';
import { seenCard } from '../players/state';
import type { State } from '../systems';
import { findThing } from '../table/scenes/places';
import { aliasOf } from '../table/seen';
import { isHere } from '../table/state';

/** One form may make several entries, of which the renaming is not the last. */
const ENTRIES_READ = 3;

export const namesKnown = ({ seen }: State, things: { id: string }[]): Ref[] =>
  things.flatMap(({ id }) => {
    const name = seen.table.names.get(id);
    return name === undefined ? [] : { id, name };
  });

/**
 * How the players' card differs from the true one: what they see in place of each changed part, and the parts
 * that they lack.
 */
function difference(seen: Card, real: Card): string {
  const partsOf = (card: Card): string[] => cardParts(card, joined(harmCounts(card.harm)));
  const theirs = partsOf(seen);
  const truth = partsOf(real);
  const kept = joined(theirs.filter((part, index) => part !== truth[index]));
  const unseen = joined(truth.filter((_, index) => !theirs[index]));
  return joined([kept && `They see ${kept}`, unseen && `They do not see ${unseen}`], '. ');
}

/** How the table's cards of those here differ from the true ones, since untold play changed them. */
export function staleCards(ledger: ReadonlyCampaign): TableView['staleCards'] {
  const { state } = ledger;
  const known = new Knowledge(ledger);
  return [...state.characters.values()].flatMap((character) => {
    const seen = isHere(state, character) && seenCard(known, character.id);
    const text = seen && difference(seen, cardOf(state, character));
    return text ? { id: character.id, text } : [];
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
