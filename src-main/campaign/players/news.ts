/** All that the window, the phones and the offers may ask of the Director's ledger. */
import type { ReadonlyCampaign } from '../campaign-ledger';
import type { Entry } from '../entry';
import { isStep } from '../ledger/entry';
import { castsOf } from '../systems';
import { unnoticed } from '../table/scenes/in-view';
import { isOnStage, stageOf } from '../table/state';
import { isToldTo, type Viewer } from './knowledge';

/** Whether a viewer is told of an entry that has just been made. An Undo or a Redo is as its entry is. */
export function isNewsTo(ledger: ReadonlyCampaign, entry: Entry, viewer: Viewer): boolean {
  const { fact } = entry;
  return isToldTo((isStep(fact) && ledger.find(fact.entryId)) || entry, viewer);
}

export const castersIn = ({ fact }: Entry): string[] => castsOf(fact).map(({ caster }) => caster.id);

/** Whether the whole table is shown what came of a cast or a firing by this entry. */
export const showsResult = (entry: Entry): boolean =>
  !entry.onlyFor && (castersIn(entry).length > 0 || entry.fact.type === 'spell.recorded');

/** Whether a scene is on stage. With none, the Director's. */
export const isStaged = ({ state }: ReadonlyCampaign, sceneId?: string): boolean => isOnStage(state, sceneId);

/** Whether raising the curtain shows them something that was placed behind it. */
export function isAnyBehindCurtain({ state }: ReadonlyCampaign): boolean {
  const stage = stageOf(state);
  return state.seen.isCurtained && !!stage && unnoticed(state, stage).length > 0;
}
