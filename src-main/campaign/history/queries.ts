import { alteration } from '#shared/format/spell';
import type { Granted } from '#shared/views/ledger';
import { type CampaignContext, type CampaignMoment } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import { playersNarrator } from '../players/chronicle';
import { Knowledge } from '../players/knowledge';
import { hasOpenPlay } from '../story/opening';
import { previouslyOf } from '../story/previously';
import { castsOf, type State } from '../systems';
import { inForce } from '../table/alterations/applied';
import type { Queries } from '../table/handlers';
import { activeCharacters } from '../table/state';
import { directorsChronicle } from './chronicle';
import { chronicleFor } from './chronicles';
import { chart } from './chart';
import { lineOf } from './describe';
import { bookQueries } from './books';
import { storyOf } from './life';
import { tallied } from '../story/recap';
import { findNotes } from './notes';
import { recapQueries } from './recap-editing';
import { filterShowing, ledgerRows } from './rows';
import { matching } from './search';
import { sessionsOf } from '../story/sessions';

/** The entries that are not reversed, struck out or moot. */
const inEffect = ({ ledger }: CampaignMoment): Entry[] => ledger.live.filter(({ inert }) => !inert);

/** The Alterations that each character's casts have had, counted as the recap counts them. */
function grantedSoFar(now: CampaignMoment): Granted[] {
  const casts = inEffect(now).flatMap(({ fact }) => castsOf(fact));
  return activeCharacters(now.state).map(({ id, name }) => {
    const all = casts
      .filter(({ caster }) => caster.id === id)
      .flatMap(({ alterations }) => inForce(alterations));
    const eased = all.filter(({ amount, unit }) => (unit === 'dice' ? amount > 0 : amount < 0)).length;
    const hardened = all.filter(({ amount }) => amount !== 0).length - eased;
    return {
      id,
      name,
      eased,
      hardened,
      reasons: tallied(all.map(alteration)).sort((a, b) => b.times - a.times),
    };
  });
}

export const historyQueries = {
  'ledger.page'({ filter, offset, count }, now) {
    const entries = matching(now.ledger, filter);
    return {
      total: entries.length,
      lines: entries
        .slice(Math.max(0, entries.length - offset - count), Math.max(0, entries.length - offset))
        .reverse()
        .map((entry) => lineOf(now, entry)),
    };
  },
  'ledger.rows': (stretch, now) => ledgerRows(now, stretch),
  'ledger.locate': ({ entryId }, now) => filterShowing(now, entryId),
  'notes.find': ({ search }, now) => findNotes(now, search),
  'ledger.sessions': (_, { ledger }) => sessionsOf(ledger),
  'ledger.recap': ({ session, players }, { ledger, state }) =>
    [...chronicleFor(ledger, players).sessions(session)][0]?.recap ?? {
      number: session,
      title: state.titles.get(session) ?? '',
      date: '',
      from: state.clock,
      to: state.clock,
      sections: [],
    },
  ...recapQueries,
  'recap.previously'({ session }, now) {
    const { ledger, state } = now;
    const known = new Knowledge(ledger);
    const previously = previouslyOf(
      directorsChronicle(ledger),
      state,
      session,
      (id) => !known.madeInSight(id),
    );
    return { ...previously, isDue: !!previously.recap && !hasOpenPlay(playersNarrator(known), session) };
  },
  'ledger.chart': ({ session }, { ledger }) => chart(ledger, session),
  'ledger.granted': (_, now) => grantedSoFar(now),
  'character.story': ({ characterId, count }, now) => storyOf(now, characterId, count),
  ...bookQueries,
} satisfies Partial<Queries<State, CampaignContext>>;
