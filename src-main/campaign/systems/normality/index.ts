import { dayOf, joined, signed } from '#shared/format';
import { NormalityFigure, type NormalityDraft } from '#shared/model/normality';
import type { NormalityCard } from '#shared/views/normality';
import { asInput } from '../../../rules/dice';
import { adjustment } from '../../table/characters/adjustment';
import { answeredHarm } from '../../table/dealt';
import type { MagicSystem } from '../../table/magic-system';
import { withPresentNames } from '../../table/names';
import type { Character } from '../../table/state';
import { details } from '../../table/wording';
import { NORMALITY_BOOK } from './book';
import { normalityCastCommands, normalityResult } from './casting/commands';
import { normalityCorrectionDraft, redecideNormality } from './casting/correction';
import { declareNormality, recallNormality } from './casting/declaration';
import { normalityCast } from './casting/facts';
import { NORMALITY_GRAMMAR } from './casting/grammar';
import { normalityCells, NormalityFigures } from './casting/log';
import { planNormality } from './casting/plan';
import { prepareNormality } from './casting/quote';
import { castOfSide, isNormalityCast, type NormalityFact } from './casting/record';
import { keptNormalityEvents, magicianFigures } from './figures';
import { comingOfMagicians } from './magicians/coming';
import { magicianCommands } from './magicians/commands';
import { equipment, magicianEvents, studiesDone } from './magicians/events';
import { MAGICIAN_FIGURES, magicianFacts } from './magicians/facts';
import { normalityPaper } from './paper';
import { magicianOf, magicianSight, ongoingOf, type NormalityState } from './state';

export const NORMALITY_FACTS = [...magicianFacts, normalityCast];
export const NORMALITY_CAST = normalityCast.schema;
export const NORMALITY_EVENTS = [...magicianEvents, ...keptNormalityEvents];
export const normalityCommands = { ...magicianCommands, ...normalityCastCommands };

function card(state: NormalityState, character: Character): NormalityCard | null {
  if (!character.normality && magicianOf(state, character).lingering.amount === 0) return null;
  return { ...ongoingOf(state, character), san: character.normality?.san ?? null };
}

export const NORMALITY: MagicSystem<'normality', NormalityState> = {
  card,
  sight: magicianSight,
  character(state, character) {
    const { foci, magicWords, cleansedOn } = magicianOf(state, character);
    const figures = card(state, character);
    return (
      figures && {
        ...figures,
        foci: [...foci.values()],
        magicWords: [...magicWords.values()],
        mayCleanse: cleansedOn !== dayOf(state.clock),
      }
    );
  },
  cardText: ({ ongoing, san, disposition }) => ({
    figures: joined([
      joined([`Ongoing Normality ${ongoing}`, san !== null && `against SAN ${san}`], ' '),
      disposition && `disposition ${signed(disposition)}`,
    ]),
    notes: '',
  }),
  paper: normalityPaper,
  role: ({ normality }) => (normality ? 'Magician' : ''),
  sheetWording: ({ normality }) => ({
    aside: normality ? `SAN ${normality.san}` : '',
    details: details([['Beliefs', normality?.beliefs.join('; ')]]),
  }),
  adjust(state, character, change) {
    const figure = NormalityFigure.safeParse(change.figure).data;
    return figure
      ? {
          type: 'normality.adjusted',
          ...adjustment(state, character, MAGICIAN_FIGURES, { ...change, figure }),
        }
      : null;
  },

  view: ({ state }) => ({ sanRolls: withPresentNames(state, [...state.sanRolls.values()]) }),
  markers: () => [],
  reaches: () => [],
  listed: () => [],

  quote: (now, draft: NormalityDraft, opposed) => prepareNormality(now, draft, opposed).quote,
  book: NORMALITY_BOOK,
  plan: planNormality,
  grammar: NORMALITY_GRAMMAR,
  declare: declareNormality,
  recall: recallNormality,
  castsOf: (fact) => (isNormalityCast(fact) ? fact.sides.map(castOfSide) : []),
  typedDice: ({ sides }: NormalityFact) =>
    sides.map(({ casting, normality }) => ({ casting: asInput(casting), normality: asInput(normality) })),
  result: ({ sides }: NormalityFact) => normalityResult(sides),
  answered: (cast: NormalityFact, answers) => ({
    ...cast,
    sides: cast.sides.map((side) => {
      const dealt = answeredHarm(side.caster, answers);
      return dealt ? { ...side, dealt } : side;
    }),
  }),
  correctionDraft: normalityCorrectionDraft,
  redecide: redecideNormality,
  figures: magicianFigures,
  consequences: (_, fact) => equipment(fact),
  due: studiesDone,
  coming: comingOfMagicians,
  sleep: () => null,
  hasHarmTrack: false,

  word: (_, name) => ({ id: null, name }),
  withPreset: ({ normalityPresets }, { id, reason, amount, unit }) => ({
    normalityPresets: [
      ...normalityPresets,
      { id, reason, amount, unit: unit === 'dice' ? 'dice' : 'things' },
    ],
  }),
  rowsInUse: () => [],

  tallies: [],
  chart: {
    figure: 'Ongoing Normality',
    worst: 'highest',
    value: (state, character) => ongoingOf(state, character).ongoing,
    ceiling: ({ normality }) => normality?.san,
  },
  log: { schema: NormalityFigures, cells: normalityCells },
};
