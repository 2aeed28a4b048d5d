/** One campaign's drafts: what was typed into each form and not submitted. The main process has a copy on disk. */
import { createContext, untrack } from 'svelte';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { Result } from '#shared/result';
import { readDraft, writeDraft, type SavedForm } from './draft';

type Write = (form: string, text: string | null) => Promise<Result<unknown>>;

const RETRY_MS = 2_000;
/** So that the header does not flicker between one key and the next. */
const PAUSE_MS = 300;

const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

export class DraftStore {
  /** Why the last draft could not be written. */
  problem = $state<string | null>(null);
  /** The forms whose drafts are from before this page was loaded, and have not changed since. */
  readonly inherited = new SvelteSet<string>();
  private readonly texts: SvelteMap<string, string>;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  private readonly beingWritten = new Set<string>();
  private writes = $state(0);

  constructor(
    kept: Record<string, string>,
    private readonly write: Write,
  ) {
    this.texts = new SvelteMap(Object.entries(kept));
    // Whatever is malformed or outdated goes now, from the disk too.
    for (const form of Object.keys(kept)) this.change(form, {});
    for (const form of this.texts.keys()) this.inherited.add(form);
  }

  get isSaving(): boolean {
    return this.writes > 0;
  }

  has(form: string): boolean {
    return this.texts.has(form);
  }

  get(form: string): SavedForm {
    const text = this.texts.get(form);
    return text === undefined ? {} : readDraft(text);
  }

  /** A part that is `undefined` goes, and so does a draft with no part left. */
  change(form: string, parts: SavedForm): void {
    this.set(form, writeDraft({ ...untrack(() => this.get(form)), ...parts }));
  }

  discard(form: string): void {
    this.set(form, undefined);
  }

  /** The forms that have a draft, and whose names start so. */
  named(start: string): string[] {
    return [...this.texts.keys()].filter((form) => form.startsWith(start));
  }

  move(from: string, to: string): void {
    this.set(to, this.texts.get(from));
    this.discard(from);
  }

  private set(form: string, text: string | undefined): void {
    untrack(() => {
      if (this.texts.get(form) === text) return;
      if (text === undefined) this.texts.delete(form);
      else this.texts.set(form, text);
      this.inherited.delete(form);
      if (!this.beingWritten.has(form)) void this.send(form);
    });
  }

  /** One write of a form is out at a time, so that an older text cannot land last. */
  private async send(form: string): Promise<void> {
    this.beingWritten.add(form);
    this.writes++;
    for (let isDone = false; !isDone;) {
      const text = this.texts.get(form);
      const result = await this.write(form, text ?? null);
      this.problem = result.ok ? null : result.reason;
      if (!result.ok) await pause(RETRY_MS);
      isDone = result.ok && text === this.texts.get(form);
    }
    this.beingWritten.delete(form);
    await pause(PAUSE_MS);
    this.writes--;
  }
}

export const [getDrafts, setDrafts] = createContext<DraftStore>();
