/** A photograph says where and when it was taken. The players get a map with none of that: only which way is up. */
import { crc32 } from 'node:zlib';
import { sum } from '../rules/numbers';

const ORIENTATION = 0x112;

/** An EXIF block that holds the orientation of this one, and nothing else. */
function bareExif(tiff: Buffer): Buffer {
  // A big-endian TIFF header, and a directory whose one entry is the orientation. Its value is at byte 18.
  const bare = Buffer.from('4d4d002a00000008000101120003000000010001000000000000', 'hex');
  const little = tiff.toString('latin1', 0, 2) === 'II';
  const read = (at: number, bytes: number): number => {
    if (at + bytes > tiff.length) return 0;
    return little ? tiff.readUIntLE(at, bytes) : tiff.readUIntBE(at, bytes);
  };
  const directory = read(4, 4);
  for (let index = 0; index < read(directory, 2); index++) {
    const at = directory + 2 + index * 12;
    if (read(at, 2) === ORIENTATION) bare.writeUInt16BE(read(at + 8, 2), 18);
  }
  return bare;
}

function sized(length: number, bytes: 2 | 4, little = false): Buffer {
  const size = Buffer.alloc(bytes);
  if (little) size.writeUIntLE(length, 0, bytes);
  else size.writeUIntBE(length, 0, bytes);
  return size;
}

const EXIF = Buffer.from('Exif\0\0');
const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
const COMMENT = 0xfe;
const APP0 = 0xe0;
const APP15 = 0xef;
/** The application segments that bear on how a picture looks. */
const JPEG_KEPT = ['JFIF', 'ICC_PROFILE', 'Adobe'];

/** Compressed data runs to the next 0xFF that is neither escaped nor a restart. */
function endOfScan(image: Buffer, from: number): number {
  for (let at = image.indexOf(0xff, from); at >= 0; at = image.indexOf(0xff, at + 1)) {
    const next = image[at + 1] ?? 0;
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return image.length;
}

/** Whatever follows the end of the image goes too: a phone puts further pictures there. */
function* jpeg(image: Buffer): Generator<Buffer> {
  yield image.subarray(0, 2);
  for (let at = image.indexOf(0xff, 2); at >= 0 && at + 4 <= image.length; at = image.indexOf(0xff, at)) {
    const marker = image[at + 1] ?? END_OF_IMAGE;
    if (marker === END_OF_IMAGE) break;
    if (marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    const end = at + 2 + image.readUInt16BE(at + 2);
    const body = image.subarray(at + 4, end);
    const next = marker === START_OF_SCAN ? endOfScan(image, end) : end;
    const isMetadata = marker === COMMENT || (marker >= APP0 && marker <= APP15);
    if (!isMetadata || JPEG_KEPT.some((name) => body.toString('latin1', 0, name.length) === name))
      yield image.subarray(at, next);
    else if (body.subarray(0, EXIF.length).equals(EXIF)) {
      const bare = bareExif(body.subarray(EXIF.length));
      yield Buffer.concat([image.subarray(at, at + 2), sized(2 + EXIF.length + bare.length, 2), EXIF, bare]);
    }
    at = next;
  }
  yield Buffer.from([0xff, END_OF_IMAGE]);
}

const PNG_KEPT = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|acTL|fcTL|fdAT)$/;

function* png(image: Buffer): Generator<Buffer> {
  yield image.subarray(0, 8);
  for (let at = 8; at + 12 <= image.length;) {
    const end = at + 12 + image.readUInt32BE(at);
    const type = image.toString('latin1', at + 4, at + 8);
    if (PNG_KEPT.test(type)) yield image.subarray(at, end);
    else if (type === 'eXIf') {
      const chunk = Buffer.concat([Buffer.from(type), bareExif(image.subarray(at + 8, end - 4))]);
      yield Buffer.concat([sized(chunk.length - 4, 4), chunk, sized(crc32(chunk), 4)]);
    }
    if (type === 'IEND') return;
    at = end;
  }
}

const WEBP_KEPT = /^(VP8[ LX]|ALPH|ANIM|ANMF|ICCP)$/;

function* webp(image: Buffer): Generator<Buffer> {
  const chunks: Buffer[] = [Buffer.from('WEBP')];
  for (let at = 12; at + 8 <= image.length;) {
    const length = image.readUInt32LE(at + 4);
    const end = at + 8 + length + (length % 2);
    const type = image.toString('latin1', at, at + 4);
    if (WEBP_KEPT.test(type)) chunks.push(image.subarray(at, end));
    else if (type === 'EXIF') {
      const bare = bareExif(image.subarray(at + 8, end));
      chunks.push(Buffer.from(type), sized(bare.length, 4, true), bare);
    }
    at = end;
  }
  yield* [Buffer.from('RIFF'), sized(sum(chunks.map(({ length }) => length)), 4, true), ...chunks];
}

const FORMATS: Record<string, (image: Buffer) => Iterable<Buffer>> = {
  '.jpg': jpeg,
  '.png': png,
  '.webp': webp,
};

/** `extension` is that of the stored image, which was told from its content. */
export const withoutMetadata = (image: Uint8Array, extension: string): Buffer =>
  Buffer.concat([...(FORMATS[extension]?.(Buffer.from(image.buffer, image.byteOffset, image.length)) ?? [])]);
