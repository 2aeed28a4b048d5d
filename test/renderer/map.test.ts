import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apart, boxOf, distanceTo, overlap } from '../../src-renderer/drawing/boxes';
import { spread } from '../../src-renderer/drawing/discs';
import { frameAction } from '../../src-renderer/drawing/framing';
import { initialsBeside, initialsOf } from '../../src-renderer/ui/initials';
import { placeLabels } from '../../src-renderer/drawing/labels';
import { idsToName } from '../../src-renderer/drawing/naming';

const MAP = { width: 735, height: 515 };
const RADIUS = 16;

const between = (min, max) => fc.integer({ min, max });
const labelled = (x, y) => fc.record({ x, y, width: between(40, 130) });
const numbered = (spots) => spots.map((spot, index) => ({ ...spot, id: `${index}`, radius: RADIUS }));
const labelsFor = (markers) =>
  placeLabels(
    markers.map(({ id, width }) => ({ markerId: id, width, height: 18 })),
    markers,
    MAP,
  );

test('no label leaves the map, covers a marker or a label, or stands nearer to another’s marker', () => {
  const anywhere = labelled(between(0, MAP.width), between(0, MAP.height));
  const inMelee = labelled(between(300, 420), between(200, 300));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(anywhere, inMelee), { minLength: 2, maxLength: 25, size: 'max' }),
      (spots) => {
        const markers = numbered(spots);
        const places = labelsFor(markers);
        for (const [index, box] of places.entries()) {
          if (!box) continue;
          const own = markers[index];
          const others = markers.filter((marker) => marker !== own);
          expect(Math.min(box.x, box.y)).toBeGreaterThanOrEqual(0);
          expect(
            Math.min(MAP.width - box.x - box.width, MAP.height - box.y - box.height),
          ).toBeGreaterThanOrEqual(0);
          expect(distanceTo(box, own)).toBeGreaterThanOrEqual(RADIUS);
          expect(others.filter((other) => distanceTo(box, other) <= distanceTo(box, own))).toEqual([]);
          expect(places.filter((other) => other && other !== box && overlap(box, other))).toEqual([]);
        }
      },
    ),
  );
});

test('on a half-empty map none is missing, even at the edges', () => {
  const anywhere = labelled(between(0, MAP.width), between(0, MAP.height));
  // In a corner, a label that is longer than the way to the next marker has no place that is its own.
  const isRoomy = (a, b) => apart(a, b) > Math.max(a.width, b.width) + 2 * RADIUS;
  fc.assert(
    fc.property(fc.array(anywhere, { minLength: 12, maxLength: 12 }), (spots) => {
      const roomy = spots.filter((spot, index) =>
        spots.slice(0, index).every((other) => isRoomy(spot, other)),
      );
      expect(labelsFor(numbered(roomy))).not.toContain(null);
    }),
  );
});

test('markers in a heap are drawn apart, and one that stands alone is drawn where it is', () => {
  const inHeap = fc.record({ x: between(0, 30), y: between(0, 30) });
  fc.assert(
    fc.property(fc.array(inHeap, { minLength: 2, maxLength: 12 }), (spots) => {
      const [alone, ...heap] = spread(numbered([{ x: 400, y: 400 }, ...spots]));
      const gaps = heap.flatMap((one, index) => heap.slice(0, index).map((other) => apart(one, other)));
      expect(alone).toMatchObject({ x: 400, y: 400 });
      expect(Math.min(...gaps)).toBeGreaterThan(1.9 * RADIUS);
    }),
  );
});

test('initials are as short as tells the markers apart', () => {
  const names = ['Mira', 'Thug 1', 'Thug 12', 'Tobin', 'the thief', 'Guard Captain', 'Guard', '盗賊'];
  expect([...initialsOf(names).values()]).toEqual(['M', 'T1', 'T12', 'To', 'Th', 'GC', 'Gu', '盗']);
  fc.assert(
    fc.property(fc.uniqueArray(fc.stringMatching(/^[ab]{1,3}( [ab12])?$/)), (alike) => {
      expect(new Set(initialsOf(alike).values()).size).toBe(alike.length);
    }),
  );
});

test('a disc beside the map has its marker’s letters, which no one off the map shares', () => {
  const markers = ['Brother Odo', 'Barkeep', 'Mira'].map((name) => ({ name, source: null }));
  const party = ['Brother Odo', 'Mira', 'Moss'].map((name) => ({ name }));
  const initials = initialsBeside([...markers, { name: 'Moon lamp', source: {} }], party);
  expect(party.map(({ name }) => initials.get(name))).toEqual(['BO', 'M', 'Mo']);
});

test('a small picture is framed whole, and a large one round the action and within its edges', () => {
  const image = { width: 2000, height: 2000 };
  const corner = [{ x: 1950, y: 1950 }];
  expect(frameAction({ image, markers: [], unitsPerFoot: 25 }, corner, MAP)).toEqual(boxOf(image));
  const { x, y, width, height } = frameAction({ image, markers: [], unitsPerFoot: 10 }, corner, MAP);
  expect([x + width, y + height, height]).toEqual([2000, 2000, 600].map((each) => expect.closeTo(each)));
});

test('the window names whoever has the turn, up to three alike, and the first of a larger crowd', () => {
  const tokens = ['Thug 1', 'Thug 2', 'Thug 3', 'Rat', 'Rat 2', 'Rat 3', 'Rat 4'];
  const markers = [
    { id: 'Mira', name: 'Mira', stance: 'friend' },
    { id: 'Hearth', name: 'Hearth', source: {} },
    ...tokens.map((name) => ({ id: name, name })),
  ];
  const named = ['Thug 1', 'Thug 2', 'Thug 3', 'Rat'];
  expect([...idsToName(markers, null)]).toEqual(named);
  expect([...idsToName(markers, 'Rat 3')]).toEqual([...named, 'Rat 3']);
  expect([...idsToName(markers, 'Mira')]).toEqual(['Mira', ...named]);
});
