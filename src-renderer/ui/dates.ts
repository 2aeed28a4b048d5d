const format = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A real date and time, as the Director's computer writes them. */
export const when = (time: number): string => format.format(time);
