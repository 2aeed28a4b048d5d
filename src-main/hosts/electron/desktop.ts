import { basename, dirname, extname } from 'node:path';
import { app, BrowserWindow, clipboard, dialog, shell } from 'electron';
import type { Desktop } from '../../app/host';
import { enableActions } from './menu';
import { showMessage } from './messages';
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

export const desktop = (parent: () => BrowserWindow): Omit<Desktop, 'openPlayers'> => ({
  async pickFile(defaultPath, { title, name, extensions }) {
    const { filePaths } = await dialog.showOpenDialog(parent(), {
      title,
      defaultPath,
      filters: [
        { name, extensions },
        { name: 'All files', extensions: ['*'] },
      ],
      properties: ['openFile'],
    });
    return filePaths[0] ?? null;
  },

  async pickFolder(defaultPath, title) {
    const { filePaths } = await dialog.showOpenDialog(parent(), {
      title,
      defaultPath,
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths[0] ?? null;
  },

  async pickDestination(defaultPath) {
    const extension = extname(defaultPath).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
      title: 'Save as',
      defaultPath,
      filters: [{ name: `${extension.toUpperCase()} files`, extensions: [extension] }],
      properties: ['createDirectory'],
    });
    // On Linux the dialog may replace a file unasked, even with showOverwriteConfirmation.
    return canceled ? null : { file: filePath, mayReplace: process.platform !== 'linux' };
  },

  async confirmReplace(file) {
    const answer = await showMessage(parent(), {
      message: `Replace ${basename(file)}?`,
      detail: `A file of that name is already in ${dirname(file)}.`,
      buttons: ['Choose another name', 'Replace'],
    });
    return answer === 'Replace';
  },

  enableActions,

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
