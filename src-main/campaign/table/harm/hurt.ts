/** Harm to anyone, and its healing, whether by a cast or by the Director's hand. */
import { dequal } from 'dequal';
import { z } from 'zod';
import { dealtTo } from '#shared/drafts';
import { capital, joined, list } from '#shared/format';
import { Count, Id } from '#shared/model/basics';
import { HarmEntered } from '#shared/model/harm';
import type { Target } from '#shared/model/spell';
import { marksHealedBy, proposeHarm } from '../../../rules/harm';
import { sum } from '../../../rules/numbers';
import { HARM_TAKEN, harmLevels, Marks, marksText, takeHarm } from '../characters/harm';
import type { Prop, TableState } from '../state';
import type { HarmTold } from '../story';
import type { Tally } from '../wording';

/** Harm from one entry. On a character's track it is one mark, and its amount is the level. */
const Wound = z.strictObject({ cause: Id, amount: Count });
type Wound = z.infer<typeof Wound>;

/** `marks` are those that it put on a character's track, or took off it. */
export const Hurt = z.strictObject({ ...HarmEntered.shape, marks: Marks, healed: z.array(Wound).optional() });
export type Hurt = z.infer<typeof Hurt>;

const total = (wounds: readonly Wound[] = []): number => sum(wounds.map(({ amount }) => amount));

export const harmOf = ({ harm }: Prop): number => total(harm);

function tokenOf(state: TableState, { id }: Target): Prop | undefined {
  const prop = state.props.get(id ?? '');
  return prop?.role === 'token' ? prop : undefined;
}

/** A token's latest Harm is healed first. */
function woundsHealedBy({ harm = [] }: Prop, amount: number): Wound[] {
  const healed: Wound[] = [];
  for (const wound of harm.toReversed()) {
    const share = Math.min(wound.amount, amount - total(healed));
    if (share > 0) healed.push({ cause: wound.cause, amount: share });
  }
  return healed;
}

/** `slipped` are the levels that the same entry puts on their track first. */
export function decideHurt(state: TableState, entered: HarmEntered, slipped: number[] = []): Hurt {
  const { target, amount, kind } = entered;
  const character = state.characters.get(target.id ?? '');
  const token = tokenOf(state, target);
  if (amount > 0) {
    const filled = character && [...harmLevels(character), ...slipped];
    return { target, amount, kind, marks: filled ? proposeHarm(state.rules, filled, amount, kind) : [] };
  }
  if (token) return { target, amount, kind, marks: [], healed: woundsHealedBy(token, -amount) };
  if (!character) return { target, amount, kind, marks: [] };
  const marks = marksHealedBy(character.harm, -amount);
  return {
    target,
    amount,
    kind,
    marks: marks.map(({ level, kind }) => ({ level, kind })),
    healed: marks.map(({ cause, level }) => ({ cause, amount: level })),
  };
}

/** What a cast did to its targets, and to anyone else inside it. */
export const decideDealt = (
  state: TableState,
  { targets, inside = [] }: { targets: Target[]; inside?: Target[] },
  entered: HarmEntered[],
  slipped: (target: Target) => number[] = () => [],
): Hurt[] =>
  dealtTo(targets, entered, inside)
    .filter(({ amount }) => amount !== 0)
    .map((each) => decideHurt(state, each, slipped(each.target)));

export const asEntered = (dealt: Hurt[] = []): HarmEntered[] =>
  dealt.map(({ target, amount, kind }) => ({ target, amount, kind }));

/** In a correction, Harm stays where it was put unless its amount is changed. */
export const asRecorded = (dealt: Hurt[], recorded: Hurt[]): Hurt[] =>
  dealt.map((hurt) => recorded.find((each) => dequal(asEntered([each]), asEntered([hurt]))) ?? hurt);

/** A spell that is corrected to a failure takes its Harm along, unless the Director enters other Harm with that. */
export const standingHarm = (
  entered: HarmEntered[],
  recorded: Hurt[] | undefined,
  nowFails: boolean,
): HarmEntered[] =>
  nowFails &&
  dequal(
    entered.filter(({ amount }) => amount !== 0),
    asEntered(recorded),
  )
    ? []
    : entered;

/** Takes off what is there of a wound, and says how much that was. */
function heal(state: TableState, target: Target, { cause, amount }: Wound): number {
  const character = state.characters.get(target.id ?? '');
  const token = tokenOf(state, target);
  if (character) {
    const place = character.harm.findIndex((mark) => mark.cause === cause && mark.level === amount);
    return place < 0 ? 0 : (character.harm.splice(place, 1)[0]?.level ?? 0);
  }
  if (!token?.harm) return 0;
  const before = harmOf(token);
  token.harm = token.harm
    .map((wound) => (wound.cause === cause ? { cause, amount: wound.amount - amount } : wound))
    .filter((wound) => wound.amount > 0);
  return before - harmOf(token);
}

