/** The desktop app's entry. Node caches only the code that is loaded after it is told to, so `start.ts` has the rest. */
import { mkdirSync } from 'node:fs';
import nodeModule from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';
import { standardFolders } from '../../app/folders';

/** Electron's Node has this. The types are those of Node 20, on which the command runs. */
const { enableCompileCache } = nodeModule as typeof nodeModule & { enableCompileCache(folder: string): void };

const userData = join(standardFolders().data, 'window');
mkdirSync(userData, { recursive: true });
app.setPath('userData', userData);
enableCompileCache(join(userData, 'Main Code Cache'));

await import('./start');
