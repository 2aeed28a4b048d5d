/** Version 1 kept a saved spell as the panel's draft, and no declaration at all for a cast. */
import { z } from 'zod';
import type { Ref } from '#shared/model/basics';
import type { SpokenWord } from '#shared/model/declaration';
import { rowId } from '../../../rules/rows';
import type { Memory } from './memory';
import { listedWord, oldRow, wordsIn, type OldTables } from './rules';

export const OldAlteration = z.looseObject({ reason: z.string(), amount: z.number(), unit: z.string() });

/** One that is the same as a preset of the time is taken to have come from it. */
export function chosenAlteration(
  { rules }: Memory,
  { reason, amount, unit }: z.infer<typeof OldAlteration>,
): object {
  const [kind, presets] =
    unit === 'thaums' ? (['preset', rules.presets] as const) : (['tweak', rules.normalityPresets] as const);
  const isPreset = presets?.some(
    (each) => each.reason === reason && each.amount === amount && (each.unit ?? 'thaums') === unit,
  );
  return { reason, amount, unit, presetId: isPreset ? rowId(kind, reason) : null };
}

const spokenWords = new WeakMap<OldTables, Map<string, SpokenWord[]>>();

/** A campaign speaks the same few spells many times, so each is looked up once. */
export function oldWords({ rules }: Memory, text: string): SpokenWord[] {
  const known = spokenWords.get(rules) ?? new Map<string, SpokenWord[]>();
  const words = known.get(text) ?? wordsIn(text).map((name) => listedWord(rules, name) ?? { id: null, name });
  spokenWords.set(rules, known.set(text, words));
  return words;
}

/** Version 1 cast a spell with whatever Words it had. */
export const oldOmitted = ({ rules }: Memory, words: SpokenWord[]): string[] =>
  (['act', 'material', 'form'] as const).filter(
    (kind) => !rules[`${kind}s`]?.some(({ word }) => words.some(({ name }) => name === word)),
  );

export const OldTarget = z.looseObject({ id: z.string().nullable(), name: z.string() });
export const oldTargets = (target: z.infer<typeof OldTarget>): object[] => (target.name ? [target] : []);

export function oldPosition({ rules: { positions = [] } }: Memory, name: string): Ref | null {
  const usual = positions.find((each) => each.usual) ?? positions[0];
  return !name || name === usual?.name ? null : oldRow('position', name);
}

const OldCondition = z.looseObject({ sharedId: z.string().nullable(), text: z.string() });

export const OldDraft = z.looseObject({
  target: OldTarget,
  alterations: z.array(OldAlteration),
  delay: z.looseObject({ conditions: z.array(OldCondition) }).nullable(),
  words: z.string().optional(),
  size: z.string().optional(),
  position: z.string().optional(),
});

export function declarationOfDraft(
  memory: Memory,
  { words, size, position, target, ...draft }: z.infer<typeof OldDraft>,
): object {
  const { delay } = draft;
  const common = {
    ...draft,
    targets: oldTargets(target),
    alterations: draft.alterations.map((each) => chosenAlteration(memory, each)),
    delay: delay && {
      ...delay,
      conditions: delay.conditions.map(({ sharedId, text, ...rest }) => ({
        id: sharedId,
        shared: sharedId !== null,
        name: text,
        ...rest,
      })),
    },
  };
  if (words === undefined)
    return {
      ...common,
      uncountedIds: target.id ? [target.id] : [],
      extra: 0,
      secretConsequence: !draft.consequence,
    };
  return {
    ...common,
    words: oldWords(memory, words),
    omitted: oldOmitted(memory, oldWords(memory, words)),
    size: oldRow('size', size || 'Person'),
    position: oldPosition(memory, position ?? ''),
  };
}
