/** Where the keyboard is, and ways to send it to another component's element. */
import type { Attachment } from 'svelte/attachments';

export const isTyping = (): boolean =>
  document.activeElement?.matches('textarea, select, input:not([type=checkbox], [type=radio])') ?? false;

const untouchedFields = new WeakSet<Element>();

/** For a field that took the focus by itself and has nothing to undo, so that a run of Undos goes on through it. */
export const untouched: Attachment = (field) => {
  untouchedFields.add(field);
  return () => void untouchedFields.delete(field);
};

/** Whether Undo belongs to the focused field. */
export const undoesText = (): boolean =>
  isTyping() && !(document.activeElement && untouchedFields.has(document.activeElement));

/** Whichever element is attached to it now. */
export class Handle<E extends HTMLElement> {
  element: E | null = null;

  readonly attach: Attachment<E> = (element) => {
    this.element = element;
    return () => {
      if (this.element === element) this.element = null;
    };
  };
}
