/** The players' screen in rems, at its usual text size: 28.2 px to the rem at 1920×1080. */
export const STAGE_REMS = { width: 68, height: 38.25 };
