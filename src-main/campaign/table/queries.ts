import { refuse } from '#shared/result';
import { feetBetween } from '../../rules/geometry';
import { whatTheClockBrings } from './clock/coming';
import type { Queries } from './handlers';
import { foresee, nearby } from './harm/outlook';
import { readConditions } from './conditions/read';
import { inZone } from './spells/conditions';
import { crossing } from './spells/triggers';
import { pastSpells } from './spells/view';
import { sceneOf } from './state';

export const tableQueries = {
  'cast.plan': ({ draft }, context) => context.systems[draft.system].spell.plan(context, draft),
  // One that has been made secret since stays so.
  'cast.recall'({ id }, context) {
    const { ledger, state, castsOf, systems } = context;
    const fact = ledger.find(id)?.fact;
    const casts = fact ? castsOf(fact) : [];
    if (casts.length === 0) refuse('That spell is not on record.');
    return casts.map(({ declared }) =>
      systems[declared.system].spell.recall(context, {
        ...declared,
        secret: declared.secret || state.secrets.has(id),
      }),
    );
  },
  'cast.typedDice'({ id }, { ledger, castsOf, systems }) {
    const fact = ledger.find(id)?.fact;
    const [cast] = fact ? castsOf(fact) : [];
    return fact && cast ? systems[cast.declared.system].cast.typedDice(fact) : [];
  },
  'harm.foresee': ({ dealt }, { state }) => foresee(state, dealt),
  'harm.nearby': ({ id }, { state }) => nearby(state, id),
  'spells.past': ({ count }, context) => pastSpells(context, count),
  'conditions.read': ({ text, spot }, { state }) => readConditions(state, text, spot),
  'clock.coming': ({ count }, context) => whatTheClockBrings(context).slice(0, count),
  'map.measure': ({ from, to }, { state }) => feetBetween(from, to, sceneOf(state).scale),
  'map.inZone': ({ rule, makerId }, { state }) => inZone(state, rule, makerId),
  'map.crossing': (input, { state }) => crossing(state, input),
} satisfies Partial<Queries>;
