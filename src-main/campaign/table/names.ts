/** Things are referred to by id. The name beside an id is the name of the time, which these bring up to date. */
import { asName } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import { allViewers } from './seen';
import type { TableState } from './state';

export function noteRename(state: TableState, { id, name }: Ref, newName: string): void {
  if (newName !== name) state.renames.set(id, newName);
}

/** Renames a thing for the Director. The players keep the old name until `learnName`. */
export function rename(state: TableState, thing: Ref, name: string): void {
  noteRename(state, thing, name);
  thing.name = name;
}

export const bodyName = (name: string): string => asName(`Body of ${name}`);

/** All who have met a thing now know it by this name, and its body too. */
export function learnName(state: TableState, { id, name }: Ref): void {
  const learners = allViewers(state).filter(({ names }) => (names.get(id) ?? name) !== name);
  if (learners.length === 0) return;
  for (const { names } of learners) names.set(id, name);
  for (const body of [...state.props.values(), ...state.removedProps.values()])
    if (body.bodyOf === id) learnName(state, { id: body.id, name: bodyName(name) });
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

export function whosePage(state: TableState, { character, name }: { character: Ref; name: string }): string {
  const owner = withPresentNames(state, character).name;
  return name ? `${name} in ${owner}’s book` : `${owner}’s book`;
}
