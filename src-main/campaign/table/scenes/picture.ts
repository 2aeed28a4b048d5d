/** Giving a scene a picture, without losing where its markers stand. */
import { z } from 'zod';
import type { Point } from '#shared/model/basics';
import { isSameShape, Scale, type MapImage } from '#shared/model/map';
import { roundFeet, unitsPerFoot } from '../../../rules/geometry';
import type { Scene, TableState } from '../state';

/** A point goes to `point × stretch + shift`. */
export const Fit = z.strictObject({
  scale: Scale,
  stretch: z.strictObject({ x: z.number(), y: z.number() }),
  shift: z.strictObject({ x: z.number(), y: z.number() }),
});
export type Fit = z.infer<typeof Fit>;

export const scaleAcross = ({ width }: MapImage, feet: number): Scale => ({
  from: { x: 0, y: 0 },
  to: { x: width, y: 0 },
  feet: roundFeet(feet),
});

/** On a copy of the old picture, markers keep their landmarks. On any other they keep their distances, in its middle. */
export function fitTo({ image: old, places, scale: before }: Scene, image: MapImage, feet: number): Fit {
  const scale = scaleAcross(image, feet);
  if (old && isSameShape(old, image))
    return {
      scale,
      stretch: { x: image.width / old.width, y: image.height / old.height },
      shift: { x: 0, y: 0 },
    };
  const stretch = unitsPerFoot(scale) / unitsPerFoot(before);
  const shift = (axis: 'x' | 'y', length: number): number => {
    const values = [...places.values()].map((at) => at[axis] * stretch);
    return values.length > 0 ? (length - Math.min(...values) - Math.max(...values)) / 2 : 0;
  };
  return {
    scale,
    stretch: { x: stretch, y: stretch },
    shift: { x: shift('x', image.width), y: shift('y', image.height) },
  };
}

/** The points that conditions watch go along with the markers. */
export function applyFit(state: TableState, scene: Scene, { scale, stretch, shift }: Fit): void {
  const moved = ({ x, y }: Point): Point => ({ x: x * stretch.x + shift.x, y: y * stretch.y + shift.y });
  scene.scale = scale;
  for (const [id, at] of scene.places) scene.places.set(id, moved(at));
  for (const condition of state.conditions.values()) {
    const { rule } = condition;
    if (rule.kind === 'near' && rule.scene.id === scene.id)
      state.conditions.set(condition.id, { ...condition, rule: { ...rule, point: moved(rule.point) } });
  }
}
