const MB = 1024 * 1024;

/** Every stated limit. docs/campaign-files.md lists them for users. */
export const LIMITS = {
  fileBytes: 256 * MB,
  entryBytes: 16 * MB,
  imageBytes: 50 * MB,
  /** A Universal VTT file, whose picture is a third longer as text. */
  mapFileBytes: 80 * MB,
  imageSide: 16_384,
  bundleBytes: 1024 * MB,
  rulePackBytes: 2 * MB,
  requestBytes: 4 * MB,
  nesting: 32,
  /**
   * What one entry, rule pack or request may hold. Parsing takes memory for each value, however short, and a schema
   * takes more for each field that an object lacks.
   */
  json: { values: 500_000, objects: 25_000 },
  /** Each corner of a wall is an object, but no schema looks at those. */
  mapJson: { values: 1_500_000, objects: 500_000 },
  name: 200,
  text: 2_000,
  /** A spell said in one line, with the longest Effect and Risks in it, and its words outside quotation marks. */
  line: 6_000,
  lineWords: 400,
  note: 20_000,
  list: 500,
  count: 9_999,
  dice: 10_000,
  feet: 100_000_000,
  coordinate: 10_000_000,
  seconds: 10_000 * 365 * 86_400,
} as const;

/** What the phones' listener allows. docs/phones.md lists them. */
export const PHONES = {
  codeLetters: 6,
  /** In a minute: from one address, and from all. */
  wrongCodes: 5,
  allWrongCodes: 30,
  connections: 32,
  connectionsFromOne: 12,
  /** Phones that have the code, and no seat yet. */
  guests: 16,
  messageBytes: 16_384,
  messagesASecond: 60,
  picks: 20,
  key: LIMITS.name + 8,
  /** What a line is closed with once its phone has opened another. */
  replacedCode: 4_000,
  /** The campaigns in which one phone keeps a seat. */
  seats: 20,
  pages: 500,
  /** Of the copy of a map's picture that phones get. */
  pictureSide: 2_048,
  pictureBytes: 8 * MB,
} as const;

export const PLAYERS_SCALE = { least: 0.6, most: 1.5 };

/** The size of the players' text a tenth larger or smaller, within its limits. */
export function steppedScale(scale: number, step: -1 | 1): number {
  const wanted = Math.round(scale * 10 + step) / 10;
  return Math.min(Math.max(wanted, PLAYERS_SCALE.least), PLAYERS_SCALE.most);
}

export const megabytes = (bytes: number): string => `${(bytes / MB).toLocaleString('en')} MB`;
