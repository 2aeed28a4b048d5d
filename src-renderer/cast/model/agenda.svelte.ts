/** What the panel is for just now, and the results that wait for it. Whatever gives way stays in its draft. */
import { dequal } from 'dequal';
import { untrack } from 'svelte';
import { z } from 'zod';
import { notify } from '../../client/notices.svelte';
import { store } from '../../client/store.svelte';
import type { Table } from '../../client/table';
import type { DraftStore } from '../../ui/drafts/store.svelte';
import { isFieldInUse, isTyping } from '../../ui/focus';
import { newsOf, waitingIn, type Waiting } from './results';

/** A `blow` is Harm by someone's own hand. The id is theirs, the cast's, or the result's key. */
const Subject = z.union([
  z.object({ kind: z.enum(['spell', 'trap']) }),
  z.object({ kind: z.enum(['correction', 'result', 'blow']), id: z.string() }),
]);
export type Subject = z.infer<typeof Subject>;

const Kept = z.object({
  subject: Subject,
  /** The cast whose result has nothing to ask, and shows until something else is begun. */
  quietId: z.string().nullable(),
});
type Kept = z.infer<typeof Kept>;

/** As much of the panel as the agenda needs. */
interface Panel {
  /** Nothing has been typed or chosen for the spell on it. */
  readonly isBlank: boolean;
  /** What it is for when nothing else has it. */
  readonly usualSubject: Subject;
}

const FORM = 'agenda';
const AT_REST: Kept = { subject: { kind: 'spell' }, quietId: null };

const isInPanel = (): boolean => !!document.activeElement?.closest('[data-cast]');

export class Agenda {
  private readonly kept: Kept;
  /** What was typed for the results that were answered, for when Undo opens one again. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once, as a form is made
  readonly answered = new Map<string, unknown>();

  private isExpecting = false;

  private readonly results = $derived.by(() => {
    const { results } = this.table.view;
    const early = store.earlyResult;
    return early ? [...results.filter(({ castId }) => castId !== early.castId), early] : results;
  });
  readonly waiting = $derived.by(() =>
    waitingIn(this.results, this.table.view.due.firings, this.kept.quietId),
  );
  readonly shown = $derived.by(() => this.waiting.find(({ key }) => key === this.idOf('result')));
  readonly queued = $derived(this.waiting.filter((each) => each !== this.shown));

  constructor(
    private readonly table: Table,
    private readonly panel: Panel,
    drafts: DraftStore,
  ) {
    this.kept = $state(Kept.safeParse(drafts.get(FORM).values).data ?? structuredClone(AT_REST));
    $effect(() => {
      const values = $state.snapshot(this.kept);
      drafts.change(FORM, { values: dequal(values, AT_REST) ? undefined : values });
    });
  }

  /** Follows the campaign for as long as the component that calls it lives. */
  follow(): void {
    let newestId = this.table.view.undo?.id;
    $effect.pre(() => {
      const id = store.earlyResult?.castId ?? this.table.view.undo?.id;
      const made = id !== newestId && this.results.find(({ castId }) => castId === id);
      if (made) this.kept.quietId = made.isOpen ? null : made.castId;
      newestId = id;
    });

    let known: string[] | null = null;
    $effect.pre(() => {
      const { waiting } = this;
      const arrived = waiting.find(({ key }) => !known?.includes(key));
      const isOwn = known !== null && store.isOwn;
      known = waiting.map(({ key }) => key);
      untrack(() => {
        if (this.subject.kind === 'result' && !this.shown) this.goOn();
        if (arrived) this.greet(arrived, isOwn);
      });
    });

    // Something that is chosen for the spell elsewhere, as in the planner, begins it.
    const isBlank = $derived(this.panel.isBlank);
    let wasBlank = untrack(() => isBlank);
    $effect.pre(() => {
      if (wasBlank && !isBlank)
        untrack(() => this.subject.kind === 'result' && this.turnTo({ kind: 'spell' }));
      wasBlank = isBlank;
    });
  }

  get subject(): Subject {
    return this.kept.subject;
  }

  /** A correction or a trap keeps the panel until it is closed. */
  get isHeld(): boolean {
    return this.subject.kind === 'correction' || this.subject.kind === 'trap';
  }

  idOf(kind: Subject['kind']): string | null {
    const { subject } = this;
    return subject.kind === kind && 'id' in subject ? subject.id : null;
  }

  turnTo(subject: Subject): void {
    const isLeft = this.idOf('result') === this.kept.quietId && subject.kind !== 'correction';
    if (isLeft) this.kept.quietId = null;
    this.kept.subject = subject;
  }

  open({ key }: Waiting): void {
    if (key !== this.idOf('result')) this.turnTo({ kind: 'result', id: key });
  }

  /** Leaves the result on the panel to wait, if it has anything to ask. */
  putOff(): void {
    this.turnTo(this.panel.usualSubject);
  }

  /** Goes to the result with this key if it waits, or else to the next that does. */
  goOn(key?: string): void {
    const next = this.queued.find((each) => each.key === key) ?? this.queued[0];
    if (next) this.open(next);
    else this.putOff();
  }

  /** The Director has pressed Cast. Its result may take the panel from the field that they were in, unless they type on. */
  expectResult(): void {
    this.isExpecting = true;
    window.addEventListener('input', () => (this.isExpecting = false), { once: true });
  }

  /** What the Director brought about takes the panel. What comes from a phone takes it only if nothing is being done there. */
  private greet(arrived: Waiting, isOwn: boolean): void {
    const isFree = isOwn
      ? arrived.kind === 'firing' || this.isExpecting || !(isInPanel() && isFieldInUse())
      : !this.shown && this.panel.isBlank && !(isInPanel() && isTyping());
    if (isFree && !this.isHeld) this.open(arrived);
    else notify(`${newsOf(arrived)}. Its result waits on the panel.`);
    if (isOwn) this.isExpecting = false;
  }
}
