import type { TokenView } from '#shared/views/map';
import { propsAtHand } from '../scenes/places';
import type { TableState } from '../state';
import { harmOf } from './hurt';

export const tokenViews = (state: TableState): TokenView[] =>
  propsAtHand(state)
    .filter(({ role }) => role === 'token')
    .map((token) => {
      const { id, name, stance = 'foe', limit = null, notes = '', cold = false } = token;
      const fallen = state.fallen.has(id);
      return {
        id,
        name,
        stance,
        secret: state.secrets.has(id),
        harm: harmOf(token),
        limit,
        notes,
        cold,
        fallen,
      };
    });
