import type { Point } from '#shared/model/basics';
import type { MapImage } from '#shared/model/map';

/** The sample's map. `npm run screenshots` makes tavern.json from scripts/tavern.svg. */
import picture from './tavern.json' with { type: 'json' };

export const TAVERN_FEET = 80;

export const TAVERN: MapImage = {
  file: picture.file,
  name: 'The Tavern',
  width: picture.width,
  height: picture.height,
};

/** A spot on it, in feet from the hearth. */
export const inTavern = (x: number, y: number): Point => ({
  x: (x + 9) * (TAVERN.width / TAVERN_FEET),
  y: (y + 22) * (TAVERN.width / TAVERN_FEET),
});

export const sampleAssets = (): Map<string, Uint8Array> =>
  new Map([[picture.file, Buffer.from(picture.base64, 'base64')]]);
