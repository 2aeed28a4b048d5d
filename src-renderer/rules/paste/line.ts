/** One line of pasted text. */
export interface Line {
  /** Its place in the text, from 1. */
  number: number;
  cells: string[];
  /** Why it could not be split into cells. */
  doubt?: string;
}

export const filled = (cells: string[]): string[] => cells.filter(Boolean);

export const isEmpty = ({ cells }: Line): boolean => filled(cells).length === 0;

export const hasFigure = (cells: string[]): boolean => cells.some((cell) => /^[+−-]?\p{Nd}/u.test(cell));

/** A page number or a numbered title. */
export const isNumbering = (text: string): boolean => /^(\d+$|(table|chapter|page|p\.) ?\d)/i.test(text);
