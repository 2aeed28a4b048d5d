/** What the panel is for just now, and the results that wait for it. Whatever gives way stays in its draft. */
import { tick, untrack } from 'svelte';
import { z } from 'zod';
import { notify } from '../../client/notices.svelte';
import { store } from '../../client/store.svelte';
import type { Table } from '../../client/table';
import type { DraftStore } from '../../ui/drafts/store.svelte';
import { isFieldInUse, isTyping } from '../../ui/focus';
import { keptState } from './kept-state.svelte';
import { newsOf, waitingIn, type Waiting } from './results';

/** A `blow` is Harm dealt with no magic. `id` is the corrected cast's id, the result's key or the striker's id. */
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

interface AgendaPanel {
  readonly isBlank: boolean;
  readonly usualSubject: Subject;
}

const isInPanel = (): boolean => !!document.activeElement?.closest('[data-cast]');

export class Agenda {
  private readonly kept: Kept;
  /** What was typed for the results that were answered, for when Undo opens one again. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once, as a form is made
  readonly answered = new Map<string, unknown>();

  private isExpectingResult = false;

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
    private readonly panel: AgendaPanel,
    drafts: DraftStore,
  ) {
    this.kept = keptState(drafts, 'agenda', Kept, { subject: { kind: 'spell' }, quietId: null });
  }

  /** Follows the campaign for as long as the component that calls it lives. */
  follow(): void {
    this.noteQuietResults();
    this.greetArrivals();
    this.giveWayToSpell();
  }

  private noteQuietResults(): void {
    let newestId = this.table.view.undo?.id;
    $effect.pre(() => {
      const id = store.earlyResult?.castId ?? this.table.view.undo?.id;
      const made = id !== newestId && this.results.find(({ castId }) => castId === id);
      if (made) this.kept.quietId = made.isOpen ? null : made.castId;
      newestId = id;
    });
  }

  private greetArrivals(): void {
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
  }

  /** A result leaves the panel when a spell is begun from elsewhere, such as the planner. */
  private giveWayToSpell(): void {
    const isBlank = $derived(this.panel.isBlank);
    let wasBlank = untrack(() => isBlank);
    $effect.pre(() => {
      const isBegun = wasBlank && !isBlank;
      untrack(() => {
        if (isBegun && this.subject.kind === 'result') this.turnTo({ kind: 'spell' });
      });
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
    // A result with nothing to ask is dropped once it is left, but is still there after its correction.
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
    this.isExpectingResult = true;
    window.addEventListener('input', () => (this.isExpectingResult = false), { once: true });
  }

  /** The result of the Director's own action takes the panel. One from a phone takes it only if the panel is idle. */
  private greet(arrived: Waiting, isOwn: boolean): void {
    const isFree = isOwn
      ? arrived.kind === 'firing' || this.isExpectingResult || !(isInPanel() && isFieldInUse())
      : !this.shown && this.panel.isBlank && !(isInPanel() && isTyping());
    if (isFree && !this.isHeld) this.open(arrived);
    else void this.announce(arrived);
    if (isOwn) this.isExpectingResult = false;
  }

  /** It waits a tick, as a phone's cast may yet clear its own spell from the panel and be shown in its place. */
  private async announce(arrived: Waiting): Promise<void> {
    await tick();
    if (this.shown?.key !== arrived.key) notify(`${newsOf(arrived)}. Its result waits on the panel.`);
  }
}
