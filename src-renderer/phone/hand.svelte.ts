/** The spell that a player is making. The Cast, Map and Book tabs all work on this one. */
import { untrack } from 'svelte';
import { list } from '#shared/format/text';
import { PHONES } from '#shared/limits';
import type { System } from '#shared/model/basics';
import type { Wish } from '#shared/model/wish';
import {
  QUESTION_KEYS,
  type Choice,
  type PhoneBook,
  type PhoneQuote,
  type Question,
  type SeatedView,
} from '#shared/views/phone';
import { asked, type Asked } from './asked.svelte';
import { connection } from './connection.svelte';

export const USUAL_PAGES = 12;

/**
 * A wish as it is being made. Its conditions are one text, as typed. `isPageSecret` is kept apart from
 * `secret`, so that a secret page does not make the next spell secret.
 */
type Written = Omit<Wish, 'system' | 'conditions'> & {
  system: System | null;
  conditions: string;
  isPageSecret: boolean;
};

const blank = (system: System | null): Written => ({
  system,
  picks: {},
  typed: {},
  amounts: {},
  page: null,
  effect: '',
  conditions: '',
  secret: false,
  isPageSecret: false,
});

export class Hand {
  private readonly kept = connection.kept;
  written = $state(this.kept.get('wish', blank(null)));
  /** How many pages of the book are asked for. */
  pagesWanted = $state(USUAL_PAGES);
  readonly book: Asked<PhoneBook>;
  readonly quote: Asked<PhoneQuote>;

  readonly form = $derived.by(() => {
    const { forms } = this.view();
    return forms.find(({ system }) => system === this.written.system) ?? forms[0];
  });

  /** The questions that the spell needs as it stands. A spell from a page needs only those of its occasion. */
  readonly questions = $derived.by(() => {
    const { page, typed } = this.written;
    const isNeeded = ({ key, choices }: Question): boolean =>
      choices.length > 0 || typed[key] !== undefined || !!this.quote.value?.lacks.includes(key);
    return this.form?.questions.filter((each) => (each.isOccasion || !page) && isNeeded(each)) ?? [];
  });

  readonly wish = $derived.by((): Wish | null => {
    const { form, written } = this;
    if (!form) return null;
    const { typed, amounts, page, effect, conditions, secret, isPageSecret } = written;
    return {
      system: form.system,
      picks: Object.fromEntries(form.questions.map((each) => [each.key, this.picksOf(each)])),
      typed,
      amounts,
      page,
      effect,
      conditions: conditions.split('\n').filter((condition) => condition.trim()),
      secret: secret || isPageSecret,
    };
  });

  /** Make it while a component is starting, as its effects last as long as that component. */
  constructor(private readonly view: () => SeatedView) {
    this.book = asked('phone.book', () => ({ count: this.pagesWanted }));
    this.quote = asked('phone.quote', () => this.wish);
    $effect.pre(() => {
      const { spent } = view();
      if (spent) untrack(() => this.follow(spent));
    });
    $effect(() => {
      this.kept.set('wish', this.written);
      untrack(() => (connection.refusal = ''));
    });
  }

  get isBegun(): boolean {
    const { page, effect } = this.written;
    return !!page || !!effect.trim() || this.questions.some((each) => each.isLarge && this.picksOf(each)[0]);
  }

  /** The spell cannot be changed while the Director has it, or while its caster has fallen. */
  get isLocked(): boolean {
    const { dealing, fallen } = this.view();
    return fallen || dealing?.state === 'proposed' || dealing?.state === 'offered';
  }

  /** The names of the choices that were tapped, but have since left the scene or been renamed. */
  get lost(): string {
    const keys = this.questions.flatMap((question) =>
      (this.written.picks[question.key] ?? []).filter((pick) => !this.picksOf(question).includes(pick)),
    );
    return list(keys.map(labelOf));
  }

  picksOf({ key, choices }: Question): string[] {
    return (this.written.picks[key] ?? []).filter((pick) => choices.some((choice) => choice.key === pick));
  }

  tap(question: Question, { key }: Choice): void {
    const { picks, typed, amounts } = this.written;
    const before = this.picksOf(question);
    const others = question.kind === 'many' ? before.filter((each) => each !== key) : [];
    const isOff = before.includes(key) && !question.usual;
    picks[question.key] = isOff ? others : [...others, key].slice(-PHONES.picks);
    if (question.kind === 'one') typed[question.key] = '';
    // A typed distance belonged to the old targets.
    if (question.key === QUESTION_KEYS.targets) Reflect.deleteProperty(typed, QUESTION_KEYS.feet);
    else Reflect.deleteProperty(amounts, key);
  }

  switchTo(system: System): void {
    const { effect, secret, page } = this.written;
    this.written = { ...blank(system), effect: page ? '' : effect, secret };
  }

  /** Takes the spell on a page, and keeps the targets and Sources that were already chosen. */
  turnTo(page: Wish): void {
    const { picks, typed, amounts, secret } = this.written;
    const occasion = this.form?.questions.filter(({ isOccasion }) => isOccasion) ?? [];
    this.take(page);
    Object.assign(this.written, { amounts, secret, isPageSecret: page.secret });
    for (const { key } of occasion) {
      this.written.picks[key] = picks[key] ?? [];
      if (typed[key]) this.written.typed[key] = typed[key];
    }
  }

  /** Detaches the spell from its page, so that each of its parts can be changed. */
  leavePage(): void {
    Object.assign(this.written, { secret: !!this.wish?.secret, isPageSecret: false, page: null });
  }

  take(wish: Wish): void {
    this.written = { ...structuredClone(wish), conditions: wish.conditions.join('\n'), isPageSecret: false };
  }

  /** Clears the spell once it is cast. An Undo brings it back, unless the player has begun another. */
  private follow({ id, isUndone }: NonNullable<SeatedView['spent']>): void {
    const last = this.kept.get<{ id: string; written: Written | null } | null>('spent', null);
    if (last?.id !== id) {
      this.kept.set('spent', { id, written: isUndone ? null : this.written });
      if (!isUndone) this.written = blank(this.written.system);
    } else if (isUndone && last.written) {
      this.kept.set('spent', { id, written: null });
      if (!this.isBegun) this.written = last.written;
    }
  }
}

/** A key is a name, after a number that tells namesakes apart. */
export const labelOf = (key: string): string => key.replace(/^\d+ /, '');
