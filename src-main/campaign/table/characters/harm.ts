import { z } from 'zod';
import { harmName, list } from '#shared/format';
import { HarmMark } from '#shared/model/harm';
import type { Character } from '../state';
import type { TallyKind } from '../wording';

export const Marks = z.array(HarmMark);

export const HARM_TAKEN: TallyKind = { title: 'Harm', text: (total) => `${total} Harm` };

export const marksText = (marks: HarmMark[]): string => list(marks.map(harmName));

export const harmLevels = ({ harm }: Character, without?: string): number[] =>
  harm.filter(({ cause }) => cause !== without).map(({ level }) => level);

export function takeHarm(character: Character, marks: HarmMark[], cause: string, note: string): void {
  for (const { level, kind } of marks) {
    character.harm.push({ id: `${cause}.${character.harm.length}`, level, kind, cause, note });
  }
}
