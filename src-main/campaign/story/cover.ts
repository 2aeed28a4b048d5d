/** The parts of a book that are made alike for either reader, each from the state that they may know. */
import type { Account, Book, BookCharacter } from '../book/book';
import type { ReadonlyCampaign } from '../campaign-ledger';
import { cardOf } from '../cards';
import type { Entry } from '../entry';
import { SYSTEMS, type State } from '../systems';
import { castIdOf } from '../table/cast';
import { sessionOf } from '../table/sessions/numbers';
import { marksText } from '../table/characters/harm';
import type { Character, Spell } from '../table/state';
import { details } from '../table/wording';

export function coverOf({
  id,
  entries,
  live,
  state,
}: ReadonlyCampaign): Pick<Book, 'campaign' | 'lineage' | 'systems' | 'clock' | 'lastSession'> {
  const { name: campaign, systems, clock } = state;
  const last = live.findLast(({ between }) => between !== 'bookkeeping');
  const lastSession = last ? sessionOf(state, last) : 1;
  return { campaign, lineage: entries[0]?.id ?? id, systems, clock, lastSession };
}

export function sheetOnPaper(state: State, character: Character): BookCharacter['sheet'] {
  const card = cardOf(state, character);
  const parts = state.systems.flatMap((system) => SYSTEMS[system].paper(state, { character, card }));
  const hasTrack = state.systems.some((system) => SYSTEMS[system].hasHarmTrack && card[system]);
  if (!hasTrack) parts.push({ title: 'Harm', rows: details([['Taken', marksText(card.harm)]]) });
  return {
    role: card.role,
    parts: parts.filter(({ rows, table }) => (rows ?? table?.rows ?? []).length > 0),
  };
}

/** In the order that they were laid, so that two of one name keep their numbers in a vault. */
export function delayedSpells(ledger: ReadonlyCampaign): Spell[] {
  const { past, spells } = ledger.state;
  const place = ({ id }: Spell): number => ledger.indexOf(castIdOf(id));
  return [...past.values(), ...spells.values()]
    .filter(({ delay }) => delay)
    .sort((a, b) => place(a) - place(b));
}

/** The casters, the spells and the scene that an entry is about. A book has a page only for those that it knows. */
export function subjectsOf({ id, fact, after = [] }: Entry, { casts }: Account): string[] {
  const scenes = [fact, ...after].flatMap((each) =>
    each.type === 'scene.shown' || each.type === 'scene.played' ? each.scene.id : [],
  );
  return [...casts.map(({ caster }) => caster.id), ...(casts.length > 0 ? [id] : []), ...scenes];
}
