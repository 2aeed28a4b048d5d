/** The line and the fields are one declaration: a change to either is carried to the other. */
import { dequal } from 'dequal';
import { untrack } from 'svelte';
import { joined } from '#shared/format/text';
import type { SpellDraft } from '#shared/model/systems';
import type { LinePart, LineReading } from '#shared/views/line';
import { call } from '../../client/bridge.svelte';
import { store } from '../../client/store.svelte';
import type { Casting } from './casting.svelte';
import { changedFields, Editing, emptyReading } from './editing';
import { unreadOf, type Spell } from './spell.svelte';

/** How a change of the text came about. See `Editing`. */
interface Gesture {
  startsRun: boolean;
  isRetyped: boolean;
}

export const ONE_EDIT: Gesture = { startsRun: true, isRetyped: false };

interface Edit extends Gesture {
  text: string;
  /** What the fields held when it was typed. */
  fields: Partial<SpellDraft>;
}

type Understood = Pick<LineReading, 'text' | 'parts'> & { draft?: SpellDraft };

const problemsIn = ({ parts }: Understood): string[] => parts.flatMap(({ problem }) => problem ?? []);

export class SaidLine {
  text = $state('');
  /** The text that was last read, and what was made of it. */
  understood = $state.raw<Understood>({ text: '', parts: [] });
  isReading = $state(false);
  hasFocus = $state(false);
  /** Settles once all that is typed has been read, or the line has been rewritten to follow the fields. */
  settled: Promise<void> = Promise.resolve();
  /** How often the panel has turned to another spell, other than by what the line says. */
  turnsAway = 0;
  readonly problem = $derived(problemsIn(this.understood)[0]);
  /** The doubt at the very end of the line, which may be only a word that is not finished. */
  readonly unfinished = $derived.by(() => {
    const { text, parts } = this.understood;
    const last = parts.findLast(({ problem }) => problem);
    return this.hasFocus && last?.to === text.length ? last : undefined;
  });

  private spell: Spell | null = null;
  /** The draft that the line belongs to. A reply that comes after it has been replaced is dropped. */
  private owner: SpellDraft | null = null;
  /** That draft as JSON, when the line last agreed with it. */
  private agreed = '';
  /** The fields hold something that the line does not say. The line is rewritten once the Director has left it. */
  private isBehind = $state(false);
  private editing: Editing | null = null;
  private edits: Edit[] = [];

  /** It follows the panel for as long as the component that makes it lives. */
  constructor(private readonly casting: Casting) {
    $effect.pre(() => {
      const { spell, draft } = casting;
      const fields = JSON.stringify(draft);
      if (draft !== this.owner) untrack(() => this.turnTo(spell));
      const isDue = fields !== this.agreed || (this.isBehind && !this.hasFocus);
      if (draft && isDue && !this.isReading) untrack(() => (this.settled = this.write(draft, fields)));
    });
    $effect(() => {
      void store.revision;
      untrack(() => void this.readAgain());
    });
  }

  type(text: string, gesture = ONE_EDIT): void {
    this.text = text;
    const waiting = this.edits.at(-1);
    const typed = { text, fields: $state.snapshot(this.owner) ?? {} };
    // If the spell's own line has not been written yet, the typed text replaces it.
    if (!this.editing && !this.spell?.unread) this.edits.push({ startsRun: true, isRetyped: true, ...typed });
    else if (waiting && !gesture.startsRun) waiting.text = text;
    else this.edits.push({ ...gesture, ...typed });
    if (this.spell) this.spell.unread = { text };
    if (!this.isReading) this.settled = this.read();
  }

  private turnTo(spell: Spell | null): void {
    this.turnsAway += 1;
    this.spell = spell;
    this.owner = spell?.draft ?? null;
    this.edits = [];
    this.editing = null;
    this.text = '';
    this.understood = { text: '', parts: [] };
    if (!spell) return;
    this.agreed = spell.unread ? JSON.stringify(spell.draft) : '';
    if (spell.unread) this.type(spell.unread.text);
  }

  private editingFrom(draft: SpellDraft, reading?: LineReading): Editing {
    const panel = $state.snapshot(draft);
    const blank = this.casting.spells.blank(draft) ?? panel;
    return new Editing(reading ?? emptyReading(blank), panel, blank);
  }

