/** What a spell is, and what belongs only to one occasion of casting it. */
import type { System } from './model/basics';
import type { CommonDraft, Target } from './model/spell';
import type { Draft } from './model/systems';

type Belonging<D> = Record<keyof D, 'spell' | 'occasion'>;

const COMMON: Belonging<CommonDraft> = {
  casterId: 'spell',
  effect: 'spell',
  seconds: 'spell',
  onTargets: 'spell',
  delay: 'spell',
  secret: 'spell',
  // Only those that are presets.
  alterations: 'spell',
  harm: 'spell',
  targets: 'occasion',
  waivedIds: 'occasion',
};

const FIELDS: { [S in System]: Belonging<Extract<Draft, { system: S }>> } = {
  wellspring: {
    ...COMMON,
    system: 'spell',
    words: 'spell',
    omitted: 'spell',
    sizeId: 'spell',
    risks: 'occasion',
    feet: 'occasion',
    hindrances: 'occasion',
    price: 'occasion',
    draws: 'occasion',
    distances: 'occasion',
    positionId: 'occasion',
    needed: 'occasion',
    modifier: 'occasion',
  },
  normality: {
    ...COMMON,
    system: 'spell',
    belief: 'spell',
    wordIds: 'spell',
    supernal: 'spell',
    focusIds: 'spell',
    things: 'spell',
    dispelId: 'spell',
    uncountedIds: 'occasion',
    extra: 'occasion',
    consequence: 'occasion',
    secretConsequence: 'occasion',
  },
};

/** The spell by itself. `blank` is its caster's empty panel, which gives the rest. */
export function withoutOccasion(draft: Draft, blank: Draft): Draft {
  const fields: Record<string, string> = FIELDS[draft.system];
  const ofSpell = Object.entries(draft).filter(([field]) => fields[field] === 'spell');
  const presets = draft.alterations.filter(({ presetId }) => presetId !== null);
  return { ...blank, ...Object.fromEntries(ofSpell), alterations: presets };
}

/** It holds the place of a target that the Director has yet to name, and stops the cast until then. */
export const unnamedTarget = (): Target => ({ id: null, name: '' });

export const isUnnamed = ({ id, name }: Target): boolean => id === null && name === '';

export const wantsTarget = ({ targets }: Pick<Draft, 'targets'>): boolean => targets.some(isUnnamed);

export const AT_WHOM = 'At whom? Name a target, or say “at no one”.';
