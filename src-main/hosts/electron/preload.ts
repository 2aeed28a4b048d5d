import { contextBridge, ipcRenderer } from 'electron';
import type { AppEvent, Bridge } from '#shared/contract';

// Built alone, as one CommonJS file: a sandboxed preload can load nothing else.
const bridge: Bridge = {
  call: (request) => ipcRenderer.invoke('grimoire:call', request),
  listen: (listener) => void ipcRenderer.on('grimoire:event', (_sender, event: AppEvent) => listener(event)),
};

contextBridge.exposeInMainWorld('grimoire', bridge);
