/** A spell that waits to be told whom it is at. */
import type { Target } from './model/spell';
import type { SpellDraft } from './model/systems';

/** It holds the place of a target that the Director has yet to name, and stops the cast until then. */
export const unnamedTarget = (): Target => ({ id: null, name: '' });

export const isUnnamed = ({ id, name }: Target): boolean => id === null && name === '';

export const wantsTarget = ({ targets }: Pick<SpellDraft, 'targets'>): boolean => targets.some(isUnnamed);

export const AT_WHOM = 'At whom? Name a target, or say “at no one”.';
