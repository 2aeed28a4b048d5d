import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { ACTIONS, MENUS, type ActionId } from '#shared/actions';

const separator: Item = { type: 'separator' };

/** Undo is the app's own, as the role undoes only text. Copy and paste need their roles on macOS. */
const ROLES: Partial<Record<(typeof MENUS)[number], Item[]>> = {
  File: [separator, { role: process.platform === 'darwin' ? 'close' : 'quit' }],
  Edit: [separator, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [separator, { role: 'togglefullscreen' }],
};

/** `available` says which actions apply now. The page hears the keys itself, so the menu only shows them. */
export function installMenu(
  run: (action: ActionId) => void,
  available: (action: (typeof ACTIONS)[number]) => boolean,
): void {
  const menus = MENUS.map((label): Item => {
    const items = ACTIONS.filter(({ menu }) => menu === label).map((action): Item => ({
      label: action.label,
      enabled: available(action),
      accelerator: action.keys?.startsWith('Mod+') ? action.keys.replace('Mod', 'CmdOrCtrl') : undefined,
      registerAccelerator: false,
      click: () => run(action.id),
    }));
    return { label, submenu: [...items, ...(ROLES[label] ?? [])] };
  });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(process.platform === 'darwin' ? [{ role: 'appMenu' }, ...menus] : menus),
  );
}
