/** All that a player needs to price a Wellspring spell alone. */
import { distance } from '#shared/format/distance';
import { HINDERED } from '#shared/format/spell';
import { capital, dice, joined, list, plural } from '#shared/format/text';
import { duration } from '#shared/format/time';
import { Category } from '#shared/model/wellspring';
import { abilityOf, testPool } from '../../../rules/wellspring/cast-test';
import { CRITICAL } from '../../../rules/harm';
import { holdsWord } from '../../../rules/wellspring/words';
import type { PaperPart, PaperSubject } from '../../table/paper';
import type { TableState } from '../../table/state';
import { details } from '../../table/wording';
import { poolWorking } from './casting/describe';
import type { WellspringState } from './state';

function priceTable({ rules, units }: TableState): PaperPart {
  const { sizes, distances, times } = rules;
  const cells = (name: string | undefined, row?: { thaums: number }): string[] =>
    row ? [name ?? '', String(row.thaums)] : ['', ''];
  return {
    title: 'Price = Size + Distance + Time + Alterations',
    wide: true,
    general: true,
    table: {
      columns: ['Size', 'Cost', 'Distance', 'Cost', 'Time', 'Cost'],
      isPairs: true,
      rows: Array.from({ length: Math.max(sizes.length, distances.length, times.length) }, (_, row) => [
        ...cells(sizes[row]?.name, sizes[row]),
        ...cells(distance(distances[row]?.feet ?? 0, units), distances[row]),
        ...cells(duration(times[row]?.seconds ?? 0), times[row]),
      ]),
    },
    note: `Prices are in Thaums, and each row includes its bound. An Alteration is what your Director adds or takes off, with a reason. A Source gives what it holds, usually less 1 for every ${distance(rules.wellspring.falloff, units)}. Each Thaum that neither it nor your Wellspring covers is 1 Harm. These tables are stand-ins unless your Director has typed in the rulebook’s.`,
  };
}

export function wellspringPaper(state: WellspringState, { character, card }: PaperSubject): PaperPart[] {
  const { rules } = state;
  const sheet = character.wellspring;
  if (!sheet || !card.wellspring) return [];
  const { thaums: held, maximum, slippage, hindrances } = card.wellspring;
  const levels = card.harm.map(({ level }) => level);
  const pool = testPool(abilityOf(rules, sheet, levels));
  const words = Category.options.flatMap((kind) =>
    rules[`${kind}s`]
      .filter((row) => holdsWord(sheet.words, row))
      .map(({ word, meaning, dwarvish, encanic }) => [
        word,
        capital(kind),
        meaning,
        joined([dwarvish, encanic], ', '),
      ]),
  );
  const harm = rules.harm.map(({ level, slots, dice: lost }, below): [string, string] => {
    const filled = card.harm.filter((mark) => mark.level === below + 1).length;
    return [level, `${'■ '.repeat(filled)}${'□ '.repeat(Math.max(0, slots - filled))}−${dice(lost)} each`];
  });
  const critical = card.harm.filter(({ level }) => level === CRITICAL).length;
  return [
    {
      title: 'Wellspring',
      rows: details([
        ['Profession', rules.trades.find(({ id }) => id === sheet.trade?.id)?.profession],
        ['Thaums', `${held} of ${maximum}`],
        ['Cast test', `${dice(pool.dice)}: ${poolWorking(pool)}. Each 6 is a success`],
        ['Slippage', slippage && plural(slippage, 'note')],
        ['Hindered', list(hindrances.map((each) => HINDERED[each]))],
      ]),
    },
    {
      title: 'Harm',
      isHarm: true,
      rows: details([...harm, ['Critical', critical && plural(critical, 'Injury', 'Injuries')]]),
    },
    {
      title: 'Words',
      wide: true,
      table: { columns: ['Word', 'Kind', 'Meaning', 'Dwarvish, Encanic'], rows: words },
      note: 'A spell is an Act, a Material and a Form. The meanings are not the rulebook’s.',
    },
    priceTable(state),
  ];
}
