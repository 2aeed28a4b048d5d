/** The stage as the player window and the phones draw it, made from the players' state alone. */
import { harmCounts, onTargetsText } from '#shared/format/spell';
import { joined } from '#shared/format/text';
import type { Aiming, SeenMap } from '#shared/views/map';
import { ALL_SYSTEMS } from '../systems';
import { fightOf } from '../table/fights/order';
import { harmOf } from '../table/harm/hurt';
import { areaOf, bystandersIn } from '../table/scenes/area';
import { mapFeet } from '../table/scenes/places';
import { mapView } from '../table/scenes/view';
import { playersMoment, type PlayersState } from './moment';

/** Where a spell goes, by the ids of things that the players know. */
export interface Aim {
  casterId: string;
  targetIds: string[];
  drawIds: string[];
  /** The spell's width in feet. It is 0 if the spell has no Size, or if the players do not know a target. */
  across: number;
}

const NO_AIMING: Aiming = { casterId: null, targetIds: [], drawIds: [], survey: null, area: null };

/** The labels that active spells have left on a character or a token. */
export const effectsOn = (state: PlayersState, id: string): string[] =>
  [...state.spells.values()].flatMap(({ status, onTargets, targets }) =>
    status === 'active' && onTargets && targets.some((each) => each.id === id)
      ? onTargetsText(onTargets)
      : [],
  );

/** A character's or a token's Harm in words. How much a token can take is kept from the players. */
export function harmOn(state: PlayersState, id: string): string {
  const prop = state.props.get(id);
  if (!prop) return joined(harmCounts(state.characters.get(id)?.harm ?? []), ', ');
  return harmOf(prop) > 0 ? `${harmOf(prop)} Harm` : '';
}

export class Stage {
  readonly map: SeenMap;
  /** Each marker's number, by its id. Real ids are not sent, as their gaps would reveal hidden markers. */
  private readonly numbers: Map<string | null | undefined, string>;

  constructor(private readonly state: PlayersState) {
    const now = playersMoment(state);
    const sources = ALL_SYSTEMS.flatMap((system) => system.scene?.markers(now) ?? []);
    const drawn = mapView(now, sources);
    this.numbers = new Map(drawn.markers.map(({ id }, index) => [id, String(index)]));
    this.map = {
      ...drawn,
      markers: drawn.markers.map((marker, index) => ({
        ...marker,
        id: String(index),
        harm: harmOn(state, marker.id),
        effects: effectsOn(state, marker.id),
        carrierId: this.markerOf(marker.carrierId) ?? null,
      })),
      units: state.units,
      turnId: this.markerOf(fightOf(state)?.turnId) ?? null,
    };
  }

  markerOf(id: string | null | undefined): string | undefined {
    return this.numbers.get(id);
  }

  aiming(aim: Aim | null): Aiming {
    if (!aim) return NO_AIMING;
    const { state } = this;
    const { casterId, targetIds, drawIds, across } = aim;
    const caster = state.characters.get(casterId);
    const systems = ALL_SYSTEMS.filter(({ grammar }) => !caster || grammar.isPractisedBy(caster));
    const sources = systems.flatMap((system) => system.scene?.reaches(playersMoment(state), casterId) ?? []);
    const distances = targetIds.flatMap((id) => {
      const feet = mapFeet(state, casterId, id);
      return feet === null ? [] : { id, feet };
    });
    const targets = targetIds.map((id) => ({ id, name: '' }));
    const area = areaOf(state, casterId, targets, across);
    const inside = bystandersIn(area, { id: casterId, name: '' }, targets);
    return {
      casterId: this.markerOf(casterId) ?? null,
      targetIds: targetIds.flatMap((id) => this.markerOf(id) ?? []),
      drawIds: drawIds.filter((id) => !targetIds.includes(id)).flatMap((id) => this.markerOf(id) ?? []),
      survey: { sources: this.renumbered(sources), targets: this.renumbered(distances) },
      area: area && { discs: area.discs, inside: this.renumbered(inside) },
    };
  }

  private renumbered<T extends { id: string }>(things: T[]): T[] {
    return things.flatMap((thing) => {
      const id = this.markerOf(thing.id);
      return id ? { ...thing, id } : [];
    });
  }
}
