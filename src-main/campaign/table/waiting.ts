/** The spells that wait, and what they wait on. */
import type { ConditionRule } from '#shared/model/spell';
import { need, type Condition, type Spell, type TableState } from './state';

export type NearRule = Extract<ConditionRule, { kind: 'near' }>;

export const waitingSpells = (state: TableState): Spell[] =>
  [...state.spells.values()].filter(({ status }) => status === 'waiting');

export const conditionsOf = (state: TableState, spell: Spell): Condition[] =>
  (spell.delay?.conditionIds ?? []).map((id) => need(state.conditions, id, 'condition'));

/** The zones that a spell watches in the present scene. */
export const zoneRules = (state: TableState, spell: Spell): NearRule[] =>
  conditionsOf(state, spell).flatMap(({ rule }) =>
    rule.kind === 'near' && rule.scene.id === state.sceneId ? [rule] : [],
  );
