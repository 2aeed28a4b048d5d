import { z } from 'zod';
import { Count, Id, Name, Ref, Text } from '#shared/model/basics';
import { details, fact } from '../fact';
import { LingeringRecord } from '../normality/facts';
import { anySpellOf, file, SpellRef } from '../spells/record';
import { characterOf, sourceOf } from '../state';
import { countCast } from '../wellspring/facts';

const of = z.strictObject;

/** A cast, with who cast it. */
const CastRef = of({ id: Id, name: Name, casters: z.array(Ref) });
export type CastRef = z.infer<typeof CastRef>;

const whose = ({ casters, name }: CastRef): string =>
  `${casters.map((each) => each.name).join(' and ')}’s ${name}`;

/** The ledger resolves undo and redo before it folds anything, so they have no bookkeeping of their own. */
const stepTraits = { kind: 'setup', housekeeping: true, fold: (): void => undefined } as const;
const step = { entryId: Id, label: Name };

export const historyFacts = [
  fact('undo', step, { ...stepTraits, tell: ({ label }) => ({ subject: 'Undone:', text: label }) }),
  fact('redo', step, { ...stepTraits, tell: ({ label }) => ({ subject: 'Redone:', text: label }) }),
  fact(
    'cast.consequence',
    { cast: CastRef, text: Text },
    {
      kind: 'note',
      fold: (state, { cast }) => cast.casters.forEach((caster) => characterOf(state, caster)),
      tell: ({ cast, text }) => ({ subject: whose(cast), text: `had a consequence: ${text}` }),
    },
  ),
  fact(
    'cast.reversed',
    {
      cast: CastRef,
      words: Name.nullable(),
      wellspring: z.array(of({ character: Ref, thaums: Count })),
      sources: z.array(of({ source: Ref, thaums: Count })),
      lingering: z.array(of({ character: Ref, to: LingeringRecord })),
      ended: z.array(SpellRef),
      revived: z.array(SpellRef),
      sanRollIds: z.array(Id),
      givenBack: z.array(z.string().max(1000)),
      kept: z.array(z.string().max(1000)),
    },
    {
      kind: 'cast',
      fold(state, reversal) {
        const { cast, words } = reversal;
        state.reversed.add(cast.id);
        for (const caster of cast.casters) if (words) countCast(characterOf(state, caster), words, -1);
        for (const { character, thaums } of reversal.wellspring)
          characterOf(state, character).thaums += thaums;
        for (const { source: which, thaums } of reversal.sources) {
          const source = sourceOf(state, which);
          source.left += thaums;
          if (source.left >= source.full) source.refillsAt = null;
        }
        for (const character of state.characters.values()) {
          character.harm = character.harm.filter(({ cause }) => cause !== cast.id);
          character.slippage = character.slippage.filter((cause) => cause !== cast.id);
        }
        for (const { character, to } of reversal.lingering) characterOf(state, character).lingering = to;
        for (const id of reversal.sanRollIds) state.sanRolls.delete(id);
        for (const spell of reversal.ended)
          file(state, { ...anySpellOf(state, spell), status: 'reversed' }, 'Its cast was reversed');
        for (const which of reversal.revived) {
          const spell = anySpellOf(state, which);
          file(
            state,
            { ...spell, status: spell.begun ? 'active' : 'waiting', primed: false },
            'Back, as the countermagic was reversed',
          );
        }
      },
      tell: ({ cast, givenBack, kept }) => ({
        subject: whose(cast),
        text: 'was reversed',
        aside: kept.length > 0 ? 'not all of it could be given back' : '',
        details: details([
          ['Given back', givenBack.join('; ') || 'Nothing was still missing'],
          ['Not given back', kept.join('; ')],
        ]),
      }),
    },
  ),
];
