import { dequal } from 'dequal';
import { z } from 'zod';
import { harmText } from '#shared/format/spell';
import { joined } from '#shared/format/text';
import { duration, moment } from '#shared/format/time';
import { Id, Label, Name, Ref, Seconds, Text } from '#shared/model/basics';
import { Holder, SpellHarm, Target, TrapDraft } from '#shared/model/spell';
import { castersOf, CastRef, castRef, RecordedDelay, SpellRef, whoseCast } from '../cast';
import { fact, MAY_BE_SECRET } from '../fact';
import { Hurt } from '../dealt';
import { foldHurt, hurtIds, Placing } from '../harm/hurt';
import { harmTold, hurtRows, hurtSentences, hurtTallies, hurtUpshot } from '../harm/wording';
import { noteRename, withPresentNames } from '../names';
import { onlyForThoseWhoKnow, onlyForThoseWhoSawItFire } from '../seen';
import { characterOf, need, setSecret, type TableState } from '../state';
import { plainStory, WEIGHT } from '../story';
import { details } from '../wording';
import { delayRows } from './cast';
import { countsAfterTick, inZones } from './conditions';
import {
  anySpellOf,
  begun,
  begunNow,
  foldSpell,
  spellOf,
  storeSpell,
  whereabouts,
  withoutOffer,
} from './record';
import { onSpell, whileWaiting } from './replay';

const spell = SpellRef;

const ofSpell = {
  kind: 'spell',
  concerns: ({ spell }: { spell: SpellRef }): string[] => [spell.makerId],
  onlyFor: ({ spell }: { spell: SpellRef }, state: TableState) => onlyForThoseWhoKnow(state, spell.id),
  changes: ({ spell }: { spell: SpellRef }): string[] => [spell.id],
} as const;

const tickText = (ticked: boolean): string => (ticked ? 'now holds' : 'no longer holds');

/** `by` is only a guess at who set it off, for the Director to confirm. It is `offered` if the Director said yes to it. */
const fired = fact(
  'spell.fired',
  { spell, at: Seconds, by: Label, byId: Id.optional(), offered: z.literal(true).optional() },
  {
    ...ofSpell,
    replay: (state, firing) =>
      firing.offered && !state.spells.get(firing.spell.id)?.offer ? null : whileWaiting(state, firing),
    fold(state, { spell, at, by: name, byId: id = null }) {
      const laid = spellOf(state, spell);
      storeSpell(state, at === state.clock ? begunNow(state, laid) : begun(laid, at), 'Fired', at);
      state.firings.set(spell.id, { clock: at, by: { id, name }, inside: inZones(state, laid) });
    },
    describe: ({ spell, at }) => ({
      subject: spell.name,
      text: `fired on ${moment(at)}`,
      story: { kind: 'firing', spell, at },
      firing: { label: spell.name, text: moment(at) },
    }),
  },
);

