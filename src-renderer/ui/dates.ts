const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A real date and time, as the Director's computer writes them. */
export const when = (time: number): string => format.format(time);

const inThisYear = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long' });
const inAnyYear = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** A real day, with its year only if that is not this one. */
export function dayOfYear(time: number): string {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return (isThisYear ? inThisYear : inAnyYear).format(time);
}
