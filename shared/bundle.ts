/** How many of a file's first bytes `isBundle` reads. */
export const SIGNATURE_BYTES = 2;

/** A bundle is a zip, whatever it is named, and a zip starts with "PK". */
export const isBundle = (start: Uint8Array): boolean => start[0] === 0x50 && start[1] === 0x4b;
