import { z } from 'zod';
import { joined, moment } from '#shared/format';
import { Label, Name, Ref, Seconds, Text } from '#shared/model/basics';
import { Holder, Target } from '#shared/model/spell';
import { fact } from '../fact';
import { need, setSecret } from '../state';
import { anySpellOf, begun, castIdOf, file, spellOf, SpellRef, whereabouts } from './record';

const spell = SpellRef;

/** `by` is only a guess at who set it off, for the Director to confirm. */
const fired = fact(
  'spell.fired',
  { spell, at: Seconds, by: Label },
  {
    kind: 'spell',
    fold(state, { spell, at, by }) {
      file(state, begun(spellOf(state, spell), at), 'Fired');
      state.firings.set(spell.id, { clock: at, by });
    },
    tell: ({ spell, at }) => ({ subject: spell.name, text: `fired on ${moment(at)}` }),
  },
);

export const spellFacts = [
  fired,
  fact(
    'spell.ended',
    { spell, waiting: z.boolean() },
    {
      kind: 'spell',
      fold: (state, { spell, waiting }) =>
        file(
          state,
          { ...spellOf(state, spell), status: waiting ? 'cancelled' : 'spent' },
          waiting ? 'Cancelled' : 'Ended early',
        ),
      tell: ({ spell, waiting }) => ({
        subject: spell.name,
        text: waiting ? 'was cancelled' : 'was ended early',
      }),
    },
  ),
  fact(
    'spell.held',
    { spell, holder: Holder },
    {
      kind: 'spell',
      fold(state, { spell, holder }) {
        const held = spellOf(state, spell);
        file(
          state,
          { ...held, delay: held.delay && { ...held.delay, holder } },
          `Now ${whereabouts(holder, held.maker.name)}`,
        );
      },
      tell: ({ spell, holder }) => ({
        subject: spell.name,
        text: `is now ${whereabouts(holder, 'its maker')}`,
      }),
    },
  ),
  fact(
    'spell.recorded',
    { spell, by: Target, what: Text, reveal: z.boolean() },
    {
      kind: 'spell',
      fold(state, { spell, by, what, reveal }) {
        file(state, anySpellOf(state, spell), joined([by.name && `Set off by ${by.name}`, what], ': '));
        state.firings.delete(spell.id);
        if (reveal) setSecret(state, castIdOf(spell.id), false);
      },
      tell: ({ spell, by, what }) => ({
        subject: spell.name,
        text: by.name ? `was set off by ${by.name}` : 'took effect',
        aside: what,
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
      fold: (state, { condition, ticked }) =>
        void state.conditions.set(condition.id, {
          ...need(state.conditions, condition, 'condition'),
          ticked,
        }),
      tell: ({ condition, ticked, spells }) => ({
        subject: condition.name,
        text: ticked ? 'now holds' : 'no longer holds',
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
      fold: (state, { condition, text }) =>
        void state.conditions.set(condition.id, { ...need(state.conditions, condition, 'condition'), text }),
      tell: ({ condition, text }) => ({ subject: condition.name, text: `was reworded as ${text}` }),
    },
  ),
];

export const spellEvents = [
  fired,
  fact(
    'spell.primed',
    { spell },
    {
      kind: 'spell',
      housekeeping: true,
      fold: (state, { spell }) => file(state, { ...spellOf(state, spell), primed: true }),
      tell: ({ spell }) => ({ subject: spell.name, text: 'is armed' }),
    },
  ),
  fact(
    'spell.expired',
    { spell, at: Seconds },
    {
      kind: 'spell',
      fold: (state, { spell, at }) =>
        file(state, { ...spellOf(state, spell), status: 'spent' }, 'Ran out', at),
      tell: ({ spell, at }) => ({ subject: spell.name, text: `ran out on ${moment(at)}` }),
    },
  ),
];
