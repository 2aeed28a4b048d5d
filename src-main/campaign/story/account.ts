/** From the wording of an entry's facts to its line in a log, whoever it is for. */
import { joined } from '#shared/format/text';
import type { System } from '#shared/model/basics';
import type { SessionNumber } from '#shared/model/session';
import type { Description } from '#shared/views/ledger';
import type { Account } from '../chronicle/chronicle';
import { behaviourOf, type Entry } from '../fold/entry';
import type { AnyFact, Stamp } from '../ledger/entry';
import { ALL_SYSTEMS, type State } from '../systems';
import { sentence, type Wording } from '../table/wording';

/** A fact, and what a reader is told of it. */
export interface Worded {
  fact: AnyFact;
  wording: Wording;
}

export function systemOfFact(fact: AnyFact): System | null {
  const { system } = behaviourOf(fact);
  return (typeof system === 'function' ? system(fact) : system) ?? null;
}

export const isNoteworthy = (event: AnyFact): boolean => !behaviourOf(event).housekeeping;

/** A token move is housekeeping, unless it set something off. */
export const isHousekeeping = ({ fact, after }: Entry): boolean =>
  !isNoteworthy(fact) && !after?.some(isNoteworthy);

export function accountOf(
  { clock, session, round }: Pick<Stamp, 'clock' | 'round'> & { session: SessionNumber },
  { fact, wording }: Worded,
  after: Worded[],
): Account {
  const { subject, text, verdict = null, pools = [], casts = [], tallies = [], sheet, cameOf = '' } = wording;
  const parts = [wording, ...(sheet ? ALL_SYSTEMS.map((system) => system.character.wording(sheet)) : [])];
  const firings = [wording, ...after.map((each) => each.wording)].flatMap(({ firing }) => firing ?? []);
  const basis = joined(parts.map(({ aside }) => aside));
  const description: Description = {
    subject,
    text,
    aside: joined([cameOf, basis]),
    verdict: verdict ?? (firings.length > 0 ? { text: 'Fired', tone: 'mixed' } : null),
    after: after.map((each) => sentence(each.wording)),
    details: parts.flatMap(({ details = [] }) => details),
    pools,
    kind: behaviourOf(fact).kind,
    system: systemOfFact(fact),
    outcome: casts[0]?.outcome ?? null,
    clock,
    session,
    round: round ?? null,
    corrected: false,
  };
  const story = [wording, ...after.map((each) => each.wording)].flatMap((each) => each.story ?? []);
  const { upshot = [], paid, glances } = wording;
  return { description, casts, tallies, firings, story, upshot, paid, cameOf, basis, glances };
}

/** Whether it counts for a log. A reversed cast does, and is marked so. */
export const isInLog = (state: State, { id, fact, inert }: Entry): boolean =>
  inert ? inert === 'withdrawn' && !!behaviourOf(fact).isCast : !state.struckOut.has(id);
