import { z } from 'zod';
import { harmName } from '#shared/format/spell';
import { list } from '#shared/format/text';
import { Count, Id } from '#shared/model/basics';
import { HarmMark } from '#shared/model/harm';
import type { Rules } from '#shared/model/systems';
import { CRITICAL, proposeHarm } from '../../../rules/harm';
import type { Character, Mark, Prop } from '../state';
import type { TallyKind } from '../wording';

export const Marks = z.array(HarmMark);

export const HARM_TAKEN: TallyKind = { title: 'Harm', text: (total) => `${total} Harm` };

export const marksText = (marks: HarmMark[]): string => list(marks.map(harmName));

export const harmLevels = ({ harm }: Character): number[] => harm.map(({ level }) => level);

/** Harm from one entry: the marks that it takes, and the amount that they stand for if that is not their sum. */
interface Blow {
  marks: HarmMark[];
  amount?: number;
  cause: string;
  note: string;
}

/** A token's Harm as marks, by the entry that dealt each part. */
export const TokenHarm = z.array(z.strictObject({ cause: Id, amount: Count, marks: Marks }));

export function onATrack(rules: Rules, { harm = [] }: Prop): z.infer<typeof TokenHarm> {
  const filled: number[] = [];
  return harm.map(({ cause, amount }) => {
    const marks = proposeHarm(rules, filled, amount, 'physical');
    filled.push(...marks.map(({ level }) => level));
    return { cause, amount, marks };
  });
}

export function takeHarm(character: Character, { marks, amount = Infinity, cause, note }: Blow): void {
  let left = amount;
  for (const { level, kind } of marks) {
    const worth = Math.min(level, left);
    left -= worth;
    const id = String(character.marksTaken++);
    character.harm = [...character.harm, { id, level, kind, cause, note, worth }];
  }
}

/**
 * The track once one slot is healed, and the marks that came off it. A correction may have placed that slot's Harm
 * otherwise. The healing then keeps its amount, and goes to the marks from the same cause, the worst first.
 */
export function healSlot(
  { harm }: Character,
  { cause, mark }: { cause: string; mark: HarmMark },
): { harm: Mark[]; healed: Mark[] } {
  const own = harm.filter((each) => each.cause === cause);
  const same = own.find(({ level, kind }) => level === mark.level && kind === mark.kind);
  if (same) return { harm: harm.filter((each) => each !== same), healed: [same] };

  let left = mark.level === CRITICAL ? Infinity : mark.level;
  const healed: Mark[] = [];
  for (const each of own.toSorted((a, b) => b.level - a.level)) {
    if (each.worth > left) continue;
    healed.push(each);
    left -= each.worth;
  }
  // What is too little to free a slot counts towards the next healing of it.
  const eased = own.find((each) => !healed.includes(each));
  const rest = harm.filter((each) => !healed.includes(each));
  return {
    harm: rest.map((each) => (each === eased ? { ...each, worth: each.worth - left } : each)),
    healed,
  };
}
