import { distinct } from '#shared/format/text';
import { ref, type Ref } from '#shared/model/basics';
import type { Moving } from '#shared/model/map';
import type { ConditionRule, Delay, Holder } from '#shared/model/spell';
import { attempt, refuse, type Result } from '#shared/result';
import { feetBetween, roundFeet } from '../../../rules/geometry';
import { holdsAt, type Timing } from '../../../rules/triggers';
import type { Laying, RecordedCondition, RecordedDelay, SpellRef } from '../cast';
import type { Moment } from '../moment';
import { findMarker, markerOf, resolveTarget } from '../scenes/places';
import { need, sceneOf, type Spell, type TableState } from '../state';
import { centreOf, conditionsOf, waitingSpells, type NearRule } from '../waiting';
import { spellRef } from './record';

/**
 * Everyone who can set a zone off, with their distance from its centre. A token that is a thing counts only
 * if the zone names it.
 */
export function distancesToZone(
  state: TableState,
  rule: NearRule,
  makerId: string | null,
  moving: Moving | null = null,
): { id: string; feet: number }[] {
  const { who, of } = rule;
  const scene = state.scenes.get(rule.scene.id);
  const dragged = scene?.id === state.sceneId ? moving : null;
  const point = centreOf(state, rule, dragged);
  if (!scene || !point) return [];
  const counts = (id: string): boolean => {
    if (id === of?.id) return false;
    if (typeof who !== 'string') return id === who.id;
    if (who === 'party') return state.characters.get(id)?.npc === false;
    const prop = state.props.get(id);
    const isSomeone = !prop || (prop.role === 'token' && prop.stance !== 'thing');
    return isSomeone && (who === 'anyone' || id !== makerId);
  };
  return [...scene.places]
    .filter(([id]) => counts(id))
    .map(([id, at]) => ({ id, feet: feetBetween(dragged?.id === id ? dragged.at : at, point, scene.scale) }));
}

const idsInZone = (
  state: TableState,
  rule: NearRule,
  makerId: string | null,
  moving: Moving | null = null,
): string[] =>
  distancesToZone(state, rule, makerId, moving)
    .filter(({ feet }) => feet <= rule.feet)
    .map(({ id }) => id);

export const nearHolds = (
  state: TableState,
  rule: NearRule,
  makerId: string,
  moving: Moving | null = null,
): boolean => idsInZone(state, rule, makerId, moving).length > 0;

/** Those who meet a condition by where they stand. */
export function inZone(state: TableState, rule: ConditionRule, makerId: string | null): Ref[] {
  const ids = rule.kind === 'near' ? idsInZone(state, rule, makerId) : [];
  return ids.flatMap((id) => findMarker(state, id) ?? []).map(ref);
}

/** Those who stand in any zone of a spell. */
export function inZones(state: TableState, spell: Spell): Ref[] {
  const all = conditionsOf(state, spell).flatMap(({ rule }) => inZone(state, rule, spell.maker.id));
  return distinct(all, ({ id }) => id);
}

export const timingsOf = (
  state: TableState,
  spell: Spell,
  moving: Moving | null = null,
  conditions = conditionsOf(state, spell),
): Timing[] =>
  conditions.map(({ rule, ticked }) => {
    if (rule.kind === 'manual') return { kind: 'fixed', holds: ticked };
    return rule.kind === 'near'
      ? { kind: 'fixed', holds: nearHolds(state, rule, spell.maker.id, moving) }
      : rule;
  });

/** Whether these all hold, and always will. */
export const neverLapses = (rules: ConditionRule[], clock: number): boolean =>
  rules.every((rule) => rule.kind === 'notBefore' && rule.at <= clock);

/** Why a map condition cannot be met: its scene or its token is gone. */
export function breakage(state: TableState, rule: ConditionRule): string | null {
  if (rule.kind !== 'near') return null;
  const scene = state.scenes.get(rule.scene.id);
  if (!scene) return `The scene ${rule.scene.name} was removed, so this is unmet.`;
  if (!centreOf(state, rule)) return `${rule.of?.name} is not on the map of ${scene.name}, so this is unmet.`;
  if (typeof rule.who === 'string' || scene.places.has(rule.who.id)) return null;
  return `${rule.who.name} is not on the map of ${scene.name}, so this is unmet.`;
}

