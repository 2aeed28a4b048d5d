import { distinct } from '#shared/format/text';
import type { HarmEntered } from '#shared/model/harm';
import { refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { characterOrToken } from '../scenes/places';
import { sceneOf, type TableState } from '../state';
import type { harmFacts } from './facts';
import type { Hurt } from '../dealt';
import { checkedHarm, doesAnything, Placing } from './hurt';
import { healingWasted } from './wording';

/** The Harm of a blow, which goes to people on record and goes one way. */
export function checkedBlow(state: TableState, rows: HarmEntered[]): HarmEntered[] {
  const entered = checkedHarm(state, rows);
  const ids = entered.map(({ target }) => target.id ?? refuse(`${target.name} is no one on record.`));
  if (distinct(ids).length < ids.length) refuse('Each can be named only once.');
  if (distinct(entered, ({ amount }) => amount > 0).length > 1) refuse('It can harm or heal, but not both.');
  return entered;
}

function decideBlow(state: TableState, rows: HarmEntered[]): Hurt[] {
  const placing = new Placing(state);
  const dealt = checkedBlow(state, rows).map((each) => placing.place(each));
  if (dealt.length === 0) refuse('Give an amount of Harm.');
  return dealt.some(doesAnything) ? dealt : refuse(`${healingWasted(dealt).join('. ')}.`);
}

export const harmCommands = {
  'harm.deal'({ ids, amount, kind, reason }, { state }) {
    const rows = distinct(ids).map((id) => ({ target: characterOrToken(state, id), amount, kind }));
    return { type: 'harm.dealt', dealt: decideBlow(state, rows), reason };
  },

  'harm.strike'({ byId, dealt, reason, endsTurn }, { state }) {
    const by = characterOrToken(state, byId);
    if (endsTurn && sceneOf(state).fight?.turnId !== byId) refuse(`It is not the turn of ${by.name}.`);
    return { type: 'harm.dealt', dealt: decideBlow(state, dealt), reason, by };
  },
} satisfies Partial<Commands<FactsOf<typeof harmFacts>>>;
