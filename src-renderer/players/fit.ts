import type { Attachment } from 'svelte/attachments';

const SMALLEST = 0.5;
const STEP = 0.03;

/** No one can scroll the players' screen, so what is taller than its parent is made smaller until it fits. */
export const shrinkToFit: Attachment<HTMLElement> = (content) => {
  const box = content.parentElement ?? content;
  const overflows = (): boolean =>
    content.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom;
  function fit(): void {
    content.style.zoom = '1';
    for (let zoom = 1 - STEP; zoom >= SMALLEST && overflows(); zoom -= STEP)
      content.style.zoom = String(zoom);
  }
  const resized = new ResizeObserver(fit);
  const changed = new MutationObserver(fit);
  resized.observe(box);
  changed.observe(content, { subtree: true, childList: true, characterData: true });
  return () => {
    resized.disconnect();
    changed.disconnect();
  };
};
