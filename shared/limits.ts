const MB = 1024 * 1024;

/** Every stated limit. docs/campaign-files.md lists them for users. */
export const LIMITS = {
  fileBytes: 256 * MB,
  imageBytes: 50 * MB,
  /** A Universal VTT file, whose picture is a third longer as text. */
  mapFileBytes: 80 * MB,
  imageSide: 16_384,
  bundleBytes: 1024 * MB,
  rulePackBytes: 2 * MB,
  requestBytes: 4 * MB,
  nesting: 32,
  name: 200,
  text: 2_000,
  note: 20_000,
  list: 500,
  count: 9_999,
  dice: 10_000,
  feet: 100_000_000,
  coordinate: 10_000_000,
  seconds: 10_000 * 365 * 86_400,
} as const;

export const PLAYERS_SCALE = { least: 0.6, most: 1.5 };

export const megabytes = (bytes: number): string => `${(bytes / MB).toLocaleString('en')} MB`;
