/** The table just after an older entry, with the last version of every cast and note, and what is secret now. */
import type { CommandName, Input } from '#shared/contract';
import { attempt, refuse } from '#shared/result';
import type { PastTable } from '#shared/views/table';
import { occasionOf } from './audience';
import { CampaignLedger, momentOf, type ReadonlyCampaign } from './campaign-ledger';
import { runCommand, type World } from './commands';
import { behaviourOf, type Entry } from './entry';
import { lineOf } from './history/describe';
import { ALL_SYSTEMS, type State } from './systems';
import { castIdOf } from './table/cast';
import { sessionStamp } from './table/sessions/stamp';
import { sheetOf } from './table/state';
import { tableView } from './view';

/** How many live entries there are up to and with this one. */
const depthAfter = (ledger: ReadonlyCampaign, entryId: string): number =>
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
    listed: ALL_SYSTEMS.flatMap((system) => system.listed(moment)),
    previousId: ledger.live[depth - 2]?.id ?? null,
    nextId: ledger.live[depth]?.id ?? null,
  };
}

/** A revision of several entries, without those that the branch lacks. */
function withinBranch(fact: Entry['fact'], isInBranch: (id: string) => boolean): Entry['fact'] {
  if ('mends' in fact) return { ...fact, mends: fact.mends.filter(({ entryId }) => isInBranch(entryId)) };
  return 'withdrawnIds' in fact ? { ...fact, withdrawnIds: fact.withdrawnIds.filter(isInBranch) } : fact;
}

/** Makes the corrections and edits that were made later to the branch's entries. What was told later is untold again. */
function carryRevisions(branch: CampaignLedger, ledger: ReadonlyCampaign, depth: number): void {
  const { at } = branch.live.at(-1) ?? refuse('That entry is not on record.');
  const isInBranch = (id: string): boolean => ledger.indexOf(id) < depth;
  for (const { id } of ledger.live.slice(depth)) {
    const { fact: recorded } = ledger.asRecorded(id) ?? refuse('That entry is not on record.');
    const revised = behaviourOf(recorded).revises?.(recorded) ?? [];
    if ('toldIds' in recorded || !revised.some((each) => isInBranch(each.id))) continue;
    const fact = withinBranch(recorded, isInBranch);
    const occasion = occasionOf(branch, fact);
    const session = sessionStamp(branch.state, fact, behaviourOf(fact), new Date(at), { onlyFor: [] });
    branch.append({ id, at, clock: branch.state.clock, ...session, ...occasion, fact });
  }
}

function carrySecrets(branch: CampaignLedger, now: State, world: () => World): void {
  // What the branch does not have is refused, and needs no hiding.
  const run = <N extends CommandName>(name: N, input: Input<N>): unknown =>
    attempt(() => runCommand(branch, name, input, world()));
  for (const id of [...branch.state.seen.table.met.keys()])
    if (!now.seen.table.met.has(id) && now.secrets.has(id)) run('thing.takeBack', { id });
  for (const id of now.secrets) if (!branch.state.secrets.has(id)) run('secret.set', { id, secret: true });
  for (const character of branch.state.characters.values()) {
    if (character.secretFigures || !now.characters.get(character.id)?.secretFigures) continue;
    const sheet = { ...sheetOf(character), secretFigures: true };
    run('character.edit', {
      characterId: character.id,
      sheet,
      secret: now.secrets.has(character.id),
      was: null,
    });
  }
}

/** A ledger that ends with an older entry, to go on from. */
export function branchAt(ledger: ReadonlyCampaign, entryId: string, world: () => World): CampaignLedger {
  const depth = depthAfter(ledger, entryId);
  const recorded = ledger.live.slice(0, depth).flatMap(({ id }) => ledger.asRecorded(id) ?? []);
  const branch = new CampaignLedger(ledger.id, recorded);
  carryRevisions(branch, ledger, depth);
  carrySecrets(branch, ledger.state, world);
  return branch;
}
