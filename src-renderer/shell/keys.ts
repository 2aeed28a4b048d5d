/** Actions from the keyboard and the native menu. */
import { ACTIONS, type ActionId } from '#shared/actions';
import { joined } from '#shared/format/text';
import { isAvailable, perform } from '../client/actions';
import { dialogs } from '../ui/dialogs.svelte';
import { isFieldInUse, isTyping } from '../ui/focus';
import { overlays } from '../ui/overlays';

/** Keys that work without being listed. */
const UNLISTED_KEYS: Partial<Record<ActionId, string>> = { redo: 'Mod+Y' };

const isUndoOrRedo = (id: ActionId): boolean => id === 'undo' || id === 'redo';

/** Whether an open dialog or menu keeps an action from running. */
function isCovered(id: ActionId): boolean {
  if (id === 'curtain') return false;
  // Undo passes a dialog that play itself put up, such as a SAN roll's, but none that the Director opened.
  return isUndoOrRedo(id) ? dialogs.current !== null : overlays.any;
}

/** What the native menu offers now: behind a dialog, only the curtain. */
export const menuActions = (): ActionId[] =>
  ACTIONS.map(({ id }) => id).filter((id) => isAvailable(id) && (!overlays.anyDialog || id === 'curtain'));

/** The native menu's Undo and Redo yield to a focused text field, and its other items to an open dialog. */
export function performFromMenu(id: ActionId): void {
  if (isUndoOrRedo(id) && isFieldInUse()) document.execCommand(id);
  else if (!isCovered(id)) perform(id);
}

/** A key's name in the list of actions. Digits, and letters of a layout that is not Latin, go by the key's place. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key === '?') return key;
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (digit && !shiftKey) return digit;
  const isNotLatin = /^[\p{L}\p{M}]+$/u.test(key) && !/[a-z]/i.test(key);
  if (letter && isNotLatin) return letter;
  return key.length === 1 ? key.toUpperCase() : key;
}

const hasMod = ({ ctrlKey, metaKey }: KeyboardEvent): boolean => ctrlKey || metaKey;

function actionFor(event: KeyboardEvent): ActionId | undefined {
  if (!event.key || event.altKey) return undefined;
  const name = nameOf(event);
  const hasShift = event.shiftKey && /^[A-Z]/.test(name);
  const pressed = joined([hasMod(event) && 'Mod', hasShift && 'Shift', name], '+');
  return ACTIONS.find(({ id, keys }) => keys === pressed || UNLISTED_KEYS[id] === pressed)?.id;
}

/** Whether the key is meant for the field that has the focus. */
function isForField(id: ActionId, event: KeyboardEvent): boolean {
  if (isUndoOrRedo(id)) return isFieldInUse();
  if (hasMod(event)) return false;
  return /^\d$/.test(event.key) ? isTyping() : isFieldInUse();
}

function press(event: KeyboardEvent): void {
  // Keys with Mod are taken on their way down, so that a focused button or menu cannot swallow them.
  // The rest are taken on their way up, if nothing has used them.
  const isOnWayUp = event.eventPhase === Event.BUBBLING_PHASE;
  if (hasMod(event) === isOnWayUp || event.defaultPrevented) return;
  const id = actionFor(event);
  if (!id || !isAvailable(id) || isCovered(id) || isForField(id, event)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || isUndoOrRedo(id)) perform(id);
}

/** What browsers give as the code of any key that an input method takes. Safari tells its last Enter by this alone. */
const INPUT_METHOD = 229;

/** Such a key is kept from the whole page, so that its Esc closes nothing and its Enter submits nothing. */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (event.isComposing || event.keyCode === INPUT_METHOD) event.stopImmediatePropagation();
}

/** Binds every action's keys, and returns the unbinding. A dialog keeps the keys to itself. */
export function bindKeys(): () => void {
  const bound = new AbortController();
  window.addEventListener('keydown', leaveToInputMethod, { capture: true, signal: bound.signal });
  for (const capture of [true, false])
    window.addEventListener('keydown', press, { capture, signal: bound.signal });
  return () => bound.abort();
}
