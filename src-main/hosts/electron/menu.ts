import { Menu, type BrowserWindow } from 'electron';
import { ACTIONS, type ActionId } from '#shared/actions';
import type { Role } from '../../app/host';
import { CLIPBOARD, directorTemplate, playersTemplate, type Zoom } from './menu-template';

const MAC = process.platform === 'darwin';

/** Undo and Redo are always on, as they also serve text fields. */
export function enableActions(available: ActionId[]): void {
  for (const { id } of ACTIONS) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (item) item.enabled = id === 'undo' || id === 'redo' || available.includes(id);
  }
}

export function installMenu(run: (action: ActionId) => void, zoom: Zoom): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(directorTemplate(MAC, run, zoom)));
  enableActions([]);
}

/** Gives a new window its right-click menu, and the players' its own keys in place of the Director's menu. */
export function attachMenus(window: BrowserWindow, role: Role, zoom: Zoom): void {
  if (role === 'players' && !MAC) {
    window.setMenu(Menu.buildFromTemplate(playersTemplate(zoom)));
    window.setMenuBarVisibility(false);
  }
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    const { canCut, canCopy, canPaste, canSelectAll } = editFlags;
    const enabled: Record<string, boolean> = {
      cut: canCut,
      copy: canCopy,
      paste: canPaste,
      selectAll: canSelectAll,
    };
    const items = CLIPBOARD.filter(({ role }) => isEditable || (role === 'copy' && selectionText));
    if (items.length > 0)
      Menu.buildFromTemplate(items.map((item) => ({ ...item, enabled: enabled[item.role ?? ''] }))).popup({
        window,
      });
  });
}
