/** What an edit of the line does to the spell on the panel: it changes some fields, or it starts another spell. */
import { dequal } from 'dequal';
import { blankDelay } from '#shared/drafts';
import type { Draft } from '#shared/model/systems';
import type { LineReading } from '#shared/views/line';

/** The line, and the panel when it was read so. */
interface Snapshot {
  reading: LineReading;
  draft: Draft;
}

/** The spell that gave way to a new one. */
export interface Replaced extends Snapshot {
  /** Whether its line said all that it held, and whether that line was replaced and not just edited. */
  wasAllSaid: boolean;
  wasTypedOver: boolean;
}

export type Outcome =
  { isNew: false; changes: Partial<Draft> } | { isNew: true; draft: Draft; old: Replaced };

/** The delay of a spell that takes a delayed one's place. It waits for conditions of its own, so it cannot go off by surprise. */
export const delayOver = (old: Draft, next: Draft): Draft['delay'] =>
  next.delay ?? (old.delay && blankDelay());

/** Without the two things that pass from a spell to the one that takes its place. */
export const ownPartOf = (draft: Draft): Draft => ({
  ...draft,
  secret: false,
  delay: dequal(draft.delay, blankDelay()) ? null : draft.delay,
});

export const emptyReading = (blank: Draft): LineReading => ({
  text: '',
  draft: blank,
  parts: [],
  opening: [],
  isOpeningInDoubt: false,
  secrecy: null,
  besidesSecrecy: '',
});

/** The keys come in runs: each is all typing or all deleting, at one place. A run is judged as a whole. */
export class Editing {
  private last: LineReading;
  private run: Snapshot & { isRetyped: boolean };
  /** The spell as it was before its opening was touched. */
  private whole: Snapshot;
  /** Whether the line has named a spell yet. Until then there is none to type over. */
  private hasSpoken = false;
  private secret: boolean;

  constructor(
    reading: LineReading,
    panel: Draft,
    private readonly blank: Draft,
  ) {
    this.last = reading;
    this.whole = { reading, draft: panel };
    this.run = { ...this.whole, isRetyped: false };
    this.secret = panel.secret;
  }

  /** A line `isRetyped` when the run begins with all of it selected. */
  beginRun(panel: Draft, isRetyped: boolean): void {
    const now = { reading: this.last, draft: panel };
    this.hear(this.last);
    this.run = { ...now, isRetyped };
    this.secret = panel.secret;
    const isHalfChanged = this.last.isOpeningInDoubt && this.whole.reading.opening.length > 0;
    if (isRetyped || !isHalfChanged) this.whole = now;
  }

  /** After a new spell, go on with another `Editing`. */
  take(panel: Draft, next: LineReading): Outcome {
    const secret = next.secrecy ?? (next.draft.secret || this.staysSecret(next));
    const isAnothers = next.draft.casterId !== panel.casterId || next.draft.system !== panel.system;
    const isReplaced = this.hasSpoken && (this.run.isRetyped || next.text.trim() === '');
    if (isAnothers || isReplaced || this.opensOtherwise(next)) {
      const wasAllSaid = dequal(ownPartOf(this.whole.draft), ownPartOf(this.whole.reading.draft));
      const old = { ...this.whole, wasAllSaid, wasTypedOver: isAnothers || this.run.isRetyped };
      return {
        isNew: true,
        draft: { ...next.draft, secret, delay: delayOver(panel, next.draft) },
        old,
      };
    }

    const before: Record<string, unknown> = { ...this.last.draft, secret: this.secret };
    const changes = Object.entries({ ...next.draft, secret }).filter(
      ([field, value]) => !dequal(value, before[field]),
    );
    this.last = next;
    this.secret = secret;
    return { isNew: false, changes: Object.fromEntries(changes) };
  }

  private hear({ draft, isOpeningInDoubt }: LineReading): void {
    this.hasSpoken ||= !isOpeningInDoubt && !dequal(ownPartOf(draft), this.blank);
  }

  /** Secrecy is never lost as a side effect. It goes with its word only if nothing else does. */
  private staysSecret(next: LineReading): boolean {
    const { reading, draft, isRetyped } = this.run;
    const isWordAlone = reading.secrecy === true && next.besidesSecrecy === reading.besidesSecrecy;
    return draft.secret && !(isWordAlone && (!isRetyped || next.text === ''));
  }

  /** A Word that is added makes the same spell more complete. One that is taken away makes another. */
  private opensOtherwise({ opening, isOpeningInDoubt }: LineReading): boolean {
    return !isOpeningInDoubt && this.whole.reading.opening.some((part) => !opening.includes(part));
  }
}
