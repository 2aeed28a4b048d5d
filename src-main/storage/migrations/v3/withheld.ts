/** What version 3 kept from the players, and a told entry of version 4 would otherwise give them. */
import { distinct } from '#shared/format/text';
import { castsOf, type Entry } from '../engine';
import { castIdOf } from '../met';
import type { OldEntry, OldFact } from '../migration';
import type { OldKnowledge } from './knowledge';

const HIDES = /^(secret\.set|\w+\.edited|cast\.corrected)$/;

/** Every text in an entry, ids included, and the names in it that were only typed. */
interface Texts {
  all: string[];
  typed: string[];
}

export function textsIn(value: unknown, found: Texts = { all: [], typed: [] }): Texts {
  if (typeof value === 'string') found.all.push(value);
  if (typeof value !== 'object' || value === null) return found;
  if (Array.isArray(value)) {
    for (const item of value) textsIn(item, found);
    return found;
  }
  const fields = value as Record<string, unknown>;
  if (fields.id === null && typeof fields.name === 'string' && fields.name) found.typed.push(fields.name);
  for (const key in fields) textsIn(fields[key], found);
  return found;
}

/** An entry as it counts, as it was recorded, and whether any player is told of it. */
interface Told {
  entry: Entry;
  recorded: OldEntry | undefined;
  texts: Texts;
  isSeen: boolean;
}

/** Version 3 erased a hidden thing from all the past, so each entry that shows or hides one takes it back. */
function unknownThings({ unknownIds, state }: OldKnowledge, { entry, texts, isSeen }: Told): string[] {
  const isHiding = HIDES.test(entry.fact.type);
  const ids = isSeen || isHiding ? distinct(texts.all.filter((id) => unknownIds.has(id))) : [];
  const props = isHiding ? [...state.props.values(), ...state.removedProps.values()] : [];
  const carried = props.filter(({ carrierId }) => carrierId && ids.includes(carrierId));
  return [...ids, ...carried.map(({ id }) => id)];
}

/** Version 3's vault had no note for a scene that was removed, and no note listed a prop that was removed backstage. */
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
  const typed = distinct(told.texts.typed).filter((name) => known.hidesTyped(name, id));
  // Version 3 never told of the end of a standing Alteration.
  const lifted = [fact, ...after].flatMap((each) => ('standingId' in each ? each.standingId : []));
  // Version 3's log had no label for a cast whose figures were secret.
  const labels = castsOf(fact).flatMap(({ caster, onTargets }) =>
    onTargets && known.hasSecretFigures(caster.id) ? onTargets.label : [],
  );
  // Version 3's sheets had a saved spell's name and price, and none of its text.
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
