import { z } from 'zod';
import { validate } from '#shared/validate';
import type { Entry } from '../../../campaign/entry';
import type { Migration } from '../migration';
import { UPGRADES } from './facts';
import { oldCharacter, type Memory } from './memory';
import { OLD_DEFAULTS } from './rules';

const OldEntry = z.compile(
  z.looseObject({
    id: z.string(),
    fact: z.looseObject({
      type: z.string(),
      entryId: z.string().optional(),
      marker: z.looseObject({ id: z.string() }).optional(),
    }),
    after: z.array(z.looseObject({ type: z.string() })).optional(),
    replaces: z.string().optional(),
  }),
);

interface Trace {
  /** The memory that Undo goes back to, the one that the fact was decided on, and the one that Redo brings back. */
  before: Memory;
  base: Memory;
  after: Memory;
  firstId: string;
  fact: object;
}

/** Version 1 to 2: ids for the rows of the rules, declarations for casts, and all that a fold used to decide. */
export function fromVersion1(): Migration {
  const traces = new Map<string, Trace>();
  const castOf = (id: string): object | undefined => traces.get(id)?.fact;
  let memory: Memory = { rules: OLD_DEFAULTS, characters: new Map(), unshown: null, standing: [] };

  function upgrade(raw: unknown): unknown {
    const entry = validate(OldEntry, raw);
    const { id, fact, replaces } = entry;
    if (fact.type === 'undo' || fact.type === 'redo') {
      memory = traces.get(fact.entryId ?? '')?.[fact.type === 'undo' ? 'before' : 'after'] ?? memory;
      return entry;
    }
    const { base, firstId } = traces.get(replaces ?? '') ?? { base: memory, firstId: id };
    const upgraded = UPGRADES.get(fact.type)?.(fact, { id, firstId, memory: base, castOf }) ?? { fact };
    const trace = { before: memory, base, after: upgraded.memory ?? base, firstId, fact: upgraded.fact };
    traces.set(id, trace);
    memory = trace.after;
    const moverId = fact.type === 'marker.moved' ? fact.marker?.id : undefined;
    const events = (entry.after ?? []).map((event) =>
      event.type === 'spell.fired' && moverId ? { ...event, byId: moverId } : event,
    );
    const after = [...(upgraded.after ?? []), ...events];
    return { ...entry, fact: upgraded.fact, ...(after.length > 0 && { after }) };
  }

  /** Version 1 hid a consequence if any caster of its spells was secret. */
  function finish(entries: Entry[]): Entry[] {
    for (const { fact } of entries) {
      if (fact.type !== 'cast.consequence' || fact.cast.casters.length < 2) continue;
      fact.secret ||= fact.cast.casters.some(({ id }) => oldCharacter(memory, id).secret);
    }
    return entries;
  }

  return { upgrade, finish };
}
