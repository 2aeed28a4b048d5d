/** Whose names are written out on a map that no one can tap. */
import { unnumbered } from '#shared/format/text';
import type { Marker } from '#shared/views/map';

/** Of a larger crowd with one name, the first is named, and the rest go by their numbers. */
const MOST_NAMED_ALIKE = 3;

/** Whoever has the turn is named. Otherwise Sources and friends are not: the party's cards show their discs. */
export function idsToName(markers: Marker[], turnId: string | null): Set<string> {
  const crowds = new Map<string, { firstId: string; size: number }>();
  for (const { id, name } of markers) {
    const crowd = crowds.get(unnumbered(name)) ?? { firstId: id, size: 0 };
    crowd.size++;
    crowds.set(unnumbered(name), crowd);
  }

  function needsName({ id, name, source, stance }: Marker): boolean {
    if (id === turnId) return true;
    if (source || stance === 'friend') return false;
    const crowd = crowds.get(unnumbered(name));
    return !crowd || crowd.size <= MOST_NAMED_ALIKE || crowd.firstId === id;
  }

  return new Set(markers.filter(needsName).map(({ id }) => id));
}
