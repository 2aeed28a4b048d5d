/** A Normality cast on its way to the panel to be corrected, and back. */
import { distinct } from '#shared/format/text';
import type { NormalityCorrectionDraft, NormalityDraft } from '#shared/model/normality';
import { attempt, refuse } from '#shared/result';
import { spellIdOf } from '../../../table/cast';
import { asEntered } from '../../../table/harm/hurt';
import type { Moment } from '../../../table/moment';
import {
  keepUntouched,
  keptDeclaration,
  rollAgain,
  versionsToKeep,
  type Earlier,
  type Redecided,
} from '../../../table/redecide';
import type { NormalityState } from '../state';
import { resolveNormality, type PoolName } from './commands';
import { recallNormality } from './declaration';
import { prepareNormality } from './quote';
import type { CastSide, NormalityFact } from './record';
import { termsOf, type Terms } from './terms';

export const normalityCorrectionDraft = (
  then: Moment,
  { sides }: NormalityFact,
  castId: string,
): NormalityCorrectionDraft => ({
  system: 'normality',
  afresh: false,
  sides: sides.map(({ declared, rolled, success, shaken, voided, dealt }, place) => ({
    draft: { ...recallNormality(then, declared), things: declared.things },
    dice: {},
    ruling: {
      success: success === rolled.success ? null : success,
      shaken: shaken === rolled.shaken ? null : shaken,
      voided,
      dealt: asEntered(dealt),
    },
    spellId: spellIdOf(castId, sides, place),
  })),
});

interface SideVersion {
  spellId: string | null;
  cast: CastSide;
  draft: NormalityDraft;
}

function recordedTerms({ cast, draft }: SideVersion): Partial<Terms> {
  const { words, supernal, foci, targets, living } = cast;
  return {
    dispel: { id: draft.dispelId, against: cast.dispel },
    instruments: { asked: [], used: { ok: true, value: { words, supernal, foci } } },
    things: cast.things,
    aim: { targets, living },
    alterations: cast.alterations,
    ongoing: cast.ongoingDice,
    lingeringBefore: cast.lingeringBefore,
    newBelief: cast.newBelief,
    sanRoll: cast.sanRoll,
    delay: { declared: draft.delay, laid: { ok: true, value: cast.delay } },
  };
}

/**
 * The id of each side's spell. A side that the correction adds reuses the id that its caster had in an
 * earlier version, or gets a new one.
 */
function spellIdsOf(
  sides: NormalityCorrectionDraft['sides'],
  earlier: SideVersion[],
  castId: string,
): string[] {
  const named = sides.flatMap(({ spellId }) => spellId ?? []);
  if (distinct(named).length < named.length) refuse('A correction has each side of the cast once.');
  if (named.some((id) => !earlier.some(({ spellId }) => spellId === id)))
    refuse('That side had no part in it.');
  const taken = new Set(named);
  return sides.map(({ spellId, draft }) => {
    const before = earlier.find(
      (each) => each.draft.casterId === draft.casterId && !taken.has(each.spellId ?? ''),
    );
    let id = spellId ?? before?.spellId;
    for (let number = 0; !id; number++) {
      const fresh = `${castId}.${number}`;
      if (!taken.has(fresh) && !earlier.some((each) => each.spellId === fresh)) id = fresh;
    }
    taken.add(id);
    return id;
  });
}

export function redecideNormality(
  then: Moment<NormalityState>,
  { afresh, sides }: NormalityCorrectionDraft,
  { castId, versions, laying, die }: Earlier<NormalityFact, NormalityCorrectionDraft>,
): Redecided {
  const all = versions.flatMap(({ fact, form }) =>
    form.sides.flatMap(({ spellId, draft }, place): SideVersion[] => {
      const cast = fact.sides[place];
      return cast ? [{ spellId, cast, draft }] : [];
    }),
  );
  const spellIds = spellIdsOf(sides, all, castId);
  const unrolled: string[] = [];
  const entrants = sides.map(({ draft, dice, ruling }, index) => {
    const spellId = spellIds[index];
    const own = all.filter((each) => each.spellId === spellId);
    const roll = (which: PoolName, pool: Parameters<typeof rollAgain>[0]): ReturnType<typeof rollAgain> =>
      rollAgain(
        pool,
        dice[which],
        own.map(({ cast }) => cast[which]),
        { die, unrolled },
      );
    const kept = versionsToKeep(own, draft, afresh);
    const terms = keepUntouched(draft, kept, (each) => termsOf(then, each, laying), recordedTerms);
    return { draft, terms, roll, ruling, last: own[0]?.cast, spellId, own };
  });

  /** Resolving sorts the sides by initiative, so each is matched to its entrant again by its caster. */
  const identified = (side: CastSide, place: number, resolved: CastSide[]): CastSide => {
    const entrant = entrants.find(({ draft }) => draft.casterId === side.caster.id);
    if (!entrant) return side;
    const { spellId, own, draft } = entrant;
    const declared = keptDeclaration(own.length > 0 ? own : all, draft, side.declared);
    return { ...side, declared, ...(spellId !== spellIdOf(castId, resolved, place) && { spellId }) };
  };
  return {
    quotes: entrants.map(({ draft, terms }) => prepareNormality(then, draft, sides.length > 1, terms).quote),
    fact: attempt(() => ({
      type: 'cast.normality',
      sides: resolveNormality(then, entrants).sides.map(identified),
    })),
    unrolled,
  };
}
