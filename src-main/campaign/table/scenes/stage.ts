/** What stands on stage is met. What was played backstage is told, or kept. */
import { z } from 'zod';
import { entries, list, namesOf } from '#shared/format';
import { Id, ref, Ref } from '#shared/model/basics';
import { CHORE, fact } from '../fact';
import { isMet } from '../met';
import { activeCharacters, setSecret, stageOf, type TableState } from '../state';
import { propsAtHand } from './places';

function meet(state: TableState, things: Ref[], entryId: string): void {
  for (const { id } of things) {
    if (!state.met.has(id)) state.met.set(id, entryId);
    state.unseenRenames.delete(id);
  }
}

export function tell(state: TableState, { toldIds }: { toldIds: string[] }): void {
  for (const id of toldIds) state.backstage.delete(id);
}

const told = fact(
  'play.told',
  { toldIds: z.array(Id) },
  {
    ...CHORE,
    everywhere: true,
    outlasts: true,
    replay: 'unaffected',
    fold: tell,
    describe: ({ toldIds }) => ({
      subject: 'The players',
      text: `were told ${entries(toldIds.length)} from backstage`,
    }),
  },
);

export const stageFacts = [
  told,
  fact(
    'thing.revealed',
    { thing: Ref },
    {
      ...CHORE,
      replay: 'unaffected',
      fold(state, { thing }, { id }) {
        setSecret(state, thing.id, false);
        meet(state, [thing], id);
      },
      describe: ({ thing }) => ({ subject: thing.name, text: 'was revealed to the players' }),
    },
  ),
];

export const stageEvents = [
  told,
  fact(
    'things.met',
    { things: z.array(Ref) },
    {
      ...CHORE,
      outlasts: true,
      replay: 'unaffected',
      fold: (state, { things }, { id }) => meet(state, things, id),
      describe: ({ things }) => ({ subject: 'The players', text: `saw ${list(namesOf(things))}` }),
    },
  ),
];

/** The stage, those on its map and its list of props. What someone carries or left is seen no sooner than they are. */
function inView(state: TableState): Ref[] {
  const stage = stageOf(state);
  if (!stage) return [];
  const isOpen = ({ id }: Ref): boolean => !state.secrets.has(id);
  const people = activeCharacters(state).filter(
    (each) => isOpen(each) && (!each.npc || stage.places.has(each.id)),
  );
  const props = propsAtHand(state, stage).filter((prop) => {
    const ownerId = prop.carrierId ?? (stage.places.has(prop.id) ? undefined : prop.leftBy);
    return isOpen(prop) && (!ownerId || isMet(state, ownerId) || people.some(({ id }) => id === ownerId));
  });
  return [stage, ...people, ...props];
}

/** What the players see for the first time, or under a new name. */
export function meetings(state: TableState): { type: 'things.met'; things: Ref[] }[] {
  const things = inView(state).filter(({ id }) => !state.met.has(id) || state.unseenRenames.has(id));
  return things.length > 0 ? [{ type: 'things.met', things: things.map(ref) }] : [];
}
