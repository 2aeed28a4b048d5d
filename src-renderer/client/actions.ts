/** Runs the actions of the shared list, whether asked by a key, the palette, a menu or a button. */
import { ACTIONS, applies, type ActionId } from '#shared/actions';
import type { MenuItem } from '../ui/Menu.svelte';
import { store } from './store.svelte';

/** What some actions do, given what they act on. */
export type Handlers<Subject = void> = Partial<Record<ActionId, (subject: Subject) => unknown>>;

let registered: ((id: ActionId) => (() => unknown) | undefined)[] = [];

/** A later handler of an action stands over an earlier one. Returns the removal. */
export function registerActions<Subject>(handlers: Handlers<Subject>, subject: Subject): () => void {
  const lookUp = (id: ActionId): (() => unknown) | undefined => handlers[id]?.bind(null, subject);
  registered = [lookUp, ...registered];
  return () => (registered = registered.filter((each) => each !== lookUp));
}

export function isAvailable(id: ActionId): boolean {
  const { snapshot } = store;
  const action = ACTIONS.find((each) => each.id === id);
  return !!snapshot && !!action && applies(action, snapshot.host, snapshot.campaign?.table.systems ?? null);
}

export function perform(id: ActionId): void {
  if (isAvailable(id)) void registered.map((lookUp) => lookUp(id)).find(Boolean)?.();
}

export const keysText = (keys: string): string =>
  keys.replace('Mod+', navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+');

/** Those of these actions that apply now, as items of a menu or the palette. */
export const actionItems = (ids: ActionId[]): MenuItem[] =>
  ids
    .filter(isAvailable)
    .flatMap((id) => ACTIONS.filter((action) => action.id === id))
    .map(({ id, label, keys }) => ({ label, hint: keys && keysText(keys), run: () => perform(id) }));
