import fs from 'node:fs/promises';
import { dirname } from 'node:path';
import { Low } from 'lowdb';
import { JSONFile } from 'lowdb/node';
import { z } from 'zod';
import { PlayersSettings, Preferences } from '#shared/model/basics';
import { makeFolder } from './durable';
import { causeOf, unlessMissing } from './errors';
import { StoredStop } from './stop';

/** What was last seen of a campaign file. It spares a read for each listing, and names a file that is now damaged. */
const Known = z.object({
  file: z.string(),
  id: z.string(),
  name: z.string(),
  /** `null` if the file was last seen by a release that did not keep this. */
  stop: StoredStop.nullable().catch(null),
  identity: z.string(),
  /** The library that lists it, even when the file is elsewhere or gone. */
  library: z.string(),
});
export type Known = z.infer<typeof Known>;

/** A window's bounds when it is neither maximised nor full screen, and how many displays there were. */
const WindowPlace = z.object({
  x: z.int().optional(),
  y: z.int().optional(),
  width: z.int(),
  height: z.int(),
  maximized: z.boolean(),
  fullScreen: z.boolean().default(false),
  displays: z.int().default(1),
});
export type WindowPlace = z.infer<typeof WindowPlace>;

const CURTAIN_DOWN = { curtain: true, scale: 1 };

const Stored = z.object({
  preferences: Preferences.catch({ theme: 'dark', textSize: 'medium', motion: 'system' }),
  window: WindowPlace.catch({ width: 1280, height: 760, maximized: false, fullScreen: false, displays: 1 }),
  playersWindow: WindowPlace.nullable().catch(null),
  /** A curtain that was down stays down over a restart, and so does one that may have been. */
  playersScreen: PlayersSettings.default({ curtain: false, scale: 1 }).catch(CURTAIN_DOWN),
  /** Where the Open and Save dialogs start. */
  lastFolder: z.string().nullable().catch(null),
  /** The library's folder, as the first host to run found it or as the Director chose it. */
  library: z.string().nullable().catch(null),
  /** The folders that it was in before, whose campaigns stay listed. */
  earlierLibraries: z.array(z.string()).catch([]),
  /** The folder of each Obsidian vault, by its campaign and audience. */
  vaults: z.record(z.string(), z.string()).catch({}),
  /** The phones' port of last time. A phone keeps its seat's token only for the address that gave it. */
  phonesPort: z.int().min(0).max(65_535).catch(0),
  /** The phones that were let in, by campaign. */
  seats: z.record(z.string(), z.array(z.object({ hash: z.string(), characterId: z.string() }))).catch({}),
  known: z.array(Known).catch([]),
});
type Stored = z.infer<typeof Stored>;

/** Conveniences only. If they cannot be read or written, play goes on with the defaults and the curtain down. */
export class Settings {
  private constructor(
    private readonly file: string,
    private readonly db: Low<Stored>,
  ) {}

  static async load(file: string): Promise<Settings> {
    const adapter = new JSONFile<Stored>(file);
    const stored = await unlessMissing(fs.readFile(file))
      .then((bytes) => Stored.parse(bytes ? JSON.parse(new TextDecoder().decode(bytes)) : {}))
      .catch(() => Stored.parse({ playersScreen: CURTAIN_DOWN }));
    return new Settings(file, new Low(adapter, stored));
  }

  get data(): Stored {
    return this.db.data;
  }

  async set(change: Partial<Stored>): Promise<void> {
    Object.assign(this.db.data, change);
    try {
      await makeFolder(dirname(this.file));
      await this.db.write();
    } catch (error) {
      console.error(`Grimoire could not keep its settings. ${causeOf(error)}`);
    }
  }
}
