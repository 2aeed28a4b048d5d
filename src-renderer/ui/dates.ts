/** Real dates, as opposed to the game's clock. They are written as in a recap: “4 January 2027”. */

const withYear = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });
const withoutYear = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long' });
const timeOfDay = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

/** The year is left out if it is this one. */
export function calendarDay(time: number): string {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  return (isThisYear ? withoutYear : withYear).format(time);
}

export const when = (time: number): string => `${calendarDay(time)}, ${timeOfDay.format(time)}`;
