/**
 * Marks the end of each right-to-left name in whatever a page shows. It works on the page and not on the views,
 * because a view's names also fill fields and go back in commands, where they must be as they were typed.
 */
import { endRightToLeft, MARK } from './right-to-left';

const SHOWN_ATTRIBUTES = ['title', 'placeholder'];
/** Text that is a field's value, or whose element has been given a direction of its own. */
const LEFT_ALONE = 'textarea, option:not([value]), [contenteditable], [dir=rtl], [dir=auto]';

function markText(node: Text): void {
  const shown = endRightToLeft(node.data);
  if (shown !== node.data && !node.parentElement?.closest(LEFT_ALONE)) node.data = shown;
}

function markAttributes(element: Element): void {
  for (const name of SHOWN_ATTRIBUTES) {
    const text = element.getAttribute(name) ?? '';
    const shown = endRightToLeft(text);
    if (shown !== text) element.setAttribute(name, shown);
  }
}

function mark(node: Node): void {
  if (node instanceof Text) markText(node);
  else if (node instanceof Element) markAttributes(node);
}

function markTree(root: Node): void {
  mark(root);
  for (let child = root.firstChild; child; child = child.nextSibling) markTree(child);
}

/** A name that is copied off the page may be pasted into a field, where a mark would make it another name. */
function copyUnmarked(event: ClipboardEvent): void {
  if (event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement) return;
  const text = getSelection()?.toString() ?? '';
  if (!text.includes(MARK)) return;
  event.clipboardData?.setData('text/plain', text.replaceAll(MARK, ''));
  event.preventDefault();
}

/** An observer runs before the next paint, so unmarked text is never seen. */
export function keepTextOrder(root: HTMLElement): void {
  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === 'childList') addedNodes.forEach(markTree);
      else mark(target);
    }
    // What is waiting now is only these marks.
    observer.takeRecords();
  });
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: SHOWN_ATTRIBUTES,
  });
  root.addEventListener('copy', copyUnmarked);
}
