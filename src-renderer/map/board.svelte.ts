import { createContext, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { METRES_PER_FOOT } from '#shared/format/distance';
import type { Point, Units } from '#shared/model/basics';
import type { ConditionRule } from '#shared/model/spell';
import type { Table } from '../client/table';
import type { DraftStore } from '../ui/drafts/store.svelte';
import { freeSpot } from './free-spot';
import { GRID_FEET } from '../drawing/grid';
import { Viewport } from '../drawing/viewport.svelte';

const LISTING = 'source list';

/** In feet: 5 ft, or 1.5 m. */
export const usualSquare = (units: Units): number => (units === 'ft' ? GRID_FEET : 1.5 / METRES_PER_FOOT);

/** What a press on the map does in place of panning. */
export type Tool =
  { kind: 'ruler' | 'scale' } | { kind: 'pick'; take: (point: Point, markerId?: string) => unknown };

/** How the Director is using the map. It outlasts a change of tab. */
export class Board {
  readonly viewport = new Viewport();
  /** The scene and image that the viewport was last fitted to. */
  fitted = '';
  /** Whether the list of Sources is shown in place of the map. */
  listing = $state(false);
  /** Whether rings and glow are shown for all Sources, and not only for the marker that is selected or dragged. */
  showsReach = $state(false);
  /** What the glow means, while it shows: the Thaums in reach where the caster stands, and at best. */
  legend = $state.raw<{ here: number; best: number } | null>(null);
  /** The picture's file, if it could not be shown. */
  missingImage = $state<string | null>(null);
  snapping = $state(false);
  tool = $state.raw<Tool | null>(null);
  selectedId = $state<string | null>(null);
  /** Whose notes the drawer shows: the last whose marker or card was clicked. */
  notedId = $state<string | null>(null);
  /** Where the planner would have the caster stand. */
  suggested = $state.raw<{ at: Point; text: string } | null>(null);

  /** A campaign opens on its list of Sources if it was left there, or has no map. */
  constructor(
    private readonly table: Table,
    drafts: DraftStore,
  ) {
    const { markers, props, image } = table.view.scene;
    const sceneId = $derived(table.view.scene.id);
    $effect(() => {
      void sceneId;
      this.selectedId = null;
      this.notedId = null;
      this.tool = null;
    });
    $effect(() => {
      if (this.selectedId) this.notedId = this.selectedId;
    });
    const hasNoMap = !image && markers.length === 0 && props.length > 0;
    this.listing = hasNoMap || drafts.has(LISTING);
    $effect(() => drafts.change(LISTING, { values: this.listing || undefined }));
  }

  /** Makes the drawer's prep be that of someone, without selecting their marker. */
  note(id: string): void {
    this.selectedId = null;
    this.notedId = id;
  }

  /** Zones of conditions that are not yet laid, by the form that has them. */
  readonly sketches = new SvelteMap<string, { text: string; rule: ConditionRule }[]>();

  /** Shows a form's zones on the map, and returns a function that removes them. */
  sketch(owner: string, conditions: { text: string; rule: ConditionRule }[]): () => void {
    untrack(() => this.sketches.set(owner, conditions));
    return () => void this.sketches.delete(owner);
  }

  use(tool: Tool | null): void {
    this.tool = tool;
    if (tool) this.listing = false;
  }

  snapped({ x, y }: Point): Point {
    const step = GRID_FEET * this.table.view.scene.unitsPerFoot;
    return this.snapping ? { x: Math.round(x / step) * step, y: Math.round(y / step) * step } : { x, y };
  }

  /** Where `count` newcomers cover no one, are in plain sight and set nothing off. */
  freeSpot(count = 1): Point {
    return freeSpot(this.table.view.scene, this.viewport.box, count);
  }
}

export const [getBoard, setBoard] = createContext<Board>();
