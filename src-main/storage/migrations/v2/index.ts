import { Memory } from '../memory';
import { adding, type Migration, type OldEntry, type Preview, type Steps } from '../migration';
import {
  oldRevisionIn,
  overruleAsCorrection,
  upgradeRevision,
  withFirstIds,
  type OldRevision,
} from './corrections';
import { withRunningFigures } from './figures';
import { withHarm } from './harm';
import { keptFigures } from './kept';
import { releasedState } from './released';
import { withScene } from './scenes';
import { findingsIn, withMeetings } from './stage';

/** Version 2 to 3: a correction holds only the cast's new version, and an entry says what the players saw of it. */
export function fromVersion2(origin: number): Migration {
  const memory = new Memory();
  const revisions = new Map<string, OldRevision>();
  const firstIds = new Map<string, string>();

  function withCorrection({ replaces, ...recorded }: OldEntry): OldEntry {
    // From version 1: the overruled cast that this one stands in place of.
    if (typeof replaces === 'string') firstIds.set(recorded.id, firstIds.get(replaces) ?? replaces);
    const entry = firstIds.size > 0 ? { ...withFirstIds(recorded, firstIds), id: recorded.id } : recorded;
    const overruledId = firstIds.get(entry.id);
    if (overruledId) return overruleAsCorrection(entry, overruledId);
    const old = oldRevisionIn(entry.fact);
    if (!old) return entry;
    revisions.set(entry.id, old);
    return { ...entry, fact: upgradeRevision(old) };
  }

  function upgrade(recorded: OldEntry): OldEntry {
    const { type, entryId } = recorded.fact;
    if (type === 'undo' || type === 'redo') {
      memory[type](String(entryId));
      return recorded;
    }
    const counted = withRunningFigures(withCorrection(recorded), memory);
    const entry = withHarm(withScene(counted, memory, origin === 1));
    return revisions.size > 0 ? adding(entry, { upgraded: true }) : entry;
  }

  function* finish(upgraded: OldEntry[], preview: Preview): Steps<OldEntry[]> {
    const present = yield* preview(upgraded);
    const findings = findingsIn(present);
    const entries = withMeetings(upgraded, present, findings);
    if (revisions.size === 0) return entries;
    yield;
    const shown = releasedState(present, revisions);
    yield;
    return [...entries, ...keptFigures(upgraded, findings.ledger, shown)];
  }

  return { upgrade, finish };
}
