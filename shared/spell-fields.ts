/**
 * One table says how each field of a spell behaves, so that a new field cannot be forgotten. The empty cast panel, the
 * pages of a book and a player's second proposal are all made from it.
 */
import { mapValues } from 'es-toolkit';
import type { System } from './model/basics';
import type { CommonDraft } from './model/spell';
import type { DraftOf, SpellDraft } from './model/systems';

interface Field<Value> {
  /** Its value on an empty panel. */
  blank: Value;
  /** A page of a book keeps what belongs to the spell, and not what belongs to one occasion of casting it. */
  of: 'spell' | 'occasion';
  /**
   * Set if the Director's word on it stays when a player proposes again. A `ruling` stays while the spell is the same,
   * and the `stakes` stay even for another spell.
   */
  kept?: 'ruling' | 'stakes';
}

type Fields<Draft> = { [Name in keyof Draft]: Field<Draft[Name]> };

const COMMON: Fields<CommonDraft> = {
  casterId: { blank: '', of: 'spell' },
  targets: { blank: [], of: 'occasion' },
  effect: { blank: '', of: 'spell', kept: 'ruling' },
  seconds: { blank: 0, of: 'spell' },
  // A page keeps only those that are presets.
  alterations: { blank: [], of: 'spell', kept: 'ruling' },
  waivedIds: { blank: [], of: 'occasion', kept: 'ruling' },
  harm: { blank: null, of: 'spell', kept: 'ruling' },
  onTargets: { blank: null, of: 'spell', kept: 'ruling' },
  delay: { blank: null, of: 'spell', kept: 'ruling' },
  secret: { blank: false, of: 'spell' },
};

const FIELDS: { [S in System]: Fields<DraftOf<S>> } = {
  wellspring: {
    system: { blank: 'wellspring', of: 'spell' },
    ...COMMON,
    words: { blank: '', of: 'spell' },
    omitted: { blank: [], of: 'spell' },
    risks: { blank: '', of: 'occasion', kept: 'stakes' },
    sizeId: { blank: null, of: 'spell' },
    // A distance and a fixed price are not kept, as the player may have changed what those were for.
    feet: { blank: null, of: 'occasion' },
    price: { blank: null, of: 'occasion' },
    hindrances: { blank: [], of: 'occasion', kept: 'ruling' },
    draws: { blank: [], of: 'occasion' },
    distances: { blank: [], of: 'occasion', kept: 'ruling' },
    positionId: { blank: null, of: 'occasion', kept: 'stakes' },
    needed: { blank: 1, of: 'occasion', kept: 'ruling' },
    modifier: { blank: 0, of: 'occasion', kept: 'ruling' },
  },
  normality: {
    system: { blank: 'normality', of: 'spell' },
    ...COMMON,
    belief: { blank: '', of: 'spell' },
    wordIds: { blank: [], of: 'spell' },
    supernal: { blank: null, of: 'spell' },
    focusIds: { blank: [], of: 'spell' },
    things: { blank: null, of: 'spell' },
    uncountedIds: { blank: [], of: 'occasion' },
    dispelId: { blank: null, of: 'spell' },
    extra: { blank: 0, of: 'occasion', kept: 'ruling' },
    consequence: { blank: '', of: 'occasion', kept: 'stakes' },
    secretConsequence: { blank: false, of: 'occasion', kept: 'stakes' },
  },
};

const fieldsOf = (system: System): Record<string, Field<unknown>> => FIELDS[system];

/** Its lists are new ones, as a form changes them in place. */
export function blankSpell<S extends System>(system: S): DraftOf<S> {
  const values = mapValues(fieldsOf(system), ({ blank }) => (Array.isArray(blank) ? [] : blank));
  return values as DraftOf<S>;
}

/** The spell by itself. `blank` is its caster's empty panel, which gives the rest. */
export function withoutOccasion(draft: SpellDraft, blank: SpellDraft): SpellDraft {
  const fields = fieldsOf(draft.system);
  const ofSpell = Object.entries(draft).filter(([name]) => fields[name]?.of === 'spell');
  const presets = draft.alterations.filter(({ presetId }) => presetId !== null);
  return { ...blank, ...Object.fromEntries(ofSpell), alterations: presets };
}

/** The names of the fields in which the Director's word stays when a player proposes again. */
export function keptFields(system: System, isSameSpell: boolean): string[] {
  const fields = Object.entries(fieldsOf(system));
  const staying = fields.filter(([, { kept }]) => kept === 'stakes' || (kept === 'ruling' && isSameSpell));
  return staying.map(([name]) => name);
}
