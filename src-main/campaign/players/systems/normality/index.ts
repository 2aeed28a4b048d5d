/** Normality magic on the players' table. */
import { blankNormality } from '#shared/blanks';
import { capital } from '#shared/format/text';
import { ref, type Ref } from '#shared/model/basics';
import type { NormalityDeclaration } from '#shared/model/declaration';
import type { NormalityDraft, Thing } from '#shared/model/normality';
import { refuse } from '#shared/result';
import type { State } from '../../../systems';
import { declareNormality } from '../../../systems/normality/casting/declaration';
import { prepareNormality } from '../../../systems/normality/casting/quote';
import { magicianOf, type MagicianSight } from '../../../systems/normality/state';
import { alterationsOn } from '../../../table/alterations/applied';
import type { Moment } from '../../../table/moment';
import type { Character } from '../../../table/state';
import type { Wording } from '../../../table/wording';
import { knownDeclaration, mayRead, plannedCommon } from '../../drafts';
import { UNSEEN } from '../../../table/story';
import type { Knowledge } from '../../knowledge';
import type { SystemProjection } from '../../system';
import { onSheet, type Fact, type Tellers } from '../../tellers';
import { NORMALITY_ASKING } from './asking';
import { knowsPools, tellCast } from './casts';
import { offerOf, type NormalityOfferFigures } from './offer';

/**
 * A gain is a focus or a Magic Word. It has the id of the entry that brought it, and is known if that was
 * told.
 */
const knowsGain = (known: Knowledge, id: string): boolean =>
  !known.isUntold(id) && !known.state.struckOut.has(id);

const ofGain = (
  known: Knowledge,
  character: Ref,
  gain: Ref,
  build: (character: Ref, gain: Ref) => Fact,
): Wording | null =>
  knowsGain(known, gain.id) ? onSheet(known, character, (who) => build(who, known.named(gain))) : null;

const tellers: Tellers = {
  'cast.normality': tellCast,
  'normality.adjusted': ({ type, character, figure, from, to, reason }, known) =>
    onSheet(known, character, (character) => ({ type, character, figure, from, to, reason })),
  'focus.consecrated': ({ type, character, focus }, known) =>
    ofGain(known, character, focus, (character, focus) => ({ type, character, focus })),
  'focus.carried': ({ type, character, focus, carried }, known) =>
    ofGain(known, character, focus, (character, focus) => ({ type, character, focus, carried })),
  'focus.cleansed': ({ type, character, focus, passed }, known) =>
    ofGain(known, character, focus, (character, focus) => ({ type, character, focus, passed })),
  'word.learned': ({ type, character, word, supernal, readyAt, already }, known) =>
    ofGain(known, character, word, (character, word) => ({
      type,
      character,
      word,
      supernal,
      readyAt,
      already,
      definition: '',
    })),
  'word.studied': ({ type, character, word, at }, known) =>
    ofGain(known, character, word, (character, word) => ({ type, character, word, at })),
  'word.forgotten': ({ type, character, word }, known) =>
    ofGain(known, character, word, (character, word) => ({ type, character, word })),
  'san.rolled'({ type, character, rollId, forgotten: word }, known) {
    if (!known.spell(rollId)?.inFull) return null;
    const forgotten = word && known.named(word, 'that was mistyped');
    return onSheet(known, character, (character) => ({ type, character, rollId: '', forgotten }));
  },
};

const countsOnly = (things: Thing[]): Thing[] => things.map(({ count }) => ({ label: 'Thing', count }));

function wordsOf(state: State, { casterId, wordIds }: NormalityDraft): Ref[] {
  const { magicWords } = magicianOf(state, { id: casterId, name: '' });
  return wordIds.flatMap((id) => magicWords.get(id) ?? []).map(ref);
}

