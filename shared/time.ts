export const MINUTE = 60;
export const HOUR = 3_600;
export const DAY = 86_400;
/** Stand-in. */
export const ROUND = 10;

/** Real time without play, after which the next play is another session's. */
export const NEW_EVENING_MS = 12 * HOUR * 1000;
