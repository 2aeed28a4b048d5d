/** What a phone keeps over a reload: its token, and the spell that is being made. */
export const kept = <T>(key: string, otherwise: T): T =>
  JSON.parse(localStorage.getItem(key) ?? 'null') ?? otherwise;

export const keep = (key: string, value: unknown): void => localStorage.setItem(key, JSON.stringify(value));
