/** The parts of a chronicle that are made alike for either reader, each from the state that they may know. */
import { harmCounts } from '#shared/format/spell';
import { joined } from '#shared/format/text';
import type { Account, Chronicle, ChronicleCharacter } from '../chronicle/chronicle';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import { cardOf } from '../systems/cards';
import type { Entry } from '../fold/entry';
import { bookOf } from '../book/pages';
import type { Reader } from '../book/reader';
import { pageText } from '../book/text';
import { SYSTEMS } from '../systems';
import { castIdOf } from '../table/cast';
import { sessionOf } from '../table/sessions/numbers';
import type { Character, Spell } from '../table/state';
import { details } from '../table/wording';
import type { Narrator } from './narrator';
import { isPlayed } from './sessions';

type Cover = Pick<Chronicle, 'audience' | 'campaign' | 'lineage' | 'systems' | 'clock' | 'lastSession'>;

export function coverOf({ audience, ledger, version }: Narrator): Cover {
  const { id, entries, live, state } = ledger;
  const { name: campaign, systems, clock } = state;
  const isOfASession = (entry: Entry): boolean =>
    audience === 'director' ? entry.between !== 'bookkeeping' : !!version(entry) && isPlayed(entry);
  const last = live.findLast(isOfASession);
  const lastSession = last ? sessionOf(state, last) : 1;
  return { audience, campaign, lineage: entries[0]?.id ?? id, systems, clock, lastSession };
}

export function sheetOnPaper(reader: Reader, character: Character): NonNullable<ChronicleCharacter['sheet']> {
  const { state } = reader.now;
  const card = cardOf(state, character);
  const parts = state.systems.flatMap((system) =>
    SYSTEMS[system].character.paper(state, { character, card }),
  );
  const hasTrack = parts.some(({ isHarm }) => isHarm);
  if (!hasTrack) parts.push({ title: 'Harm', rows: details([['Taken', joined(harmCounts(card.harm))]]) });
  return {
    role: joined([card.role, character.xp !== 0 && `${character.xp} XP`]),
    colour: character.colour,
    get pages() {
      // On paper a price leaves out whatever stands only for now.
      const waivedIds = [...state.standing.keys(), ...state.spells.keys()];
      const pages = bookOf(reader, character.id).pages();
      return pages.map((page) => pageText(page, page.draft, waivedIds));
    },
    parts: parts.filter(({ rows, table }) => (rows ?? table?.rows ?? []).length > 0),
  };
}

/** The delayed ones, in the order that they were laid, so that two of one name keep their numbers in a vault. */
export function inLayingOrder(ledger: ReadonlyCampaign, spells: Spell[]): Spell[] {
  const place = ({ id }: Spell): number => ledger.indexOf(castIdOf(id));
  return spells.filter(({ delay }) => delay).sort((a, b) => place(a) - place(b));
}

/** The casters and the spell that an entry is about. A chronicle has a page only for those that it knows. */
export const subjectsOf = ({ id }: Entry, { casts }: Account): string[] =>
  casts.length > 0 ? [...casts.map(({ caster }) => caster.id), id] : [];
