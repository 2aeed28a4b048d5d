import type { Point } from '#shared/model/basics';
import type { Moving } from '#shared/model/map';
import type { Crossing, Marker } from '#shared/views/map';
import { ask, store } from '../client/store.svelte';
import type { Table } from '../client/table';

const MOST_POINTS = 2_000;

/** A marker on its way somewhere. However long the way, it makes one entry, on the drop. */
export class Move {
  moving = $state.raw<Moving | null>(null);
  /** Set while the Director decides whether the marker stops where a spell would have fired. */
  crossing = $state.raw<Crossing | null>(null);
  private path: Point[] = [];

  constructor(private readonly table: Table) {}

  to(marker: Marker, at: Point): void {
    if (this.path.length === 0 || this.moving?.id !== marker.id) this.path = [marker.at];
    if (this.path.length > MOST_POINTS) this.path = this.path.filter((_, index) => index % 2 === 0);
    this.path.push(at);
    this.moving = { id: marker.id, at };
  }

  async drop(): Promise<void> {
    const { moving, path } = this;
    if (!moving || path.length === 0) return;
    this.path = [];
    const crossing =
      this.table.view.scene.zones.length > 0
        ? await ask('map.crossing', { markerId: moving.id, path })
        : null;
    if (crossing) this.crossing = crossing;
    else await this.land(moving.at, moving);
  }

  async land(to: Point, moving = this.moving): Promise<void> {
    this.crossing = null;
    if (moving) await store.run('marker.move', { markerId: moving.id, to });
    if (this.moving === moving) this.moving = null;
  }

  cancel(): void {
    this.crossing = null;
    this.moving = null;
    this.path = [];
  }
}
