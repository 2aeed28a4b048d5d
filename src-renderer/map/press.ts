type Listener = (event: PointerEvent) => void;

/**
 * Follows a press until it ends. `onmove` hears nothing until the pointer has really moved.
 * A second finger cancels it, since two fingers are a pinch.
 */
export function followPress(
  press: PointerEvent,
  onmove: Listener | null,
  onend: (how: 'click' | 'drop' | 'cancel') => void,
): void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let moved = false;
  const end = (how: Parameters<typeof onend>[0]): void => {
    listening.abort();
    onend(how);
  };
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', hear: Listener): void =>
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && hear(event), options);
  // A finger's events otherwise all name what it first touched, and not what it is over.
  if (press.target instanceof Element && press.target.hasPointerCapture(press.pointerId))
    press.target.releasePointerCapture(press.pointerId);
  listen('pointermove', (event) => {
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 3;
    if (moved) onmove?.(event);
  });
  listen('pointerup', () => end(moved ? 'drop' : 'click'));
  listen('pointercancel', () => end('cancel'));
  // The first press is past its capture phase, so only a later one is heard.
  window.addEventListener('pointerdown', () => end('cancel'), { ...options, capture: true });
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && end('cancel'), options);
}