export function checkedRule(state: TableState, rule: ConditionRule): ConditionRule {
  if (rule.kind === 'daily' && rule.from === rule.to)
    refuse('A daily window must end at another time than it starts.');
  if (rule.kind !== 'near') return rule;
  const who = typeof rule.who === 'string' ? rule.who : ref(markerOf(state, rule.who));
  const of = rule.of && ref(markerOf(state, rule.of));
  if (of && typeof who !== 'string' && who.id === of.id)
    refuse(`${of.name} is always where ${of.name} is. Pick a spot on the map instead.`);
  return {
    ...rule,
    scene: ref(sceneOf(state, rule.scene)),
    who,
    feet: roundFeet(rule.feet),
    ...(of && { of }),
  };
}

export function checkedHolder(state: TableState, holder: Holder): Holder {
  if (holder.kind === 'reserve') return { kind: 'reserve', id: null, name: '' };
  const { kind, id, name } = holder;
  if (name) return { kind, ...resolveTarget(state, { id, name }) };
  return kind === 'place' ? { kind, ...ref(sceneOf(state)) } : refuse('Say who the spell is passed on to.');
}

/** Each waiting spell that has a condition, with how many of its conditions hold once that one is ticked or unticked. */
export const countsAfterTick = (
  state: TableState,
  conditionId: string,
  ticked: boolean,
): { spell: SpellRef; met: number; of: number }[] =>
  waitingSpells(state)
    .filter(({ delay }) => delay?.conditionIds.includes(conditionId))
    .map((spell) => {
      const conditions = conditionsOf(state, spell).map((each) =>
        each.id === conditionId ? { ...each, ticked } : each,
      );
      const holding = timingsOf(state, spell, null, conditions).filter((each) => holdsAt(each, state.clock));
      return { spell: spellRef(spell), met: holding.length, of: conditions.length };
    });

/** A delay as it was declared, and as it would go on record. */
export interface DelayTerm {
  declared: Delay | null;
  laid: Result<RecordedDelay | null>;
}

export const delayTerm = (now: Moment, declared: Delay | null, laying: Laying): DelayTerm => ({
  declared,
  laid: attempt(() => declared && layDelay(now, declared, laying)),
});

export const QUOTED: Laying = { id: 'quote', earlier: [] };

/**
 * A delay as it goes on record. In a correction, a condition with the same wording as an earlier one keeps
 * that one's id, and so its ticks, rewordings and secrecy.
 */
export function layDelay(
  { state }: Moment,
  { holder, conditions }: Delay,
  { id, earlier }: Laying,
): RecordedDelay {
  if (conditions.length === 0) refuse('A delayed spell needs at least one condition.');
  const claimed = new Set(conditions.map(({ sharedId }) => sharedId));
  const laid = conditions.map(({ sharedId, text, rule, secret }, index): RecordedCondition => {
    if (sharedId !== null) {
      const shared = need(state.conditions, { id: sharedId, name: text }, 'condition');
      return { id: shared.id, name: shared.name, rule: shared.rule, secret: state.secrets.has(shared.id) };
    }
    const same = earlier.find(({ condition, wording }) => wording === text && !claimed.has(condition.id));
    if (!same) return { id: `${id}.c${index}`, name: text, rule: checkedRule(state, rule), secret };
    claimed.add(same.condition.id);
    return { ...same.condition, rule: checkedRule(state, rule) };
  });
  const rules = laid.map(({ rule }) => rule);
  if (neverLapses(rules, state.clock))
    refuse(
      'Its time has passed already, so nothing is left to set it off. Give a later time, or another condition.',
    );
  if (new Set(laid.map(({ id }) => id)).size < laid.length)
    refuse('A spell cannot have the same condition twice.');
  return { holder: checkedHolder(state, holder), conditions: laid };
}
