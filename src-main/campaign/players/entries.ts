/** The ledger's entries as the players are told them. */
import { joined } from '#shared/format';
import type { Account } from '../book/book';
import type { ReadonlyCampaign } from '../campaign-ledger';
import type { Entry } from '../entry';
import type { AnyFact } from '../ledger/entry';
import type { Fold } from '../ledger/ledger';
import { accountOf, isInLog, type Worded } from '../story/account';
import type { State } from '../systems';
import { sessionOf } from '../table/sessions/numbers';
import type { Wording } from '../table/wording';
import { Knowledge } from './knowledge';
import { ALL_PROJECTIONS } from './systems';
import { TABLE_TELLERS } from './table-tellers';
import type { Tellers, Telling } from './telling';

const ALL_TELLERS: Tellers[] = [TABLE_TELLERS, ...ALL_PROJECTIONS.map(({ tellers }) => tellers)];

/** Each is only ever given a fact of its own type. */
const TELLERS = new Map(
  ALL_TELLERS.flatMap((tellers) => Object.entries(tellers)) as [
    string,
    (fact: AnyFact, telling: Telling) => Wording | null,
  ][],
);

/** These have no line in a log, but put a spell on the players' screen or on a sheet. */
const SHOWN_ELSEWHERE = ['spell.prepared', 'character.savedSpell'];

export const canBeTold = ({ type }: AnyFact): boolean => TELLERS.has(type) || SHOWN_ELSEWHERE.includes(type);

/** What was played backstage comes before the line that moves the players to its scene, so it says where it was. */
function placed(known: Knowledge, { backstage: sceneId }: Entry, { fact, wording }: Worded): Worded {
  const scene = sceneId === undefined ? undefined : known.state.scenes.get(sceneId);
  const name = scene && known.ref(scene)?.name;
  return { fact, wording: name ? { ...wording, aside: joined([`in ${name}`, wording.aside]) } : wording };
}

export function playersAccount(known: Knowledge, entry: Entry): Account | null {
  const { id: entryId, clock, round } = entry;
  const session = sessionOf(known.state, entry);
  if (!isInLog(known.state, entry)) return null;
  const tell = (fact: AnyFact): Worded[] => {
    const wording = TELLERS.get(fact.type)?.(fact, { known, entryId });
    return wording ? [{ fact, wording }] : [];
  };
  const [own] = TELLERS.has(entry.fact.type) && known.isOpen(entryId) ? tell(entry.fact) : [];
  const after = (entry.after ?? []).flatMap(tell);
  // When an entry that they do not know sets off a spell that they do, the firing is told by itself.
  const main = own ? placed(known, entry, own) : after.shift();
  return main ? accountOf({ clock, session, round: own ? round : undefined }, main, after) : null;
}

/** Whether they would be told of the entry that a supposed fold ends with, which the ledger does not have yet. */
export function wouldBeTold(ledger: ReadonlyCampaign, { state, live }: Fold<State, Entry>): boolean {
  const entry = live.at(-1);
  if (!entry) return false;
  const find = (id: string): Entry | undefined => (id === entry.id ? entry : ledger.find(id));
  const supposed = { ...ledger.at(0), state, live, find };
  return playersAccount(new Knowledge(supposed), entry) !== null;
}
