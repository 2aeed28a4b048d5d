/** Which scene was on stage when. */
import { ref, type Ref } from '#shared/model/basics';
import type { ReadonlyCampaign } from '../campaign-ledger';
import type { Entry } from '../entry';
import type { State } from '../systems';

export function stageOf({ scenes, stageId }: State): Ref | null {
  const stage = scenes.get(stageId);
  return stage ? ref(stage) : null;
}

/** The scene that an entry puts on stage. */
export function stagedBy({ fact, after, onlyFor }: Entry): Ref | undefined {
  if (fact.type === 'scene.shown' && onlyFor) return undefined;
  if (fact.type === 'campaign.created' || fact.type === 'scene.shown') return fact.scene;
  return after?.find((event) => event.type === 'scene.played')?.scene;
}

/** The stage just before the live entry at `place`. */
export function stageBefore({ live }: ReadonlyCampaign, place: number): Ref | null {
  for (let index = place - 1; index >= 0; index--) {
    const entry = live[index];
    const stage = entry && stagedBy(entry);
    if (stage) return stage;
  }
  return null;
}
