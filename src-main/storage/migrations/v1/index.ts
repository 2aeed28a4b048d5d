import { z } from 'zod';
import { validate } from '#shared/validate';
import { adding, STAMP, WithId, type Migration, type OldEntry, type OldFact, type Steps } from '../migration';
import { UPGRADES } from './facts';
import { oldCharacter, type Memory } from './memory';
import { OLD_DEFAULTS } from './rules';

const FirstEntry = z.compile(
  z.looseObject({
    ...STAMP,
    fact: z.looseObject({
      type: z.string(),
      entryId: z.string().optional(),
      marker: z.looseObject({ id: z.string() }).optional(),
    }),
    after: z.array(z.looseObject({ type: z.string() })).optional(),
    replaces: z.string().optional(),
  }),
);

const Consequence = z.object({ cast: z.object({ casters: z.array(WithId) }) });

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

  /** The switches to a scene that was then played in, and not only prepared. */
  const played = new Set<string | undefined>();

  function upgrade(raw: OldEntry): OldEntry {
    const entry = validate(FirstEntry, raw);
    const { id, fact, replaces } = entry;
    if (fact.type === 'undo' || fact.type === 'redo') {
      memory = traces.get(fact.entryId ?? '')?.[fact.type === 'undo' ? 'before' : 'after'] ?? memory;
      return entry;
    }
    const { base, firstId } = traces.get(replaces ?? '') ?? { base: memory, firstId: id };
    const upgraded = UPGRADES.get(fact.type)?.(fact, { id, firstId, memory: base, castOf }) ?? { fact };
    const trace = { before: memory, base, after: upgraded.memory ?? base, firstId, fact: upgraded.fact };
    traces.set(id, trace);
    if (base.unshown && !trace.after.unshown) played.add(base.switchId);
    memory = trace.after;
    const moverId = fact.type === 'marker.moved' ? fact.marker?.id : undefined;
    const events = (entry.after ?? []).map((event) =>
      event.type === 'spell.fired' && moverId ? { ...event, byId: moverId } : event,
    );
    const after = [...(upgraded.after ?? []), ...events];
    const upgradedEntry = { ...entry, fact: upgraded.fact as OldFact };
    return after.length > 0 ? adding(upgradedEntry, { after: after as OldFact[] }) : upgradedEntry;
  }

  /** What an entry meant, given all that came after it. */
  function withHindsight(entry: OldEntry): OldEntry {
    const { id, fact } = entry;
    if (fact.type === 'scene.switched' && played.has(id))
      return { ...entry, fact: { type: 'scene.shown', scene: fact.scene } };
    // Version 1 hid a consequence of opposed spells if any of their casters was secret.
    const casters =
      fact.type === 'cast.consequence' ? (Consequence.safeParse(fact).data?.cast.casters ?? []) : [];
    const isHidden = casters.length > 1 && casters.some((caster) => oldCharacter(memory, caster.id).secret);
    return isHidden ? { ...entry, fact: { ...fact, secret: true } } : entry;
  }

  function* finish(entries: OldEntry[]): Steps<OldEntry[]> {
    yield;
    return entries.map(withHindsight);
  }

  return { upgrade, finish };
}
