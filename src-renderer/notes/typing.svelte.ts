/** Text that is typed over something on record, in place. It is a draft until it is saved, and replaces nothing unseen. */
import { untrack } from 'svelte';
import { z } from 'zod';
import { clashes } from '#shared/clash';
import type { Result } from '#shared/result';
import { getDrafts } from '../ui/drafts/store.svelte';

/** `was` is what the record said when the typing began. A draft from 0.3.0 has only the text. */
const Typed = z.union([
  z.object({ was: z.string().nullable(), text: z.string() }),
  z.string().transform((text) => ({ was: null, text })),
]);
type Typed = z.infer<typeof Typed>;

export class Typing {
  /** Whether the text was restored from a draft, and has not been touched since. */
  isRestored = $state(false);
  private typed = $state.raw<Typed | null>(null);
  /** The text that is being saved. */
  private sent = $state<string | null>(null);
  private readonly drafts = getDrafts();
  private readonly form: string;

  /** `subject` is a word for the field, then the id of what it belongs to. */
  constructor(
    subject: string,
    private readonly recorded: () => string,
    private readonly save: (text: string) => Promise<Result<unknown>>,
  ) {
    const left = untrack(() => this.drafts.named(subject)).findLast((form) =>
      `${form} `.startsWith(`${subject} `),
    );
    // Each window has a draft of its own, or saving in one would discard what is typed in another.
    this.form = left ?? `${subject} ${crypto.randomUUID()}`;
    untrack(() => {
      const typed = Typed.safeParse(this.drafts.get(this.form).values).data;
      if (typed && typed.text.trim() !== recorded()) this.typed = typed;
      else this.discard();
      this.isRestored = this.typed !== null;
    });
  }

  get text(): string {
    return this.typed?.text ?? this.recorded();
  }

  set text(text: string) {
    const was = this.typed?.was ?? this.recorded();
    this.keep(text === this.recorded() ? null : { was, text });
  }

  /** Whether the record has changed under the typing, so that saving would replace what the Director has not seen. */
  get clashes(): boolean {
    const was = this.typed?.was ?? null;
    return was !== null && this.sent === null && clashes(this.recorded(), was, this.text);
  }

  /** Saves the text unless it clashes, and gives the reason if that is refused. */
  async commit(): Promise<string | null> {
    const { typed } = this;
    if (!typed || typed.text === this.sent || this.clashes) return null;
    this.sent = typed.text;
    const isNew = ![typed.was, this.recorded()].includes(typed.text.trim());
    const result = isNew ? await this.save(typed.text) : null;
    this.sent = null;
    if (result?.ok === false) return result.reason;
    if (this.typed === typed) this.discard();
    // What was typed meanwhile goes on from what is now saved.
    else if (this.typed) this.replaceWith(this.typed.text);
    return null;
  }

  /** Makes `text` what is typed, with the record as it is now taken as seen. */
  replaceWith(text: string): void {
    this.keep({ was: this.recorded(), text });
  }

  discard(): void {
    this.keep(null);
  }

  private keep(typed: Typed | null): void {
    this.typed = typed;
    this.isRestored = false;
    this.drafts.change(this.form, { values: typed ?? undefined });
  }
}
