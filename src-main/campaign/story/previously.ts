/** What a session opens on, from the chronicle and the state that one reader may know. */
import { joined } from '#shared/format/text';
import { roughTimeLeft } from '#shared/format/time';
import type { SessionNumber } from '#shared/model/session';
import type { Previously, Recap } from '#shared/views/ledger';
import { LEAD, STORY, type Chronicle } from '../chronicle/chronicle';
import { cardOf, cardText } from '../systems/cards';
import type { State } from '../systems';
import { activeCharacters, sceneOf, type Spell } from '../table/state';
import { markedRow } from './narrator';

export function spellText({ status, until }: Spell, clock: number, fighting: boolean): string {
  if (status === 'waiting') return 'waiting';
  if (until === null) return 'permanent';
  return joined([roughTimeLeft(until - clock, fighting), until > clock && 'left'], ' ');
}

/** The story of the last session before this one of which anything is told. */
export function lastRecap(chronicle: Chronicle, before: SessionNumber): Recap | null {
  for (let number = Math.min(before - 1, chronicle.lastSession); number >= 1; number--) {
    const [session] = chronicle.sessions(number);
    const sections = session?.recap.sections.filter(({ title }) => title === LEAD || title === STORY) ?? [];
    if (session && sections.length > 0) return { ...session.recap, sections };
  }
  return null;
}

/** The party and the spells are as they are now, with whatever was done between the sessions. */
export const previouslyOf = (
  chronicle: Chronicle,
  state: State,
  session: SessionNumber,
  isSecret: (spellId: string) => boolean = () => false,
): Previously => ({
  recap: lastRecap(chronicle, session),
  party: activeCharacters(state)
    .filter(({ npc, secretFigures }) => !npc && (chronicle.audience === 'director' || !secretFigures))
    .map((character) => ({ label: character.name, text: cardText(cardOf(state, character)) || 'unharmed' })),
  spells: [...state.spells.values()].flatMap((spell) =>
    markedRow(spell.name, spellText(spell, state.clock, !!sceneOf(state).fight), isSecret(spell.id)),
  ),
});
