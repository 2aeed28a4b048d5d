/** Enter acts once. The first of two often brings up another form, which the second would answer unread. */
const DOUBLE_MS = 400;

let last: { form: string; at: number } | null = null;

/** Notes a press of Enter, and says whether it is the second of a pair whose first was in another form. */
export function isSecondEnter(form: string, { repeat, timeStamp }: KeyboardEvent): boolean {
  if (repeat || (last && last.form !== form && timeStamp - last.at < DOUBLE_MS)) return true;
  last = { form, at: timeStamp };
  return false;
}

/** Whoever has typed something since has seen the form. */
export function forgetEnter(): void {
  last = null;
}
