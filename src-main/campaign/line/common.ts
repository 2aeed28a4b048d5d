/** The phrases that every system has. */
import { asName } from '#shared/format';
import { LIMITS } from '#shared/limits';
import { ref } from '#shared/model/basics';
import { readSpellDuration } from '#shared/quantities';
import { listOf, oneOf, quantityAt } from '../table/line/clauses';
import type { Grammar } from '../table/line/grammar';
import type { Clause } from '../table/line/line';
import { propsAtHand } from '../table/scenes/places';
import { activeCharacters, isHere, type TableState } from '../table/state';

export const TARGETS = 'the target';

function targets(state: TableState): Clause {
  const here = activeCharacters(state).filter((each) => isHere(state, each));
  return listOf({
    keyword: 'at',
    gives: TARGETS,
    tone: 'target',
    things: [...here, ...propsAtHand(state)].map(ref),
    change(draft, items) {
      draft.targets = items.map(({ thing, said }) => thing ?? { id: null, name: asName(said) });
    },
  });
}

const time: Clause = {
  read(line, at) {
    const gives = 'the Time';
    if (line.key(at) === 'permanent') return { length: 1, gives, change: (draft) => (draft.seconds = null) };
    if (line.key(at) !== 'for') return null;
    const seconds = quantityAt(line, at + 1, readSpellDuration);
    if (seconds && (seconds.value ?? 0) <= LIMITS.seconds)
      return { length: 1 + seconds.length, gives, change: (draft) => (draft.seconds = seconds.value) };
    const length = 1 + line.textLength(at + 1);
    return { length, problem: `“${line.slice(at, length)}” is not a length of time. Try for 10 minutes.` };
  },
};

const secret: Clause = {
  names: ['secret'],
  read: (line, at) =>
    line.key(at) === 'secret'
      ? { length: 1, gives: '“secret”', change: (draft) => (draft.secret = true) }
      : null,
};

const effect: Clause = {
  read({ tokens }, at) {
    const token = tokens[at];
    if (token?.kind !== 'quote') return null;
    const text = token.text.slice(1).replace(/["“”]$/, '');
    return { length: 1, gives: 'the Effect', change: (draft) => (draft.effect = text) };
  },
};

/** Such as "+2 in the rain", or "-1 die winded". */
const oneOff = ({ unit: usual }: Grammar): Clause => ({
  read(line, at) {
    const [, sign, digits] = /^([+−–-])(\d{1,3})$/.exec(line.key(at) ?? '') ?? [];
    if (!digits) return null;
    const [, isDice, isUsual] = /^(?:(die|dice)|(thaums?|things?))$/.exec(line.key(at + 1) ?? '') ?? [];
    const start = isDice || isUsual ? at + 2 : at + 1;
    const words = line.textLength(start);
    const length = start - at + words;
    if (words === 0) return { length, problem: `Give the reason after “${line.slice(at, length)}”.` };
    const alteration = {
      reason: asName(line.slice(start, words)),
      amount: sign === '+' ? Number(digits) : 0 - Number(digits),
      unit: isDice ? 'dice' : usual,
      presetId: null,
    } as const;
    return { length, change: (draft) => draft.alterations.push(alteration) };
  },
});

const presets = (state: TableState, grammar: Grammar): Clause =>
  oneOf(
    grammar.presets(state).map((preset) => ({ ...preset, name: preset.reason })),
    ({ name }) => name,
    (draft, { id, reason, amount, unit }) => {
      // A saved spell may have it already.
      if (!draft.alterations.some(({ presetId }) => presetId === id))
        draft.alterations.push({ reason, amount, unit, presetId: id });
    },
  );

export const commonClauses = (state: TableState, grammar: Grammar): Clause[] => [
  targets(state),
  time,
  secret,
  effect,
  oneOff(grammar),
  presets(state, grammar),
];
