/** The facts that every system shares, as the players are told them. */
import type { Ref } from '#shared/model/basics';
import { castsOf } from '../systems';
import { castName, spellIdOf, type CastRef, type SpellRef } from '../table/cast';
import type { Hurt } from '../table/harm/hurt';
import type { Wording } from '../table/wording';
import { knownHolder } from './casts';
import { knownHurt } from './harm';
import type { Knowledge } from './knowledge';
import { onSheet, worded, type Fact, type Tellers } from './telling';

/** A cast as it now stands, without the sides that the players do not know. */
function knownCast(known: Knowledge, castId: string): CastRef | null {
  const fact = known.ledger.find(castId)?.fact;
  const sides = (fact ? castsOf(fact) : []).flatMap((_, index, all) => {
    const spell = known.spell(spellIdOf(castId, all, index));
    return spell?.maker ? { name: spell.name, caster: spell.maker } : [];
  });
  return sides.length > 0
    ? { id: castId, name: castName(sides), casters: sides.map(({ caster }) => caster) }
    : null;
}

function ofSpell(known: Knowledge, { id }: Ref, build: (spell: SpellRef) => Fact): Wording | null {
  const spell = known.spell(id);
  return spell && worded(build({ id, name: spell.name, makerId: '' }), known);
}

export const TABLE_TELLERS: Tellers = {
  // They get only the present title, at the head of the session.
  'session.started': ({ type }, { known }) => worded({ type, title: '' }, known),
  'session.ended': ({ type }, { known }) => worded({ type }, known),
  'note.added': ({ type, text }, { known }) => worded({ type, text, secret: false }, known),

  'scene.shown'({ type, scene }, { known }) {
    const shown = known.ref(scene);
    return shown && worded({ type, scene: shown, toldIds: [] }, known);
  },
  'fight.started': ({ type }, { known }) =>
    worded({ type, fight: { round: 1, order: [], actedIds: [], turnId: null, interruptedIds: [] } }, known),
  'fight.ended': ({ type, rounds }, { known }) => worded({ type, rounds }, known),

  // Anyone but the party may be asleep anywhere. What was left to go would tell of a secret firing.
  'clock.moved'({ type, seconds, to, left, sleepers: all, rested, passing, nap }, { known }) {
    const party = all.filter(({ id }) => known.knowsFigures(id) && !known.state.characters.get(id)?.npc);
    const sleepers = party.flatMap((each) => known.ref(each) ?? []);
    const haveRested = rested && sleepers.length > 0;
    if (seconds === 0 && !haveRested) return null;
    return worded(
      {
        type,
        seconds,
        to,
        left: 0,
        sleepers,
        rested: haveRested && !passing,
        passing,
        nap: nap && sleepers.length > 0 && left === 0,
      },
      known,
    );
  },

  'character.retired': ({ type, character, retired }, { known }) =>
    onSheet(known, character, (character) => ({ type, character, retired })),
  'harm.dealt'({ type, dealt: all, reason }, telling) {
    const { known } = telling;
    const isShown = ({ target: { id } }: Hurt): boolean =>
      !known.state.characters.has(id ?? '') || known.knowsFigures(id ?? '');
    const dealt = knownHurt(telling, all.filter(isShown));
    return dealt.length > 0 ? worded({ type, dealt, reason }, known) : null;
  },
  'marker.fell'({ type, marker: which }, { known }) {
    const marker = known.ref(which);
    return marker && worded({ type, marker, body: false }, known);
  },
  'marker.rose'({ type, marker: which }, { known }) {
    const marker = known.ref(which);
    return marker && worded({ type, marker, at: null }, known);
  },
  'character.healed': ({ type, character, mark, cause, healed }, { known }) =>
    known.isOpen(cause)
      ? onSheet(known, character, (character) => ({ type, character, mark, cause: '', healed }))
      : null,

  'cast.reversed'({ cast }, { known }) {
    const reversed = knownCast(known, cast.id);
    if (!reversed) return null;
    const { subject, text } = worded(
      { type: 'cast.reversed', cast: reversed, changes: [], mends: [] },
      known,
    );
    return { subject, text };
  },
  'cast.consequence'({ type, cast, text }, { known }) {
    const cause = knownCast(known, cast.id);
    return cause && worded({ type, cast: cause, text, secret: false }, known);
  },

  'spell.fired': ({ type, spell, at }, { known }) =>
    ofSpell(known, spell, (spell) => ({ type, spell, at, by: '' })),
  'spell.expired': ({ type, spell, at }, { known }) =>
    ofSpell(known, spell, (spell) => ({ type, spell, at })),
  'spell.ended': ({ type, spell, waiting }, { known }) =>
    ofSpell(known, spell, (spell) => ({ type, spell, waiting })),
  'spell.recorded'({ type, spell, by, what, reveal }, { known, entryId }) {
    const told = ofSpell(known, spell, (spell) => ({
      type,
      spell,
      by: known.target(by, entryId),
      what,
      reveal,
    }));
    const { effect = '', name } = known.spell(spell.id) ?? {};
    const isNews = reveal && effect !== '' && effect !== name;
    return told && isNews ? { ...told, details: [{ label: 'Effect', text: effect }] } : told;
  },
  'spell.held': ({ type, spell, holder }, telling) =>
    telling.known.spell(spell.id)?.maker
      ? ofSpell(telling.known, spell, (spell) => ({ type, spell, holder: knownHolder(telling, holder) }))
      : null,

  // How many conditions hold would give away the secret ones among them.
  'condition.ticked'({ type, condition: { id }, ticked, spells }, { known }) {
    const laid = known.state.conditions.get(id);
    const isOfKnown = spells.some(({ spell }) => known.spell(spell.id)?.hasConditions);
    const condition = laid && isOfKnown && known.condition({ ...laid, secret: false });
    return condition
      ? worded({ type, condition: { id, name: condition.name }, ticked, spells: [] }, known)
      : null;
  },
};
