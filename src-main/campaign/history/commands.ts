import { refuse } from '#shared/result';
import { isCast, type FactOf } from '../entry';
import type { Commands, Context } from '../handlers';
import type { CastRef } from './facts';
import { reverse } from './reversal';
import { castName, castsOf, labelOf } from './tell';

function liveCast({ ledger }: Context, id: string): [CastRef, FactOf<'cast.wellspring' | 'cast.normality'>] {
  const entry = ledger.find(id);
  if (!entry || !isCast(entry.fact)) return refuse('That is not a cast.');
  if (ledger.struck.has(entry)) refuse(`That cast was ${ledger.struck.get(entry)}.`);
  return [
    { id, name: castName(entry.fact), casters: castsOf(entry.fact).map(({ caster }) => caster) },
    entry.fact,
  ];
}

export const historyCommands = {
  undo: ({ entryId }, { ledger, state }) => ({
    type: 'undo',
    entryId,
    label: labelOf(ledger.undoable ?? refuse('There is nothing to undo.'), state.units),
  }),

  redo: ({ entryId }, { ledger, state }) => ({
    type: 'redo',
    entryId,
    label: labelOf(ledger.redoable.at(-1) ?? refuse('There is nothing to redo.'), state.units),
  }),

  'cast.consequence': ({ castId, text }, context) => ({
    type: 'cast.consequence',
    cast: liveCast(context, castId)[0],
    text,
  }),

  'cast.reverse'({ castId }, context) {
    if (context.state.reversed.has(castId)) refuse('That cast was reversed already.');
    return reverse(context, ...liveCast(context, castId));
  },
} satisfies Partial<Commands>;
