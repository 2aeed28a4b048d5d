import { asName, comparable } from '#shared/format/text';
import { ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { checkedHarm, Placing } from '../harm/hurt';
import { withPresentNames } from '../names';
import { resolveTarget } from '../scenes/places';
import { characterOf, need, type Spell, type TableState } from '../state';
import { checkedHolder, countsAfterTick, layDelay } from './conditions';
import type { spellFacts } from './facts';
import { anySpellOf, liveCast, spellOf, spellRef } from './record';

function waiting(state: TableState, id: string): Spell {
  const spell = spellOf(state, id);
  return spell.status === 'waiting' ? spell : refuse(`${spell.name} is not waiting.`);
}

const NO_MAKER = { id: 'nobody', name: 'an unknown hand' };

export const spellCommands = {
  'spell.prepare'({ makerId, delay, harm, ...trap }, now) {
    const { state, id } = now;
    return {
      type: 'spell.prepared',
      ...trap,
      ...(harm && { harm }),
      name: asName(delay.name || trap.effect || refuse('Give it a name, or say what it does.')),
      maker: makerId === null ? NO_MAKER : ref(characterOf(state, makerId)),
      delay: layDelay(now, delay, { id, earlier: [] }),
    };
  },

  'spell.end'({ spellId }, { state }) {
    const spell = spellOf(state, spellId);
    return { type: 'spell.ended', spell: spellRef(spell), waiting: spell.status === 'waiting' };
  },

  'spell.fire'({ spellId }, { state }) {
    const spell = waiting(state, spellId);
    const by = spell.offer?.by;
    return {
      type: 'spell.fired',
      spell: spellRef(spell),
      at: state.clock,
      by: by?.name ?? '',
      ...(by?.id && { byId: by.id }),
      ...(spell.offer && { offered: true }),
    };
  },

  'spell.decline'({ spellId }, { state }) {
    const spell = waiting(state, spellId);
    if (!spell.offer) refuse(`${spell.name} is not about to fire.`);
    return { type: 'spell.declined', spell: spellRef(spell) };
  },

  'spell.hold': ({ spellId, holder }, { state }) => ({
    type: 'spell.held',
    spell: spellRef(waiting(state, spellId)),
    holder: checkedHolder(state, holder),
  }),

  'spell.record'({ spellId, by: name, what, reveal, dealt: rows }, { state }) {
    const guess = withPresentNames(state, need(state.firings, spellId, 'unrecorded firing').by);
    const spell = spellRef(anySpellOf(state, { id: spellId, name: '' }));
    // If the Director kept the proposed name, keep its id too. Its owner may be secret, and may have left the
    // scene.
    const by =
      guess.id && comparable(guess.name) === comparable(name)
        ? guess
        : resolveTarget(state, { id: null, name });
    const placing = new Placing(state);
    const dealt = checkedHarm(state, rows).map((each) => placing.place(each));
    return { type: 'spell.recorded', spell, by, what, reveal, ...(dealt.length > 0 && { dealt }) };
  },

  'condition.tick'({ conditionId, ticked }, { state }) {
    const condition = need(state.conditions, conditionId, 'condition');
    const { rule, name: text } = condition;
    if (rule.kind !== 'manual')
      refuse(`“${text}” follows the ${rule.kind === 'near' ? 'map' : 'clock'}, and cannot be ticked.`);
    if (condition.ticked === ticked) refuse(`“${text}” is ${ticked ? 'ticked' : 'unticked'} already.`);
    const spells = countsAfterTick(state, conditionId, ticked);
    return { type: 'condition.ticked', condition: ref(condition), ticked, spells };
  },

  'condition.reword': ({ conditionId, text }, { state }) => ({
    type: 'condition.reworded',
    condition: ref(need(state.conditions, conditionId, 'condition')),
    text,
  }),

  'cast.consequence': ({ castId, text, secret }, context) => ({
    type: 'cast.consequence',
    cast: liveCast(context, castId),
    text,
    secret,
  }),
} satisfies Partial<Commands<FactsOf<typeof spellFacts>>>;
