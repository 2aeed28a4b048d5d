/** Showing a scene, and telling the players what was played backstage. */
import { distinct } from '#shared/format';
import { ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { Untold } from '#shared/views/ledger';
import type { CampaignContext, CampaignMoment } from '../campaign-ledger';
import { behaviourOf, type Entry } from '../entry';
import { canBeTold } from '../players/entries';
import { castsOf, type State } from '../systems';
import type { TableFact } from '../table/facts';
import type { Commands, Queries } from '../table/handlers';
import { isMet } from '../table/met';
import { isOnStage, sceneOf } from '../table/state';
import { labelOf } from './describe';

/** A cast by player characters alone, or something on one's own sheet. */
function isThePartysOwn(state: State, { fact }: Entry): boolean {
  const casts = castsOf(fact);
  const { kind, concerns } = behaviourOf(fact);
  const ids =
    casts.length > 0 ? casts.map(({ caster }) => caster.id) : kind === 'character' ? concerns?.(fact) : [];
  return !!ids?.length && ids.every((id) => state.characters.get(id ?? '')?.npc === false);
}

/** The names that telling each entry would give away, of those whom showing the scene would not. */
function unmetByEntry(state: State, sceneId: string): Map<string, string[]> {
  const { places } = sceneOf(state, sceneId);
  const names = new Map<string, string[]>();
  for (const { id, name } of state.characters.values()) {
    if (isMet(state, id) || state.secrets.has(id) || places.has(id)) continue;
    for (let each = state.encounters.get(id); each; each = each.earlier)
      names.set(each.entryId, distinct([...(names.get(each.entryId) ?? []), name]));
  }
  return names;
}

/** What is marked secret is left out, as telling it would change nothing. */
function playedBackstage({ state, ledger }: CampaignMoment, sceneId: string): Untold[] {
  const lastShown = ledger.live.findLastIndex(
    ({ fact }) => fact.type === 'scene.shown' && fact.scene.id === sceneId,
  );
  const unmet = unmetByEntry(state, sceneId);
  return [...state.backstage].flatMap(([id, madeIn]) => {
    const entry = madeIn === sceneId && ledger.indexOf(id) > lastShown && ledger.find(id);
    if (!entry || entry.inert || state.secrets.has(id) || !canBeTold(entry.fact)) return [];
    const text = labelOf(state, entry);
    return {
      id,
      clock: entry.clock,
      text,
      ticked: isThePartysOwn(state, entry),
      reveals: unmet.get(id) ?? [],
    };
  });
}

function untold({ backstage }: State, entryIds: string[]): string[] {
  if (entryIds.some((id) => !backstage.has(id))) refuse('The players have been told that already.');
  return entryIds;
}

export const tellingQueries = {
  'scene.played': ({ sceneId }, now) => playedBackstage(now, sceneId),
} satisfies Partial<Queries<State, CampaignContext>>;

export const tellingCommands = {
  'scene.show'({ sceneId, tellIds }, now) {
    const { state } = now;
    const scene = ref(sceneOf(state, sceneId));
    if (isOnStage(state, sceneId)) refuse(`The players see ${scene.name} already.`);
    const ticked = (): string[] =>
      playedBackstage(now, sceneId).flatMap(({ id, ticked }) => (ticked ? id : []));
    return { type: 'scene.shown', scene, toldIds: tellIds ? untold(state, tellIds) : ticked() };
  },

  'play.tell': ({ entryIds }, { state }) => ({ type: 'play.told', toldIds: untold(state, entryIds) }),
} satisfies Partial<Commands<TableFact, State, CampaignContext>>;
