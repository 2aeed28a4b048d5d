import { refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { bodyOf, characterOrToken, placeOf } from '../scenes/places';
import type { fallFacts } from './facts';

export const fallCommands = {
  'marker.fall'({ markerId, body }, { state }) {
    const marker = characterOrToken(state, markerId);
    if (state.fallen.has(markerId)) refuse(`${marker.name} has fallen already.`);
    return { type: 'marker.fell', marker, body: body && !state.props.get(markerId)?.cold };
  },

  'marker.rise'({ markerId }, { state }) {
    const marker = characterOrToken(state, markerId);
    if (!state.fallen.has(markerId)) refuse(`${marker.name} has not fallen.`);
    const body = bodyOf(state, markerId);
    // One who is off the map gets up where their body lies.
    const at = placeOf(state, markerId) ?? (body && placeOf(state, body.id)) ?? null;
    return { type: 'marker.rose', marker, at };
  },
} satisfies Partial<Commands<FactsOf<typeof fallFacts>>>;
