/** The bookkeeping of spells, for casts of either system. */
import { z } from 'zod';
import { Id, listOf, Name, Ref } from '#shared/model/basics';
import { ConditionRule, Holder } from '#shared/model/spell';
import { need, setSecret, type Spell, type SpellStatus, type State } from '../state';

export const SpellRef = z.strictObject({ ...Ref.shape, makerId: Id });
export type SpellRef = z.infer<typeof SpellRef>;

export const spellRef = ({ id, name, maker }: Spell): SpellRef => ({ id, name, makerId: maker.id });

/** A delay as its cast records it. */
export const Laid = z.strictObject({
  holder: Holder,
  conditions: listOf(z.strictObject({ id: Id, text: Name, rule: ConditionRule, secret: z.boolean() })),
});
export type Laid = z.infer<typeof Laid>;

/** A spell has its cast's id, with `.n` after it in an opposed cast. */
export const castIdOf = (spellId: string): string => spellId.split('.', 1)[0] ?? spellId;

export const spellOf = (state: State, which: string | Ref): Spell =>
  need(state.spells, which, 'waiting or active spell');

export const anySpellOf = (state: State, which: Ref): Spell =>
  state.past.get(which.id) ?? spellOf(state, which);

export function whereabouts({ kind, name }: Holder, maker: string): string {
  if (kind === 'reserve') return `in reserve with ${maker}`;
  return kind === 'place' ? `at ${name}` : `passed on to ${name}`;
}

/** Files a spell by its status, with a line of history. An ordinary spell that runs out is left to the ledger. */
export function file(state: State, spell: Spell, text?: string, clock = state.clock): void {
  const next = text ? { ...spell, history: [...spell.history, { clock, text }] } : spell;
  const live = next.status === 'waiting' || next.status === 'active';
  (live ? state.past : state.spells).delete(next.id);
  if (live) state.spells.set(next.id, next);
  else if (next.delay || next.status === 'dispelled') state.past.set(next.id, next);
}

/** The spell with its duration started. */
export const begun = (spell: Spell, clock: number): Spell => ({
  ...spell,
  begun: true,
  primed: true,
  status: spell.seconds === 0 ? 'spent' : 'active',
  until: spell.seconds === null ? null : clock + spell.seconds,
});

type Made = Pick<Spell, 'id' | 'name' | 'system' | 'maker' | 'effect' | 'seconds' | 'things'>;

export function foldSpell(state: State, made: Made, laid: Laid | null, works: boolean): void {
  if (!laid && (!works || made.seconds === 0)) return;
  for (const { id, text, rule, secret } of laid?.conditions ?? []) {
    if (state.conditions.has(id)) continue;
    state.conditions.set(id, { id, text, rule, ticked: false });
    setSecret(state, id, secret);
  }
  const status: SpellStatus = works ? 'waiting' : 'failed';
  const delay = laid && { holder: laid.holder, conditionIds: laid.conditions.map(({ id }) => id) };
  const spell = {
    ...made,
    status,
    delay,
    begun: false,
    until: null,
    primed: false,
    dispelTries: [],
    history: [],
  };
  if (!laid) file(state, begun(spell, state.clock), `Cast by ${made.maker.name}`);
  else
    file(
      state,
      spell,
      works ? `Laid, ${whereabouts(laid.holder, made.maker.name)}` : 'Failed when it was laid',
    );
}
