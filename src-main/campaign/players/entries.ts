/** The ledger's entries as the players are told them. */
import { joined } from '#shared/format';
import type { Account } from '../book/book';
import type { Entry } from '../entry';
import type { AnyFact } from '../ledger/entry';
import { accountOf, isInLog, type Worded } from '../story/account';
import { sessionOf } from '../table/sessions/numbers';
import type { Wording } from '../table/wording';
import type { Knowledge } from './knowledge';
import { ALL_PROJECTIONS } from './systems';
import { TABLE_TELLERS } from './table-tellers';
import type { Tellers } from './telling';

const ALL_TELLERS: Tellers[] = [TABLE_TELLERS, ...ALL_PROJECTIONS.map(({ tellers }) => tellers)];

/** Each is only ever given a fact of its own type. */
const TELLERS = new Map(
  ALL_TELLERS.flatMap((tellers) => Object.entries(tellers)) as [
    string,
    (fact: AnyFact, known: Knowledge) => Wording | null,
  ][],
);

/** These have no line in a log, but change what is on the players' screen or on a sheet. */
const SHOWN_ELSEWHERE = ['spell.prepared', 'character.savedSpell', 'scene.removed'];

export const isShownElsewhere = ({ fact }: Entry): boolean => SHOWN_ELSEWHERE.includes(fact.type);

export const hasTeller = ({ type }: AnyFact): boolean => TELLERS.has(type);

/** Whether telling it could give the players anything. */
export const canBeTold = (entry: Entry): boolean =>
  hasTeller(entry.fact) || isShownElsewhere(entry) || !!entry.after?.some(hasTeller);

/** What was played backstage comes before the line that moves the players to its scene, so it says where it was. A player also learns what is theirs alone. */
function placed(known: Knowledge, { backstage = '', onlyFor }: Entry, { fact, wording }: Worded): Worded {
  const name = known.nameOf(backstage);
  const occasion = joined([name && `in ${name}`, onlyFor && 'in secret']);
  return { fact, wording: occasion ? { ...wording, aside: joined([occasion, wording.aside]) } : wording };
}

export function playersAccount(now: Knowledge, { id }: Entry): Account | null {
  const entry = now.told(id);
  if (!entry || !isInLog(now.state, entry)) return null;
  const known = now.at(id);
  const tell = (fact: AnyFact): Worded[] => {
    const wording = TELLERS.get(fact.type)?.(fact, known);
    return wording ? [{ fact, wording }] : [];
  };
  const [own] = tell(entry.fact);
  const after = (entry.after ?? []).flatMap(tell);
  // A move on the map has no line, so a firing that it sets off is told by itself.
  const main = own ? placed(known, entry, own) : after.shift();
  const stamp = { clock: entry.clock, session: sessionOf(known.state, entry), round: entry.round };
  return main ? accountOf(stamp, main, after) : null;
}
