/** One figure of the table, in words, for comparing two tables. */
export interface Figure {
  key: string;
  label: string;
  text: string;
  /** What it reads as on a table that does not have it. */
  otherwise: string;
}

export const count = (key: string, label: string, amount: number): Figure => ({
  key,
  label,
  text: String(amount),
  otherwise: '0',
});
