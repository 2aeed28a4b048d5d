import { createContext, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { METRES_PER_FOOT } from '#shared/format';
import type { Point, Units } from '#shared/model/basics';
import type { ConditionRule } from '#shared/model/spell';
import type { Table } from '../client/table';
import { GRID_FEET } from './grid';
import { Viewport } from './viewport.svelte';

const TOOLBAR_PIXELS = 56;

/** In feet: 5 ft, or 1.5 m. */
export const usualSquare = (units: Units): number => (units === 'ft' ? GRID_FEET : 1.5 / METRES_PER_FOOT);

/** What a press on the map does in place of panning. */
export type Tool = { kind: 'ruler' | 'scale' } | { kind: 'pick'; take: (point: Point) => unknown };

/** How the Director is using the map. It outlasts a change of tab. */
export class Board {
  readonly viewport = new Viewport(TOOLBAR_PIXELS);
  /** The scene and image that the viewport was last fitted to. */
  fitted = '';
  listing = $state(false);
  overlay = $state(true);
  snapping = $state(false);
  tool = $state.raw<Tool | null>(null);
  selectedId = $state<string | null>(null);
  /** Where the planner would have the caster stand. */
  suggested = $state.raw<{ at: Point; text: string } | null>(null);

  /** A campaign that is played without a map opens on its list of Sources. */
  constructor(private readonly table: Table) {
    const { markers, props, image } = table.view.scene;
    const sceneId = $derived(table.view.scene.id);
    $effect(() => {
      void sceneId;
      this.selectedId = null;
      this.tool = null;
    });
    this.listing = !image && markers.length === 0 && props.length > 0;
  }

  /** Zones of conditions that are not yet laid, by the form that has them. */
  readonly sketches = new SvelteMap<string, { text: string; rule: ConditionRule }[]>();

  /** Returns the rubbing out. */
  sketch(owner: string, conditions: { text: string; rule: ConditionRule }[]): () => void {
    untrack(() => this.sketches.set(owner, conditions));
    return () => void this.sketches.delete(owner);
  }

  use(tool: Tool | null): void {
    this.tool = tool;
    if (tool) this.listing = false;
  }

  snapped({ x, y }: Point, always = false): Point {
    const step = GRID_FEET * this.table.view.scene.unitsPerFoot;
    return always || this.snapping
      ? { x: Math.round(x / step) * step, y: Math.round(y / step) * step }
      : { x, y };
  }

  /** A spot near the middle of the view where a new marker covers no other, is in plain sight and sets nothing off. */
  freeSpot(): Point {
    const { x, y, width, height } = this.viewport.box;
    const gap = 80 / this.viewport.transform.k;
    const spots = Array.from({ length: 60 }, (_, turn) => {
      const radius = gap * Math.sqrt(turn);
      const angle = turn * 2.4;
      return this.snapped(
        { x: x + width / 2 + radius * Math.cos(angle), y: y + height / 2 + radius * Math.sin(angle) },
        true,
      );
    });
    const { markers, zones } = this.table.view.scene;
    const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
    const free = spots.filter(
      (spot) =>
        markers.every(({ at }) => apart(at, spot) > gap * 0.8) &&
        zones.every(({ point, radius }) => apart(point, spot) > radius),
    );
    const isInSight = (spot: Point): boolean =>
      this.viewport.shows(spot) && this.viewport.toScreen(spot).y > 3 * TOOLBAR_PIXELS;
    return free.find(isInSight) ?? free[0] ?? this.snapped({ x: x + width / 2, y: y + height / 2 });
  }
}

export const [getBoard, setBoard] = createContext<Board>();
