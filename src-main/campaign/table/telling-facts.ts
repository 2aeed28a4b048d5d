/** The Director's word on what the players know: Tell, Reveal, Take back, and a new name. */
import { z } from 'zod';
import { entries, joined } from '#shared/format/text';
import { Id, Name, Ref, Text } from '#shared/model/basics';
import type { AnyFact } from '../ledger/entry';
import { fact, NO_FOLD, TABLE_CHORE, type Revising } from './fact';
import { learnName } from './names';
import { renumber, Renumbered } from './numbering';
import { allViewers, forget, type Acquaintance } from './seen';
import { isSecret, setSecret, type TableState } from './state';

const traits = { ...TABLE_CHORE, replay: 'unaffected' } as const;

/** To tell what a secret spell did is to tell the spell. */
const asTold = (told: AnyFact): AnyFact =>
  told.type === 'spell.recorded' ? Object.assign({}, told, { reveal: true }) : told;

/** The ledger is folded again as if these had been told when they were made. */
export const telling = ({ toldIds }: { toldIds: string[] }): Revising[] =>
  toldIds.map((id) => ({
    id,
    keepsFigures: true,
    changes: (entry) => ({ onlyFor: undefined, fact: asTold(entry.fact) }),
  }));

const nameTold = fact(
  'name.told',
  { thing: Ref },
  {
    ...traits,
    outlasts: true,
    keepsNames: true,
    fold: NO_FOLD,
    onceSeen: (state, { thing }) => learnName(state, thing),
    describe: ({ thing }) => ({ subject: 'The players', text: `learned the name ${thing.name}` }),
  },
);

export const tellingFacts = [
  nameTold,
  fact(
    'play.told',
    { toldIds: z.array(Id) },
    {
      ...traits,
      revises: telling,
      secrets: ({ toldIds }) => toldIds.map((id) => ({ id, secret: false })),
      changes: ({ toldIds }) => toldIds,
      fold: NO_FOLD,
      describe: ({ toldIds }) => ({ subject: 'The players', text: `were told ${entries(toldIds.length)}` }),
    },
  ),
  fact(
    'play.takenBack',
    {
      entryId: Id,
      label: Name,
      /** The party members who cast it, whose players keep it as they would a secret cast. */
      keptBy: z.array(Id).optional(),
    },
    {
      ...traits,
      revises: ({ entryId, keptBy = [] }) => [
        { id: entryId, keepsFigures: true, changes: () => ({ onlyFor: keptBy }) },
      ],
      // What the entry made has its id, such as a standing Alteration or a body.
      fold: (state, { entryId, keptBy }) => takeBack(state, entryId, keptBy),
      describe: ({ label }) => ({ subject: 'Taken back from the players:', text: label }),
    },
  ),
  fact(
    'thing.revealed',
    { thing: Ref, renumbered: Renumbered },
    {
      ...traits,
      // The thing is still hidden when the audience is settled, which would make this entry untold.
      subjects: ({ thing }, state) => (isSecret(state, thing.id) ? undefined : [thing.id]),
      involves: ({ thing }) => [thing.id],
      fold(state, { thing, renumbered }) {
        renumber(state, renumbered);
        setSecret(state, thing.id, false);
      },
      keepsNames: true,
      describe({ thing, renumbered }) {
        const name = renumbered.find(({ id }) => id === thing.id)?.name;
        const text = joined(
          ['was revealed to the players', name && `as ${name}, so that no number counts the hidden`],
          ' ',
        );
        return { subject: thing.name, text };
      },
    },
  ),
  fact(
    'thing.takenBack',
    { thing: Ref },
    {
      ...traits,
      fold(state, { thing }) {
        takeBack(state, thing.id);
        for (const { id, carrierId, bodyOf } of [...state.props.values(), ...state.removedProps.values()]) {
          if (carrierId === thing.id) forget(state, id);
          if (bodyOf === thing.id) takeBack(state, id);
        }
      },
      describe: ({ thing }) => ({ subject: thing.name, text: 'was taken back: the players never met it' }),
    },
  ),
  fact(
    'curtain.raised',
    {},
    {
      ...traits,
      fold: NO_FOLD,
      describe: () => ({ subject: 'The curtain', text: 'rose on what was placed behind it' }),
    },
  ),
];

function takeBack(state: TableState, id: string, keptBy?: string[]): void {
  setSecret(state, id, true);
  forget(state, id, keptBy);
}

const withoutFigures = ({ earlier, ...stretch }: Acquaintance): Acquaintance => ({
  ...stretch,
  hasFigures: false,
  earlier: earlier && withoutFigures(earlier),
});

export const tellingEvents = [
  nameTold,
  // Only a migration writes this. It keeps secret what an older format hid from the players, and this entry
  // would now show.
  fact(
    'play.withheld',
    {
      thingIds: z.array(Id),
      figuresOfIds: z.array(Id),
      /** What was removed, of which they keep only the name. */
      goneIds: z.array(Id),
      /** Ids and texts that are left out of this entry's line alone. */
      parts: z.array(Text),
    },
    {
      ...traits,
      outlasts: true,
      fold: NO_FOLD,
      onceSeen(state, { thingIds, figuresOfIds, goneIds }) {
        for (const id of thingIds) forget(state, id);
        for (const { met, sights } of allViewers(state)) {
          for (const id of goneIds) sights.delete(id);
          for (const id of figuresOfIds) {
            const known = met.get(id);
            if (known) met.set(id, withoutFigures(known));
          }
        }
      },
      describe: () => ({ subject: 'Part of it', text: 'stayed secret' }),
    },
  ),
];
