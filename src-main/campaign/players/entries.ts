/** The ledger's entries as the players are told them. */
import { joined } from '#shared/format/text';
import type { Account } from '../chronicle/chronicle';
import type { Entry } from '../fold/entry';
import type { AnyFact } from '../ledger/entry';
import { accountOf, isInLog, type Worded } from '../story/account';
import { sessionOf } from '../table/sessions/numbers';
import type { Wording } from '../table/wording';
import type { Knowledge } from './knowledge';
import { ALL_PROJECTIONS } from './systems';
import { TABLE_TELLERS } from './table-tellers';
import type { Tellers } from './tellers';

const ALL_TELLERS: Tellers[] = [TABLE_TELLERS, ...ALL_PROJECTIONS.map(({ tellers }) => tellers)];

/** By the type of fact. The cast is safe, as a teller is looked up by the type of the fact that it is given. */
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

/** Whether telling this entry could change anything that the players get. */
export const canBeTold = (entry: Entry): boolean =>
  hasTeller(entry.fact) || isShownElsewhere(entry) || !!entry.after?.some(hasTeller);

/**
 * Adds "in the Crypt" to an entry that was played backstage, as it is listed before the players are moved to
 * that scene. Adds "in secret" to an entry that only this player was told.
 */
function withCircumstances(
  known: Knowledge,
  { backstage = '', onlyFor }: Entry,
  { fact, wording }: Worded,
): Worded {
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
  // An entry with no line of its own, such as a move on the map, is told by the first event that it set off.
  const main = own ? withCircumstances(known, entry, own) : after.shift();
  const stamp = { clock: entry.clock, session: sessionOf(known.state, entry), round: entry.round };
  return main ? accountOf(stamp, main, after) : null;
}
