/** The engine, given Grimoire's facts. */
import type { Die } from '../../rules/numbers';
import { behaviourOf, type Entry } from './entry';
import { fold, foldNew, recordable } from './fold';
import type { AnyFact, Model } from '../ledger/entry';
import { Ledger, type Fold, type ReadonlyLedger } from '../ledger/ledger';
import { player } from './replay';
import { castsOf, emptyState, SYSTEMS, type State } from '../systems';
import type { Context } from '../table/handlers';
import type { Moment } from '../table/moment';
import { recordedNow } from '../table/sessions/numbers';
import { copyState } from '../table/state';
import { pin } from './witness';

export const MODEL: Model<State, Entry> = {
  empty: emptyState,
  copy: copyState,
  validate: recordable,
  isCreation: ({ fact }) => fact.type === 'campaign.created',
  revisionsBy: ({ fact }) =>
    behaviourOf(fact)
      .revises?.(fact)
      .map(({ id, keepsFigures, completes, changes }) => ({
        id,
        keepsFigures,
        completes,
        revise: (entry) => ({ ...entry, ...changes(entry) }) as Entry,
      })) ?? [],
  correctedBy: ({ fact }) => behaviourOf(fact).corrects?.(fact),
  pin,
  player,
  fold,
  foldNew,
};

export class CampaignLedger extends Ledger<State, Entry> {
  constructor(id: string, entries: Entry[]) {
    super(MODEL, id, entries);
  }
}

export type ReadonlyCampaign = ReadonlyLedger<State, Entry>;

export interface CampaignMoment extends Moment<State> {
  ledger: ReadonlyCampaign;
}

export const momentOf = (ledger: ReadonlyCampaign): CampaignMoment => ({
  ledger,
  state: ledger.state,
  castsOf,
});

export interface CampaignContext extends Context<State> {
  ledger: ReadonlyCampaign;
  /** The fold that there would be if this fact were entered now. */
  supposing(fact: AnyFact): Fold<State, Entry>;
}

export const contextOf = (ledger: CampaignLedger, die: Die): CampaignContext => ({
  ...momentOf(ledger),
  systems: SYSTEMS,
  die,
  supposing(fact) {
    return ledger.supposing({
      id: 'supposed',
      at: new Date(0).toISOString(),
      clock: ledger.state.clock,
      session: recordedNow(ledger.state),
      fact,
    });
  },
});

/** Up to `count` of the newest live entries that `pick` makes something of, newest first. */
export function newest<T>({ live }: ReadonlyCampaign, count: number, pick: (entry: Entry) => T | null): T[] {
  const picked: T[] = [];
  for (let index = live.length - 1; index >= 0 && picked.length < count; index--) {
    const entry = live[index];
    const made = entry && pick(entry);
    if (made) picked.push(made);
  }
  return picked;
}
