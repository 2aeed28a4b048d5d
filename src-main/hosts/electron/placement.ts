/** Where a window opens, given the work areas of the displays that exist now. */
import type { Rectangle } from 'electron';
import type { WindowPlace } from '../../storage/settings';

/** How much of a window's top edge must be on a display for it to be dragged from there. */
const GRIP = { width: 120, height: 30 };
const PLAYERS_SIZE = { width: 1280, height: 720 };
/** How far the player window is set off from the Director's, when they share a display. */
const CASCADE = 64;

const overlap = (a: Rectangle, b: Rectangle): Pick<Rectangle, 'width' | 'height'> => ({
  width: Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)),
  height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y)),
});

function displayUnder({ x, y, width }: WindowPlace, displays: Rectangle[]): Rectangle | undefined {
  if (x === undefined || y === undefined) return undefined;
  return displays.find((display) => {
    const shown = overlap({ x, y, width, height: 2 * GRIP.height }, display);
    return shown.width >= GRIP.width && shown.height >= GRIP.height;
  });
}

function centred(place: WindowPlace, display: Rectangle): WindowPlace {
  const width = Math.min(place.width, display.width);
  const height = Math.min(place.height, display.height);
  const x = display.x + Math.round((display.width - width) / 2);
  const y = display.y + Math.round((display.height - height) / 2);
  return { ...place, x, y, width, height };
}

export const placeDirector = (last: WindowPlace, displays: Rectangle[], primary: Rectangle): WindowPlace =>
  displayUnder(last, displays) ? last : centred(last, primary);

/**
 * The player window goes back to where it was, unless it shared the Director's display and another has been plugged in.
 * Otherwise it fills another display, or sits down and to the right of the Director's window.
 */
export function placePlayers(
  last: WindowPlace | null,
  displays: Rectangle[],
  director: { window: Rectangle; display: Rectangle },
): WindowPlace {
  const { window, display } = director;
  const others = displays.filter(({ x, y }) => x !== display.x || y !== display.y);
  const under = last && displayUnder(last, displays);
  if (under && (others.includes(under) || displays.length <= last.displays)) return last;
  const fresh = { ...PLAYERS_SIZE, maximized: false, fullScreen: false, displays: displays.length };
  if (others[0]) return { ...centred(fresh, others[0]), maximized: true };
  const width = Math.min(fresh.width, display.width - CASCADE);
  const height = Math.min(fresh.height, display.height - CASCADE);
  const x = Math.min(window.x + CASCADE, display.x + display.width - width);
  const y = Math.min(window.y + CASCADE, display.y + display.height - height);
  return { ...fresh, x, y, width, height };
}

/**
 * Only a size, for a desktop that places windows itself. The player window is likely to open over the Director's,
 * so it is never maximised, and is smaller than every display so that it can be dragged away.
 */
export function sizePlayers(last: WindowPlace | null, displays: Rectangle[]): WindowPlace {
  const wanted = last ?? PLAYERS_SIZE;
  const width = Math.min(wanted.width, ...displays.map((display) => display.width - CASCADE));
  const height = Math.min(wanted.height, ...displays.map((display) => display.height - CASCADE));
  return { width, height, maximized: false, fullScreen: false, displays: displays.length };
}
