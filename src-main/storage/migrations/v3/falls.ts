/**
 * In version 3 a fall took someone off the map, and lasted only while their body bore their name. An event now says
 * each of those, so that the table stays as it was left. A foe who still lies fallen is no longer retired.
 */
import { omit } from 'es-toolkit';
import { z } from 'zod';
import { validate } from '#shared/validate';
import type { Memory } from '../memory';
import { idOf, withEvents, type OldEntry, type OldFact } from '../migration';

const Named = z.looseObject({ id: z.string(), name: z.string() });
const Fell = z.looseObject({ marker: Named });
const Edit = z.looseObject({
  source: Named,
  sheet: z.looseObject({ name: z.string(), carrierId: z.unknown() }),
});

interface Body {
  owner: z.infer<typeof Named>;
  /** `null` while someone carries it. */
  sceneId: unknown;
}

const SCENE_TURNS = /^(campaign\.created|scene\.(added|imported|switched|shown|played))$/;

export function fallsUpgrader(memory: Memory): (entry: OldEntry) => OldEntry {
  const bodyIds = new Set<string>();
  const bodyOf = (id: string): Body | undefined => memory.get(`body ${id}`) as Body | undefined;

  function lift(entryId: string, bodyId: string): OldFact[] {
    const marker = bodyOf(bodyId)?.owner;
    if (!marker) return [];
    memory.set(entryId, `body ${bodyId}`, undefined);
    return [{ type: 'fall.lifted', marker, retires: !memory.get(`brought back ${marker.id}`) }];
  }

  function moveBody(entryId: string, bodyId: string, sceneId: unknown): void {
    const body = bodyOf(bodyId);
    if (body) memory.set(entryId, `body ${bodyId}`, { ...body, sceneId });
  }

  function fell({ id, fact, after = [], ...stamp }: OldEntry): OldEntry {
    const { marker } = validate(Fell, fact);
    const left = after.find(({ type }) => type === 'body.left');
    memory.set(id, `brought back ${marker.id}`, false);
    if (left) {
      bodyIds.add(idOf(left.source));
      memory.set(id, `body of ${marker.id}`, idOf(left.source));
      memory.set(id, `body ${idOf(left.source)}`, { owner: marker, sceneId: memory.get('scene') });
    }
    const fall = { ...omit(fact, ['secret', 'at']), type: fact.type, body: !!left };
    return { id, ...stamp, fact: fall, after: [{ type: 'fall.cleared', marker }, ...after] };
  }

  /** What a fact does to the bodies, and so to the falls. */
  function follow(entryId: string, fact: OldFact): OldFact[] {
    if (SCENE_TURNS.test(fact.type)) memory.set(entryId, 'scene', idOf(fact.scene));
    switch (fact.type) {
      case 'marker.removed':
        return lift(entryId, idOf(fact.marker));
      case 'scene.removed':
        memory.set(entryId, 'scene', idOf(fact.current));
        return [...bodyIds].flatMap((id) =>
          bodyOf(id)?.sceneId === idOf(fact.scene) ? lift(entryId, id) : [],
        );
      case 'source.edited': {
        const { source, sheet } = validate(Edit, fact);
        if (sheet.name !== source.name) return lift(entryId, source.id);
        moveBody(
          entryId,
          source.id,
          sheet.carrierId ? null : (bodyOf(source.id)?.sceneId ?? memory.get('scene')),
        );
        return [];
      }
      case 'source.dropped':
        moveBody(entryId, idOf(fact.source), memory.get('scene'));
        return [];
      case 'character.rose':
        memory.set(entryId, `body ${String(memory.get(`body of ${idOf(fact.character)}`))}`, undefined);
        return [];
      case 'character.retired':
        memory.set(entryId, `brought back ${idOf(fact.character)}`, !fact.retired);
    }
    return [];
  }

  return (entry) => {
    const { id, fact, after = [] } = entry;
    const lifted = [fact, ...after].flatMap((each) => follow(id, each));
    if (fact.type === 'marker.fell') return fell(entry);
    if (fact.type !== 'character.rose') return withEvents(entry, lifted);
    const { character: marker, ...rest } = fact;
    return { ...entry, fact: { ...rest, type: 'marker.rose', marker } };
  };
}
