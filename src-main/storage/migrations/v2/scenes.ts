/** Version 2 left it to the fold to say which entries were made in a hidden scene. */
import { adding, idOf, type OldEntry, type OldFact } from '../migration';
import type { Memory } from '../memory';

/** The facts that happened in a scene, and that the players could be told of. */
const PLAYED_IN_A_SCENE = new Set([
  ...['cast.wellspring', 'cast.normality', 'cast.consequence', 'note.added', 'fight.started', 'fight.ended'],
  ...['spell.prepared', 'spell.fired', 'spell.ended', 'spell.held', 'spell.recorded', 'condition.ticked'],
  ...['character.retired', 'character.harmed', 'character.healed', 'character.spentXp', 'caster.hindered'],
  ...[
    'wellspring.adjusted',
    'normality.adjusted',
    'marker.fell',
    'source.stoked',
    'source.lit',
    'san.rolled',
  ],
  ...['focus.consecrated', 'focus.carried', 'focus.cleansed', 'word.learned', 'word.forgotten'],
]);

function follow(memory: Memory, entryId: string, fact: OldFact, isAllWatched: boolean): void {
  const turnTo = (scene: unknown): void => memory.set(entryId, 'scene', idOf(scene));
  const watch = (scene: unknown): void => memory.set(entryId, 'stage', idOf(scene));
  const hide = (id: unknown, secret: unknown): void => memory.set(entryId, `secret ${String(id)}`, secret);
  switch (fact.type) {
    case 'scene.switched':
      if (isAllWatched) hide(idOf(fact.scene), false);
      if (isAllWatched) watch(fact.scene);
      return turnTo(fact.scene);
    case 'scene.removed':
      return turnTo(fact.current);
    case 'scene.added':
    case 'scene.imported':
      hide(idOf(fact.scene), true);
      return turnTo(fact.scene);
    case 'campaign.created':
    case 'scene.shown':
    case 'scene.played':
      watch(fact.scene);
      hide(idOf(fact.scene), false);
      return turnTo(fact.scene);
    case 'secret.set':
      return hide(fact.id, fact.secret);
  }
}

export const RENAMINGS = new Set(['character.edited', 'token.edited', 'source.edited', 'scene.renamed']);

/**
 * The entry, marked with its scene if it was backstage. Play in a scene that had been shown was open even off stage,
 * and the players saw it, so it stays theirs. New names and standing Alterations there were only preparation.
 * Version 1 had no backstage, so in a file from there the players watched every scene that was switched to.
 */
export function withScene(entry: OldEntry, memory: Memory, isAllWatched: boolean): OldEntry {
  const { fact } = entry;
  const sceneId = fact.type === 'scene.renamed' ? idOf(fact.scene) : memory.get('scene');
  const isHidden = memory.get(`secret ${String(sceneId)}`) === true;
  const isOffStage = isHidden || sceneId !== memory.get('stage');
  for (const each of [entry.fact, ...(entry.after ?? [])]) follow(memory, entry.id, each, isAllWatched);

  if (fact.type === 'standing.added') return { ...entry, fact: { ...fact, secret: isOffStage } };
  const isBackstage = RENAMINGS.has(fact.type) ? isOffStage : isHidden && PLAYED_IN_A_SCENE.has(fact.type);
  return isBackstage ? adding(entry, { backstage: sceneId }) : entry;
}
