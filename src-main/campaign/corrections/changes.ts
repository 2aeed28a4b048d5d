/** The difference between two folds of a ledger, in words. */
import { harmName } from '#shared/format/spell';
import { thaums } from '#shared/format/text';
import { moment } from '#shared/format/time';
import type { HarmMark } from '#shared/model/harm';
import { sum } from '../../rules/numbers';
import type { Entry } from '../fold/entry';
import { directorsWording, labelOf } from '../history/describe';
import { isNoteworthy } from '../story/account';
import { tallied } from '../story/recap';
import type { Fold } from '../ledger/ledger';
import { ALL_SYSTEMS, castsOf, type State } from '../systems';
import { count, type Figure } from '../table/figure';
import { harmOf } from '../table/harm/hurt';
import { findMarker } from '../table/scenes/places';
import { whereabouts } from '../table/spells/record';
import type { Spell } from '../table/state';
import { sentence } from '../table/wording';

const MOST_LISTED = 12;

function spellText({ status, delay, maker, until }: Spell): string {
  if (status === 'waiting' && delay) return `waiting ${whereabouts(delay.holder, maker.name)}`;
  if (status === 'active') return until === null ? 'permanent' : `active until ${moment(until)}`;
  return status;
}

/** Such as "Severe Physical, 2 Lesser Mental". */
function trackText(marks: HarmMark[]): string {
  const worstFirst = marks.toSorted((a, b) => b.level - a.level || a.kind.localeCompare(b.kind));
  const names = tallied(worstFirst.map((mark) => harmName(mark).replace(/ Harm$/, '')));
  return names.map(({ text, times }) => (times > 1 ? `${times} ${text}` : text)).join(', ') || 'none';
}

const figuresOf = (state: State): Figure[] => [
  ...ALL_SYSTEMS.flatMap((system) => system.cast.figures(state)),
  ...[...state.characters.values()].map(({ id, name, harm }) => ({
    key: `harm ${id}`,
    label: `${name}’s Harm`,
    text: trackText(harm),
    otherwise: 'none',
  })),
  ...[...state.props.values()].map((prop) => count(`harm ${prop.id}`, `${prop.name}’s Harm`, harmOf(prop))),
  ...[...state.fallen.keys()].map((id) => ({
    key: `fall ${id}`,
    label: findMarker(state, id)?.name ?? '',
    text: 'fallen',
    otherwise: 'standing',
  })),
  ...[...state.spells.values()].map((spell) => ({
    key: `spell ${spell.id}`,
    label: spell.name,
    text: spellText(spell),
    otherwise: 'not in play',
  })),
];

/** Each figure that differs between two tables. */
function figureChanges(before: State, after: State): { label: string; from: string; to: string }[] {
  const byKey = (state: State): Map<string, Figure> =>
    new Map(figuresOf(state).map((each) => [each.key, each]));
  const old = byKey(before);
  const fresh = byKey(after);
  return [...new Map([...old, ...fresh])].flatMap(([key, { label, otherwise }]) => {
    const from = old.get(key)?.text ?? otherwise;
    const to = fresh.get(key)?.text ?? otherwise;
    return from === to ? [] : { label, from, to };
  });
}

/** What an entry tells in the log, besides itself. */
const eventsTold = (state: State, entry: Entry | undefined): string[] =>
  (entry?.after ?? []).filter(isNoteworthy).map((event) => sentence(directorsWording(state, event).wording));

const unpaidBy = (entry: Entry | undefined): number =>
  entry && !entry.inert ? sum(castsOf(entry.fact).map(({ unpaid }) => unpaid)) : 0;

const shortened = (lines: string[]): string[] =>
  lines.length > MOST_LISTED ? [...lines.slice(0, MOST_LISTED), `${lines.length - MOST_LISTED} more`] : lines;

interface Changes {
  /** What changes on the table, and the later play that newly counts. */
  done: string[];
  /** The later play that no longer does anything, or not all that it did. */
  moot: string[];
  /** What follows the new entry by itself. */
  following: string[];
}

/** `after` has one entry more than `before`. */
export function changesBetween(before: Fold<State, Entry>, after: Fold<State, Entry>): Changes {
  const { state } = after;
  const done = figureChanges(before.state, state).map(({ label, from, to }) => `${label}: ${from} → ${to}`);
  const moot: string[] = [];
  for (const [index, old] of before.live.entries()) {
    const fresh = after.live[index];
    if (!fresh || fresh === old) continue;
    if (isNoteworthy(fresh.fact) && old.inert !== fresh.inert) {
      if (fresh.inert === 'moot') moot.push(labelOf(state, fresh));
      if (old.inert === 'moot') done.push(`“${labelOf(state, fresh)}” counts again`);
    }
    const wasTold = eventsTold(state, old);
    const isTold = eventsTold(state, fresh);
    done.push(...isTold.filter((each) => !wasTold.includes(each)));
    moot.push(...wasTold.filter((each) => !isTold.includes(each)));
    if (unpaidBy(fresh) > unpaidBy(old))
      done.push(`“${labelOf(state, fresh)}” is ${thaums(unpaidBy(fresh))} short, at no Harm`);
  }
  return { done: shortened(done), moot: shortened(moot), following: eventsTold(state, after.live.at(-1)) };
}
