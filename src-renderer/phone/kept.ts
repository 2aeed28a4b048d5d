/** What a phone keeps over a reload. A browser that blocks cookies keeps it only while the page is open. */
import { PHONES } from '#shared/limits';

const unstored = new Map<string, string>();

function read<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(key) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}

/** One token for each campaign that this phone has joined, the latest first. Version 0.3 stored a single one. */
export const tokens = (): string[] => [read<string | string[]>('token', history.state ?? [])].flat();

export function keepToken(token: string): void {
  const all = [token, ...tokens().filter((each) => each !== token)].slice(0, PHONES.seats);
  write('token', all);
  // This outlasts a reload even where cookies are blocked.
  history.replaceState(all, '');
}

/** What is kept for one seat, so that none of it turns up in another campaign. */
export class Kept {
  constructor(readonly token: string) {}

  get<T>(name: string, otherwise: T): T {
    return read(`${name} ${this.token}`, otherwise);
  }

  set(name: string, value: unknown): void {
    write(`${name} ${this.token}`, value);
  }
}
