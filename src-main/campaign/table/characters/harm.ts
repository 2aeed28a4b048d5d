import { z } from 'zod';
import { harmName, list } from '#shared/format';
import { HarmMark } from '#shared/model/harm';
import type { Character } from '../state';
import type { TallyKind } from '../wording';

export const Marks = z.array(HarmMark);

export const HARM_TAKEN: TallyKind = { title: 'Harm', text: (total) => `${total} Harm` };

export const marksText = (marks: HarmMark[]): string => list(marks.map(harmName));

export const harmLevels = ({ harm }: Character): number[] => harm.map(({ level }) => level);

/** The mark that a healing names. If its cause was corrected, the worst from that cause that is no worse. */
export function markHealed(
  { harm }: Character,
  { cause, mark }: { cause: string; mark: HarmMark },
): Character['harm'][number] | undefined {
  const healable = harm.filter((each) => each.cause === cause && each.level <= mark.level);
  const named = healable.find(({ level, kind }) => level === mark.level && kind === mark.kind);
  return named ?? healable.sort((a, b) => b.level - a.level)[0];
}

export function takeHarm(character: Character, marks: HarmMark[], cause: string, note: string): void {
  for (const { level, kind } of marks) {
    character.harm.push({ id: `${cause}.${character.harm.length}`, level, kind, cause, note });
  }
}
