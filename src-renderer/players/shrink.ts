import type { Attachment } from 'svelte/attachments';

const SMALLEST = 0.2;
const HALVINGS = 7;

/** No one can scroll the players' screen, so this finds the largest `--fit`, up to 1, at which a box holds all its text. */
export const shrinkText: Attachment<HTMLElement> = (box) => {
  function fitsAt(share: number): boolean {
    box.style.setProperty('--fit', String(share));
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  }
  function fit(): void {
    if (fitsAt(1)) return;
    let fitting = SMALLEST;
    let tooLarge = 1;
    for (let tries = 0; tries < HALVINGS; tries++) {
      const middle = (fitting + tooLarge) / 2;
      if (fitsAt(middle)) fitting = middle;
      else tooLarge = middle;
    }
    fitsAt(fitting);
  }
  const resized = new ResizeObserver(fit);
  const changed = new MutationObserver(fit);
  resized.observe(box, { box: 'border-box' });
  changed.observe(box, { subtree: true, childList: true, characterData: true });
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    resized.disconnect();
    changed.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
};