function knownNormality(declared: NormalityDeclaration, known: Knowledge): NormalityDeclaration {
  const { things, belief, supernal, dispelId } = declared;
  const isReadable = mayRead(known);
  const wordIds = declared.wordIds.filter((id) => knowsGain(known, id));
  return {
    system: 'normality',
    ...knownDeclaration(known, declared, known.state.rules.normalityPresets),
    belief: isReadable ? belief : '',
    wordIds,
    supernal: wordIds.length === declared.wordIds.length ? supernal : null,
    focusIds: declared.focusIds.filter((id) => knowsGain(known, id)),
    things: things && (isReadable ? things : countsOnly(things)),
    uncountedIds: [],
    dispelId: dispelId && 'a spell',
    extra: 0,
    consequence: '',
    secretConsequence: false,
  };
}

function planned(now: Moment<State>, draft: NormalityDraft, known: Knowledge): NormalityDraft {
  const { state } = now;
  if (!knowsPools(known, draft.casterId, draft.dispelId))
    refuse('Its odds would give away the spell that it meets.');
  const { things, living, targets } = prepareNormality(now, draft, false).quote;
  const { applied } = alterationsOn(state, declareNormality(state, draft), wordsOf(state, draft));
  const unseen = living.filter(({ id }) => !known.knows(id)).length;
  const condition = { sharedId: null, text: 'A condition', rule: { kind: 'manual' as const }, secret: false };
  const holder = { kind: 'reserve' as const, id: null, name: '' };
  return {
    ...blankNormality(draft.casterId),
    ...plannedCommon(known, targets, applied),
    seconds: draft.seconds,
    things: countsOnly(unseen > 0 ? [...things, { label: '', count: unseen }] : things),
    uncountedIds: draft.uncountedIds,
    focusIds: draft.focusIds.filter((id) => knowsGain(known, id)),
    wordIds: draft.wordIds.filter((id) => knowsGain(known, id)),
    supernal: draft.wordIds.every((id) => knowsGain(known, id)) ? draft.supernal : null,
    dispelId: draft.dispelId,
    delay: draft.delay && { name: '', holder, conditions: draft.delay.conditions.map(() => condition) },
  };
}

export const NORMALITY: SystemProjection = {
  tellers,
  asking: NORMALITY_ASKING,

  character({ character, part }: { character: Character; part: Partial<MagicianSight> }, to, shown, known) {
    const { normality: sheet } = character;
    const { foci = [], magicWords = [], lingering = 0, beliefCauses } = part;
    const beliefs = sheet?.beliefs.filter((belief) => !known.isUntold(beliefCauses?.get(belief) ?? ''));
    shown.normality = sheet && { san: sheet.san, beliefs: beliefs ?? [] };
    // A focus from an untold entry is kept without its name, as it still counts towards Ongoing Normality.
    const knownFoci = foci.map(({ id, name, carried }) =>
      known.isUntold(id) ? { id, name: capital(UNSEEN), carried: false } : { id, name, carried },
    );
    const knownWords = magicWords
      .filter(({ id }) => !known.isUntold(id))
      .map(({ id, name, supernal, definition, status }) => ({
        id,
        name,
        supernal,
        definition,
        status,
        readyAt: null,
      }));
    to.magicians.set(shown.id, {
      foci: new Map(knownFoci.map((focus) => [focus.id, focus])),
      magicWords: new Map(knownWords.map((word) => [word.id, word])),
      lingering: { amount: lingering, cause: null },
      beliefCauses: new Map(),
      cleansedOn: null,
    });
  },

  prop: () => null,

  spell: knownNormality,

  offerFigures(now, draft: NormalityDraft) {
    const { quote, prepared } = prepareNormality(now, draft, false);
    const { odds, casting, normality, problem } = quote;
    if (!prepared || !odds) return refuse(problem ?? 'That cannot be cast.');
    const figures: NormalityOfferFigures = {
      prepared,
      castingDice: casting.dice,
      normalityDice: normality.dice,
      odds,
    };
    return { own: figures, uses: [], across: 0 };
  },

  offer: offerOf,
  planned,
};
