import { alteration, moment } from '#shared/format';
import type { Draft } from '#shared/model/spell';
import { refuse } from '#shared/result';
import type { Detail, Granted } from '#shared/views/ledger';
import { granted } from '../alterations/applied';
import { activeCharacters } from '../characters/view';
import type { Entry } from '../entry';
import type { Context, Queries } from '../handlers';
import { resolveTarget } from '../map/places';
import { recallNormality } from '../normality/commands';
import { recallWellspring } from '../wellspring/commands';
import { chart } from './chart';
import { DIRECTOR } from './lens';
import { recount, tallied } from './recap';
import { matching } from './search';
import { castsOf, lineOf } from './tell';

function earlierDraft({ state, ledger }: Context, id: string): Draft {
  const saved = [...state.characters.values()].flatMap((character) => character.saved.get(id) ?? []);
  if (saved[0]) return saved[0].draft;
  const fact = ledger.find(id)?.fact;
  if (fact?.type === 'cast.wellspring')
    return recallWellspring(state, fact, fact.secret || state.secrets.has(id));
  if (fact?.type === 'cast.normality' && fact.sides[0])
    return recallNormality(state, fact.sides[0], fact.secret || state.secrets.has(id));
  return refuse('That spell is not on record.');
}

/** A saved or earlier spell, ready to cast here and now: draws are proposed afresh. */
function recall(context: Context, id: string): Draft {
  const { state } = context;
  const earlier = earlierDraft(context, id);
  const draft = { ...earlier, target: resolveTarget(state, earlier.target), waivedIds: [] };
  if (draft.system === 'normality') return draft;

  return { ...draft, draws: draft.draws === 'safe' ? 'safe' : 'spare' };
}

function grantedSoFar({ state, ledger }: Context): Granted[] {
  const casts = ledger.live.filter(({ id }) => !state.reversed.has(id)).flatMap(({ fact }) => castsOf(fact));
  return activeCharacters(state).map(({ id, name }) => {
    const all = casts
      .filter(({ caster }) => caster.id === id)
      .flatMap(({ alterations }) => granted(alterations));
    const eased = all.filter(({ amount, unit }) => (unit === 'dice' ? amount > 0 : amount < 0)).length;
    const hardened = all.filter(({ amount }) => amount !== 0).length - eased;
    return { name, eased, hardened, reasons: tallied(all.map(alteration)).sort((a, b) => b.times - a.times) };
  });
}

function consequences({ fact, clock }: Entry, characterId: string): Detail[] {
  const row = (spell: string, text: string): Detail[] =>
    text ? [{ label: moment(clock), text: `${spell}: ${text}` }] : [];
  if (fact.type === 'cast.consequence')
    return fact.cast.casters.some(({ id }) => id === characterId) ? row(fact.cast.name, fact.text) : [];
  if (fact.type === 'cast.wellspring')
    return fact.caster.id === characterId ? row(fact.name, fact.complication) : [];
  if (fact.type !== 'cast.normality') return [];
  return fact.sides
    .filter(({ caster }) => caster.id === characterId)
    .flatMap((side) => row(side.name, side.consequence));
}

export const historyQueries = {
  'cast.recall': ({ id }, context) => recall(context, id),
  'ledger.page'({ filter, offset, count }, { ledger }) {
    const entries = matching(ledger, filter);
    return {
      total: entries.length,
      lines: entries.slice(offset, offset + count).map((entry) => lineOf(ledger, entry)),
    };
  },
  'ledger.locate'({ filter, entryId }, { ledger }) {
    const index = matching(ledger, filter).findIndex(({ id }) => id === entryId);
    return index < 0 ? null : index;
  },
  'ledger.sessions': (_, { ledger, state }) =>
    [...new Set(ledger.live.map(({ session }) => session))].map((number) => ({
      number,
      title: state.titles.get(number) ?? '',
    })),
  'ledger.recap': ({ session }, { ledger, state }) =>
    recount(ledger, DIRECTOR, session)[0]?.recap ?? {
      number: session,
      title: state.titles.get(session) ?? '',
      from: state.clock,
      to: state.clock,
      sections: [],
    },
  'ledger.chart': ({ session }, { ledger }) => chart(ledger, session),
  'ledger.granted': (_, context) => grantedSoFar(context),
  'ledger.consequences': ({ characterId }, { ledger, state }) =>
    ledger.live
      .flatMap((entry) => (state.reversed.has(entry.id) ? [] : consequences(entry, characterId)))
      .reverse(),
} satisfies Partial<Queries>;
