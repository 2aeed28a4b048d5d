/** No two in a scene go by one name, and nor do two characters anywhere. */
import { z } from 'zod';
import { comparable, unnumbered } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import { Ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { Moment } from './moment';
import { rename } from './names';
import { aliasOf } from './seen';
import { activeCharacters, isHere, need, type TableState } from './state';

/** Hidden things that had to give up their names, each with its new one. */
export const Renumbered = z.array(Ref);

const stemOf = (name: string): string => unnumbered(name).slice(0, LIMITS.name - 5);

/** Only the Director sees a refusal, so it gives no hidden namesake away. */
export function refuseNamesake(state: TableState, { id, name }: Ref, remedy: string): void {
  const namesake = activeCharacters(state).find(
    (each) => each.id !== id && comparable(each.name) === comparable(name),
  );
  if (namesake) refuse(`There is a character called ${namesake.name} already. ${remedy}`);
}

interface Wanted {
  name: string;
  secret: boolean;
  count?: number;
  /** A character's name must be unique in the campaign, and a token's only in its scene. */
  isCharacter?: boolean;
}

/**
 * Names for `count` new things, or for the thing `exceptId`. Visible things are numbered as if the hidden
 * ones did not exist, as a gap in the numbers would give those away. A hidden thing that had such a name is
 * renumbered.
 */
export function numbered(
  { state }: Moment,
  { name, secret, count = 1, isCharacter = false }: Wanted,
  exceptId?: string,
): { names: string[]; renumbered: Ref[] } {
  const tokens = [...state.props.values()].filter(
    ({ role, sceneId }) => role === 'token' && sceneId === state.sceneId,
  );
  const characters = activeCharacters(state).filter(({ id }) => id !== exceptId);
  const here = [...characters.filter((each) => isHere(state, each)), ...tokens].filter(
    ({ id }) => id !== exceptId,
  );
  const elsewhere = isCharacter ? characters.filter((each) => !isHere(state, each)) : [];
  const others = [...here, ...elsewhere];
  const isUnmet = ({ id }: Ref): boolean => !state.seen.table.names.has(id);
  const unknown = [
    ...here.filter((each) => state.secrets.has(each.id) && isUnmet(each)),
    ...elsewhere.filter((each) => isUnmet(each) || aliasOf(state, each)),
  ];
  const hidden = secret ? [] : unknown;
  const taken = new Set(others.filter((each) => !hidden.includes(each)).map((each) => comparable(each.name)));
  const stem = stemOf(name);
  const next = (): string => {
    let number = taken.has(comparable(stem)) ? 2 : 1;
    while (taken.has(comparable(`${stem} ${number}`))) number++;
    taken.add(comparable(`${stem} ${number}`));
    return `${stem} ${number}`;
  };
  // Revealing "Thug 3" would tell the players of Thugs 1 and 2, so it loses its number.
  const renamed = state.characters.get(exceptId ?? '') ?? state.props.get(exceptId ?? '');
  const isFirstSeen = renamed?.name === name && isUnmet(renamed) && state.secrets.has(renamed.id);
  const wanted = isFirstSeen && hidden.some((each) => stemOf(each.name) === stem) ? stem : name;
  const names =
    count === 1 && !taken.has(comparable(wanted)) ? [wanted] : Array.from({ length: count }, next);
  const clashing = hidden.filter((each) => names.map(comparable).includes(comparable(each.name)));
  for (const each of [...hidden, ...characters]) taken.add(comparable(each.name));
  return { names, renumbered: clashing.map(({ id }) => ({ id, name: next() })) };
}

export function renumber(state: TableState, renumbered: Ref[]): void {
  for (const each of renumbered)
    rename(state, state.characters.get(each.id) ?? need(state.props, each, 'token'), each.name);
}

/** The first thing takes the id of the entry that makes it. The others add `.1`, `.2` and so on. */
export const withIds = (entryId: string, names: string[]): Ref[] =>
  names.map((name, index) => ({ id: index > 0 ? `${entryId}.${index}` : entryId, name }));
