import type { Detail } from '#shared/views/ledger';
import type { Card } from '#shared/views/table';
import type { Character } from './state';

/** One part of a character's sheet on paper: labelled rows, or a table. */
export interface PaperPart {
  title: string;
  rows?: Detail[];
  /** It `isPairs` if each two columns are a table of their own. */
  table?: { columns: string[]; rows: string[][]; isPairs?: boolean };
  /** A line under it. */
  note?: string;
  /** It needs the page's whole width. */
  wide?: boolean;
  /** It is the same for every character. */
  general?: boolean;
  /** It shows the character's Harm, so the sheet needs no other part for that. */
  isHarm?: boolean;
}

export interface PaperSubject {
  character: Character;
  card: Card;
}
