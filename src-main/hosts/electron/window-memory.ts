import { screen, type BrowserWindow } from 'electron';
import type { WindowPlace } from '../../storage/settings';

const STILL_FOR_MS = 500;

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
    const bounds = window.getBounds();
    const { x = bounds.x, y = bounds.y, width, height } = place;
    const display = screen.getDisplayMatching(bounds);
    // A maximised window can be sent to another display without ever being normal there.
    const moved = screen.getDisplayMatching({ x, y, width, height }).id !== display.id;
    const normal =
      maximized || fullScreen ? moved && { x: display.workArea.x, y: display.workArea.y } : bounds;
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