export const spellFacts = [
  fired,
  fact(
    'spell.prepared',
    {
      ...TrapDraft.omit({ makerId: true }).shape,
      name: Name,
      maker: Ref,
      harm: SpellHarm.optional(),
      delay: RecordedDelay,
    },
    {
      kind: 'spell',
      preparation: true,
      ...MAY_BE_SECRET,
      concerns: ({ maker }) => [maker.id],
      involves: (_, entryId) => [entryId],
      replay: 'unaffected',
      fold(state, { name, maker, effect, seconds, onTargets, things, harm, delay: laid, secret }, { id }) {
        foldSpell(state, id, { name, maker, effect, seconds, targets: [], onTargets, laid, works: true });
        state.prepared.set(id, { makerId: maker.id, things, harm, sceneId: state.sceneId });
        setSecret(state, id, secret);
      },
      describe: ({ name, maker: caster, effect, seconds, harm, ...rest }, units) => ({
        subject: name,
        text: `was entered as laid by ${caster.name}`,
        details: details([
          ['Effect', effect],
          ['When it fires', harm && harmText(harm)],
          ['Lasts', duration(seconds)],
          ...delayRows({ ...rest, caster }, units),
        ]),
      }),
    },
  ),
  fact(
    'spell.ended',
    { spell, waiting: z.boolean() },
    {
      ...ofSpell,
      bookkeeping: true,
      replay(state, ended) {
        const found = state.spells.get(ended.spell.id);
        const waiting = found?.status === 'waiting';
        return onSpell(waiting === ended.waiting ? ended : { ...ended, waiting }, found);
      },
      fold: (state, { spell, waiting }) =>
        storeSpell(
          state,
          { ...spellOf(state, spell), status: waiting ? 'cancelled' : 'spent' },
          waiting ? 'Cancelled' : 'Ended early',
        ),
      describe: ({ spell, waiting }) => ({
        subject: spell.name,
        text: waiting ? 'was cancelled' : 'was ended early',
      }),
    },
  ),
  fact(
    'spell.declined',
    { spell },
    {
      ...ofSpell,
      housekeeping: true,
      replay: whileWaiting,
      fold: (state, { spell }) => storeSpell(state, withoutOffer(spellOf(state, spell))),
      describe: ({ spell }) => ({ subject: spell.name, text: 'was left waiting' }),
    },
  ),
  fact(
    'spell.held',
    { spell, holder: Holder },
    {
      ...ofSpell,
      involves: ({ holder }) => [holder.id],
      replay: whileWaiting,
      fold(state, { spell, holder }) {
        const held = spellOf(state, spell);
        storeSpell(
          state,
          { ...held, delay: held.delay && { ...held.delay, holder } },
          `Now ${whereabouts(holder, held.maker.name)}`,
        );
      },
      describe: ({ spell, holder }) => ({
        subject: spell.name,
        text: `is now ${whereabouts(holder, 'its maker')}`,
      }),
    },
  ),
  fact(
    'spell.recorded',
    // With `reveal`, the players are told the spell's name and Effect too.
    { spell, by: Target, what: Text, reveal: z.boolean(), dealt: z.array(Hurt).optional() },
    {
      ...ofSpell,
      bookkeeping: true,
      everywhere: ({ reveal }) => reveal,
      onlyFor: ({ spell, reveal }, state) => (reveal ? undefined : onlyForThoseWhoSawItFire(state, spell.id)),
      concerns: (recorded) => [recorded.spell.makerId, ...hurtIds(recorded)],
      involves: (recorded) => [recorded.by.id, ...hurtIds(recorded)],
      replay(state, recorded) {
        if (!state.firings.has(recorded.spell.id)) return null;
        const dealt = recorded.dealt && new Placing(state).again(recorded.dealt);
        const placed = dealt === recorded.dealt ? recorded : { ...recorded, dealt };
        return onSpell(placed, anySpellOf(state, recorded.spell));
      },
      fold(state, { spell, by, what, dealt }, { id }) {
        const fired = anySpellOf(state, spell);
        // Stand-in: with no target of its own, it falls on whoever set it off.
        const targets = fired.targets.length === 0 && by.name ? [by] : fired.targets;
        storeSpell(state, { ...fired, targets }, joined([by.name && `Set off by ${by.name}`, what], ': '));
        state.firings.delete(spell.id);
        foldHurt(state, dealt, id, spell.name);
      },
      describe: ({ spell, by, what, dealt }) => ({
        subject: spell.name,
        text: by.name ? `was set off by ${by.name}` : 'took effect',
        cameOf: joined([...hurtSentences(dealt), what]),
        details: details(hurtRows(null, dealt)),
        upshot: details([['What happened', what], ...hurtUpshot(dealt)]),
        tallies: hurtTallies(dealt),
        story: { kind: 'recording', spell, by, what, harm: harmTold(dealt) },
      }),
    },
  ),
  fact(
    'condition.ticked',
    {
      condition: Ref,
      ticked: z.boolean(),
      spells: z.array(z.strictObject({ spell, met: z.int(), of: z.int() })),
    },
    {
      kind: 'spell',
      onlyFor: ({ condition }, state) => onlyForThoseWhoKnow(state, condition.id),
      replay(state, tick) {
        if (state.conditions.get(tick.condition.id)?.rule.kind !== 'manual') return null;
        const spells = countsAfterTick(state, tick.condition.id, tick.ticked);
        return dequal(spells, tick.spells) ? tick : { ...tick, spells };
      },
      fold: (state, { condition, ticked }) =>
        void state.conditions.set(condition.id, {
          ...need(state.conditions, condition, 'condition'),
          ticked,
        }),
      describe: ({ condition, ticked, spells }) => ({
        subject: condition.name,
        text: tickText(ticked),
        aside: joined(spells.map(({ spell, met, of }) => `${spell.name}, ${met} of ${of}`)),
      }),
    },
  ),
  fact(
    'condition.reworded',
    { condition: Ref, text: Name },
    {
      kind: 'spell',
      housekeeping: true,
      keepsNames: true,
      replay: (state, reworded) => (state.conditions.has(reworded.condition.id) ? reworded : null),
      fold(state, { condition, text }) {
        const reworded = need(state.conditions, condition, 'condition');
        noteRename(state, reworded, text);
        state.conditions.set(condition.id, { ...reworded, name: text });
      },
      describe: ({ condition, text }) => ({ subject: condition.name, text: `was reworded as ${text}` }),
    },
  ),
  fact(
    'cast.consequence',
    { cast: CastRef, text: Text, secret: z.boolean() },
    {
      kind: 'note',
      bookkeeping: true,
      ...MAY_BE_SECRET,
      concerns: castersOf,
      subjects: castersOf,
      milestones: ({ cast, text }) => cast.casters.map(({ id }) => ({ characterId: id, text })),
      replay(state, consequence, { lastVersionOf, castsOf }) {
        const entry = lastVersionOf(consequence.cast.id);
        const cast = entry ? castRef(entry.id, castsOf(entry.fact)) : consequence.cast;
        const isSame = dequal(withPresentNames(state, cast), withPresentNames(state, consequence.cast));
        return isSame ? consequence : { ...consequence, cast };
      },
      fold(state, { cast, secret }, { id }) {
        for (const caster of cast.casters) characterOf(state, caster);
        setSecret(state, id, secret);
      },
      describe: ({ cast, text }) => ({
        subject: whoseCast(cast),
        text: `had a consequence: ${text}`,
        story: plainStory(`${whoseCast(cast)} had a consequence: ${text}`, WEIGHT.major, cast.casters),
      }),
    },
  ),
];

