/** Whether a text that was `edited` from what it `was` would replace another edit, which made it what it is at `present`. */
export const clashes = (present: string, was: string, edited: string): boolean =>
  present !== was && edited.trim() !== was && edited.trim() !== present;
