import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import type { Point } from '#shared/model/basics';
import type { Box } from '#shared/model/map';
import type { MapView } from '#shared/views/map';
import { centreOf, grown, nearestIn } from './boxes';
import { wholeMap } from './framing';

/** A marker is in plain sight this far inside the edge. */
const EDGE_PIXELS = 18;
const GESTURE_GAP_MS = 250;

const isPinch = (event: MouseEvent | TouchEvent): boolean => 'touches' in event && event.touches.length > 1;

/** The part of a map that is on screen, and the pan and zoom that change it. */
export class Viewport {
  transform = $state.raw<ZoomTransform>(zoomIdentity);
  width = $state(0);
  height = $state(0);
  private element: HTMLElement | null = null;
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([1e-4, 1e3])
    .clickDistance(4)
    // A touch screen may be plugged in after the map is drawn.
    .touchable(true)
    .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => (this.transform = transform));

  private lastFit = $state.raw<ZoomTransform | null>(null);

  /** Whether it has been neither panned nor zoomed since it was fitted. */
  get isFitted(): boolean {
    return this.transform.toString() === this.lastFit?.toString();
  }

  get box(): Box {
    const { k } = this.transform;
    return {
      ...this.toMap({ x: 0, y: 0 }),
      width: Math.max(1, this.width) / k,
      height: Math.max(1, this.height) / k,
    };
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.transform.applyX(x), y: this.transform.applyY(y) };
  }

  toMap({ x, y }: Point): Point {
    return { x: this.transform.invertX(x), y: this.transform.invertY(y) };
  }

  shows(point: Point): boolean {
    return this.holds(this.toScreen(point));
  }

  /** Whether a point of the screen is on the map, or within `margin` pixels of it. */
  holds({ x, y }: Point, margin = 0): boolean {
    return x >= -margin && y >= -margin && x <= this.width + margin && y <= this.height + margin;
  }

  /** The nearest point at which a marker is in plain sight. */
  inSight(point: Point): Point {
    return nearestIn(grown(this.box, -EDGE_PIXELS / this.transform.k), point);
  }

  /** Pans no further than it takes to bring a point into plain sight. */
  reveal(point: Point): void {
    const { x, y } = this.inSight(point);
    this.show(this.transform.translate(x - point.x, y - point.y));
  }

  under({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = this.element?.getBoundingClientRect() ?? {};
    return this.toMap({ x: clientX - left, y: clientY - top });
  }

  /**
   * Takes over an element's wheel and pinches, and those drags that `pans` allows. Returns a function that
   * detaches it.
   */
  attach(element: HTMLElement, pans: (event: Event) => boolean): () => void {
    let gesture = { trackpad: false, at: -Infinity };
    // Two fingers on a trackpad pan, where a mouse wheel or a pinch zooms. A trackpad's first step is a small one.
    const onwheel = (event: WheelEvent): void => {
      const { deltaX, deltaY, deltaMode, ctrlKey, timeStamp } = event;
      const trackpad =
        timeStamp - gesture.at < GESTURE_GAP_MS
          ? gesture.trackpad
          : deltaMode === 0 && (deltaX !== 0 || Math.abs(deltaY) < 40);
      gesture = { trackpad, at: timeStamp };
      event.preventDefault();
      if (!trackpad || ctrlKey) return;
      event.stopImmediatePropagation();
      this.pan(-deltaX, -deltaY);
    };
    // If Chromium handles a touch's first move itself, it keeps all the later ones, even if they turn into a
    // pinch.
    const ontouchmove = (event: TouchEvent): void => event.preventDefault();
    this.element = element;
    element.addEventListener('touchmove', ontouchmove, { passive: false });
    element.addEventListener('wheel', onwheel, { passive: false });
    this.behaviour.filter(
      (event: MouseEvent) => event.type === 'wheel' || isPinch(event) || (event.button !== 2 && pans(event)),
    );
    select(element).call(this.behaviour).on('dblclick.zoom', null);
    this.show(this.transform);
    return () => {
      element.removeEventListener('touchmove', ontouchmove);
      element.removeEventListener('wheel', onwheel);
      select(element).on('.zoom', null);
      this.element = null;
    };
  }

  pan(across: number, down: number): void {
    const { k } = this.transform;
    this.show(this.transform.translate(across / k, down / k));
  }

  zoomBy(factor: number): void {
    if (this.element) this.behaviour.scaleBy(select(this.element), factor);
  }

  /** Shows the whole image and every marker. */
  fit(map: MapView): void {
    this.frame(wholeMap(map));
  }

  /** Shows all of a box, as large as it will go. */
  frame(box: Box): void {
    const scale = Math.min(this.width / box.width, this.height / box.height);
    const { x, y } = centreOf(box);
    const centred = zoomIdentity.translate(this.width / 2, this.height / 2);
    if (scale > 0) this.show(centred.scale(scale).translate(-x, -y));
    this.lastFit = this.transform;
  }

  private show(transform: ZoomTransform): void {
    if (this.element) this.behaviour.transform(select(this.element), transform);
    else this.transform = transform;
  }
}
