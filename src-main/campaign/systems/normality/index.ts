import { joined, signed } from '#shared/format/text';
import { dayOf } from '#shared/format/time';
import { type NormalityDraft } from '#shared/model/normality';
import type { NormalityCard } from '#shared/views/normality';
import { asInput } from '../../../rules/dice';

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
  character: {
    view(state, character) {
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
    card,
    cardText: ({ ongoing, san, disposition }) => ({
      figures: joined([
        joined([`Ongoing Normality ${ongoing}`, san !== null && `against SAN ${san}`], ' '),
        disposition && `disposition ${signed(disposition)}`,
      ]),
      notes: '',
    }),
    sight: magicianSight,
    paper: normalityPaper,
    role: ({ normality }) => (normality ? 'Magician' : ''),
    wording: ({ normality }) => ({
      aside: normality ? `SAN ${normality.san}` : '',
      details: details([['Beliefs', normality?.beliefs.join('; ')]]),
    }),
    adjustable: { type: 'normality.adjusted', figures: MAGICIAN_FIGURES },
  },
  spell: {
    quote: (now, draft: NormalityDraft, opposed) => prepareNormality(now, draft, opposed).quote,
    plan: planNormality,
    declare: declareNormality,
    recall: recallNormality,
  },
  cast: {
    inFact: (fact) => (isNormalityCast(fact) ? fact.sides.map(castOfSide) : []),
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
  },
  events: { following: (_, fact) => equipment(fact), due: studiesDone, coming: comingOfMagicians },
  rules: {
    word: (_, name) => ({ id: null, name }),
    withPreset: ({ normalityPresets }, { id, reason, amount, unit }) => ({
      normalityPresets: [
        ...normalityPresets,
        { id, reason, amount, unit: unit === 'dice' ? 'dice' : 'things' },
      ],
    }),
  },
  book: NORMALITY_BOOK,
  grammar: NORMALITY_GRAMMAR,
  view: ({ state }) => ({ sanRolls: withPresentNames(state, [...state.sanRolls.values()]) }),
  chart: {
    figure: 'Ongoing Normality',
    worst: 'highest',
    value: (state, character) => ongoingOf(state, character).ongoing,
    ceiling: ({ normality }) => normality?.san,
  },
  log: { schema: NormalityFigures, cells: normalityCells },
};
