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

/**
 * Follows a press until it ends. `onmove` hears nothing until the pointer has really moved.
 * A second finger cancels it, since two fingers are a pinch.
 */
export function follow(
  press: PointerEvent,
  onmove: (event: PointerEvent) => void,
  onend: (how: 'click' | 'drop' | 'cancel') => void,
): void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let moved = false;
  const end = (how: Parameters<typeof onend>[0]): void => {
    listening.abort();
    onend(how);
  };
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', hear: typeof onmove): void =>
    window.addEventListener(type, (event) => event.pointerId === press.pointerId && hear(event), options);
  // A finger's events otherwise all name what it first touched, and not what it is over.
  if (press.target instanceof Element && press.target.hasPointerCapture(press.pointerId))
    press.target.releasePointerCapture(press.pointerId);
  listen('pointermove', (event) => {
    moved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 3;
    if (moved) onmove(event);
  });
  listen('pointerup', () => end(moved ? 'drop' : 'click'));
  listen('pointercancel', () => end('cancel'));
  // The first press is past its capture phase, so only a later one is heard.
  window.addEventListener('pointerdown', () => end('cancel'), { ...options, capture: true });
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && end('cancel'), options);
}
