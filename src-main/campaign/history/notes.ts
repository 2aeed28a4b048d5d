/** Finding a note by its words, wherever it was written. */
import { NO_FILTER } from '#shared/blanks';
import { comparable } from '#shared/format/text';
import type { FoundNote } from '#shared/views/ledger';
import type { CampaignMoment } from '../fold/campaign-ledger';
import { isNote } from '../table/sessions/facts';
import { lineOf } from './describe';
import { matching } from './search';

const MOST_ENTRIES = 20;
const WORDS_BEFORE = 3;
const WORDS_SHOWN = 16;

/** The stretch of a note in which a term first comes. */
function excerptOf(text: string, [term = '']: string[]): string {
  const words = text.split(/\s+/);
  const start = Math.max(0, words.findIndex((word) => comparable(word).includes(term)) - WORDS_BEFORE);
  return `${start > 0 ? '…' : ''}${words.slice(start, start + WORDS_SHOWN).join(' ')}`;
}

export function findNotes(now: CampaignMoment, search: string): FoundNote[] {
  const { scenes, characters, props, removedProps } = now.state;
  const terms = comparable(search).split(/\s+/).filter(Boolean);
  const subjects = [
    ...[...scenes.values()].map((scene) => ({ ...scene, on: 'scene' as const, sceneId: scene.id })),
    ...[...characters.values()].map((character) => ({
      ...character,
      on: 'character' as const,
      sceneId: null,
    })),
    ...[...props.values()].map((token) => ({ ...token, on: 'token' as const })),
    ...[...removedProps.values()].map((token) => ({ ...token, on: 'gone' as const })),
  ];
  const onThings = subjects.flatMap(({ id, name, notes, on, sceneId }) => {
    const text = comparable(`${name} ${notes}`);
    const isFound = notes && terms.every((term) => text.includes(term));
    return isFound ? { id, on, name, sceneId, text: notes, excerpt: excerptOf(notes, terms) } : [];
  });
  const entries = matching(now.ledger, { ...NO_FILTER, search, kind: 'note' })
    .slice(-MOST_ENTRIES)
    .reverse()
    .flatMap((entry): FoundNote[] =>
      isNote(entry.fact) && !entry.inert
        ? [
            {
              id: entry.id,
              on: 'entry',
              line: lineOf(now, entry),
              excerpt: excerptOf(entry.fact.text, terms),
            },
          ]
        : [],
    );
  return [...onThings, ...entries];
}
