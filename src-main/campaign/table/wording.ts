/** What a fact says of itself, for the ledger, the recap and the exports. */
import { joined } from '#shared/format/text';
import type { Ref, System } from '#shared/model/basics';
import type { Outcome } from '#shared/model/spell';
import type { Sheet } from '#shared/model/systems';
import type { Description, Detail, Glance, Tone } from '#shared/views/ledger';
import type { Applied } from './cast';
import type { Story } from './story';

/** A cast as a log lists it. `figures` are its system's own, and are missing where they are secret. */
export interface CastSummary {
  caster: Ref;
  spell: string;
  target: string;
  outcome: Outcome;
  alterations: Applied[];
  figures: { system: System; values: object } | null;
}

/** A heading of the recap under which amounts are added up. */
export interface TallyKind {
  title: string;
  text(total: number): string;
}

/** An amount to add to a row of the recap. Rows are told apart by id, never by name. */
export interface Tally extends Ref {
  kind: TallyKind;
  amount: number;
}

export interface Wording
  extends
    Pick<Description, 'subject' | 'text'>,
    Partial<Pick<Description, 'aside' | 'verdict' | 'details' | 'pools'>> {
  /** A sheet, for each system to say its part of. */
  sheet?: Sheet;
  /** The Harm and the complication of a cast or a firing, which lead its aside. */
  cameOf?: string;
  /** What came of the dice, in few enough words for the players' screen. */
  upshot?: Detail[];
  /** How a cast was paid for, which its caster's phone shows with the upshot. */
  paid?: string;
  /** For a spell that can be opposed: what each side did, in the order of initiative, and its own details. */
  sides?: { caster: Ref; deed: string; details: Detail[] }[];
  casts?: CastSummary[];
  /** For the Ledger's rows, which alone ask for it. */
  glances?: () => Glance[];
  tallies?: Tally[];
  /** What a recap tells of it. With none, it is told only if the Director ticks it in. */
  story?: Story;
  /** The spell that fired, and when. */
  firing?: Detail;
}

export const TONES: Record<Outcome, Tone> = { success: 'good', partial: 'mixed', failure: 'bad' };

export const sentence = ({ subject, text }: Wording): string => joined([subject, text], ' ');

export const editedText = ({ name }: Ref, newName: string): string =>
  newName === name ? 'was edited' : `was renamed ${newName}`;

/** The rows that have something to say. */
export const details = (rows: [label: string, text: string | false | null | undefined | 0][]): Detail[] =>
  rows.flatMap(([label, text]) => (text ? [{ label, text }] : []));
