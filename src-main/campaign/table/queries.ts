import type { Declaration } from '#shared/model/declaration';
import { refuse } from '#shared/result';
import { feetBetween } from '../../rules/geometry';
import type { Context, Queries } from './handlers';
import { inZone } from './spells/conditions';
import { crossing } from './spells/triggers';
import { pastSpells } from './spells/view';
import { sceneOf } from './state';

/** What a saved spell or an earlier cast declared. A cast that has been made secret since stays so. */
function declarations(now: Context, id: string): Declaration[] {
  const { state, castsOf } = now;
  const saved = [...state.characters.values()].flatMap((character) => character.saved.get(id) ?? []);
  const fact = now.ledger.find(id)?.fact;
  const found = saved.length > 0 || !fact ? saved : castsOf(fact);
  if (found.length === 0) refuse('That spell is not on record.');
  return found.map(({ declared }) => ({ ...declared, secret: declared.secret || state.secrets.has(id) }));
}

export const tableQueries = {
  'cast.quote': ({ draft, opposed }, context) => context.systems[draft.system].quote(context, draft, opposed),
  'cast.plan': ({ draft }, context) => context.systems[draft.system].plan(context, draft),
  'cast.recall': ({ id }, context) =>
    declarations(context, id).map((declared) => context.systems[declared.system].recall(context, declared)),
  'cast.typedDice'({ id }, { ledger, castsOf, systems }) {
    const fact = ledger.find(id)?.fact;
    const [cast] = fact ? castsOf(fact) : [];
    return fact && cast ? systems[cast.declared.system].typedDice(fact) : [];
  },
  'spells.past': ({ count }, context) => pastSpells(context, count),
  'map.measure': ({ from, to }, { state }) => feetBetween(from, to, sceneOf(state).scale),
  'map.inZone': ({ rule, makerId }, { state }) => inZone(state, rule, makerId),
  'map.crossing': (input, { state }) => crossing(state, input),
} satisfies Partial<Queries>;
