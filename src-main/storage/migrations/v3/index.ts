import { Memory } from '../memory';
import type { Migration, OldEntry, Preview, Steps } from '../migration';
import { fallsUpgrader } from './falls';
import { withAllFields, withRefillTime } from './fields';
import { righted } from './righted';

/** Version 3 to 4: a fall is a state of its own, and a replay places Harm and works out firings afresh. */
export function fromVersion3(): Migration {
  const memory = new Memory();
  const withFalls = fallsUpgrader(memory);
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
    const entry = withFalls(withRefillTime({ ...recorded, fact: withAllFields(recorded.fact) }, memory));
    return wasCorrected ? { ...entry, upgraded: true } : entry;
  }

  function* finish(entries: OldEntry[], preview: Preview): Steps<OldEntry[]> {
    // Without a correction nothing is replayed, and so nothing can differ.
    return wasCorrected ? righted(entries, yield* preview(entries), wasUpgraded) : entries;
  }

  return { upgrade, finish };
}
