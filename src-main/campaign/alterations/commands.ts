import { moment } from '#shared/format';
import type { Scope } from '#shared/model/spell';
import { refuse } from '#shared/result';
import { findWord } from '../../rules/wellspring/words';
import type { Commands } from '../handlers';
import { characterOf, need, ref, sceneOf, type State } from '../state';

function onRecord(state: State, scope: Scope, arcane: boolean): Scope {
  if (scope.kind !== 'word')
    return { kind: scope.kind, ...ref((scope.kind === 'scene' ? sceneOf : characterOf)(state, scope)) };
  if (!arcane) return scope;
  return {
    kind: 'word',
    name: findWord(state.rules, scope.name)?.word ?? refuse(`${scope.name} is in no Word list.`),
  };
}

export const alterationCommands = {
  'standing.add'({ alteration, scope, until }, { state }) {
    if (until !== null && until <= state.clock) refuse(`${moment(until)} has passed already.`);
    return {
      type: 'standing.added',
      alteration,
      scope: onRecord(state, scope, alteration.unit === 'thaums'),
      until,
    };
  },
  'standing.remove': ({ standingId }, { state }) => ({
    type: 'standing.removed',
    standingId,
    alteration: need(state.standing, standingId, 'standing Alteration').alteration,
  }),
} satisfies Partial<Commands>;
