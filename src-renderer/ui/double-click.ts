/**
 * A click acts once, on what was under it. The first click of a double one often removes its button, or moves
 * another under the pointer, so the second is dropped. A control that counts clicks is marked `data-repeats`.
 */
export function dropSecondClick(event: MouseEvent): void {
  const control =
    event.target instanceof Element &&
    event.target.closest('button, label, [type=checkbox], [type=radio], [role^=menuitem], [role=option]');
  if (event.detail < 2 || !control || control.hasAttribute('data-repeats')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The second press on a button also leaves the keyboard where the first click sent it. */
export function keepFocusOnSecondPress(event: MouseEvent): void {
  const isOnButton = event.target instanceof Element && !!event.target.closest('button');
  if (event.detail > 1 && isOnButton) event.preventDefault();
}
