/** A copy of a campaign that goes on from an older entry. */
import type { CommandName, Input } from '#shared/contract';
import { attempt, refuse } from '#shared/result';
import { occasionOf } from '../fold/audience';
import { CampaignLedger, type ReadonlyCampaign } from '../fold/campaign-ledger';
import { behaviourOf, type Entry } from '../fold/entry';
import type { State } from '../systems';
import { sessionStamp } from '../table/sessions/stamp';
import { sheetOf } from '../table/state';
import { depthAfter } from '../view/past';
import { runCommand, type World } from './commands';

/** A revision of several entries, without those that the branch lacks. */
function withinBranch(fact: Entry['fact'], isInBranch: (id: string) => boolean): Entry['fact'] {
  if ('mends' in fact) return { ...fact, mends: fact.mends.filter(({ entryId }) => isInBranch(entryId)) };
  return 'withdrawnIds' in fact ? { ...fact, withdrawnIds: fact.withdrawnIds.filter(isInBranch) } : fact;
}

/** Repeats on the branch each later correction or edit of its entries. A later Tell is not repeated. */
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
