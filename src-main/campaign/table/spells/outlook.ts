/** How near a waiting spell is to firing, in words. */
import { minBy } from 'es-toolkit';
import { roughDistance } from '#shared/format/distance';
import { joined, list, namesOf } from '#shared/format/text';
import { exactMoment, exactTime, roughTimeLeft } from '#shared/format/time';
import type { ConditionRule } from '#shared/model/spell';
import { MINUTE } from '#shared/time';
import type { ConditionView } from '#shared/views/table';
import { findMarker } from '../scenes/places';
import type { Spell, TableState } from '../state';
import type { NearRule } from '../waiting';
import { distancesToZone, inZones } from './conditions';

function nearestTo(state: TableState, rule: NearRule, makerId: string): string {
  const nearest = minBy(distancesToZone(state, rule, makerId), ({ feet }) => feet);
  if (!nearest) return `No one who counts is on the map of ${rule.scene.name}`;
  const name = findMarker(state, nearest.id)?.name;
  if (nearest.feet <= rule.feet) return `${name} is there`;
  const away = roughDistance(nearest.feet, state.units);
  return typeof rule.who === 'string' ? `${name} is nearest, at ${away}` : `${name} is ${away} away`;
}

/** What stands beside a condition that follows the clock or the map. */
export function hintFor(state: TableState, rule: ConditionRule, makerId: string): string {
  if (rule.kind === 'manual') return '';
  if (rule.kind === 'near') return nearestTo(state, rule, makerId);
  if (rule.kind === 'notBefore') {
    const left = rule.at - state.clock;
    return left > 0 ? `in ${roughTimeLeft(left, false)}` : `since ${exactMoment(rule.at)}`;
  }
  const from = exactTime(rule.from);
  return rule.to - rule.from === MINUTE ? `daily at ${from}` : `daily, ${from} to ${exactTime(rule.to)}`;
}

const COMERS = { others: 'anyone', anyone: 'anyone', party: 'a player character' };

function lastStep({ text, rule, broken }: ConditionView): string {
  if (rule.kind !== 'near' || broken) return `Waits only for “${text}”`;
  const who = typeof rule.who === 'string' ? COMERS[rule.who] : rule.who.name;
  return `Fires if ${who} goes near ${rule.of?.name ?? 'the spot'}`;
}

export function outlookOf(
  state: TableState,
  spell: Spell,
  firesAt: number | null,
  missing: ConditionView[],
): string {
  if (spell.offer) return 'Say whether it fires';
  if (firesAt !== null) return `Fires in ${roughTimeLeft(firesAt - state.clock, false)}`;
  if (!spell.primed) {
    const inside = list(namesOf(inZones(state, spell)));
    return joined(['All hold, so it waits for one to lapse', inside && `In its zone: ${inside}`], '. ');
  }
  const [first] = missing;
  const isClockAlone = missing.every(({ rule }) => rule.kind === 'daily' || rule.kind === 'notBefore');
  if (!first || isClockAlone) return 'Its times never overlap, so it cannot fire by itself';
  if (missing.length === 1) return lastStep(first);
  const isNoneMet = missing.length === spell.delay?.conditionIds.length;
  return `Waits for ${missing.length} ${isNoneMet ? 'conditions' : 'more'}`;
}
