/** The Harm and the Slippage note of a corrected Wellspring cast. */
import { dequal } from 'dequal';
import { z } from 'zod';
import { distinct } from '#shared/format';
import { Label, ref, Ref } from '#shared/model/basics';
import type { HarmMark } from '#shared/model/harm';
import { placeHarm } from '../../../../rules/wellspring/harm';
import { harmLevels, Marks, marksText } from '../../../table/characters/harm';
import type { CommonCorrection } from '../../../table/corrected';
import { isTableFact } from '../../../table/facts';
import type { Moment } from '../../../table/moment';
import { characterOf } from '../../../table/state';
import { casterOf, type WellspringState } from '../state';
import { woundsOf, type WellspringCast } from './record';

const of = z.strictObject;

export const SlippageCorrection = of({
  /** For each whose Harm changes: all that they now have from this cast. */
  harm: z.array(of({ character: Ref, wounds: z.array(of({ marks: Marks, note: Label })) })),
  notes: z.array(of({ character: Ref, noted: z.boolean() })),
});

type Settling = CommonCorrection & z.infer<typeof SlippageCorrection> & { to: WellspringCast };

/** The levels of the marks from a cast that have been healed on someone. */
const healedLevels = ({ ledger }: Moment, castId: string, characterId: string): number[] =>
  ledger.live
    .slice(ledger.indexOf(castId))
    .flatMap(({ fact }) =>
      isTableFact(fact) &&
      fact.type === 'character.healed' &&
      fact.cause === castId &&
      fact.character.id === characterId
        ? fact.mark.level
        : [],
    );

/** Each healing takes the worst mark that is no worse than the one that it healed. */
function unhealed(marks: HarmMark[], healed: number[]): Set<HarmMark> {
  const left = new Set(marks.toSorted((a, b) => b.level - a.level));
  for (const level of healed) {
    const mark = [...left].find((each) => each.level <= level);
    if (mark) left.delete(mark);
  }
  return left;
}

/** Harm that was healed stays healed. The rest goes on the track as it is now. */
export function settleHarm(
  now: Moment<WellspringState>,
  before: WellspringCast,
  { cast, to, harm, done, kept }: Settling,
): void {
  const { state } = now;
  for (const id of distinct([...woundsOf(before), ...woundsOf(to)].map(({ characterId }) => characterId))) {
    const [old = [], fresh = []] = [before, to].map((each) =>
      woundsOf(each).filter(({ characterId }) => characterId === id),
    );
    if (dequal(old, fresh)) continue;
    const character = characterOf(state, id);
    const standing = character.harm.filter(({ cause }) => cause === cast.id);
    const healed = healedLevels(now, cast.id, id);
    const left = unhealed(
      fresh.flatMap(({ marks }) => marks),
      healed,
    );
    if (healed.length > 0) kept.push(`${character.name}’s Harm that was healed since`);
    const filled = harmLevels(character, cast.id);
    const wounds = fresh.map(({ marks, note }) => {
      const placed = placeHarm(
        state.rules,
        filled,
        marks.filter((mark) => left.has(mark)),
      );
      filled.push(...placed.map(({ level }) => level));
      return { marks: placed, note };
    });
    harm.push({ character: ref(character), wounds });
    const [was, is] = [standing, wounds.flatMap(({ marks }) => marks)].map(
      (marks) => marksText(marks) || 'no Harm',
    );
    if (was !== is) done.push(`${character.name}: ${was} → ${is}`);
  }
}

/** Whether XP has used up a note that a cast left on someone. A cast leaves only one, however often it is corrected. */
function wasUsedUp({ ledger }: Moment<WellspringState>, castId: string, character: Ref): boolean {
  let held = false;
  for (const { state, entry } of ledger.replay(ledger.indexOf(castId), ledger.live.length)) {
    const holds = casterOf(state, character).slippage.includes(castId);
    if (held && !holds && entry.fact.type === 'character.spentXp') return true;
    held = holds;
  }
  return false;
}

export function settleNotes(
  now: Moment<WellspringState>,
  before: WellspringCast,
  { cast, to, notes, done, kept }: Settling,
): void {
  const { state } = now;
  const [old, fresh] = [before, to].map(({ slippage, caster }) =>
    slippage.noted ? ref(characterOf(state, caster)) : null,
  );
  if (old?.id === fresh?.id) return;
  if (old && casterOf(state, old).slippage.includes(cast.id)) {
    notes.push({ character: old, noted: false });
    done.push(`${old.name} loses the Slippage note`);
  } else if (old) kept.push('the Slippage note, used up since');
  if (fresh && !wasUsedUp(now, cast.id, fresh)) {
    notes.push({ character: fresh, noted: true });
    done.push(`${fresh.name} gains a Slippage note`);
  }
}
