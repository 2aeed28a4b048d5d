/** Wellspring magic on the players' table. */
import { blankWellspring } from '#shared/blanks';
import { LIMITS } from '#shared/limits';
import type { WellspringDeclaration } from '#shared/model/declaration';
import type { WellspringDraft } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { WellspringCard } from '#shared/views/wellspring';
import type { State } from '../../../systems';
import { declareWellspring, wellspringPresets } from '../../../systems/wellspring/casting/declaration';
import { prepareWellspring } from '../../../systems/wellspring/casting/quote';
import { isSource } from '../../../systems/wellspring/state';
import { alterationsOn } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import type { Character } from '../../../table/state';
import { sizeOf } from '../../../../rules/wellspring/cost';
import { readWords } from '../../../../rules/wellspring/words';
import { knownDeclaration, plannedCommon } from '../../drafts';
import type { Knowledge } from '../../knowledge';
import type { SystemProjection } from '../../system';
import { onSheet, worded, type Tellers } from '../../tellers';
import { WELLSPRING_ASKING } from './asking';
import { tellCast } from './casts';
import { offerOf, type WellspringOfferFigures } from './offer';

const tellers: Tellers = {
  'cast.wellspring': tellCast,
  'wellspring.adjusted': ({ type, character, figure, from, to, reason }, known) =>
    onSheet(known, character, (character) => ({ type, character, figure, from, to, reason })),
  'character.spentXp': ({ type, character, on, word, xp, notes, from, to }, known) =>
    onSheet(known, character, (character) => ({
      type,
      character,
      on,
      word: word && known.named(word),
      xp,
      charged: 0,
      notes,
      from,
      to,
    })),
  'caster.hindered': ({ type, character, hindrance, on }, known) =>
    onSheet(known, character, (character) => ({ type, character, hindrance, on })),
  'source.stoked'({ type, sources: all }, known) {
    const sources = all.flatMap((each) => known.ref(each) ?? []);
    return sources.length > 0 ? worded({ type, sources }, known) : null;
  },
  'source.lit'({ type, source: which, lit }, known) {
    const source = known.ref(which);
    return source && worded({ type, source, lit, refillsAt: null }, known);
  },
};

function knownWellspring(declared: WellspringDeclaration, known: Knowledge): WellspringDeclaration {
  const isAimKnown = declared.targets.every((each) => known.knowsTarget(each));
  return {
    system: 'wellspring',
    ...knownDeclaration(known, declared, wellspringPresets(known.state.rules)),
    words: declared.words.map(({ id, name }) => (id === null ? { id, name } : known.named({ id, name }))),
    omitted: declared.omitted,
    risks: '',
    size: known.named(declared.size),
    feet: isAimKnown ? declared.feet : null,
    hindrances: [],
    price: declared.price,
    draws: [],
    distances: [],
    position: null,
    needed: 1,
    modifier: 0,
  };
}

/** The distance to an unseen target is hidden by using the farthest distance that costs the same. */
function planned(now: Moment<State>, draft: WellspringDraft, known: Knowledge): WellspringDraft {
  const { state } = now;
  const { feet, targets } = prepareWellspring(now, draft).quote;
  const { applied } = alterationsOn(
    state,
    declareWellspring(state, draft),
    readWords(state.rules, draft.words).words,
  );
  const common = plannedCommon(known, targets, applied);
  const isUnseen = targets.some((each) => !known.knowsTarget(each));
  const farthest = state.rules.distances.find((row) => row.feet >= (feet ?? Infinity))?.feet;
  if (feet === null && draft.price === null) refuse('Give the distance to the target first.');
  const { draws } = draft;
  return {
    ...blankWellspring(state.rules, draft.casterId),
    ...common,
    sizeId: draft.sizeId,
    seconds: draft.seconds,
    price: draft.price,
    feet: isUnseen ? (farthest ?? LIMITS.feet) : draft.feet,
    modifier: draft.modifier,
    draws: typeof draws === 'string' ? draws : draws.filter(({ sourceId }) => known.knows(sourceId)),
    distances: draft.distances.filter(({ sourceId }) => known.knows(sourceId)),
  };
}

export const WELLSPRING: SystemProjection = {
  tellers,
  asking: WELLSPRING_ASKING,

  character(
    { character: { wellspring: sheet }, part }: { character: Character; part: WellspringCard },
    to,
    shown,
    known,
  ) {
    if (!sheet) return;
    const { maximum, cast, reason, knowledge, trade } = sheet;
    const words = sheet.words.map((word) => known.named(word));
    shown.wellspring = { maximum, cast, reason, knowledge, trade: trade && known.named(trade), words };
    const { thaums, slippage, hindrances } = part;
    to.casters.set(shown.id, {
      thaums,
      slippage: new Array<string>(slippage),
      hindrances,
      timesCast: new Map(),
    });
  },

  prop(prop, known) {
    if (!isSource(prop)) return null;
    const { kind, full, left, out, falloff, tended, fades } = prop;
    return {
      kind: kind && known.named(kind),
      full,
      left,
      out,
      falloff,
      tended,
      fades,
      refillsAt: null,
      fadesAt: null,
    };
  },

  spell: knownWellspring,

  offerFigures(now, draft: WellspringDraft) {
    const { quote, priced } = prepareWellspring(now, draft);
    const { odds, problem } = quote;
    const figures: WellspringOfferFigures = {
      priced: priced ?? refuse(problem ?? 'Name a price.'),
      odds,
      isFixed: draft.price !== null,
    };
    const uses = figures.priced.draws.map(({ source }) => source);
    return { own: figures, uses, across: sizeOf(now.state.rules, draft.sizeId).across };
  },

  offer: offerOf,
  planned,
};
