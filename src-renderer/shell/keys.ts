/** Actions from the keyboard and the native menu. */
import { tinykeys } from 'tinykeys';
import { ACTIONS, type ActionId } from '#shared/actions';
import { isAvailable, perform } from '../client/actions';
import { isTyping, undoesText } from '../ui/focus';
import { overlays } from '../ui/overlays';

/** Keys that work without being listed. */
const ALSO: Partial<Record<ActionId, string[]>> = { shortcuts: ['Shift+?'], redo: ['Mod+Y'] };

const isStep = (id: ActionId): boolean => id === 'undo' || id === 'redo';

/** The curtain comes down whatever is open. */
const isCovered = (id: ActionId): boolean => overlays.any && id !== 'curtain';

/** What the native menu offers now: behind a dialog, only the curtain. */
export const menuActions = (): ActionId[] =>
  ACTIONS.map(({ id }) => id).filter((id) => isAvailable(id) && (!overlays.anyDialog || id === 'curtain'));

/** The native menu's Undo and Redo yield to a focused text field, and its other items to an open dialog. */
export function performFromMenu(id: ActionId): void {
  if (isStep(id) && undoesText()) document.execCommand(id);
  else if (isStep(id) || !isCovered(id)) perform(id);
}

/** Binds every action's keys, and returns the unbinding. A dialog keeps the keys to itself, but for Undo and Redo. */
export function bindKeys(): () => void {
  const bindings = ACTIONS.flatMap(({ id, keys }) => {
    if (!keys) return [];
    const press = (event: KeyboardEvent): void => {
      const yields = isStep(id) ? undoesText() : isCovered(id) || (isTyping() && !keys.startsWith('Mod'));
      if (event.defaultPrevented || yields || !isAvailable(id)) return;
      event.preventDefault();
      if (!event.repeat || isStep(id)) perform(id);
    };
    return [keys, ...(ALSO[id] ?? [])].map((each) => [each.replace('Mod', '$mod'), press]);
  });
  return tinykeys(window, Object.fromEntries(bindings));
}
