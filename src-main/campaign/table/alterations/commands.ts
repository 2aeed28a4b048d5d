import { moment } from '#shared/format/time';
import { ref } from '#shared/model/basics';
import type { Alteration, Scope } from '#shared/model/spell';
import { attempt, refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands, Context } from '../handlers';
import { characterOf, isOnStage, need, sceneOf } from '../state';
import { alters } from './applied';
import type { alterationFacts } from './facts';

function onRecord({ state, systems }: Context, scope: Scope, alteration: Alteration): Scope {
  if (scope.kind !== 'word')
    return { kind: scope.kind, ...ref((scope.kind === 'scene' ? sceneOf : characterOf)(state, scope)) };
  const found = state.systems
    .filter((system) => alters(system, alteration))
    .map((system) => attempt(() => systems[system].rules.word(state.rules, scope.name)));
  const word =
    found.find((each) => each.ok && each.value.id) ??
    found.find(({ ok }) => ok) ??
    found[0] ??
    refuse('No kind of magic here is altered in that way.');
  return word.ok ? { kind: 'word', ...word.value } : refuse(word.reason);
}

export const alterationCommands = {
  'standing.add'({ alteration, scope, until, secret }, context) {
    if (until !== null && until <= context.state.clock) refuse(`${moment(until)} has passed already.`);
    return {
      type: 'standing.added',
      alteration,
      scope: onRecord(context, scope, alteration),
      until,
      secret: secret ?? !isOnStage(context.state),
    };
  },
  'standing.remove': ({ standingId }, { state }) => ({
    type: 'standing.removed',
    standingId,
    alteration: need(state.standing, standingId, 'standing Alteration').alteration,
  }),
} satisfies Partial<Commands<FactsOf<typeof alterationFacts>>>;
