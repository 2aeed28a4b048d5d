/** Actions from the keyboard and the native menu. */
import { ACTIONS, type ActionId } from '#shared/actions';
import { joined } from '#shared/format';
import { isAvailable, perform } from '../client/actions';
import { dialogs } from '../ui/dialogs.svelte';
import { isFieldInUse, isTyping } from '../ui/focus';
import { overlays } from '../ui/overlays';

/** Keys that work without being listed. */
const ALSO: Partial<Record<ActionId, string>> = { redo: 'Mod+Y' };

const isStep = (id: ActionId): boolean => id === 'undo' || id === 'redo';

/** The curtain comes down whatever is open. */
const isCovered = (id: ActionId): boolean => overlays.any && id !== 'curtain';

/** Undo passes a dialog that play itself put up, such as a SAN roll's, but none that the Director opened. */
const isStepCovered = (): boolean => dialogs.current !== null;

/** What the native menu offers now: behind a dialog, only the curtain. */
export const menuActions = (): ActionId[] =>
  ACTIONS.map(({ id }) => id).filter((id) => isAvailable(id) && (!overlays.anyDialog || id === 'curtain'));

/** The native menu's Undo and Redo yield to a focused text field, and its other items to an open dialog. */
export function performFromMenu(id: ActionId): void {
  if (isStep(id) && isFieldInUse()) document.execCommand(id);
  else if (!(isStep(id) ? isStepCovered() : isCovered(id))) perform(id);
}

/** A press as the actions name it. It goes by the letter where the layout has Latin ones, else by the key's place. */
function keysOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  const isForeign = /^[\p{L}\p{M}]+$/u.test(key) && !/[a-z]/i.test(key);
  const typed = key.length === 1 ? key.toUpperCase() : key;
  const name = key === '?' ? key : (!shiftKey && digit) || (isForeign && letter) || typed;
  return joined([(ctrlKey || metaKey) && 'Mod', shiftKey && /^[A-Z]/.test(name) && 'Shift', name], '+');
}

function press(event: KeyboardEvent): void {
  const pressed = event.key && !event.altKey && keysOf(event);
  const id = ACTIONS.find(({ id, keys }) => keys === pressed || ALSO[id] === pressed)?.id;
  // Keys with Mod are taken on their way down, so that a focused button or menu cannot swallow them.
  const isModified = event.ctrlKey || event.metaKey;
  if (!id || isModified === (event.eventPhase === Event.BUBBLING_PHASE)) return;
  const isText = !isModified && (/^\d$/.test(event.key) ? isTyping() : isFieldInUse());
  const yields = isStep(id) ? isFieldInUse() || isStepCovered() : isCovered(id) || isText;
  if (event.defaultPrevented || yields || !isAvailable(id)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || isStep(id)) perform(id);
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
