/** The facts that every system shares, as the players are told them. */
import { moment } from '#shared/format/time';
import type { Ref } from '#shared/model/basics';
import { castsOf } from '../systems';
import { castName, spellIdOf, type CastRef, type SpellRef } from '../table/cast';
import { plainStory, WEIGHT } from '../table/story';
import { details, type Wording } from '../table/wording';
import { knownHolder } from './casts';
import { knownHurt } from './harm';
import type { Knowledge } from './knowledge';
import { onSheet, worded, type Fact, type Tellers } from './tellers';

/** A cast in its latest version, without the sides that the players do not know. */
function knownCast(known: Knowledge, castId: string): CastRef | null {
  const fact = known.told(castId)?.fact;
  const sides = (fact ? castsOf(fact) : []).flatMap((_, index, all) => {
    const spell = known.madeInSight(spellIdOf(castId, all, index));
    return spell?.maker ? { name: spell.name, caster: spell.maker } : [];
  });
  return sides.length > 0
    ? { id: castId, name: castName(sides), casters: sides.map(({ caster }) => caster) }
    : null;
}

function ofSpell(known: Knowledge, { id }: Ref, build: (spell: SpellRef) => Fact): Wording | null {
  const spell = known.madeInSight(id);
  return spell && worded(build({ id, name: spell.name, makerId: '' }), known);
}

export const TABLE_TELLERS: Tellers = {
  // The title is left out, as it may have been changed since. The session's heading has the present one.
  'session.started': ({ type }, known) => worded({ type, title: '' }, known),
  'session.ended': ({ type }, known) => worded({ type }, known),
  'note.added': ({ type, text }, known) => worded({ type, text, secret: false }, known),

  'scene.shown'({ type, scene }, known) {
    const shown = known.ref(scene);
    return shown && worded({ type, scene: shown, toldIds: [] }, known);
  },
  'fight.started': ({ type }, known) =>
    worded({ type, fight: { round: 1, order: [], actedIds: [], turnId: null, interruptedIds: [] } }, known),
  'fight.ended': ({ type, rounds }, known) => worded({ type, rounds }, known),

  // Only the party's sleep is told, as others may be asleep off stage. The time `left` is hidden too: it
  // would reveal that a secret firing stopped the clock.
  'clock.moved'({ type, seconds, to, left, sleepers: all, rested, passing, nap }, known) {
    const party = all.filter(({ id }) => known.knowsFigures(id) && known.isInParty(id));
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

  'character.retired': ({ type, character, retired }, known) =>
    onSheet(known, character, (character) => ({ type, character, retired })),
  'character.awardedXp': ({ type, character, xp, reason }, known) =>
    onSheet(known, character, (character) => ({ type, character, xp, reason })),
  'harm.dealt'({ type, dealt: all, reason, by: who }, known) {
    const dealt = knownHurt(known, all);
    const by = (who && known.ref(who)) ?? undefined;
    return dealt.length > 0 ? worded({ type, dealt, reason, by }, known) : null;
  },
  'marker.fell'({ type, marker: which }, known) {
    const marker = known.ref(which);
    return marker && worded({ type, marker, body: false }, known);
  },
  'marker.rose'({ type, marker: which }, known) {
    const marker = known.ref(which);
    return marker && worded({ type, marker, at: null }, known);
  },
  'character.healed': ({ type, character, mark, healed }, known) =>
    onSheet(known, character, (character) => ({ type, character, mark, cause: '', healed })),

  'standing.added'({ type, alteration, scope: whose, until }, known) {
    const named = whose.kind === 'word' ? whose : known.ref(whose);
    const scope = named && { ...whose, name: named.name };
    const told = scope && worded({ type, alteration, scope, until, secret: false }, known);
    // The Director's recap leaves this out as preparation. To the players it is news, so it gets a story.
    return told && { ...told, story: plainStory(`${told.subject} ${told.text}`, WEIGHT.notable, []) };
  },
  'standing.removed': ({ type, standingId, alteration }, known) =>
    known.knows(standingId) ? worded({ type, standingId: '', alteration }, known) : null,
  'standing.lapsed': ({ type, standingId, alteration, at }, known) =>
    known.knows(standingId) ? worded({ type, standingId: '', alteration, at }, known) : null,

  'cast.reversed'({ cast }, known) {
    const reversed = knownCast(known, cast.id);
    if (!reversed) return null;
    const { subject, text } = worded(
      { type: 'cast.reversed', cast: reversed, changes: [], mends: [] },
      known,
    );
    return { subject, text };
  },
  'cast.consequence'({ type, cast, text }, known) {
    const cause = knownCast(known, cast.id);
    return cause && worded({ type, cast: cause, text, secret: false }, known);
  },

  'spell.fired': ({ type, spell, at }, known) =>
    ofSpell(known, spell, (spell) => ({ type, spell, at, by: '' })),
  'spell.expired': ({ type, spell, at }, known) => ofSpell(known, spell, (spell) => ({ type, spell, at })),
  'spell.ended': ({ type, spell, waiting }, known) =>
    ofSpell(known, spell, (spell) => ({ type, spell, waiting })),
  'spell.recorded'({ type, spell: { id }, by, what, reveal, dealt: all }, known) {
    const { name, effect } = known.spell(id) ?? {};
    if (name === undefined) return null;
    const spell = { id, name, makerId: '' };
    const dealt = knownHurt(known, all);
    const told = worded({ type, spell, by: known.target(by), what, reveal, dealt }, known);
    // If the players did not know the spell, they were not told when it fired, so this entry counts as its
    // firing.
    const firing = known.madeInSight(id) ? undefined : { label: name, text: moment(known.entry?.clock ?? 0) };
    const rows = details([['Effect', reveal && effect !== name && effect]]);
    return {
      ...told,
      firing,
      details: [...rows, ...(told.details ?? [])],
      upshot: [...(effect === what ? [] : rows), ...(told.upshot ?? [])],
    };
  },
  'spell.held': ({ type, spell, holder }, known) =>
    known.madeInSight(spell.id)?.maker
      ? ofSpell(known, spell, (spell) => ({ type, spell, holder: knownHolder(known, holder) }))
      : null,

  // How many conditions hold would give away the secret ones among them.
  'condition.ticked'({ type, condition: which, ticked }, known) {
    const condition = known.ref(which);
    return condition && worded({ type, condition, ticked, spells: [] }, known);
  },
};
