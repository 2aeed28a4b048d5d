import { alteration, moment, plural, tally, thaums } from '#shared/format';
import type { Detail, Recap } from '#shared/views/ledger';
import { sum } from '../../rules/numbers';
import { activeCharacters, cardText } from '../characters/view';
import type { Entry } from '../entry';
import type { Ledger } from '../ledger';
import { waitingSpells } from '../spells/conditions';
import type { State } from '../state';
import type { Lens } from './lens';
import { castsOf, outcomesOf, type Shown } from './tell';

export interface Recounted {
  recap: Recap;
  entries: { entry: Entry; shown: Shown }[];
}

function grouped<T>(pairs: [string, T][], text: (values: T[]) => string): Detail[] {
  const groups = new Map<string, T[]>();
  for (const [label, value] of pairs) {
    const group = groups.get(label) ?? [];
    group.push(value);
    groups.set(label, group);
  }
  return [...groups].map(([label, values]) => ({ label, text: text(values) }));
}

/** Each distinct text once, with how often it came up. */
export const tallied = (texts: string[]): { text: string; times: number }[] =>
  [...new Set(texts)].map((text) => ({ text, times: texts.filter((each) => each === text).length }));

function castOutcomes({ fact }: Shown): [string, string][] {
  const casters =
    fact.type === 'glimpse'
      ? fact.casts.map(({ caster }) => caster)
      : castsOf(fact).map(({ caster }) => caster.name);
  return outcomesOf(fact).map((outcome, index) => [casters[index] ?? '', outcome]);
}

function thaumsPaid({ fact }: Shown): [string, number][] {
  if (fact.type !== 'cast.wellspring') return [];
  const paid: [string, number][] = [
    ...fact.draws.map(({ source, thaums }): [string, number] => [source.name, thaums]),
    [`${fact.caster.name}’s Wellspring`, fact.payment.paid],
    [`${fact.caster.name}, overdrawn`, fact.payment.overdraw],
  ];
  return paid.filter(([, amount]) => amount > 0);
}

function harmTaken({ fact }: Shown): [string, number][] {
  if (fact.type === 'character.harmed') return [[fact.character.name, fact.amount]];
  if (fact.type !== 'cast.wellspring') return [];
  const taken: [string, number][] = [
    [fact.caster.name, fact.payment.overdraw + fact.backlash],
    [fact.target.name || 'Unnamed targets', fact.targetHarm?.amount ?? 0],
  ];
  return taken.filter(([, amount]) => amount > 0);
}

const alterationsOf = ({ fact }: Shown): [string, string][] =>
  castsOf(fact).flatMap(({ caster, alterations }) =>
    alterations
      .filter(({ how }) => how !== 'waived')
      .map((each): [string, string] => [caster.name, alteration(each)]),
  );

const firings = ({ fact, after = [] }: Shown): Detail[] =>
  [fact, ...after].flatMap((each) =>
    each.type === 'spell.fired' ? [{ label: each.spell.name, text: moment(each.at) }] : [],
  );

/** `state` is the state at the session's end. A reversed cast stays in the log, and out of the totals. */
function sections(
  ledger: Ledger,
  lens: Lens,
  state: State,
  entries: Recounted['entries'],
): Recap['sections'] {
  const counted = entries
    .filter(({ entry }) => !ledger.state.reversed.has(entry.id))
    .map(({ shown }) => shown);
  const outcomes = (all: string[]): string =>
    `${plural(all.length, 'cast')}: ${tallied(all)
      .map(({ text, times }) => plural(times, text, text === 'success' ? 'successes' : `${text}s`))
      .join(', ')}`;

  const cards = activeCharacters(state).flatMap((character) => lens.card(state, character) ?? []);
  return [
    { title: 'Casts', items: grouped(counted.flatMap(castOutcomes), outcomes) },
    { title: 'Thaums by Source', items: grouped(counted.flatMap(thaumsPaid), (all) => thaums(sum(all))) },
    { title: 'Harm', items: grouped(counted.flatMap(harmTaken), (all) => `${sum(all)} Harm`) },
    { title: 'Alterations', items: grouped(counted.flatMap(alterationsOf), (all) => tally(tallied(all))) },
    { title: 'Spells fired', items: counted.flatMap(firings) },
    {
      title: 'Still waiting',
      items: waitingSpells(state)
        .filter(lens.spell)
        .map(({ name, maker }) => ({ label: name, text: `laid by ${maker.name}` })),
    },
    {
      title: 'At the end',
      items: cards.map((card) => ({ label: card.name, text: cardText(card) })).filter(({ text }) => text),
    },
  ].filter(({ items }) => items.length > 0);
}

/** One session, or all, as an audience may know it. A session in which they may know nothing is left out. */
export function recount(ledger: Ledger, lens: Lens, only: number | null): Recounted[] {
  const sessions: Recounted[] = [];
  let entries: Recounted['entries'] = [];
  ledger.replay((state, entry, index) => {
    const { session: number } = entry;
    if (only !== null && number !== only) return number < only;
    const shown = lens.entry(entry);
    if (shown) entries.push({ entry, shown });
    const [first] = entries;
    if (first && ledger.live[index + 1]?.session !== number) {
      const title = ledger.state.titles.get(number) ?? '';
      const recap = {
        number,
        title,
        from: first.shown.clock,
        to: state.clock,
        sections: sections(ledger, lens, state, entries),
      };
      sessions.push({ recap, entries });
      entries = [];
    }
    return true;
  });
  return sessions;
}
