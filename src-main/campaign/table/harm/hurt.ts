/** Harm to anyone, and its healing, whether by a cast or by the Director's hand. */
import { dequal } from 'dequal';
import { minBy } from 'es-toolkit';
import { dealtTo } from '#shared/blanks';
import type { HarmEntered, HarmMark } from '#shared/model/harm';
import type { Target } from '#shared/model/spell';
import { marksHealedBy, proposeHarm } from '../../../rules/harm';
import { sum } from '../../../rules/numbers';
import { harmLevels, healSlot, takeHarm } from '../characters/harm';
import type { Hurt, Wound } from '../dealt';
import { characterOrToken } from '../scenes/places';
import type { Character, Mark, Prop, TableState } from '../state';

const total = (wounds: readonly Wound[] = []): number => sum(wounds.map(({ amount }) => amount));

export const hurtIds = ({ dealt = [] }: { dealt?: Hurt[] }): string[] =>
  dealt.flatMap(({ target }) => target.id ?? []);

export const harmOf = ({ harm }: Prop): number => total(harm);

/** All the Harm that a character or a token has. */
export function totalHarm(state: TableState, id: string): number {
  const character = state.characters.get(id);
  return character ? sum(harmLevels(character)) : total(state.props.get(id)?.harm);
}

export function tokenOf(state: TableState, { id }: Target): Prop | undefined {
  const prop = state.props.get(id ?? '');
  return prop?.role === 'token' ? prop : undefined;
}

/** A token's latest Harm is healed first. */
function woundsHealedBy(wounds: readonly Wound[], amount: number): Wound[] {
  const healed: Wound[] = [];
  for (const wound of wounds.toReversed()) {
    const share = Math.min(wound.amount, amount - total(healed));
    if (share > 0) healed.push({ cause: wound.cause, amount: share });
  }
  return healed;
}

/** A token's wounds, less some that were healed. Each comes off the latest wounds of its cause. */
function lessWounds(wounds: readonly Wound[], healed: Wound[]): Wound[] {
  const left = wounds.map((wound) => ({ ...wound }));
  for (const { cause, amount } of healed) {
    let unspent = amount;
    for (const wound of left.filter((each) => each.cause === cause).reverse()) {
      const share = Math.min(wound.amount, unspent);
      wound.amount -= share;
      unspent -= share;
    }
  }
  return left.filter(({ amount }) => amount > 0);
}

/**
 * Places the Harm and healing of one entry, each part on what the parts before it left. The table is not changed.
 * An entry heals only what was there before it.
 */
export class Placing {
  private readonly levels = new Map<string, number[]>();
  private readonly marks = new Map<string, Mark[]>();
  private readonly wounds = new Map<string, Wound[]>();

  constructor(private readonly state: TableState) {}

  /** The levels that are on a character's track by now. */
  filled(character: Character): number[] {
    return this.levels.get(character.id) ?? harmLevels(character);
  }

  take(character: Character, marks: HarmMark[]): void {
    this.levels.set(character.id, [...this.filled(character), ...marks.map(({ level }) => level)]);
  }

  place({ target, amount, kind }: HarmEntered): Hurt {
    const hurt = { target, amount, kind, marks: [] };
    const character = this.state.characters.get(target.id ?? '');
    const token = tokenOf(this.state, target);
    if (token && amount < 0) return { ...hurt, healed: this.healToken(token, -amount) };
    if (!character) return hurt;
    if (amount < 0) return { ...hurt, ...this.healCharacter(character, -amount) };
    const marks = proposeHarm(this.state.rules, this.filled(character), amount, kind);
    this.take(character, marks);
    return { ...hurt, marks };
  }

  /** Harm and healing keep their amounts. What comes out as it was recorded stays the same object. */
  again(dealt: Hurt[]): Hurt[] {
    const placed = dealt.map((hurt) => this.place(hurt));
    return dequal(placed, dealt) ? dealt : placed;
  }

  private healToken({ id, harm = [] }: Prop, amount: number): Wound[] {
    const wounds = this.wounds.get(id) ?? harm;
    const healed = woundsHealedBy(wounds, amount);
    this.wounds.set(id, lessWounds(wounds, healed));
    return healed;
  }

