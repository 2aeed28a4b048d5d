import { Refusal } from '#shared/result';

/** One line of pasted text. */
export interface PastedLine {
  /** Its place in the text, from 1. */
  number: number;
  cells: string[];
  /** Why it could not be split into cells. */
  doubt?: string;
}

/** A refusal of a paste, with the number of the line that the Director has to correct. */
export class LineRefusal extends Refusal {
  constructor(
    readonly line: number,
    problem: string,
  ) {
    super(`Line ${line}: ${problem}`);
  }
}

export const filled = (cells: string[]): string[] => cells.filter(Boolean);

export const isEmpty = ({ cells }: PastedLine): boolean => filled(cells).length === 0;

export const hasFigure = (cells: string[]): boolean => cells.some((cell) => /^[+−-]?\p{Nd}/u.test(cell));

/** A page number or a numbered title. */
export const isNumbering = (text: string): boolean => /^(\d+$|(table|chapter|page|p\.) ?\d)/i.test(text);
