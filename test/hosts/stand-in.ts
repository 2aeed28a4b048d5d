// A stand-in for the `electron` module. It is not Electron: it shows that the built bundles are wired up, no more.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { vi } from 'vitest';

export function standIn(documents) {
  const windows = [];
  const handlers = new Map();
  const app = Object.assign(new EventEmitter(), {
    getPath: () => documents,
    setPath: vi.fn(),
    quit: vi.fn(),
    whenReady: async () => undefined,
    requestSingleInstanceLock: vi.fn(() => true),
  });

  class BrowserWindow extends EventEmitter {
    destroyed = false;
    removeMenu = vi.fn();
    maximize = vi.fn();
    focus = vi.fn();
    isFocused = () => false;
    isMinimized = () => false;
    isMaximized = () => false;
    getNormalBounds = () => ({ width: 1111, height: 666 });

    constructor(options) {
      super();
      const ipcRenderer = Object.assign(new EventEmitter(), {
        invoke: (channel, message) => this.invoke(channel, message),
      });
      this.options = options;
      this.webContents = Object.assign(new EventEmitter(), {
        mainFrame: { url: '' },
        getURL: () => this.webContents.mainFrame.url,
        isDestroyed: () => this.destroyed,
        setWindowOpenHandler: vi.fn(),
        send: (channel, message) => ipcRenderer.emit(channel, {}, structuredClone(message)),
        printToPDF: async () =>
          Buffer.from(await (await handlers.get('protocol')({ url: this.webContents.getURL() })).text()),
      });
      windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
      const { preload } = options.webPreferences;
      const contextBridge = { exposeInMainWorld: (name, api) => (this[name] = api) };
      // As in the sandbox: one CommonJS file, which can require nothing but electron.
      if (preload)
        runInNewContext(readFileSync(preload, 'utf8'), {
          require: (name) => ({ electron: { contextBridge, ipcRenderer } })[name],
        });
    }

    async invoke(channel, message, senderFrame = this.webContents.mainFrame) {
      return structuredClone(
        await handlers.get(channel)({ sender: this.webContents, senderFrame }, structuredClone(message)),
      );
    }

    async loadURL(url) {
      this.webContents.mainFrame.url = url;
    }

    destroy() {
      this.destroyed = true;
      this.emit('closed');
    }
  }

  const electron = {
    app,
    BrowserWindow,
    clipboard: { writeText: vi.fn() },
    dialog: {
      showOpenDialog: vi.fn(),
      showSaveDialog: vi.fn(),
      showMessageBox: vi.fn(async () => ({ response: 0 })),
      showErrorBox: vi.fn(),
    },
    ipcMain: { handle: (channel, handler) => handlers.set(channel, handler) },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
    protocol: {
      registerSchemesAsPrivileged: vi.fn(),
      handle: (_, handler) => handlers.set('protocol', handler),
    },
    session: {
      defaultSession: {
        setPermissionRequestHandler: vi.fn(),
        setPermissionCheckHandler: vi.fn(),
        setSpellCheckerEnabled: vi.fn(),
        webRequest: { onBeforeRequest: vi.fn() },
      },
    },
    shell: { showItemInFolder: vi.fn() },
  };
  return { electron, windows, load: (url) => handlers.get('protocol')({ url }) };
}
