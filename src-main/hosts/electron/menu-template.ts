/** The native menus, as data. */
import type { BaseWindow, MenuItemConstructorOptions as Item } from 'electron';
import { ACTIONS, MENUS, type Action, type ActionId } from '#shared/actions';
import type { ZoomStep } from '../../app/players-screen';

const separator: Item = { type: 'separator' };

export const CLIPBOARD: Item[] = [
  { role: 'cut', label: 'Cut' },
  { role: 'copy', label: 'Copy' },
  { role: 'paste', label: 'Paste' },
  { role: 'selectAll', label: 'Select all' },
];

/** Zooms the window that a menu was used in. */
export type Zoom = (window: BaseWindow | undefined, step: ZoomStep) => void;

/** An item takes one accelerator, so each further key for the same step has a hidden item. */
const ZOOMS: { id: string; label: string; step: ZoomStep; keys: string[] }[] = [
  { id: 'zoomIn', label: 'Zoom in', step: 1, keys: ['=', 'Plus', 'numadd'] },
  { id: 'zoomOut', label: 'Zoom out', step: -1, keys: ['-', 'numsub'] },
  { id: 'actualSize', label: 'Actual size', step: 0, keys: ['0', 'num0'] },
];

/** Electron's zoom roles are not used, as they would not change the size of the players' text. */
function viewItems(zoom: Zoom): Item[] {
  const zooms = ZOOMS.flatMap(({ id, label, step, keys }) =>
    keys.map((key, index): Item => ({
      ...(index === 0 ? { id } : { visible: false }),
      label,
      accelerator: `CmdOrCtrl+${key}`,
      click: (_item, window) => zoom(window, step),
    })),
  );
  return [...zooms, { role: 'togglefullscreen', label: 'Full screen' }];
}

const CLOSE: Item = { role: 'close', label: 'Close the window' };
const QUIT: Item = { role: 'quit', label: 'Quit', accelerator: 'CmdOrCtrl+Q' };

/** Gives each item its own letter for Alt: a word's first letter, if one is free. Short labels choose first. */
function withMnemonics(items: Item[]): Item[] {
  const taken = new Set<string>();
  const labels = items.flatMap(({ label, visible }) => (label && visible !== false ? label : []));
  const marked = new Map<string | undefined, string>();
  for (const label of labels.sort((a, b) => a.length - b.length)) {
    const letter = [...label.matchAll(/\b[a-z]/gi), ...label.matchAll(/[a-z]/gi)].find(
      ([found]) => !taken.has(found.toLowerCase()),
    );
    if (!letter) continue;
    taken.add(letter[0].toLowerCase());
    marked.set(label, `${label.slice(0, letter.index)}&${label.slice(letter.index)}`);
  }
  return items.map((item) => (marked.has(item.label) ? { ...item, label: marked.get(item.label) } : item));
}

/**
 * The page hears the keys itself, so the menu only shows them. On macOS a shown accelerator is always live, and a
 * single key would be taken from text fields, so there it goes in the label.
 */
function itemFor(
  { id, label, keys, asks }: Action & { id: ActionId },
  mac: boolean,
  click: () => void,
): Item {
  const inLabel = mac && !!keys && !keys.startsWith('Mod+');
  return {
    id,
    label: `${label}${asks ? '…' : ''}${inLabel ? ` (${keys})` : ''}`,
    accelerator: inLabel ? undefined : keys?.replace('Mod', 'CmdOrCtrl'),
    registerAccelerator: false,
    click,
  };
}

/** Undo is the app's own, as the role undoes only text. Copy and paste need their roles on macOS. */
export function directorTemplate(mac: boolean, run: (action: ActionId) => void, zoom: Zoom): Item[] {
  const roles: Partial<Record<Action['menu'], Item[]>> = {
    File: [separator, mac ? CLOSE : QUIT],
    Edit: [separator, ...CLIPBOARD],
    View: [separator, ...viewItems(zoom)],
  };
  const menus = MENUS.map((label): Item => {
    const own = ACTIONS.filter(({ menu }) => menu === label).flatMap((action) => {
      const item = itemFor(action, mac, () => run(action.id));
      return action.startsGroup ? [separator, item] : item;
    });
    const items = [...own, ...(roles[label] ?? [])];
    return { label, submenu: mac ? items : withMnemonics(items) };
  });
  return mac
    ? [{ role: 'appMenu' }, ...menus.toSpliced(-1, 0, { role: 'windowMenu' })]
    : withMnemonics(menus);
}

/** Never shown: it gives the player window its keys. */
export const playersTemplate = (zoom: Zoom): Item[] => [
  { label: 'Window', submenu: [...viewItems(zoom), CLOSE, QUIT] },
];