export const spellEvents = [
  fired,
  fact(
    'spell.primed',
    { spell },
    {
      ...ofSpell,
      housekeeping: true,
      replay: whileWaiting,
      fold: (state, { spell }) => storeSpell(state, { ...withoutOffer(spellOf(state, spell)), primed: true }),
      describe: ({ spell }) => ({ subject: spell.name, text: 'is armed' }),
    },
  ),
  // The spell is no longer primed. If the Director declines, it cannot fire until one of its conditions has
  // lapsed.
  fact(
    'spell.offered',
    { spell, by: Target },
    {
      ...ofSpell,
      housekeeping: true,
      replay: whileWaiting,
      fold: (state, { spell, by }) =>
        storeSpell(state, { ...spellOf(state, spell), primed: false, offer: { by } }),
      describe: ({ spell }) => ({ subject: spell.name, text: 'could fire' }),
    },
  ),
  fact(
    'spell.expired',
    { spell, at: Seconds },
    {
      ...ofSpell,
      replay: 'timed',
      fold: (state, { spell, at }) =>
        storeSpell(state, { ...spellOf(state, spell), status: 'spent' }, 'Ran out', at),
      describe: ({ spell, at }) => ({ subject: spell.name, text: `ran out on ${moment(at)}` }),
    },
  ),
];
