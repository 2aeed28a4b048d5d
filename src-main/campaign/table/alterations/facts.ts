import { z } from 'zod';
import { alteration as alterationText } from '#shared/format/spell';
import { moment } from '#shared/format/time';
import { Id, Seconds, type System } from '#shared/model/basics';
import { Alteration, Scope } from '#shared/model/spell';
import { fact, MAY_BE_SECRET, type FactsOf } from '../fact';
import { onlyForThoseWhoKnow } from '../seen';
import { characterOf, isDue, need, sceneOf, setSecret, type TableState } from '../state';
import { systemOf } from './applied';

const traits = {
  kind: 'alteration',
  system: ({ alteration }: { alteration: Alteration }): System | undefined => systemOf(alteration),
} as const;
const standing = { standingId: Id, alteration: Alteration };

function lift(state: TableState, { standingId }: { standingId: string }): void {
  state.standing.delete(need(state.standing, standingId, 'standing Alteration').id);
}

export const alterationFacts = [
  fact(
    'standing.added',
    { alteration: Alteration, scope: Scope, until: Seconds.nullable(), secret: z.boolean() },
    {
      ...traits,
      preparation: true,
      ...MAY_BE_SECRET,
      concerns: ({ scope }) => [scope.id],
      subjects: ({ scope }) => (scope.kind === 'character' && scope.id ? [scope.id] : undefined),
      involves: (_, entryId) => [entryId],
      replay: 'unaffected',
      fold(state, { alteration, scope, until, secret }, { id }) {
        if (scope.kind !== 'word') (scope.kind === 'scene' ? sceneOf : characterOf)(state, scope);
        state.standing.set(id, { id, alteration, scope, until });
        setSecret(state, id, secret);
      },
      describe: ({ alteration, scope, until }) => ({
        subject: alterationText(alteration),
        text: `now alters every spell ${{ character: 'by', scene: 'in', word: 'with the Word' }[scope.kind]} ${scope.name}`,
        aside: until === null ? 'until removed' : `until ${moment(until)}`,
      }),
    },
  ),
  fact('standing.removed', standing, {
    ...traits,
    preparation: true,
    onlyFor: ({ standingId }, state) => onlyForThoseWhoKnow(state, standingId),
    replay: 'unaffected',
    fold: lift,
    describe: ({ alteration }) => ({ subject: alterationText(alteration), text: 'no longer stands' }),
  }),
];

export const alterationEvents = [
  fact(
    'standing.lapsed',
    { ...standing, at: Seconds },
    {
      ...traits,
      replay: 'timed',
      fold: lift,
      describe: ({ alteration, at }) => ({
        subject: alterationText(alteration),
        text: `ran out on ${moment(at)}`,
      }),
    },
  ),
];

export const lapses = (state: TableState): FactsOf<typeof alterationEvents>[] =>
  [...state.standing.values()].flatMap(({ id, alteration, until }) =>
    isDue(state, until) ? [{ type: 'standing.lapsed', standingId: id, alteration, at: until }] : [],
  );
