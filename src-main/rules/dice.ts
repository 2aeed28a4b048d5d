import { dice as diceText, plural } from '#shared/format/text';
import type { DiceInput } from '#shared/model/spell';
import { refuse } from '#shared/result';
import type { Die } from './numbers';

export interface Roll {
  by: 'app' | 'table';
  /** `null` when only the successes were typed. */
  faces: number[] | null;
  successes: number;
}

const countHits = (faces: number[], hit: number): number => faces.filter((face) => face >= hit).length;

/** Rolls a pool, or takes the table's roll of it. Faces of `hit` or more are successes. */
export function roll(pool: { name: string; dice: number; hit: number }, input: DiceInput, die: Die): Roll {
  const size = `${pool.name} is ${diceText(pool.dice)}`;
  if (input.by === 'count') {
    if (input.successes > pool.dice) refuse(`${size}, so it cannot score ${input.successes}.`);
    return { by: 'table', faces: null, successes: input.successes };
  }
  const faces = input.by === 'faces' ? input.faces : Array.from({ length: pool.dice }, () => die(6));
  if (faces.length !== pool.dice) {
    const advice = `Type one face a die, or only the successes, such as “2 ${pool.hit === 6 ? 'sixes' : 'hits'}”.`;
    refuse(`${size}, but you typed ${plural(faces.length, 'face')}. ${advice}`);
  }
  return { by: input.by === 'app' ? 'app' : 'table', faces, successes: countHits(faces, pool.hit) };
}

/** What was entered to make a roll. */
export function asInput({ by, faces, successes }: Roll): DiceInput {
  if (by === 'app') return { by };
  return faces ? { by: 'faces', faces } : { by: 'count', successes };
}
