/** The parts of a spell as text: its Alterations, conditions, Harm, dice and page. */
import type { Units } from '../model/basics';
import type { Alteration, ConditionRule, OnTargets, SpellHarm } from '../model/spell';
import type { Hindrance } from '../model/wellspring';
import type { PageText } from '../views/book';
import type { RolledPool } from '../views/ledger';
import { distance } from './distance';
import { capital, dice, joined, number, plural, signed } from './text';
import { exactMoment, exactTime } from './time';

export function alteration({ reason, amount, unit }: Alteration): string {
  const one = Math.abs(amount) === 1;
  const noun = { thaums: '', things: one ? ' thing' : ' things', dice: one ? ' die' : ' dice' }[unit];
  return `${reason} ${signed(amount)}${noun}`;
}

/** What a condition follows; nothing for one that the Director ticks. */
export function conditionRule(rule: ConditionRule, units: Units): string {
  if (rule.kind === 'manual') return '';
  if (rule.kind === 'daily') return `daily from ${exactTime(rule.from)} to ${exactTime(rule.to)}`;
  if (rule.kind === 'notBefore') return `not before ${exactMoment(rule.at)}`;
  const who =
    typeof rule.who === 'string'
      ? { anyone: 'anyone', others: 'anyone but the maker', party: 'a player character' }[rule.who]
      : rule.who.name;
  return `${who} within ${distance(rule.feet, units)} of ${rule.of?.name ?? 'a point'} in ${rule.scene.name}`;
}

export const HARM_LEVELS = ['Lesser', 'Moderate', 'Severe', 'Critical'] as const;

export const harmName = ({ level, kind }: { level: number; kind: string }): string =>
  level > 3 ? 'Critical Injury' : `${HARM_LEVELS[level - 1]} ${capital(kind)} Harm`;

/** A spell's Harm, as the line says it. */
export const harmText = ({ amount, kind }: SpellHarm): string =>
  amount < 0 ? `heal ${-amount}` : joined([String(amount), kind === 'mental' && 'Mental', 'Harm'], ' ');

/** Marks of Harm counted by level, the worst first. */
export const harmCounts = (harm: { level: number }[]): string[] =>
  HARM_LEVELS.flatMap((name, below) => {
    const count = harm.filter(({ level }) => level === below + 1).length;
    const noun = name === 'Critical' ? 'Injury' : 'Harm';
    return count > 0 ? joined([count > 1 && String(count), name, noun], ' ') : [];
  }).reverse();

export const HINDERED: Record<Hindrance, string> = {
  handsFull: 'bound',
  silenced: 'gagged',
  distracted: 'distracted',
};

export const onTargetsText = ({ label, amount, unit }: NonNullable<OnTargets>): string =>
  amount === 0 ? label : alteration({ reason: label, amount, unit });

/** All that a page of a book says of its spell but its name, in one line. */
export const pageLine = ({ words, effect, measures }: PageText): string => joined([words, effect, measures]);

/** The same, with its price and its record. */
export const pageRow = (page: PageText): { label: string; text: string } => ({
  label: page.name,
  text: joined([pageLine(page), page.unit && `${page.price} ${page.unit}`, timesCast(page.times)]),
});

export const timesCast = (times: number): string =>
  ['not cast yet', 'cast once'][times] ?? `cast ${number(times)} times`;

export const poolScore = (pool: RolledPool): string =>
  `${plural(pool.successes, 'success', 'successes')} on ${dice(pool.dice)}`;
