/** Where a campaign's story stopped, as Home shows it and the settings keep it. */
import { z } from 'zod';
import { Colour } from '#shared/model/look';
import type { Stop } from '#shared/views/app';
import type { CampaignLedger } from '../campaign/fold/campaign-ledger';
import { activeCharacters, sceneOf } from '../campaign/table/state';

export const StoredStop: z.ZodType<Stop> = z.object({
  session: z.object({ number: z.int(), title: z.string(), played: z.int() }).nullable(),
  clock: z.number(),
  scene: z.string(),
  party: z.array(z.object({ name: z.string(), colour: Colour.nullable() })),
});

function lastSession({ state, live }: CampaignLedger): Stop['session'] {
  const number = Math.max(0, ...state.sessions.keys());
  // Preparing and bookkeeping between two sessions are not play.
  const last = live.findLast(({ between }) => !between);
  if (number === 0 || !last) return null;
  return { number, title: state.titles.get(number) ?? '', played: Date.parse(last.at) };
}

export function stopOf(ledger: CampaignLedger): Stop {
  const { state } = ledger;
  return {
    session: lastSession(ledger),
    clock: state.clock,
    scene: (state.scenes.get(state.stageId) ?? sceneOf(state)).name,
    party: activeCharacters(state)
      .filter(({ npc }) => !npc)
      .map(({ name, colour }) => ({ name, colour })),
  };
}
