import { z } from 'zod';
import { MapImage } from './map';

/** In the order that they are handed out. */
export const Colour = z.enum(['sky', 'leaf', 'lilac', 'rose', 'teal', 'lemon', 'peach', 'silver']);
export type Colour = z.infer<typeof Colour>;

/** A character's disc. With no colour it has that of their side. `portrait` is the name of an image's file. */
export interface Look {
  colour: Colour | null;
  portrait: string | null;
}

export const Portrait = MapImage.nullable();
