/** Empty forms. */
import { dequal } from 'dequal';
import type { HarmEntered } from './model/harm';
import type { LedgerFilter } from './model/ledger';
import type { NormalityDraft, Thing } from './model/normality';
import type { Delay, Target, TrapDraft } from './model/spell';
import type { SpellDraft, Start } from './model/systems';
import type { SourceSheet, WellspringDraft, WellspringRules } from './model/wellspring';
import { blankSpell } from './spell-fields';

/** What the panel starts on, and what a draft's `null` stands for. */
export const usualSize = ({ sizes }: WellspringRules): WellspringRules['sizes'][number] | undefined =>
  sizes.find(({ id }) => id === 'size-person') ?? sizes[0];

export const usualPosition = ({
  positions,
}: WellspringRules): WellspringRules['positions'][number] | undefined =>
  positions.find(({ usual }) => usual) ?? positions[0];

/** The usual row is kept as `null`, so that the spell follows if another becomes the usual one. */
export const unlessUsual = (id: string | undefined, usual?: { id: string }): string | null =>
  id === usual?.id ? null : (id ?? null);

export const blankWellspring = ({ times }: WellspringRules, casterId: string): WellspringDraft => ({
  ...blankSpell('wellspring'),
  casterId,
  seconds: times[0]?.seconds ?? 0,
});

export const unnaturalEffects = (count: number): Thing[] => [{ label: 'Unnatural effect', count }];

/** A spell does something, so it starts with one thing. What the party does is open by default. */
export const blankNormality = (casterId: string, belief = '', npc = false): NormalityDraft => ({
  ...blankSpell('normality'),
  casterId,
  belief,
  things: unnaturalEffects(1),
  secretConsequence: npc,
});

export const blankCountermagic = (
  casterId: string,
  dispelId: string | null,
  npc = false,
): NormalityDraft => ({
  ...blankNormality(casterId, '', npc),
  things: null,
  dispelId,
});

export const blankDelay = (): Delay => ({
  name: '',
  holder: { kind: 'reserve', id: null, name: '' },
  conditions: [],
});

export const blankTrap = (): TrapDraft => ({
  makerId: null,
  effect: '',
  seconds: 0,
  things: 1,
  harm: null,
  onTargets: null,
  delay: { name: '', holder: { kind: 'place', id: null, name: '' }, conditions: [] },
  secret: true,
});

export const blankStart = (): Start => ({
  harm: [],
  wellspring: { thaums: null },
  normality: { foci: [], magicWords: [], lingering: 0 },
});

export const NO_FILTER: LedgerFilter = {
  search: '',
  session: null,
  characterId: null,
  system: null,
  kind: null,
  outcome: null,
  housekeeping: false,
  undone: false,
};

export const targetKey = ({ id, name }: Target): string => id ?? name;

/** A target that is on record may have been renamed between the two. */
export function isSameDraft(one: SpellDraft | undefined, other: SpellDraft | undefined): boolean {
  const byKeys = (draft?: SpellDraft): unknown =>
    draft && { ...draft, targets: draft.targets.map(targetKey) };
  return dequal(byKeys(one), byKeys(other));
}

/**
 * A row of Harm for each target, or for a nameless one if there is none, and for anyone else `inside` the spell.
 * A lone target keeps its Harm when it is changed.
 */
export function dealtTo(targets: Target[], dealt: HarmEntered[], inside: Target[] = []): HarmEntered[] {
  const aimedAt = targets.length > 0 ? targets : [{ id: null, name: '' }];
  const others = inside.filter(({ id }) => !targets.some((target) => target.id === id));
  const notOthers = dealt.filter(({ target }) => !others.some(({ id }) => id === target.id));
  const carried = aimedAt.length === 1 && notOthers.length === 1 ? notOthers[0] : undefined;
  return [...aimedAt, ...others].map((target) => {
    const own = dealt.find((each) => targetKey(each.target) === targetKey(target));
    const { amount = 0, kind = 'physical' } = own ?? (aimedAt.includes(target) ? carried : undefined) ?? {};
    return { target, amount, kind };
  });
}

/** A Source as its kind has it. */
export function sheetOfKind(
  { sourceKinds, wellspring: { falloff } }: WellspringRules,
  kindId: string,
): SourceSheet | undefined {
  const kind = sourceKinds.find(({ id }) => id === kindId);
  return (
    kind && {
      name: kind.name,
      kind: { id: kind.id, name: kind.name },
      full: kind.thaums,
      falloff,
      tended: kind.tended,
      fades: kind.fades,
      carrierId: null,
    }
  );
}