  /** One question is out at a time, so replies cannot cross. */
  private async read(): Promise<void> {
    this.isReading = true;
    for (let edit = this.edits.shift(); edit && this.owner; edit = this.edits.shift()) {
      const { owner } = this;
      const { text } = edit;
      // Text that came before the line was written is taken as an edit of what the fields say.
      const written = this.editing ? null : await call('line.write', { draft: owner });
      const result = await call('line.read', { casterId: owner.casterId, system: owner.system, text });
      if (owner !== this.owner) continue;
      // What was entered in a field meanwhile is newer than the text, so it is applied after it.
      const isSameSystem = result.ok && result.value.draft.system === owner.system;
      const newer = isSameSystem ? this.takeOutNewer(owner, edit) : {};
      this.editing ??= this.editingFrom(owner, written?.ok ? written.value : undefined);
      if (edit.startsRun) this.editing.beginRun($state.snapshot(owner), edit.isRetyped);
      if (result.ok) this.take(owner, this.editing, result.value);
      Object.assign(this.owner, newer);
      const refused: LinePart = { from: 0, to: text.length, tone: 'mistake', unread: text };
      this.understood = result.ok ? result.value : { text, parts: [{ ...refused, problem: result.reason }] };
      if (this.spell)
        this.spell.unread = this.edits.length > 0 ? { text: this.text } : unreadOf(this.understood);
    }
    this.isReading = false;
  }

  /** Takes what has been entered in the fields since `edit` was typed out of the draft, and returns it. */
  private takeOutNewer(owner: SpellDraft, edit: Edit): Partial<SpellDraft> {
    const changed = changedFields(edit.fields, $state.snapshot(owner));
    // A change that the line agrees with came from an earlier edit, not from a field.
    const agreed: Record<string, unknown> = { ...edit.fields, ...JSON.parse(this.agreed || '{}') };
    const newer = changedFields(agreed, changed);
    for (const field of Object.keys(newer)) Object.assign(owner, { [field]: agreed[field] });
    return newer;
  }

  private take(owner: SpellDraft, editing: Editing, reading: LineReading): void {
    const outcome = editing.take($state.snapshot(owner), reading);
    let draft = owner;
    if (outcome.isNew) {
      this.spell = this.casting.startOver(outcome.old, outcome.draft);
      draft = this.spell.draft;
      this.editing = this.editingFrom(draft, reading);
      this.isBehind = false;
    } else {
      this.isBehind ||= this.agreed !== JSON.stringify(owner) && !this.casting.spells.isBlank(owner);
      Object.assign(owner, outcome.changes);
    }
    this.isBehind ||= draft.secret && !reading.draft.secret;
    this.owner = draft;
    this.agreed = JSON.stringify(draft);
  }

  /** After a rename or a change of scene, the same words may mean something else. The fields still hold what was meant. */
  private async readAgain(): Promise<void> {
    const { owner, understood } = this;
    if (!owner || understood.text === '' || this.isReading) return;
    const result = await call('line.read', {
      casterId: owner.casterId,
      system: owner.system,
      text: understood.text,
    });
    if (!result.ok || understood !== this.understood) return;
    const isSame =
      dequal(result.value.draft, understood.draft) &&
      dequal(problemsIn(result.value), problemsIn(understood));
    if (!isSame) await this.write(owner, JSON.stringify(owner));
  }

  /** What could not be read stays at the end of the line, so that it still stops the cast. */
  private async write(draft: SpellDraft, fields: string): Promise<void> {
    const { text: before, parts } = this.understood;
    const written = this.casting.spells.isBlank(draft) ? null : await call('line.write', { draft });
    const isOvertaken = draft !== this.owner || this.text !== before || JSON.stringify(draft) !== fields;
    if (isOvertaken || written?.ok === false) return;
    this.editing = this.editingFrom(draft, written?.value);
    this.understood = written?.value ?? { text: '', parts: [] };
    this.text = this.understood.text;
    this.agreed = fields;
    this.isBehind = false;
    if (this.spell) this.spell.unread = null;
    const unread = joined(
      parts.map((part) => part.unread),
      ', ',
    );
    if (!unread) return;
    this.type(joined([this.text, unread], ', '));
    await this.settled;
  }
}
