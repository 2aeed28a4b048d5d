/** Wellspring's part of the line: Words, a Size, a distance, Sources and a Position. */
import { blankWellspring, usualPosition, usualSize } from '#shared/drafts';
import { distance, joined, list } from '#shared/format';
import { LIMITS } from '#shared/limits';
import { ref } from '#shared/model/basics';
import type { WellspringDraft } from '#shared/model/wellspring';
import { readDistance } from '#shared/quantities';
import { refuse } from '#shared/result';
import { completions, findWord, type Word } from '../../../../rules/wellspring/words';
import { listOf, oneOf, quantityAt } from '../../../table/line/clauses';
import type { Grammar } from '../../../table/line/grammar';
import type { Clause } from '../../../table/line/line';
import type { TableState } from '../../../table/state';
import { sourcesAtHand } from '../sources/reach';
import { wellspringPresets } from './declaration';

function distanceClause({ units }: TableState): Clause<WellspringDraft> {
  // A bare number could be anything.
  const withUnit = (text: string): number =>
    /^[\d.,\s]+$/.test(text) ? refuse('It has no unit.') : readDistance(text, units);
  return {
    read(line, at) {
      const start = line.key(at) === 'at' || line.key(at) === 'from' ? at + 1 : at;
      const feet = /^\.?\d/.test(line.key(start) ?? '') && quantityAt(line, start, withUnit);
      if (!feet || feet.value > LIMITS.feet) return null;
      return {
        length: start - at + feet.length,
        gives: 'the distance',
        change: (draft) => (draft.feet = Math.round(feet.value * 100) / 100),
      };
    },
  };
}

const sources = (state: TableState): Clause<WellspringDraft> =>
  listOf({
    keyword: 'from',
    gives: '“from”',
    tone: 'source',
    things: sourcesAtHand(state).map(ref),
    hasAmounts: true,
    unknown: (said) => `No Source here is called “${said}”.`,
    change(draft, items) {
      draft.draws = items.flatMap(({ thing, amount }) =>
        thing ? { sourceId: thing.id, thaums: amount } : [],
      );
    },
  });

export const WELLSPRING_GRAMMAR: Grammar<WellspringDraft> = {
  isPractisedBy: ({ wellspring }) => wellspring !== null,
  blank: ({ rules }, { id }) => blankWellspring(rules, id),
  presets: ({ rules }) => wellspringPresets(rules),
  unit: 'thaums',
  howToStart: 'Start with an Act, a Material and a Form, or a saved spell.',

  opening({ rules }, caster, line) {
    const words: Word[] = [];
    const said: string[] = [];
    let length = 0;
    for (const [at, { kind, text }] of line.tokens.entries()) {
      if (kind === 'comma') continue;
      const word = findWord(rules, text);
      // A second Form that is also a Size is the Size.
      if (!word || (words.some(({ category }) => category === word.category) && line.phraseAt(at))) break;
      words.push(word);
      said.push(word.name);
      length = at + 1;
    }
    const next = completions(
      rules,
      caster.wellspring?.words ?? [],
      said.join(' '),
      line.tokens[length]?.text ?? '',
    );
    return {
      length,
      change: (draft) => (draft.words = said.join(' ')),
      unfinished: { at: length, names: next.map(({ spelling }) => spelling) },
    };
  },

  clauses(state) {
    const { rules } = state;
    const unlessUsual = (id: string, usual?: { id: string }): string | null => (id === usual?.id ? null : id);
    return [
      distanceClause(state),
      sources(state),
      oneOf(
        rules.sizes,
        () => 'the Size',
        (draft, { id }) => (draft.sizeId = unlessUsual(id, usualSize(rules))),
      ),
      oneOf(
        rules.positions,
        () => 'the Position',
        (draft, { id }) => (draft.positionId = unlessUsual(id, usualPosition(rules))),
      ),
    ];
  },

  aim(draft) {
    draft.feet = null;
  },

  write({ rules, units, props }, { words, sizeId, feet, draws, positionId }) {
    const size = rules.sizes.find((row) => row.id === sizeId && row !== usualSize(rules));
    const position = rules.positions.find((row) => row.id === positionId && row !== usualPosition(rules));
    const drawn = (typeof draws === 'string' ? [] : draws).map(({ sourceId, thaums }) =>
      joined([thaums !== null && String(thaums), props.get(sourceId)?.name], ' '),
    );
    return {
      opening: words.trim(),
      rest: [
        size?.name ?? '',
        feet === null ? '' : distance(feet, units),
        drawn.length > 0 ? `from ${list(drawn)}` : '',
        position?.name ?? '',
      ],
    };
  },
};
