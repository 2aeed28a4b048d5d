import { HINDERED } from '#shared/format/spell';
import { joined, list, namesOf, plural, thaums } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import { type WellspringDraft } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { CasterView, WellspringCard } from '#shared/views/wellspring';
import { asInput } from '../../../rules/dice';
import { sum } from '../../../rules/numbers';
import { abilityOf, testOdds, testPool } from '../../../rules/wellspring/cast-test';
import { growth } from '../../../rules/wellspring/harm';
import { findWord } from '../../../rules/wellspring/words';
import { alterationsOn, amounts } from '../../table/alterations/applied';

import { harmLevels } from '../../table/characters/harm';
import type { MagicSystem } from '../../table/magic-system';
import type { Character } from '../../table/state';
import { details } from '../../table/wording';
import { WELLSPRING_BOOK } from './book';
import { CASTER_FIGURES, casterCommands, casterEvents, casterFacts, fillings } from './casters';
import { wellspringCastCommands } from './casting/commands';
import { redecideWellspring, wellspringCorrectionDraft } from './casting/correction';
import { declareWellspring, recallWellspring } from './casting/declaration';
import { poolWorking } from './casting/describe';
import { wellspringCast } from './casting/facts';
import { wellspringCells, WellspringFigures } from './casting/log';
import { WELLSPRING_GRAMMAR } from './saying/grammar';
import { prepareWellspring } from './casting/quote';
import { castOfWellspring, isWellspringCast, type WellspringFact } from './casting/record';
import { answeredWellspring, wellspringResult } from './casting/result';
import { casterFigures, keptWellspringEvents } from './figures';
import { growthCommands, spentXp } from './growth';
import { wellspringPaper } from './paper';
import { planWellspring } from './planning/plan';
import { wellspringRowsInUse } from './rows-in-use';
import { comingOfSources } from './sources/coming';
import { sourceCommands } from './sources/commands';
import {
  bodies,
  drops,
  fadings,
  lightings,
  refills,
  remains,
  sourceEvents,
  strayBodies,
} from './sources/events';
import { sourceFacts } from './sources/facts';
import { sourceQueries } from './sources/queries';
import { sourceMarkers, sourceReaches, sourcesListed, sourceViews } from './sources/view';
import { casterOf, wellspringOf, type WellspringState } from './state';
import { wordQueries } from './words';

export const WELLSPRING_FACTS = [...casterFacts, spentXp, ...sourceFacts, wellspringCast];
export const WELLSPRING_CAST = wellspringCast.schema;
export const WELLSPRING_GROWTH = spentXp.schema;
export const WELLSPRING_EVENTS = [...casterEvents, ...sourceEvents, ...keptWellspringEvents];
export const wellspringCommands = {
  ...casterCommands,
  ...growthCommands,
  ...sourceCommands,
  ...wellspringCastCommands,
};
export const wellspringQueries = { ...wordQueries, ...sourceQueries };

function card(state: WellspringState, character: Character): WellspringCard | null {
  const { thaums, slippage, hindrances } = casterOf(state, character);
  return (
    character.wellspring && {
      thaums,
      maximum: character.wellspring.maximum,
      slippage: slippage.length,
      hindrances,
    }
  );
}

/** With the Alterations that would bear on any spell of theirs here. */
function testOf(state: WellspringState, character: Character): CasterView['test'] {
  const spell = { system: 'wellspring' as const, casterId: character.id, waivedIds: [], alterations: [] };
  const { applied } = alterationsOn(state, spell, []);
  const ability = abilityOf(state.rules, wellspringOf(character), harmLevels(character));
  const pool = testPool(ability, 0, sum(amounts(applied, 'dice')));
  return { dice: pool.dice, working: poolWorking(pool), chance: testOdds(pool.dice, 1).success };
}

export const WELLSPRING: MagicSystem<'wellspring', WellspringState> = {
  character: {
    view(state, character) {
      const figures = card(state, character);
      return (
        figures && {
          ...figures,
          growth: growth(state.rules, figures.slippage),
          test: testOf(state, character),
        }
      );
    },
    card,
    cardText: ({ thaums: held, maximum, slippage, hindrances }) => ({
      figures: `${held} of ${thaums(maximum)}`,
      notes: joined([
        slippage > 0 && plural(slippage, 'Slippage note'),
        ...hindrances.map((each) => HINDERED[each]),
      ]),
    }),
    sight: (state, character) => card(state, character) ?? {},
    paper: wellspringPaper,
    role: ({ wellspring }) => wellspring?.trade?.name ?? '',
    wording: ({ wellspring }) => ({
      aside: joined([wellspring?.trade?.name, wellspring && `Wellspring ${wellspring.maximum}`]),
      details: details([['Words', list(namesOf(wellspring?.words ?? []))]]),
    }),
    adjustable: { type: 'wellspring.adjusted', figures: CASTER_FIGURES },
  },
  scene: { markers: sourceMarkers, reaches: sourceReaches, listed: sourcesListed },
  spell: {
    quote: (now, draft: WellspringDraft) => prepareWellspring(now, draft).quote,
    plan: planWellspring,
    declare: declareWellspring,
    recall: recallWellspring,
  },
  cast: {
    inFact: (fact) => (isWellspringCast(fact) ? [castOfWellspring(fact)] : []),
    typedDice: ({ roll }: WellspringFact) => [{ casting: asInput(roll) }],
    result: (fact: WellspringFact) => wellspringResult(fact),
    answered: answeredWellspring,
    correctionDraft: (then, fact: WellspringFact) => wellspringCorrectionDraft(then, fact),
    redecide: redecideWellspring,
    figures: casterFigures,
  },
  events: {
    following: (state, fact, entryId) => [
      ...remains(state, fact, entryId),
      ...strayBodies(state, fact),
      ...fillings(state, fact),
      ...drops(state, fact),
      ...bodies(state, fact),
      ...lightings(state, fact),
    ],
    due: (state) => [...refills(state), ...fadings(state)],
    coming: comingOfSources,
  },
  rules: {
    word: (rules, name) => ref(findWord(rules, name) ?? refuse(`${name} is in no Word list.`)),
    withPreset: ({ presets }, { id, reason, amount, unit }) => ({
      presets: [
        ...presets,
        { id, reason, amount, suggest: 'never', unit: unit === 'dice' ? 'dice' : 'thaums' },
      ],
    }),
    sleep: (rules) => rules.wellspring.sleep,
    rowsInUse: wellspringRowsInUse,
  },
  book: WELLSPRING_BOOK,
  grammar: WELLSPRING_GRAMMAR,
  view: (now) => ({ sources: sourceViews(now) }),
  chart: {
    figure: 'Wellspring',
    worst: 'lowest',
    value: (state, character) => casterOf(state, character).thaums,
    ceiling: ({ wellspring }) => wellspring?.maximum,
  },
  log: { schema: WellspringFigures, cells: wellspringCells },
};
