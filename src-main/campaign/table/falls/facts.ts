/** Stand-in: characters and tokens fall and get up alike. The fallen keep their place, their notes and their Harm. */
import { z } from 'zod';
import { Point, Ref } from '#shared/model/basics';
import { ARRANGES, CHORE, fact, type Comparison, type LooseEnd } from '../fact';
import { bodyOf, findMarker, markerOf, removeBody, removeProp } from '../scenes/places';
import { totalHarm } from '../harm/hurt';
import { sceneOf, type TableState } from '../state';

const marker = Ref;
const itsId = ({ marker }: { marker: Ref }): string[] => [marker.id];
const ofMarker = { kind: 'character', concerns: itsId, subjects: itsId, involves: itsId } as const;

/** Someone who still lies where they fell, though with less Harm than felled them. */
function lostHarm({
  entryId,
  stored,
  before,
  after,
}: Comparison<TableState, { marker: Ref }>): LooseEnd | null {
  const { id } = stored.marker;
  const fallen = findMarker(after.state, id);
  const had = before.state.fallen.get(id)?.harm ?? 0;
  const fall = after.state.fallen.get(id);
  const limit = after.state.props.get(id)?.limit ?? Infinity;
  if (!fallen || fall?.entryId !== entryId || fall.harm >= Math.min(had, limit)) return null;
  return {
    text: `${fallen.name} fell with ${had} Harm, and would have had ${fall.harm || 'none'}`,
    remedy: `${fallen.name} did not fall`,
    version: null,
  };
}

export const fallFacts = [
  fact(
    'marker.fell',
    { marker, body: z.boolean() },
    {
      ...ofMarker,
      afterthought: true,
      replay: 'unaffected',
      looseEnd: lostHarm,
      milestones: ({ marker }) => [{ characterId: marker.id }],
      fold(state, { marker }, { id: entryId }) {
        const { id } = markerOf(state, marker);
        state.fallen.set(id, { entryId, sceneId: state.sceneId, harm: totalHarm(state, id), bodyId: null });
      },
      describe: ({ marker }) => ({
        subject: marker.name,
        text: 'fell',
        story: { kind: 'fall', who: marker },
      }),
    },
  ),
  fact(
    'marker.rose',
    { marker, at: Point.nullable() },
    {
      ...ofMarker,
      ...ARRANGES,
      bookkeeping: true,
      replay: (state, rise) => (state.fallen.has(rise.marker.id) ? rise : null),
      fold(state, { marker, at }) {
        const { id } = markerOf(state, marker);
        const body = bodyOf(state, id);
        if (body) removeBody(state, body);
        state.fallen.delete(id);
        const character = state.characters.get(id);
        if (character) sceneOf(state).roster.add(id);
        if (character?.npc) character.retired = false;
        if (at) sceneOf(state).places.set(id, at);
      },
      describe: ({ marker }) => ({
        subject: marker.name,
        text: 'got up',
        story: { kind: 'rise', who: marker },
      }),
    },
  ),
];

/**
 * Only a migration writes these. In older formats a fall took its marker off the map, and removing a body
 * ended the fall.
 */
export const fallEvents = [
  fact(
    'fall.cleared',
    { marker },
    {
      ...CHORE,
      changes: itsId,
      replay: 'unaffected',
      fold(state, { marker: { id } }) {
        const token = state.props.get(id);
        sceneOf(state).places.delete(id);
        sceneOf(state).roster.delete(id);
        if (token) removeProp(state, token);
      },
      describe: ({ marker }) => ({ subject: marker.name, text: 'left the map' }),
    },
  ),
  fact(
    'fall.lifted',
    { marker, retires: z.boolean() },
    {
      ...CHORE,
      changes: itsId,
      replay: 'unaffected',
      fold(state, { marker: { id }, retires }) {
        const character = state.characters.get(id);
        if (!character || !state.fallen.has(id)) return;
        state.fallen.delete(id);
        character.retired ||= retires && character.npc;
      },
      describe: ({ marker }) => ({ subject: marker.name, text: 'no longer lay fallen' }),
    },
  ),
];
