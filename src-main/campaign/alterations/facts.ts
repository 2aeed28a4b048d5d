import { alteration as alterationText, moment } from '#shared/format';
import { Id, Seconds } from '#shared/model/basics';
import { Alteration, Scope } from '#shared/model/spell';
import { fact } from '../fact';
import { characterOf, need, sceneOf, type State } from '../state';

const standing = { standingId: Id, alteration: Alteration };

function lift(state: State, { standingId }: { standingId: string }): void {
  state.standing.delete(need(state.standing, standingId, 'standing Alteration').id);
}

export const alterationFacts = [
  fact(
    'standing.added',
    { alteration: Alteration, scope: Scope, until: Seconds.nullable() },
    {
      kind: 'alteration',
      fold(state, { alteration, scope, until }, { id }) {
        if (scope.kind !== 'word') (scope.kind === 'scene' ? sceneOf : characterOf)(state, scope);
        state.standing.set(id, { id, alteration, scope, until });
      },
      tell: ({ alteration, scope, until }) => ({
        subject: alterationText(alteration),
        text: `now alters every spell ${{ character: 'by', scene: 'in', word: 'with the Word' }[scope.kind]} ${scope.name}`,
        aside: until === null ? 'until removed' : `until ${moment(until)}`,
      }),
    },
  ),
  fact('standing.removed', standing, {
    kind: 'alteration',
    fold: lift,
    tell: ({ alteration }) => ({ subject: alterationText(alteration), text: 'no longer stands' }),
  }),
];

export const alterationEvents = [
  fact(
    'standing.lapsed',
    { ...standing, at: Seconds },
    {
      kind: 'alteration',
      fold: lift,
      tell: ({ alteration, at }) => ({
        subject: alterationText(alteration),
        text: `ran out on ${moment(at)}`,
      }),
    },
  ),
];
