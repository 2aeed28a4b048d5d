/** A spell's Harm in the line: "2 harm", "dealing 3 mental damage each", "heal 1". */
import { number } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import type { SpellHarm } from '#shared/model/spell';
import { isUnit } from '#shared/quantities';
import { keywordsNear, namesFor } from '../table/parsing/clauses';
import type { Clause, TypedLine } from '../table/parsing/typed-line';
import { keywords } from '../table/parsing/tokens';

const DEALING = keywords('for, with, deal, deals, dealing, do, does, doing');
const HEALING = keywords('heal, heals, healing, heal for, heals for, healing for');
const KINDS = keywords('physical, mental');
const HARM = keywords('harm, damage');
const EACH = keywords('each, to each');
const NEAR_HARM = namesFor(['harm', 'damage']);

function harmAt(line: TypedLine, at: number): { end: number; harm: SpellHarm } | null {
  const isHealing = line.after(at, HEALING) > at;
  const start = line.after(at, isHealing ? HEALING : DEALING);
  if (!/^\d+$/.test(line.key(start)) || (start > at && line.isPause(start))) return null;

  const afterKind = line.after(start + 1, KINDS);
  const end = line.isPause(start + 1) ? start + 1 : line.after(afterKind, HARM);
  const saysHarm = end > afterKind;
  // In "heal 2 rounds" the number belongs to what follows it.
  const isQuantity = !saysHarm && !line.isPause(start + 1) && isUnit(line.key(start + 1));
  if (!saysHarm && (!isHealing || isQuantity)) return null;

  const amount = Number(line.key(start));
  const kind = !isHealing && line.key(start + 1) === 'mental' ? 'mental' : 'physical';
  return { end: line.after(end, EACH), harm: { amount: isHealing ? 0 - amount : amount, kind } };
}

export const harm: Clause = {
  suggest({ keys: [amount = '', ...rest], isLast }) {
    const near = /^\d+$/.test(amount) && rest.length === 1 && keywordsNear(NEAR_HARM, { keys: rest, isLast });
    return (near || []).map((each) => ({ ...each, label: `${amount} harm`, text: `${amount} harm` }));
  },
  read(line, at) {
    const found = harmAt(line, at);
    if (!found) return null;
    const { end, harm } = found;
    if (Math.abs(harm.amount) > LIMITS.count)
      return { end, force: 'firm', doubts: [{ at, end, problem: `Harm stops at ${number(LIMITS.count)}.` }] };
    return { end, force: 'firm', gives: ['the Harm'], change: (draft) => (draft.harm = harm) };
  },
};
