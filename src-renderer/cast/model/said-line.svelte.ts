/** The line and the fields are one declaration: a change to either is carried to the other. */
import { untrack } from 'svelte';
import type { Draft } from '#shared/model/systems';
import type { LinePart, LineReading } from '#shared/views/line';
import type { Casting } from './casting.svelte';
import { call } from '../../client/bridge.svelte';

const NONE: LineReading['completions'] = { from: 0, names: [] };

export class SaidLine {
  text = $state('');
  /** The text that the fields last agreed with, and its parts. */
  understood = $state.raw<{ text: string; parts: LinePart[] }>({ text: '', parts: [] });
  completions = $state.raw(NONE);
  isReading = $state(false);
  /** Settles once all that is typed has been read. */
  settled: Promise<void> = Promise.resolve();
  readonly problem = $derived(this.understood.parts.find(({ problem }) => problem)?.problem);
  /** The spell that the line is of, and that spell's fields when the two last agreed. */
  private owner: Draft | null = null;
  private agreed = '';

  /** It follows the panel for as long as the component that makes it lives. */
  constructor(private readonly casting: Casting) {
    $effect.pre(() => {
      const { draft } = casting;
      const fields = JSON.stringify(draft);
      if (draft !== this.owner) this.show(draft, { text: '', parts: [] });
      if (draft && !this.isReading && fields !== this.agreed) untrack(() => void this.write(draft, fields));
    });
  }

  type(text: string): void {
    this.text = text;
    // The dice were for the spell that has just been rubbed out.
    if (text === '') this.casting.spell?.dice.clear();
    if (!this.isReading) this.settled = this.read();
  }

  private show(owner: Draft | null, understood: SaidLine['understood'], agreed = ''): void {
    this.owner = owner;
    this.agreed = agreed;
    this.text = understood.text;
    this.understood = understood;
    this.completions = NONE;
  }

  /** One question is out at a time, so replies cannot cross. */
  private async read(): Promise<void> {
    this.isReading = true;
    while (this.owner && this.text !== this.understood.text) {
      const { owner, text } = this;
      const { casterId, system } = owner;
      const result = await call('line.read', { casterId, system, text, was: this.understood.text });
      if (owner !== this.owner) continue;
      if (result.ok) this.take(owner, result.value);
      const parts = result.ok
        ? result.value.parts
        : [{ from: 0, to: text.length, tone: 'plain' as const, problem: result.reason }];
      this.understood = { text, parts };
    }
    this.isReading = false;
  }

  private take(owner: Draft, { draft, changed, completions }: LineReading): void {
    // A field that was changed meanwhile is written into the line afterwards.
    const wasAgreed = this.agreed === '' || JSON.stringify(owner) === this.agreed;
    const isAnother = draft.casterId !== owner.casterId || draft.system !== owner.system;
    const spell = (isAnother && this.casting.handOver(owner, draft)) || owner;
    Object.assign(
      spell,
      Object.fromEntries(Object.entries(draft).filter(([field]) => changed.includes(field))),
    );
    this.owner = spell;
    this.agreed = wasAgreed || isAnother ? JSON.stringify(spell) : this.agreed;
    this.completions = completions;
  }

  /** What could not be read stays at the end of the line, so that it still stops the cast. */
  private async write(draft: Draft, fields: string): Promise<void> {
    const { text: before, parts } = this.understood;
    const unread = parts.flatMap(({ from, to, problem }) => (problem ? before.slice(from, to) : []));
    const written = this.casting.spells.isBlank(draft) ? null : await call('line.write', { draft });
    const isOvertaken = draft !== this.owner || this.text !== before || JSON.stringify(draft) !== fields;
    if (isOvertaken || written?.ok === false) return;
    const line = written?.value ?? { text: '', parts: [] };
    this.show(draft, line, fields);
    if (unread.length > 0) queueMicrotask(() => this.type([line.text, ...unread].filter(Boolean).join(', ')));
  }
}
