/** The table just after an older entry, with the last version of every cast and note, and what is secret now. */
import { refuse } from '#shared/result';
import type { PastTable } from '#shared/views/table';
import { momentOf, type ReadonlyCampaign } from '../fold/campaign-ledger';
import { lineOf } from '../history/describe';
import { ALL_SYSTEMS, type State } from '../systems';
import { castIdOf } from '../table/cast';
import { tableView } from './table';

/** How many live entries there are up to and with this one. */
export const depthAfter = (ledger: ReadonlyCampaign, entryId: string): number =>
  ledger.indexOf(entryId) + 1 || refuse('That entry was undone, so the table was never left so.');

/** Whatever was hidden since is secret. What play had yet to reveal, such as an ambusher or a trap, stays secret too. */
function secretsAt(then: State, now: State): Set<string> {
  const things = [then.characters, then.props, then.scenes, then.conditions, then.standing];
  const spells = new Set([...then.spells.keys(), ...then.firings.keys()].map(castIdOf));
  const unrevealed = [...then.secrets].filter((id) => spells.has(id) || things.some((each) => each.has(id)));
  return new Set([...now.secrets, ...unrevealed]);
}

export function pastTable(ledger: ReadonlyCampaign, entryId: string): PastTable {
  const depth = depthAfter(ledger, entryId);
  const then = ledger.at(depth);
  then.state.secrets = secretsAt(then.state, ledger.state);
  const moment = momentOf(then);
  return {
    view: tableView(then, true),
    line: lineOf(moment, then.live.at(-1) ?? refuse('That entry is not on record.')),
    listed: ALL_SYSTEMS.flatMap((system) => system.scene?.listed(moment) ?? []),
    previousId: ledger.live[depth - 2]?.id ?? null,
    nextId: ledger.live[depth]?.id ?? null,
  };
}
