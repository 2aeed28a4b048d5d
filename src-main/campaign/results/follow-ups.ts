/** The commands that come along with another, in one undo step. Each makes an entry of its own, which is told and corrected as any is. */
import type { CommandName, Input } from '#shared/contract';
import { sourcesOfLights } from '#shared/lights';
import type { HarmChosen } from '#shared/model/harm';
import type { State } from '../systems';
import { felledBy } from '../table/harm/outlook';
import { sceneOf } from '../table/state';

type FollowUp = { [N in CommandName]: { name: N; input: Input<N> } }[CommandName];

const falls = (state: State, dealt: HarmChosen[]): FollowUp[] =>
  felledBy(state, dealt).map((markerId) => ({ name: 'marker.fall', input: { markerId, body: true } }));

/** `state` is the table before the first of them. */
export const FOLLOW_UPS: { [N in CommandName]?: (input: Input<N>, state: State) => FollowUp[] } = {
  'cast.settle'({ castId, sides, lasting }, state) {
    const dealt = sides.flatMap((side) => side.dealt);
    const followUps = falls(state, dealt);
    if (lasting) followUps.push({ name: 'cast.consequence', input: { castId, ...lasting } });
    return followUps;
  },

  'session.end'({ title, awards, tellIds }, { session: { number: session }, titles }) {
    const followUps: FollowUp[] = [];
    if (title !== null && title !== (titles.get(session) ?? ''))
      followUps.push({ name: 'session.title', input: { session, title } });
    if (tellIds.length > 0) followUps.push({ name: 'play.tell', input: { entryIds: tellIds } });
    for (const award of awards.filter(({ xp }) => xp !== 0))
      followUps.push({ name: 'character.awardXp', input: { ...award, reason: '' } });
    return followUps;
  },

  'scene.image'({ sceneId, lights = [], name }, state) {
    const followUps = sourcesOfLights(state.rules, lights).map((source): FollowUp => ({
      name: 'source.add',
      input: { ...source, secret: false, typed: null },
    }));
    const scene = sceneOf(state, sceneId ?? state.sceneId);
    if (name && name !== scene.name)
      followUps.push({ name: 'scene.rename', input: { sceneId: scene.id, name } });
    return followUps;
  },

  'spell.record': ({ dealt }, state) => falls(state, dealt),

  'harm.strike'({ dealt, endsTurn }, state) {
    const followUps = falls(state, dealt);
    if (endsTurn) followUps.push({ name: 'fight.next', input: {} });
    return followUps;
  },
};
