/** Things are referred to by id. The name beside an id is the name of the time, which these bring up to date. */
import { comparable } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { TableState } from './state';

/** For a character, a prop or a scene, whose name may be typed where it could have been chosen. */
export function noteBearer({ bearers }: TableState, { id, name }: Ref): void {
  const key = comparable(name);
  const earlier = bearers.get(key);
  if (earlier?.id !== id) bearers.set(key, { id, earlier });
}

export function noteRename(state: TableState, { id, name }: Ref, newName: string): void {
  if (newName !== name) state.renames.set(id, newName);
}

const isRef = (value: object): value is Ref =>
  'id' in value && 'name' in value && typeof value.id === 'string' && typeof value.name === 'string';

/** Plain data, with each reference in it under the name that `nameOf` gives. Whatever is unchanged is shared. */
export function withNames<T>(value: T, nameOf: (ref: Ref) => string | undefined): T {
  if (typeof value !== 'object' || value === null) return value;
  let copy = value;
  const set = (key: string, next: unknown): void => {
    if (copy === value) copy = Object.assign(Array.isArray(value) ? [] : {}, value);
    Object.assign(copy, { [key]: next });
  };
  for (const key in value) {
    const next = withNames(value[key], nameOf);
    if (next !== value[key]) set(key, next);
  }
  const name = isRef(value) ? nameOf(value) : undefined;
  if (name !== undefined && isRef(value) && name !== value.name) set('name', name);
  return copy;
}

export const withPresentNames = <T>({ renames }: Pick<TableState, 'renames'>, value: T): T =>
  renames.size === 0 ? value : withNames(value, ({ id }) => renames.get(id));
