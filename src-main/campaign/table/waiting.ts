/** The spells that wait, and what they wait on. */
import type { Point } from '#shared/model/basics';
import type { Moving } from '#shared/model/map';
import type { ConditionRule } from '#shared/model/spell';
import { need, type Condition, type Spell, type TableState } from './state';

export type NearRule = Extract<ConditionRule, { kind: 'near' }>;

export const waitingSpells = (state: TableState): Spell[] =>
  [...state.spells.values()].filter(({ status }) => status === 'waiting');

export const conditionsOf = (state: TableState, spell: Spell): Condition[] =>
  (spell.delay?.conditionIds ?? []).map((id) => need(state.conditions, id, 'condition'));

/** Where a zone lies now. One that goes with a marker lies nowhere while that is off the map. */
export function centreOf(
  state: TableState,
  { scene, point, of }: NearRule,
  moving: Moving | null = null,
): Point | undefined {
  if (!of) return point;
  const bearerId = state.props.get(of.id)?.carrierId ?? of.id;
  return moving?.id === bearerId ? moving.at : state.scenes.get(scene.id)?.places.get(bearerId);
}

/** The centre and the reach of each of these zones that lies somewhere. */
export const circlesOf = (state: TableState, rules: NearRule[]): { point: Point; feet: number }[] =>
  rules.flatMap((rule) => {
    const point = centreOf(state, rule);
    return point ? { point, feet: rule.feet } : [];
  });

/** The zones that a spell watches in the present scene. */
export const zoneRules = (state: TableState, spell: Spell): NearRule[] =>
  conditionsOf(state, spell).flatMap(({ rule }) =>
    rule.kind === 'near' && rule.scene.id === state.sceneId ? [rule] : [],
  );