  private healCharacter(character: Character, amount: number): Omit<Hurt, keyof HarmEntered> {
    const marks = this.marks.get(character.id) ?? character.harm;
    const taken = marksHealedBy(marks, amount);
    const rest = marks.filter((mark) => !taken.includes(mark));
    const filled = [...this.filled(character)];
    for (const { level } of taken) filled.splice(filled.indexOf(level), 1);
    this.marks.set(character.id, rest);
    this.levels.set(character.id, filled);

    const healed = taken.map(({ cause, level }) => ({ cause, amount: level }));
    const mildest = minBy(rest, ({ level }) => level);
    return {
      marks: taken.map(({ level, kind }) => ({ level, kind })),
      healed,
      ...(mildest && total(healed) < amount && { tooSevere: mildest.level }),
    };
  }
}

/** What a cast did to its targets, and to anyone else inside it. */
export const decideDealt = (
  placing: Placing,
  { targets, inside = [] }: { targets: Target[]; inside?: Target[] },
  entered: HarmEntered[],
): Hurt[] =>
  dealtTo(targets, entered, inside)
    .filter(({ amount }) => amount !== 0)
    .map((each) => placing.place(each));

export const asEntered = (dealt: HarmEntered[] = []): HarmEntered[] =>
  dealt.map(({ target, amount, kind }) => ({ target, amount, kind }));

/** The rows that have an amount. Each who is on record is under their present name. */
export function checkedHarm(state: TableState, rows: HarmEntered[]): HarmEntered[] {
  return rows
    .filter(({ amount }) => amount !== 0)
    .map(({ target, amount, kind }) => ({
      target: target.id === null ? target : characterOrToken(state, target.id),
      amount,
      kind,
    }));
}

/** In a correction, Harm whose amount was not touched is no change to the cast. Its replay places it. */
export const asRecorded = (dealt: Hurt[], recorded: Hurt[]): Hurt[] =>
  dealt.map((hurt) => recorded.find((each) => dequal(asEntered([each]), asEntered([hurt]))) ?? hurt);

/** A spell that is corrected to a failure takes its Harm along, unless the Director enters other Harm with that. */
export const standingHarm = (
  entered: HarmEntered[],
  recorded: Hurt[] | undefined,
  nowFails: boolean,
): HarmEntered[] => {
  const withAmounts = entered.filter(({ amount }) => amount !== 0);
  const isUntouched = dequal(withAmounts, asEntered(recorded));
  return nowFails && isUntouched ? [] : entered;
};

export function foldHurt(state: TableState, dealt: Hurt[] = [], cause: string, note: string): void {
  for (const { target, amount, marks, healed = [] } of dealt) {
    const character = state.characters.get(target.id ?? '');
    const token = tokenOf(state, target);
    if (token)
      token.harm =
        amount > 0 ? [...(token.harm ?? []), { cause, amount }] : lessWounds(token.harm ?? [], healed);
    if (!character) continue;
    if (amount > 0) takeHarm(character, { marks, amount, cause, note });
    for (const [index, wound] of healed.entries()) {
      const mark = marks[index];
      if (mark) character.harm = healSlot(character, { cause: wound.cause, mark }).harm;
    }
  }
}

/** The healing, with each wound that it healed cut down to its `share`. */
export function healingOnly(hurt: Hurt, share: (wound: Wound) => number): Hurt {
  const shares = (hurt.healed ?? []).map(share);
  const healed = hurt.healed?.flatMap(({ cause }, index) =>
    shares[index] ? { cause, amount: shares[index] } : [],
  );
  if (dequal(healed, hurt.healed)) return hurt;
  return { ...hurt, healed, marks: hurt.marks.filter((_, index) => shares[index]) };
}

/** What was really healed. Someone who is only a name has no Harm on record to take it from. */
export const healedBy = ({ amount, healed }: Hurt): number => (healed ? total(healed) : Math.max(0, -amount));

export const doesAnything = (hurt: Hurt): boolean => hurt.amount > 0 || healedBy(hurt) > 0;
