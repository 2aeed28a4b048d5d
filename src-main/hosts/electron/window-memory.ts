import { screen, type BrowserWindow, type Rectangle } from 'electron';
import type { WindowPlace } from '../../storage/settings';
import { isWayland } from './wayland';

const STILL_FOR_MS = 500;

/** A window's normal bounds are those that it has when neither maximised nor full screen. This gives what is new of them. */
function normalBounds(bounds: Rectangle, last: WindowPlace, fillsDisplay: boolean): Partial<Rectangle> {
  // Wayland's position is made up, and would replace a true one that was kept under X11.
  if (isWayland()) return fillsDisplay ? {} : { width: bounds.width, height: bounds.height };
  if (!fillsDisplay) return bounds;
  const { x = bounds.x, y = bounds.y, width, height } = last;
  const display = screen.getDisplayMatching(bounds);
  // A maximised window can be sent to another display without ever being normal there.
  const moved = screen.getDisplayMatching({ x, y, width, height }).id !== display.id;
  return moved ? { x: display.workArea.x, y: display.workArea.y } : {};
}

/**
 * Follows a window's place, and returns a reader of it. Its normal bounds are noted only once it is still:
 * on X11 a window grows before it says that it is maximised, which misleads `getNormalBounds` too.
 */
export function followPlace(window: BrowserWindow, start: WindowPlace): () => WindowPlace {
  let place = start;
  let timer: NodeJS.Timeout | undefined;
  const read = (): WindowPlace => {
    if (window.isDestroyed() || window.isMinimized()) return place;
    const maximized = window.isMaximized();
    const fullScreen = window.isFullScreen();
    const normal = normalBounds(window.getBounds(), place, maximized || fullScreen);
    place = { ...place, ...normal, maximized, fullScreen, displays: screen.getAllDisplays().length };
    return place;
  };
  const readSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(read, STILL_FOR_MS);
  };
  window.on('resize', readSoon).on('move', readSoon);
  return read;
}
