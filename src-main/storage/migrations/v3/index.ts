import { Memory } from '../memory';
import { adding, type Migration, type OldEntry, type Preview, type Steps } from '../migration';
import { fallsUpgrader } from './falls';
import { withAllFields, withRefillTime } from './fields';
import { OldKnowledge } from './knowledge';
import { righted } from './righted';
import { withoutOldRecord, withTellings } from './told';

/** Version 3 to 4: a fall is a state of its own, a replay places Harm and works out firings afresh, and an entry says who was told of it. */
export function fromVersion3(): Migration {
  const memory = new Memory();
  const withFalls = fallsUpgrader(memory);
  const asRecorded = new Map<string, OldEntry>();
  let wasCorrected = false;
  let wasUpgraded = false;

  function upgrade(recorded: OldEntry): OldEntry {
    const { type, entryId } = recorded.fact;
    if (type === 'undo' || type === 'redo') {
      memory[type](String(entryId));
      return recorded;
    }
    wasUpgraded ||= recorded.upgraded === true;
    wasCorrected ||= type === 'cast.corrected' || type === 'cast.reversed';
    asRecorded.set(recorded.id, recorded);
    const plain = withoutOldRecord(recorded);
    plain.fact = withAllFields(plain.fact);
    const entry = withFalls(withRefillTime(plain, memory));
    return wasCorrected ? adding(entry, { upgraded: true }) : entry;
  }

  function* finish(entries: OldEntry[], preview: Preview): Steps<OldEntry[]> {
    const present = yield* preview(entries);
    const known = new OldKnowledge(asRecorded, present);
    yield;
    const told = withTellings(entries, asRecorded, known);
    // Without a correction nothing is replayed, and so nothing can differ.
    return wasCorrected ? righted(told, present, known.ledger, wasUpgraded) : told;
  }

  return { upgrade, finish };
}
