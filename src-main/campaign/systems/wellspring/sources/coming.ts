/** When Sources will be full again, or will have faded out. */
import type { Coming } from '#shared/views/triggers';
import type { TableState } from '../../../table/state';
import { isSource, type Source } from '../state';

/** A refill starts the fading afresh, so nothing is said of that until then. */
function nextChange(state: TableState, source: Source): Pick<Coming, 'at' | 'text'> | null {
  const { name, left, out, refillsAt, fadesAt, bodyOf } = source;
  if (refillsAt !== null && !out) return { at: refillsAt, text: `${name} is full again` };
  if (fadesAt === null || left === 0) return null;
  const at = fadesAt + (left - 1) * state.rules.wellspring.fadeEvery;
  return { at, text: `${name} ${bodyOf ? 'is cold' : 'has faded out'}` };
}

export const comingOfSources = (state: TableState): Coming[] =>
  [...state.props.values()].filter(isSource).flatMap((source) => {
    const { id, carrierId, sceneId } = source;
    const change = nextChange(state, source);
    const home = carrierId ? state.characters.get(carrierId) : state.scenes.get(sceneId);
    return change && home ? { ...change, kind: 'source', id, detail: home.name, system: 'wellspring' } : [];
  });
