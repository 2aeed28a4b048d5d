import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** A grey chequered PNG. */
export function png(width, height) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = [0, 1].map((odd) =>
    Buffer.from([
      0,
      ...Array.from({ length: width }, (_, x) => (Math.floor(x / 100) % 2 === odd ? 70 : 110)),
    ]),
  );
  const pixels = Buffer.concat(Array.from({ length: height }, (_, y) => rows[Math.floor(y / 100) % 2]));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** A Universal VTT file of 10 by 6 squares, cut from a larger map. Two of its three lights are on the picture. */
export const uvtt = (more = {}) =>
  Buffer.from(
    JSON.stringify({
      format: 0.3,
      resolution: { map_origin: { x: 2, y: 1 }, map_size: { x: 10, y: 6 }, pixels_per_grid: 100 },
      lights: [{ position: { x: 4, y: 4 } }, { position: { x: 8, y: 4 } }, { position: { x: 0, y: 0 } }],
      image: png(1000, 600).toString('base64'),
      ...more,
    }),
  );

/** A PNG whose EXIF says to turn it a quarter. */
export function turnedPng(width, height) {
  const [plain, afterHeader] = [png(width, height), 33];
  const exif = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([plain.subarray(0, afterHeader), chunk('eXIf', exif), plain.subarray(afterHeader)]);
}
