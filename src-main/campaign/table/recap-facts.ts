import { z } from 'zod';
import { Id, Label, Note } from '#shared/model/basics';
import { fact } from './fact';
import type { TableState } from './state';
import { editKey, type BeatEdit } from './recap-edits';

const OF_THE_RECAP = {
  kind: 'session',
  housekeeping: true,
  everywhere: true,
  onlyFor: ({ players }: { players: boolean }): string[] | undefined => (players ? undefined : []),
} as const;

/** `players` says which version was edited. */
const line = { players: z.boolean(), keys: z.array(Id).min(1) };

const aLineOf = (players: boolean): string => `A line of ${players ? 'the players’' : 'your'} recap`;

function edit({ recapEdits }: TableState, keys: string[], players: boolean, change: BeatEdit): void {
  for (const key of keys.map((each) => editKey(each, players)))
    recapEdits.set(key, { ...recapEdits.get(key), ...change });
}

export const recapFacts = [
  fact(
    'recap.ticked',
    { ...line, box: z.enum(['shown', 'leads']), ticked: z.boolean() },
    {
      ...OF_THE_RECAP,
      replay: 'unaffected',
      fold: (state, { keys, players, box, ticked }) => edit(state, keys, players, { [box]: ticked }),
      describe: ({ players, box, ticked }) => ({
        subject: aLineOf(players),
        text: {
          shown: ticked ? 'was ticked in' : 'was ticked out',
          leads: ticked ? 'was put in the lead' : 'was taken out of the lead',
        }[box],
      }),
    },
  ),
  fact(
    'recap.reworded',
    { ...line, text: Note.min(1).nullable(), namedIds: z.array(Id), was: Label },
    {
      ...OF_THE_RECAP,
      replay: 'unaffected',
      fold: (state, { keys, players, text, namedIds, was }, { id }) =>
        edit(state, keys, players, { rewording: text === null ? null : { id, text, keys, namedIds, was } }),
      describe: ({ players, text }) => ({
        subject: aLineOf(players),
        text: text === null ? 'got Grimoire’s words back' : 'was reworded',
        aside: text ?? '',
      }),
    },
  ),
  fact(
    'recap.added',
    { players: z.boolean(), afterId: Id, text: Note.min(1) },
    {
      ...OF_THE_RECAP,
      replay: 'unaffected',
      fold({ addedLines }, { players, afterId, text }, { id }) {
        addedLines.set(afterId, [...(addedLines.get(afterId) ?? []), { id, text, players }]);
      },
      describe: ({ players, text }) => ({ subject: aLineOf(players), text: 'was added', aside: text }),
    },
  ),
];
