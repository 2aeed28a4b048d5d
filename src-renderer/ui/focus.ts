/** Where the keyboard is, and ways to send it to another component's element. */
import type { Attachment } from 'svelte/attachments';

export const isTyping = (): boolean =>
  document.activeElement?.matches('textarea, select, input:not([type=checkbox], [type=radio])') ?? false;

/** A drag across a button's text selects it, and is no click. */
export const hasSelectedText = (): boolean => getSelection()?.isCollapsed === false;

const untouchedFields = new WeakSet<Element>();

/** For a field of digits that takes the focus by itself. Until it is typed in, other keys are still shortcuts. */
export function untouched(field: Element): void {
  untouchedFields.add(field);
  field.addEventListener('input', () => untouchedFields.delete(field), { once: true });
}

/** Whether a field is in use, and so has the letters and Undo to itself. */
export const isFieldInUse = (): boolean =>
  isTyping() && !(document.activeElement && untouchedFields.has(document.activeElement));

/** Returns a way to give the focus, if it is lost meanwhile, to the nearest part of the screen that held it. */
export function watchFocus(): () => void {
  const around: HTMLElement[] = [];
  for (let each = document.activeElement; each instanceof HTMLElement; each = each.parentElement)
    around.push(each);
  return () => {
    const nearest = around.find(({ isConnected }) => isConnected);
    if (!nearest || document.activeElement !== document.body || nearest === document.body) return;
    if (nearest.tabIndex < 0) nearest.tabIndex = -1;
    nearest.focus({ preventScroll: true });
  };
}

/** A way to reach another component's element. If several are attached, it gives the newest. */
export class Handle<E extends HTMLElement> {
  private elements: E[] = [];

  get element(): E | null {
    return this.elements.at(-1) ?? null;
  }

  readonly attach: Attachment<E> = (element) => {
    this.elements.push(element);
    return () => void (this.elements = this.elements.filter((each) => each !== element));
  };
}

export const isAllSelected = ({
  selectionStart,
  selectionEnd,
  value,
}: HTMLInputElement | HTMLTextAreaElement): boolean => selectionStart === 0 && selectionEnd === value.length;
