/** The cell of a rules table that a refusal is about. */
export interface Cell {
  row: number;
  column: string;
}

/** Errors lose all but their text across IPC, so every reply is one of these. */
export type Result<T> = { ok: true; value: T } | { ok: false; reason: string; cell?: Cell };

/** The refusal of an edit that would leave everything as it is. */
export const NO_CHANGE = 'That changes nothing.';

/** A request declined for a reason that a person can act on. Any other error is a fault. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly cell?: Cell,
  ) {
    super(reason);
  }
}

export function refuse(reason: string, cell?: Cell): never {
  throw new Refusal(reason, cell);
}

/** The value, or the reason why there is none. */
export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, reason: error.message };
    throw error;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A result's value, or its refusal again. */
export const valueOf = <T>(result: Result<T>): T => (result.ok ? result.value : refuse(result.reason));
