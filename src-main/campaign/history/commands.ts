import { refuse } from '#shared/result';
import type { CampaignContext } from '../fold/campaign-ledger';
import type { State } from '../systems';
import type { TableFact } from '../table/facts';
import type { Commands } from '../table/handlers';
import { labelOf } from './describe';

export const stepCommands = {
  undo: ({ entryId }, { ledger, state }) => ({
    type: 'undo',
    entryId,
    label: labelOf(state, ledger.undoable ?? refuse('There is nothing to undo.')),
  }),

  redo: ({ entryId }, { ledger, state }) => ({
    type: 'redo',
    entryId,
    label: labelOf(state, ledger.redoable ?? refuse('There is nothing to redo.')),
  }),
} satisfies Partial<Commands<TableFact, State, CampaignContext>>;
