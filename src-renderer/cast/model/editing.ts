/** What an edit of the line does to the spell on the panel: it changes some fields, or it starts another spell. */
import { dequal } from 'dequal';
import { blankDelay } from '#shared/blanks';
import type { SpellDraft } from '#shared/model/systems';
import type { LineReading } from '#shared/views/line';

/** A reading of the line, with the panel's draft at that moment. */
interface Snapshot {
  reading: LineReading;
  draft: SpellDraft;
}

/** The spell that gave way to a new one. */
export interface Replaced extends Snapshot {
  /** Its line said everything that its fields held. */
  wasAllSaid: boolean;
  /** Its line was replaced, and not just edited. */
  wasTypedOver: boolean;
}

type Outcome =
  { isNew: false; changes: Partial<SpellDraft> } | { isNew: true; draft: SpellDraft; old: Replaced };

/** The delay of a spell that takes a delayed one's place. It waits for conditions of its own, so it cannot go off by surprise. */
export const delayOver = (old: SpellDraft, next: SpellDraft): SpellDraft['delay'] =>
  next.delay ?? (old.delay && blankDelay());

/** A draft without secrecy and an empty delay, which a spell inherits from the one that it replaces. */
export const ownPartOf = (draft: SpellDraft): SpellDraft => ({
  ...draft,
  secret: false,
  delay: dequal(draft.delay, blankDelay()) ? null : draft.delay,
});

/** The fields of `now` that are not as they were `before`. */
export function changedFields(
  before: Record<string, unknown>,
  now: Partial<SpellDraft>,
): Partial<SpellDraft> {
  const changed = Object.entries(now).filter(([field, value]) => !dequal(value, before[field]));
  return Object.fromEntries(changed);
}

export const emptyReading = (blank: SpellDraft): LineReading => ({
  text: '',
  draft: blank,
  parts: [],
  opening: [],
  isOpeningInDoubt: false,
  secrecy: null,
  besidesSecrecy: '',
});

/**
 * Keys come in runs: all typing or all deleting, at one place in the line. A run is judged as a whole, so that the
 * half-typed states within it start no new spell.
 */
export class Editing {
  private last: LineReading;
  private run: Snapshot & { isRetyped: boolean };
  /** The spell as it was before its opening (its Words, its Effect or its page) began to be edited. */
  private intact: Snapshot;
  /** Whether the line has named a spell yet. Until then there is none to type over. */
  private hasSpoken = false;
  private secret: boolean;

  constructor(
    reading: LineReading,
    panel: SpellDraft,
    private readonly blank: SpellDraft,
  ) {
    this.last = reading;
    this.intact = { reading, draft: panel };
    this.run = { ...this.intact, isRetyped: false };
    this.secret = panel.secret;
  }

  /** A line `isRetyped` when the run begins with all of it selected. */
  beginRun(panel: SpellDraft, isRetyped: boolean): void {
    const now = { reading: this.last, draft: panel };
    this.noteSpoken(this.last);
    this.run = { ...now, isRetyped };
    this.secret = panel.secret;
    const isHalfChanged = this.last.isOpeningInDoubt && this.intact.reading.opening.length > 0;
    if (isRetyped || !isHalfChanged) this.intact = now;
  }

  /** What the `next` reading does to the panel. If it starts a new spell, that spell needs a new `Editing`. */
  take(panel: SpellDraft, next: LineReading): Outcome {
    const secret = next.secrecy ?? (next.draft.secret || this.staysSecret(next));
    const isAnothers = next.draft.casterId !== panel.casterId || next.draft.system !== panel.system;
    const isReplaced = this.hasSpoken && (this.run.isRetyped || next.text.trim() === '');
    if (isAnothers || isReplaced || this.opensOtherwise(next)) {
      const wasAllSaid = dequal(ownPartOf(this.intact.draft), ownPartOf(this.intact.reading.draft));
      const old = { ...this.intact, wasAllSaid, wasTypedOver: isAnothers || this.run.isRetyped };
      return {
        isNew: true,
        draft: { ...next.draft, secret, delay: delayOver(panel, next.draft) },
        old,
      };
    }

    const changes = changedFields({ ...this.last.draft, secret: this.secret }, { ...next.draft, secret });
    this.last = next;
    this.secret = secret;
    return { isNew: false, changes };
  }

  private noteSpoken({ draft, isOpeningInDoubt }: LineReading): void {
    this.hasSpoken ||= !isOpeningInDoubt && !dequal(ownPartOf(draft), this.blank);
  }

  /** A spell stays secret through any edit, except one that deletes the word “secret” and nothing else. */
  private staysSecret(next: LineReading): boolean {
    const { reading, draft, isRetyped } = this.run;
    const isWordAlone = reading.secrecy === true && next.besidesSecrecy === reading.besidesSecrecy;
    return draft.secret && !(isWordAlone && (!isRetyped || next.text === ''));
  }

  /** Adding a Word completes the same spell. Taking one away makes it another spell. */
  private opensOtherwise({ opening, isOpeningInDoubt }: LineReading): boolean {
    return !isOpeningInDoubt && this.intact.reading.opening.some((part) => !opening.includes(part));
  }
}
