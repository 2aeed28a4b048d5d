import { join } from 'node:path';
import { app, BrowserWindow, clipboard, dialog, shell } from 'electron';
import type { Desktop } from '../../app/host';
import { SANDBOXED, urlOf } from './security';

/** Electron throws when Documents is redirected to somewhere that is not there, as OneDrive can leave it. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

const printing = new Map<string, string>();
let printed = 0;

/** The page that a hidden window is printing, by its path. */
export const pageToPrint = (path: string): string | undefined => printing.get(path);

export const desktop = (parent: () => BrowserWindow): Desktop => ({
  async pickFile() {
    const filters = [{ name: 'Campaigns and bundles', extensions: ['grimoire', 'zip'] }];
    const { filePaths } = await dialog.showOpenDialog(parent(), { filters, properties: ['openFile'] });
    return filePaths[0] ?? null;
  },

  async pickDestination(name) {
    const defaultPath = join(documentsFolder(), name);
    const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
      defaultPath,
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return canceled ? null : filePath;
  },

  copy: (text) => clipboard.writeText(text),

  reveal: (file) => shell.showItemInFolder(file),

  async printToPdf(html) {
    const path = String(++printed);
    const window = new BrowserWindow({ show: false, webPreferences: SANDBOXED });
    printing.set(path, html);
    try {
      await window.loadURL(`${urlOf('print')}${path}`);
      return await window.webContents.printToPDF({ printBackground: true, preferCSSPageSize: true });
    } finally {
      printing.delete(path);
      window.destroy();
    }
  },
});
