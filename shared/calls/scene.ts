/** The calls about scenes and their maps. */
import { z } from 'zod';
import { Count, Id, listOf, Name, Note, Point } from '../model/basics';
import { Copies, Light, MapImage, Scale, TokenStance } from '../model/map';
import type { Crossing, MapFile } from '../views/map';
import { edit, flag, gives, of, upload } from './schema';

const characterId = Id;
const TOKEN = {
  name: Name,
  secret: flag,
  stance: TokenStance.default('foe'),
  /** How much Harm it can take. */
  limit: Count.min(1).nullable().default(null),
  notes: Note.default(''),
  /** It leaves no warm body. */
  cold: flag.default(false),
};

export const sceneCommands = {
  'scene.add': of({ name: Name, copyOf: Id.nullable() }),
  'scene.switch': of({ sceneId: Id }),
  'scene.rename': of({ sceneId: Id, name: Name }),
  'scene.note': of({ sceneId: Id, ...edit({ notes: Note }) }),
  /** Puts the party on the map, round a spot. */
  'scene.gather': of({ at: Point }),
  'scene.roster': of({ characterId, here: flag }),
  'scene.remove': of({ sceneId: Id }),
  /** `feet` is the picture's width. With it, the markers are fitted to the picture. */
  'scene.image': of({
    image: MapImage.nullable(),
    sceneId: Id.nullable().default(null),
    feet: Scale.shape.feet.nullable().default(null),
    /** A map file brings these. */
    lights: listOf(Light).optional(),
    name: Name.optional(),
  }),
  'scene.import': of({
    name: Name,
    image: MapImage,
    feet: Scale.shape.feet,
    lights: listOf(Light),
  }),
  'scene.scale': Scale,
  'token.add': of({ ...TOKEN, at: Point, count: Copies }),
  'token.edit': of({ tokenId: Id, ...edit(TOKEN) }),
  'marker.move': of({ markerId: Id, to: Point }),
  'marker.remove': of({ markerId: Id }),
};

export const sceneQueries = {
  'map.measure': gives<number>()(of({ from: Point, to: Point })),
  'map.crossing': gives<Crossing | null>()(of({ markerId: Id, path: z.array(Point).min(2).max(5000) })),
};

export const sceneServices = {
  'image.add': gives<MapImage>()(of(upload)),
  'map.read': gives<MapFile>()(of(upload)),
};
