/** Choosing the spell's targets on the map. */
import { tick } from 'svelte';
import { ref, type Ref, type System } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import { Queue } from '#shared/queue';
import { isUnnamed } from '#shared/unnamed-target';
import type { Quote } from '#shared/views/systems';
import type { Agenda } from './agenda.svelte';
import type { CastSystem } from './system';

interface TargetingPanel {
  readonly agenda: Agenda;
  readonly caster: Ref | null;
  readonly draft: SpellDraft | null;
  readonly quote: Quote | null;
  readonly untouched: boolean;
  systemOf<S extends System>(draft: { system: S }): CastSystem<S>;
}

/** What a click does to a marker. `first` makes it the target of a spell that has been begun and has none. */
type Aim = 'add' | 'drop' | 'toggle' | 'first';

/** A click acts on the spell as it was typed, so it waits if the line has yet to be read or priced. */
export class Targeting {
  /** Settles once the quote is of all that has been typed. The spell's form supplies it. */
  whenQuoted = (): Promise<void> => Promise.resolve();
  private readonly clicks = new Queue();

  constructor(private readonly panel: TargetingPanel) {}

  /** Settles once every click so far has been applied. */
  get idle(): Promise<unknown> {
    return this.clicks.idle;
  }

  aim(marker: Ref, how: Aim): void {
    const target = ref(marker);
    const casterId = this.panel.caster?.id;
    void this.clicks.run(async () => {
      await this.whenQuoted();
      if (this.panel.caster?.id === casterId) this.apply(target, how);
      await tick();
    });
  }

  private apply(target: Ref, how: Aim): void {
    const { panel } = this;
    const { draft, quote } = panel;
    if (!draft || panel.agenda.isHeld) return;
    if (how === 'first' && (panel.untouched || quote?.targets.length !== 0)) return;
    panel.agenda.turnTo({ kind: 'spell' });

    const named = draft.targets.filter((each) => !isUnnamed(each));
    // A target that was typed by name has its id only in the quote.
    const quoted = quote?.targets.length === named.length ? quote.targets : named;
    const others = named.filter((each, index) => each.id !== target.id && quoted[index]?.id !== target.id);
    const isAimedAt = others.length < named.length;
    if (how === (isAimedAt ? 'add' : 'drop')) return;
    draft.targets = isAimedAt ? others : [...others, target];
    panel.systemOf(draft).drafting.onAim?.(draft);
  }
}
