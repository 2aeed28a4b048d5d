/** All that the window, the phones and the offers may ask of the Director's ledger. */
import type { MapImage } from '#shared/model/map';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import { isStep } from '../ledger/entry';
import { castsOf } from '../systems';
import { unnoticed } from '../table/scenes/in-view';
import type { Sight } from '../table/seen';
import { isOnStage, stageOf } from '../table/state';
import { isToldTo, type Viewer } from './knowledge';

/** Whether a viewer is told of a new entry. An Undo or a Redo is told if the entry that it acts on was. */
export function isNewsTo(ledger: ReadonlyCampaign, entry: Entry, viewer: Viewer): boolean {
  return isToldTo(stepOf(ledger, entry)?.of ?? entry, viewer);
}

export const castersIn = ({ fact }: Entry): string[] => castsOf(fact).map(({ caster }) => caster.id);

/** The entry that an Undo or a Redo acts on, and which of the two it is. */
export function stepOf(ledger: ReadonlyCampaign, { fact }: Entry): { isUndo: boolean; of: Entry } | null {
  const of = isStep(fact) && ledger.find(fact.entryId);
  return of ? { isUndo: fact.type === 'undo', of } : null;
}

export function isCastBy(ledger: ReadonlyCampaign, entryId: string, characterId: string): boolean {
  const entry = ledger.find(entryId);
  return !!entry && castersIn(entry).includes(characterId);
}

/** The scene on stage, as the whole table last saw it. */
export const seenStage = ({ state: { seen } }: ReadonlyCampaign): Sight['scene'] =>
  seen.table.sights.get(seen.stageId ?? '')?.scene;

export const stagePicture = (ledger: ReadonlyCampaign): MapImage | null => seenStage(ledger)?.image ?? null;

/** The round, and whose turn it is, as the players last saw them. */
export function seenTurn(ledger: ReadonlyCampaign): { round: number; id: string | null } | null {
  const fight = seenStage(ledger)?.fight;
  return fight ? { round: fight.round, id: fight.turnId } : null;
}

/** Whether this entry shows the whole table the result of a cast or a firing. */
export const showsResult = (entry: Entry): boolean =>
  !entry.onlyFor && (castersIn(entry).length > 0 || entry.fact.type === 'spell.recorded');

/** Whether a scene is on stage. The default is the scene that the Director has open. */
export const isStaged = ({ state }: ReadonlyCampaign, sceneId?: string): boolean => isOnStage(state, sceneId);

/** Whether raising the curtain would show the players something that was placed while it was down. */
export function isAnyBehindCurtain({ state }: ReadonlyCampaign): boolean {
  const stage = stageOf(state);
  return state.seen.isCurtained && !!stage && unnoticed(state, stage).length > 0;
}
