export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** A uniform whole number from 1 to `sides`. The rules have no randomness of their own. */
export type Die = (sides: number) => number;
