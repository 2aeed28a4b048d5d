/** Wellspring's part of the line: Words, a Size, a distance, Sources, a Position and Risks. */
import { blankWellspring, unlessUsual, usualPosition, usualSize } from '#shared/blanks';
import { distance } from '#shared/format/distance';
import { LIMITS } from '#shared/limits';
import type { WellspringDraft, WellspringRules } from '#shared/model/wellspring';
import { readDistance } from '#shared/quantities';
import { roundFeet } from '../../../../rules/geometry';
import { readWords } from '../../../../rules/wellspring/words';
import { oneOf, quantityAt, quotationAt } from '../../../table/parsing/clauses';
import { stretchAt } from '../../../table/parsing/free-text';
import { DISTANCE, fixed, labelled, listed, SIZE, type Grammar } from '../../../table/parsing/grammar';
import type { Clause } from '../../../table/parsing/typed-line';
import { keywords, quoted } from '../../../table/parsing/tokens';
import type { TableState } from '../../../table/state';
import { wellspringPresets } from '../casting/declaration';
import { sourceNames, sourcesClause } from './sources';
import { wordsClause } from './words';

const BEFORE_DISTANCE = keywords('at, from, range, distance, a range of, a distance of, about, roughly');
const AFTER_DISTANCE = keywords('away, off, range, from me, away from me');
const RISK = keywords('risk, risks, risking');

const distanceClause = ({ units }: TableState): Clause<WellspringDraft> => ({
  read(line, at) {
    const start = line.afterAll(at, BEFORE_DISTANCE);
    const read = (text: string): number => readDistance(text, units);
    // Only its label makes a bare number a distance.
    const isLabelled =
      /^(range|distance) \d+$/.test(`${line.key(start - 1)} ${line.key(start)}`) && start > at;
    const feet =
      quantityAt(line, start, read) ?? (isLabelled ? { end: start + 1, value: read(line.key(start)) } : null);
    if (!feet || feet.value > LIMITS.feet) return null;
    const afterWord = line.after(feet.end, AFTER_DISTANCE);
    // In "20 ft off the hearth", the word leads to a Source.
    const isOwnWord = line.phraseAt(feet.end)?.force !== 'firm' || line.phraseAt(feet.end)?.end === afterWord;
    return {
      end: isOwnWord ? afterWord : feet.end,
      force: 'firm',
      gives: [DISTANCE],
      change: (draft) => (draft.feet = roundFeet(feet.value)),
    };
  },
});

const risks: Clause<WellspringDraft> = {
  read(line, at) {
    const start = line.after(at, RISK);
    if (start === at) return null;
    const change = (draft: WellspringDraft, text: string): unknown => (draft.risks = text);
    const exact = quotationAt(line, start, { gives: 'the Risk', limit: LIMITS.text, change });
    if (exact) return exact;
    const text = line.tokens[start] ? stretchAt(line, start, () => false) : { at: start, end: start };
    const said = line.said(text);
    const meanings = (): ReturnType<typeof line.meaning>[] =>
      said ? [line.meaning(text, { label: `The Risk is “${said}”`, text: quoted(said) })] : [];
    return {
      end: text.end,
      force: 'soft',
      doubts: [{ at, end: text.end, problem: 'Put the Risk in "quotes".', meanings }],
    };
  },
};

const size = (rules: WellspringRules): Clause<WellspringDraft> =>
  oneOf({
    rows: rules.sizes,
    before: keywords(
      'size, whole, the whole, size of, size of a, the size of a, as big as a, as large as a, big as a',
    ),
    after: keywords('size, sized'),
    gives: () => SIZE,
    change: (draft, row) => (draft.sizeId = unlessUsual(row.id, usualSize(rules))),
  });

const position = (rules: WellspringRules): Clause<WellspringDraft> =>
  oneOf({
    rows: rules.positions,
    before: keywords('position, position is, in a, from a'),
    after: keywords('position'),
    gives: () => 'the Position',
    change: (draft, row) => (draft.positionId = unlessUsual(row.id, usualPosition(rules))),
  });

export const WELLSPRING_GRAMMAR: Grammar<WellspringDraft> = {
  isPractisedBy: ({ wellspring }) => wellspring !== null,
  blank: ({ rules }, { id }) => blankWellspring(rules, id),
  presets: ({ rules }) => wellspringPresets(rules),
  unit: 'thaums',
  howToStart: 'Start with an Act, a Material and a Form, or a spell from the book.',
  opensWithEffect: false,

  clauses: (state, caster) => [
    size(state.rules),
    position(state.rules),
    wordsClause(state.rules, caster.wellspring?.words ?? []),
    distanceClause(state),
    sourcesClause(state),
    risks,
  ],

  write(state, draft) {
    const { rules, units, props } = state;
    const words = readWords(rules, draft.words).text;
    const size = rules.sizes.find((row) => row.id === draft.sizeId && row !== usualSize(rules));
    const position = rules.positions.find(
      (row) => row.id === draft.positionId && row !== usualPosition(rules),
    );
    const names = sourceNames(state);
    const drawn = (typeof draft.draws === 'string' ? [] : draft.draws).flatMap(({ sourceId, thaums }) => {
      const source = props.get(sourceId);
      return source ? { before: thaums === null ? '' : `${thaums} `, name: names.labelOf(source) } : [];
    });
    return {
      opening: words ? labelled('Words', words) : null,
      rest: [
        size ? labelled('Size', size.name) : null,
        draft.feet === null ? null : fixed(distance(draft.feet, units)),
        listed('from', drawn),
        position ? labelled('Position', position.name) : null,
        draft.risks.trim() ? fixed(`risk ${quoted(draft.risks.trim())}`) : null,
      ],
    };
  },
};
