/**
 * Whether saving `edited` would overwrite someone else's edit. `was` is the text that the editing began from.
 */
export const clashes = (present: string, was: string, edited: string): boolean =>
  present !== was && edited.trim() !== was && edited.trim() !== present;
