/** FNV-1a. Stored ids are made with it, so it may never change. */
export const digest = (text: string): string =>
  [...text]
    .reduce(
      (hash, letter) => BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n),
      0xcbf29ce484222325n,
    )
    .toString(36);
