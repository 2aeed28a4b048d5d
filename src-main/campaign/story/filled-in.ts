/** A fact words its own story. This adds what only the rest of the campaign can say. */
import { bookOf } from '../book/pages';
import type { Entry } from '../fold/entry';
import { castsOf } from '../systems';
import type { CastStory, Story } from '../table/story';
import type { Narrator } from './narrator';

/** A delayed spell keeps its own name, by which its firing is told. */
function withPage(narrator: Narrator, entry: Entry, story: CastStory): CastStory {
  const cast = castsOf(entry.fact).find(({ caster }) => caster.id === story.caster.id);
  if (!cast || story.verb !== 'cast') return story;
  const place = narrator.ledger.indexOf(entry.id);
  const page = bookOf(narrator.reader(), cast.caster.id).namedPageOf({ entry, place, cast });
  return page ? { ...story, page } : story;
}

export function filledIn(narrator: Narrator, entry: Entry, story: Story): Story {
  switch (story.kind) {
    case 'cast':
      return withPage(narrator, entry, story);
    case 'opposed':
      return { ...story, sides: story.sides.map((side) => withPage(narrator, entry, side)) };
    case 'recording':
      return { ...story, effect: narrator.effectOf(entry, story.spell) };
    default:
      return story;
  }
}
