import type { AnyEntry } from './entry';
import type { Timeline } from './timeline';

interface Correction {
  correctedId: string;
  /** By entry. `null` if the whole table was told of the correction. */
  pins: Map<string, object> | null;
}

/**
 * A correction changes the running figures of the entries since its cast. If the players are not told of it, they keep
 * those entries as they had them, until a correction that they are told of goes over the same stretch.
 */
export class Pins<E extends AnyEntry> {
  /** By the correction's id, undone ones included. */
  private readonly corrections = new Map<string, Correction>();
  private isAnyPinned = false;

  constructor(private readonly timeline: Timeline<E>) {}

  add(id: string, correction: Correction): void {
    this.corrections.set(id, correction);
    this.isAnyPinned ||= !!correction.pins?.size;
  }

  /** The pins that hold on the timeline as it stands, by entry, from a place on. */
  inForce(from: number): Map<string, object> {
    const { timeline } = this;
    const found = new Map<string, object>();
    if (!this.isAnyPinned) return found;

    let toldFrom = Infinity;
    for (let place = timeline.live.length - 1; place > from; place--) {
      const correction = this.corrections.get(timeline.live[place]?.id ?? '');
      if (!correction) continue;
      const { correctedId, pins } = correction;
      if (!pins || this.isTold(correctedId)) toldFrom = Math.min(toldFrom, timeline.indexOf(correctedId));
      for (const [id, pin] of pins ?? []) {
        const isEditedSince = timeline.lastRevisionOf(id) > place;
        if (timeline.indexOf(id) < toldFrom && !isEditedSince && !found.has(id)) found.set(id, pin);
      }
    }
    return found;
  }

  private isTold(id: string): boolean {
    const recorded = this.timeline.find(id);
    return !!recorded && !this.timeline.lastVersionOf(recorded).onlyFor;
  }
}
