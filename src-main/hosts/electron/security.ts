import { app, protocol, session } from 'electron';
import type { Role } from '../../app/host';

export const SCHEME = 'grimoire';

export const urlOf = (place: Role | 'print'): string => `${SCHEME}://${place}/`;

/** Before the app is ready: the scheme, the sandbox, and no way out of any page. */
export function lockDownPages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_event, contents) => {
    // A page may reload itself, and go nowhere else.
    contents.on('will-navigate', (event) => event.url === contents.getURL() || event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** Once it is ready: no permission and no network. Spell checking is off because it downloads dictionaries. */
export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    (_details, decide) => decide({ cancel: true }),
  );
}

export const SANDBOXED = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
} as const;
