import { z } from 'zod';
import { list } from '#shared/format/text';
import { Count, Id, Name, Note, Point, Ref } from '#shared/model/basics';
import { TokenStance } from '#shared/model/map';
import { ARRANGES, CHORE, fact, MAY_BE_SECRET } from '../fact';
import { rename } from '../names';
import { renumber, Renumbered } from '../numbering';
import { isOnStage, need, sceneOf, setSecret } from '../state';
import { editedText } from '../wording';
import { markerOf, putProp, removeProp } from './places';

const secret = z.boolean();
const traits = {
  stance: TokenStance,
  limit: Count.nullable(),
  notes: Note,
  cold: z.boolean(),
};

export const markerFacts = [
  fact(
    'token.added',
    {
      token: Ref,
      secret,
      at: Point,
      ...traits,
      more: z.array(z.strictObject({ token: Ref, at: Point })),
      renumbered: Renumbered,
    },
    {
      ...CHORE,
      ...ARRANGES,
      ...MAY_BE_SECRET,
      changes: ({ token, more }) => [token.id, ...more.map((each) => each.token.id)],
      replay: 'unaffected',
      fold(state, { more, renumbered, secret, stance, limit, notes, cold, ...first }) {
        renumber(state, renumbered);
        for (const { token, at } of [first, ...more]) {
          putProp(state, {
            ...token,
            role: 'token',
            sceneId: state.sceneId,
            carrierId: null,
            stance,
            limit,
            notes,
            cold,
          });
          sceneOf(state).places.set(token.id, at);
          setSecret(state, token.id, secret);
        }
      },
      describe: ({ token, more }) => ({
        subject: list([token.name, ...more.map((each) => each.token.name)]),
        text: `${more.length > 0 ? 'were' : 'was'} put on the map`,
      }),
    },
  ),
  fact(
    'token.edited',
    { token: Ref, name: Name, secret, ...traits, renumbered: Renumbered },
    {
      ...CHORE,
      ...ARRANGES,
      keepsNames: true,
      changes: ({ token }) => [token.id],
      replay: 'unaffected',
      fold(state, { token, name, secret, stance, limit, notes, cold, renumbered }) {
        const edited = need(state.props, token, 'token');
        renumber(state, renumbered);
        rename(state, edited, name);
        Object.assign(edited, { stance, limit, notes, cold });
        setSecret(state, token.id, secret);
      },
      describe: ({ token, name }) => ({ subject: token.name, text: editedText(token, name) }),
    },
  ),
  fact(
    'marker.moved',
    // The body of someone who has fallen goes along.
    { marker: Ref, to: Point, bodyId: Id.optional() },
    {
      ...CHORE,
      arranges: (state) => !isOnStage(state),
      concerns: ({ marker }) => [marker.id],
      subjects: ({ marker }) => [marker.id],
      changes: ({ bodyId }) => (bodyId ? [bodyId] : []),
      replay: 'unaffected',
      fold(state, { marker, to, bodyId }) {
        const { places } = sceneOf(state);
        places.set(markerOf(state, marker).id, to);
        if (bodyId) places.set(markerOf(state, bodyId).id, to);
      },
      describe: ({ marker }) => ({ subject: marker.name, text: 'moved on the map' }),
    },
  ),
  fact(
    'marker.removed',
    { marker: Ref },
    {
      ...CHORE,
      concerns: ({ marker }) => [marker.id],
      subjects: ({ marker }) => [marker.id],
      replay: 'unaffected',
      fold(state, { marker }) {
        const { places, roster } = sceneOf(state);
        const prop = state.props.get(marker.id);
        places.delete(markerOf(state, marker).id);
        if (prop) removeProp(state, prop);
        else roster.add(marker.id);
      },
      describe: ({ marker }) => ({ subject: marker.name, text: 'was taken off the map' }),
    },
  ),
];
