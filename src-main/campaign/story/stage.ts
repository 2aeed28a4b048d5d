/** Which scene was on stage when. */
import { ref, type Ref } from '#shared/model/basics';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import type { State } from '../systems';

/** The scene that was last put on stage, even if it has been hidden since. */
export function lastStaged({ scenes, stageId }: State): Ref | null {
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
