import { validate } from '#shared/validate';
import type { Entry } from '../../../campaign/entry';
import type { Migration } from '../migration';
import {
  oldRevisionIn,
  overruleAsCorrection,
  upgradeRevision,
  withFirstIds,
  type OldRevision,
} from './corrections';
import { OldEntry } from './entry';
import { withRunningFigures } from './figures';
import { withHarm } from './harm';
import { withKeptFigures } from './kept';
import { Memory } from './memory';
import { releasedState } from './released';
import { withScene } from './scenes';
import { recordMeetings } from './stage';

/** Version 2 to 3: a correction holds only the cast's new version, and an entry says what the players saw of it. */
export function fromVersion2(): Migration {
  const memory = new Memory();
  const revisions = new Map<string, OldRevision>();
  const firstIds = new Map<string, string>();

  function withCorrection({ replaces, ...recorded }: OldEntry): OldEntry {
    if (replaces) firstIds.set(recorded.id, firstIds.get(replaces) ?? replaces);
    const entry = firstIds.size > 0 ? { ...withFirstIds(recorded, firstIds), id: recorded.id } : recorded;
    const overruledId = firstIds.get(entry.id);
    if (overruledId) return overruleAsCorrection(entry, overruledId);
    const old = oldRevisionIn(entry.fact);
    if (!old) return entry;
    revisions.set(entry.id, old);
    return { ...entry, fact: upgradeRevision(old) };
  }

  function upgrade(raw: unknown): unknown {
    const recorded = validate(OldEntry, raw);
    const { type, entryId } = recorded.fact;
    if (type === 'undo' || type === 'redo') {
      memory[type](String(entryId));
      return recorded;
    }
    const entry = withHarm(withScene(withRunningFigures(withCorrection(recorded), memory), memory));
    return revisions.size > 0 ? { ...entry, upgraded: true } : entry;
  }

  function finish(entries: Entry[]): Entry[] {
    recordMeetings(entries);
    return revisions.size > 0 ? withKeptFigures(entries, releasedState(entries, revisions)) : entries;
  }

  return { upgrade, finish };
}
