import { distinct, namesOf } from '#shared/format/text';

/** Adds up the amounts that have one key, and names together those whose totals are the same. */
export function namesByTotal(
  amounts: { key: string; name: string; amount: number }[],
): { names: string[]; amount: number }[] {
  const byKey = new Map<string, { name: string; amount: number }>();
  for (const { key, name, amount } of amounts)
    byKey.set(key, { name, amount: amount + (byKey.get(key)?.amount ?? 0) });
  const totals = [...byKey.values()];
  return distinct(totals.map(({ amount }) => amount)).map((amount) => ({
    amount,
    names: namesOf(totals.filter((total) => total.amount === amount)),
  }));
}
