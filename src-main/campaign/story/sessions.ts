/** Where each session lies among the live entries. The bookkeeping after one may be mixed with the preparation of the next. */
import type { SessionNumber } from '#shared/model/session';
import type { ListedSession } from '#shared/views/ledger';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import { behaviourOf, type Entry } from '../fold/entry';
import type { Replayed } from '../ledger/ledger';
import type { State } from '../systems';
import { isPlay } from '../table/fact';
import { firstRecorded, madeIn, sessionOf } from '../table/sessions/numbers';

/** The first entry that was made once the session before this one was over. */
function firstFrom({ live, state }: ReadonlyCampaign, session: SessionNumber): number {
  const recorded = firstRecorded(state, session);
  let low = 0;
  let high = live.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const entry = live[middle];
    if (entry && madeIn(entry) < recorded) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** From a session's first live entry to just after its last. `null` is every session. */
export function sessionRange(ledger: ReadonlyCampaign, session: SessionNumber | null): [number, number] {
  if (session === null) return [0, ledger.live.length];
  const from = firstFrom(ledger, session);
  const around = ledger.live.slice(from, firstFrom(ledger, session + 2));
  const belongs = (entry: Entry): boolean => sessionOf(ledger.state, entry) === session;
  return [from + Math.max(0, around.findIndex(belongs)), from + around.findLastIndex(belongs) + 1];
}

/** Its own entries alone, without those of a neighbour that lie among them. */
export const entriesOf = (ledger: ReadonlyCampaign, session: SessionNumber): Entry[] =>
  ledger.live
    .slice(...sessionRange(ledger, session))
    .filter((entry) => sessionOf(ledger.state, entry) === session);

/** Whether it is what was played, and neither preparation nor bookkeeping. */
export const isPlayed = ({ fact, between }: Entry): boolean => !between && isPlay(behaviourOf(fact));

/** The entry that stands for a session: its start, or else its first play. */
export function openingOf(ledger: ReadonlyCampaign, session: SessionNumber): Entry | undefined {
  const entries = entriesOf(ledger, session);
  return entries.find(({ fact }) => fact.type === 'session.started') ?? entries.find(isPlayed);
}

interface InSession extends Replayed<State, Entry> {
  number: SessionNumber;
  isLast: boolean;
}

/**
 * Replays one session's entries, or all, as `version` gives them. One session's last bookkeeping can come
 * after the next one's preparation, so that preparation is held back until the earlier session is whole.
 */
export function* replaySessions(
  ledger: ReadonlyCampaign,
  only: SessionNumber | null,
  version: (entry: Entry) => Entry | undefined,
): Generator<InSession> {
  const [from, to] = sessionRange(ledger, only);
  const lastIndexes = new Map<number, number>();
  for (const [offset, entry] of ledger.live.slice(from, to).entries())
    if (version(entry)) lastIndexes.set(sessionOf(ledger.state, entry), from + offset);

  const waiting: InSession[] = [];
  for (const replayed of ledger.replay(from, to)) {
    const number = sessionOf(ledger.state, replayed.entry);
    const entry = version(replayed.entry);
    if (!entry || (only !== null && number !== only)) continue;
    const step = { ...replayed, entry, number, isLast: lastIndexes.get(number) === replayed.index };
    const isEarly = only === null && replayed.index < (lastIndexes.get(number - 1) ?? -1);
    if (isEarly) {
      waiting.push(step);
      continue;
    }
    yield step;
    if (step.isLast) yield* waiting.splice(0);
  }
}

/** Those that have begun. */
export function sessionsOf({ state, live }: ReadonlyCampaign): ListedSession[] {
  const casts = new Map<number, number>();
  for (const entry of live) {
    if (entry.inert || !behaviourOf(entry.fact).isCast) continue;
    const session = sessionOf(state, entry);
    const sides = 'sides' in entry.fact ? entry.fact.sides.length : 1;
    casts.set(session, (casts.get(session) ?? 0) + sides);
  }
  return [...state.sessions].map(([number, startedAt]) => ({
    recorded: firstRecorded(state, number),
    number,
    title: state.titles.get(number) ?? '',
    startedAt,
    casts: casts.get(number) ?? 0,
  }));
}
