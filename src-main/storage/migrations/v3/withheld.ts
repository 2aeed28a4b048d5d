/** What version 3 kept from the players, and a told entry of version 4 would otherwise give them. */
import { castsOf, type Entry } from '../engine';
import { castIdOf } from '../met';
import type { OldEntry, OldFact } from '../migration';
import type { OldKnowledge } from './knowledge';

const HIDES = /^(secret\.set|\w+\.edited|cast\.corrected)$/;

/** Every text in an entry, ids included, and the names in it that were only typed. */
export interface Texts {
  all: Set<string>;
  typed: Set<string>;
}

export function textsIn(value: unknown, found: Texts = { all: new Set(), typed: new Set() }): Texts {
  if (typeof value === 'string') found.all.add(value);
  if (typeof value !== 'object' || value === null) return found;
  const { id, name } = value as { id?: unknown; name?: unknown };
  if (id === null && typeof name === 'string' && name) found.typed.add(name);
  for (const part of Object.values(value)) textsIn(part, found);
  return found;
}

/** An entry as it counts, as it was recorded, and whether any player is told of it. */
export interface Told {
  entry: Entry;
  recorded: OldEntry | undefined;
  texts: Texts;
  isSeen: boolean;
}

/** Version 3 erased a hidden thing from all the past, so each entry that shows or hides one takes it back. */
function unknownThings({ unknownIds, state }: OldKnowledge, { entry, texts, isSeen }: Told): string[] {
  const isHiding = HIDES.test(entry.fact.type);
  const ids = isSeen || isHiding ? [...texts.all].filter((id) => unknownIds.has(id)) : [];
  const props = isHiding ? [...state.props.values(), ...state.removedProps.values()] : [];
  const carried = props.filter(({ carrierId }) => carrierId && ids.includes(carrierId));
  return [...ids, ...carried.map(({ id }) => id)];
}

/** It had no page for a scene that was removed, and none listed a prop that was removed backstage. */
function removedThings({ state }: OldKnowledge, { entry: { fact }, isSeen }: Told): string[] {
  if (fact.type === 'scene.removed') return [fact.scene.id];
  const isPropGone = fact.type === 'marker.removed' && state.removedProps.has(fact.marker.id);
  return isPropGone && !isSeen ? [fact.marker.id] : [];
}

/** The healing of secret Harm, and Harm by hand to someone whose figures are secret. */
function harmParts(known: OldKnowledge, { fact }: Entry): string[] {
  const isOneSided = fact.type === 'cast.wellspring' || fact.type === 'harm.dealt';
  const sides = fact.type === 'cast.normality' ? fact.sides : isOneSided ? [fact] : [];
  const dealt = sides.flatMap((side) => side.dealt ?? []);
  const causes = dealt.flatMap(({ healed = [] }) => healed.map(({ cause }) => cause));
  const byHand = fact.type === 'harm.dealt' ? dealt.flatMap(({ target }) => target.id ?? []) : [];
  return [
    ...causes.filter((cause) => !known.isOpen(cause)),
    ...byHand.filter((id) => known.hasSecretFigures(id)),
  ];
}

/** A spell that was shown at its firing kept back a name from its maker's sheet, and in version 2 perhaps its Effect. */
function spellParts({ state, ledger }: OldKnowledge, { entry: { fact }, recorded }: Told): string[] {
  const spell =
    fact.type === 'spell.recorded' && (state.spells.get(fact.spell.id) ?? state.past.get(fact.spell.id));
  if (!spell) return [];
  const cast = ledger.find(castIdOf(spell.id));
  const isNamedFromSheet = !!cast && castsOf(cast.fact).some(({ namedFromSheet }) => namedFromSheet);
  const isNameOnly = !!recorded?.fact.nameOnly && spell.effect !== spell.name;
  return [...(isNamedFromSheet ? [spell.name] : []), ...(isNameOnly ? [spell.effect] : [])];
}

function partsOf(known: OldKnowledge, told: Told): string[] {
  const { id, fact, after = [] } = told.entry;
  const typed = [...told.texts.typed].filter((name) => known.hidesTyped(name, id));
  // It never told of the end of a standing Alteration.
  const lifted = [fact, ...after].flatMap((each) => ('standingId' in each ? each.standingId : []));
  // Its log had no label for a cast whose figures were secret.
  const labels = castsOf(fact).flatMap(({ caster, onTargets }) =>
    onTargets && known.hasSecretFigures(caster.id) ? onTargets.label : [],
  );
  // Its sheets had a saved spell's name and price, and none of its text.
  const page = fact.type === 'character.savedSpell' && fact.declared ? [id] : [];
  return [
    ...typed,
    ...lifted,
    ...labels,
    ...page,
    ...harmParts(known, told.entry),
    ...spellParts(known, told),
  ];
}

/** The event that keeps all that back, if there is any. */
export function withheld(known: OldKnowledge, told: Told): OldFact[] {
  const { fact } = told.entry;
  const isSheetSecret = fact.type === 'character.edited' && known.hasSecretFigures(fact.character.id);
  const kept = {
    thingIds: unknownThings(known, told),
    figuresOfIds: isSheetSecret ? [fact.character.id] : [],
    goneIds: removedThings(known, told),
    parts: told.isSeen ? partsOf(known, told) : [],
  };
  return Object.values(kept).some(({ length }) => length > 0) ? [{ type: 'play.withheld', ...kept }] : [];
}