export function foldHurt(state: TableState, dealt: Hurt[] = [], cause: string, note: string): void {
  for (const { target, amount, marks, healed = [] } of dealt) {
    const character = state.characters.get(target.id ?? '');
    const token = tokenOf(state, target);
    for (const wound of healed) heal(state, target, wound);
    if (amount < 0) continue;
    if (character) takeHarm(character, marks, cause, note);
    if (token) token.harm = [...(token.harm ?? []), { cause, amount }];
  }
}

/** Healing that is left with these of its wounds. */
export function healingOnly(hurt: Hurt, share: (wound: Wound) => number): Hurt {
  const shares = (hurt.healed ?? []).map(share);
  const healed = hurt.healed?.flatMap(({ cause }, index) =>
    shares[index] ? { cause, amount: shares[index] } : [],
  );
  if (dequal(healed, hurt.healed)) return hurt;
  return { ...hurt, healed, marks: hurt.marks.filter((_, index) => shares[index]) };
}

/** Healing takes what is there and no more, once the Harm that it named has been corrected. */
export function replayHurt<H extends Hurt[] | undefined>(state: TableState, dealt: H): H {
  const replayed = dealt?.map((hurt) => {
    const marks = [...(state.characters.get(hurt.target.id ?? '')?.harm ?? [])];
    const token = tokenOf(state, hurt.target);
    return healingOnly(hurt, ({ cause, amount }) => {
      if (token) return Math.min(amount, total(token.harm?.filter((wound) => wound.cause === cause)));
      const place = marks.findIndex((mark) => mark.cause === cause && mark.level === amount);
      return place < 0 ? 0 : (marks.splice(place, 1)[0]?.level ?? 0);
    });
  });
  return replayed?.some((hurt, index) => hurt !== dealt?.[index]) ? (replayed as H) : dealt;
}

/** What was really healed. Someone who is only a name has no Harm on record to take it from. */
export const healedBy = ({ amount, healed }: Hurt): number => (healed ? total(healed) : Math.max(0, -amount));

export const doesAnything = (hurt: Hurt): boolean => hurt.amount > 0 || healedBy(hurt) > 0;

/** Such as "Bandit took 2 Harm". */
export const hurtSentences = (dealt: Hurt[] = []): string[] =>
  dealt.filter(doesAnything).map((hurt) => {
    const name = hurt.target.name || 'The target';
    return hurt.amount > 0
      ? `${name} took ${hurt.amount} Harm`
      : `${name} was healed of ${healedBy(hurt)} Harm`;
  });

export const harmTold = (dealt: Hurt[] = []): HarmTold[] =>
  dealt
    .filter(doesAnything)
    .map((hurt) => ({ target: hurt.target, amount: hurt.amount > 0 ? hurt.amount : -healedBy(hurt) }));

/** The rows of a cast's working. */
export const hurtRows = (targets: Target[], dealt: Hurt[] = []): [string, string][] =>
  dealt.map((hurt) => {
    const { target, amount, kind, marks } = hurt;
    const isOnlyTarget = targets.length < 2 && target.id === (targets[0]?.id ?? null);
    const whom = isOnlyTarget ? 'the target' : target.name;
    return amount > 0
      ? [`Harm to ${whom}`, joined([`${amount} ${capital(kind)}`, marksText(marks)], ': ')]
      : [`Healing of ${whom}`, joined([`${healedBy(hurt)} Harm`, marksText(marks)], ': ')];
  });

/** In few enough words for the players' screen. */
export const hurtUpshot = (dealt: Hurt[] = []): [string, string][] => [
  [
    'Harm dealt',
    list(
      dealt.flatMap(({ target, amount, kind }) =>
        amount > 0 ? joined([`${amount} ${capital(kind)}`, target.name], ' to ') : [],
      ),
    ),
  ],
  [
    'Healed',
    list(
      dealt.flatMap((hurt) =>
        healedBy(hurt) > 0 ? joined([`${healedBy(hurt)} Harm`, hurt.target.name], ' of ') : [],
      ),
    ),
  ],
];

export const hurtTallies = (dealt: Hurt[] = []): Tally[] =>
  dealt.map(({ target, amount }) => ({
    kind: HARM_TAKEN,
    id: target.id ?? target.name,
    name: target.name || 'Unnamed targets',
    amount: Math.max(0, amount),
  }));
