import { moment } from '#shared/format';
import { ref } from '#shared/model/basics';
import type { Alteration, Scope } from '#shared/model/spell';
import { refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands, Context } from '../handlers';
import { characterOf, need, sceneOf } from '../state';
import { systemOf } from './applied';
import type { alterationFacts } from './facts';

function onRecord({ state, systems }: Context, scope: Scope, alteration: Alteration): Scope {
  if (scope.kind !== 'word')
    return { kind: scope.kind, ...ref((scope.kind === 'scene' ? sceneOf : characterOf)(state, scope)) };
  const system = systemOf(alteration) ?? refuse('No kind of magic is altered in that way.');
  return { kind: 'word', ...systems[system].word(state.rules, scope.name) };
}

export const alterationCommands = {
  'standing.add'({ alteration, scope, until }, context) {
    if (until !== null && until <= context.state.clock) refuse(`${moment(until)} has passed already.`);
    return { type: 'standing.added', alteration, scope: onRecord(context, scope, alteration), until };
  },
  'standing.remove': ({ standingId }, { state }) => ({
    type: 'standing.removed',
    standingId,
    alteration: need(state.standing, standingId, 'standing Alteration').alteration,
  }),
} satisfies Partial<Commands<FactsOf<typeof alterationFacts>>>;
