/** Reversing an older cast: the part that every system shares. */
import { z } from 'zod';
import { namesOf } from '#shared/format';
import type { Ref, System } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { AnyFact } from '../../ledger/entry';
import { castIdOf, castName, CastRef, Phrases, SpellRef } from '../cast';
import type { Behaviour } from '../fact';
import type { Moment } from '../moment';
import { withPresentNames } from '../names';
import { factOf } from '../revisions';
import type { TableState } from '../state';
import { details } from '../wording';
import { anySpellOf, revivedStatus, spellRef, storeSpell } from './record';

export const CommonReversal = z.strictObject({
  cast: CastRef,
  ended: z.array(SpellRef),
  revived: z.array(SpellRef),
  givenBack: Phrases,
  kept: Phrases,
});
export type CommonReversal = z.infer<typeof CommonReversal>;

export const emptyReversal = (cast: CastRef): CommonReversal => ({
  cast,
  ended: [],
  revived: [],
  givenBack: [],
  kept: [],
});

export function endReversedSpell(
  state: TableState,
  { id, name }: Ref,
  { ended, givenBack, kept }: CommonReversal,
): void {
  const spell = state.spells.get(id);
  if (!spell) return void kept.push(`${name}, which is over already`);
  ended.push(spellRef(spell));
  givenBack.push(`${name} ended`);
  if (spell.delay && spell.began !== null) kept.push(`the firing of ${name}`);
}

export function foldReversal(state: TableState, { cast, ended, revived }: CommonReversal): void {
  state.reversed.add(cast.id);
  for (const spellId of state.firings.keys())
    if (castIdOf(spellId) === cast.id) state.firings.delete(spellId);
  for (const character of state.characters.values())
    character.harm = character.harm.filter(({ cause }) => cause !== cast.id);
  for (const spell of ended)
    storeSpell(state, { ...anySpellOf(state, spell), status: 'reversed' }, 'Its cast was reversed');
  for (const which of revived) {
    const spell = anySpellOf(state, which);
    storeSpell(state, { ...spell, status: revivedStatus(spell) }, 'Back, as the countermagic was reversed');
  }
}

export const whoseCast = ({ casters, name }: CastRef): string =>
  `${namesOf(casters).join(' and ')}’s ${name}`;

export const castersOf = ({ cast }: { cast: CastRef }): string[] => cast.casters.map(({ id }) => id);

export const REVERSAL: Omit<Behaviour<TableState, CommonReversal>, 'fold'> = {
  kind: 'cast',
  everywhere: true,
  concerns: castersOf,
  describe: ({ cast, givenBack, kept }) => ({
    subject: whoseCast(cast),
    text: 'was reversed',
    aside: kept.length > 0 ? 'not all of it could be given back' : '',
    details: details([
      ['Given back', givenBack.join('; ') || 'Nothing was still missing'],
      ['Not given back', kept.join('; ')],
    ]),
  }),
  public({ cast }, visibility) {
    const known = visibility.knownCast(cast.id);
    return !!known && { subject: whoseCast(known), text: 'was reversed' };
  },
};

/** A cast that still counts, or a refusal. */
export function liveCast(
  { state, ledger, castsOf }: Moment,
  id: string,
): { cast: CastRef; fact: AnyFact; system: System } {
  const entry = ledger.find(id);
  const casts = entry ? withPresentNames(state, castsOf(factOf(state, entry))) : [];
  if (!entry || !casts[0]) return refuse('That is not a cast.');
  if (ledger.statusOf(entry) !== 'live') refuse(`That cast was ${ledger.statusOf(entry)}.`);
  const cast = { id, name: castName(casts), casters: casts.map(({ caster }) => caster) };
  return { cast, fact: factOf(state, entry), system: casts[0].declared.system };
}
