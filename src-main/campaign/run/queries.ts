import type { Input, Output, QueryName } from '#shared/contract';
import type { Die } from '../../rules/numbers';
import { contextOf, type CampaignContext, type CampaignLedger } from '../fold/campaign-ledger';
import { correctionQueries } from '../corrections/queries';
import { historyQueries } from '../history/queries';
import { tellingQueries } from '../history/telling';
import { lineQueries } from '../line/queries';
import { checkTables } from '../house-rules/check';
import { previewRulePack } from '../house-rules/pack';
import { rulesTables } from '../house-rules/view';
import { systemQueries, type State } from '../systems';
import type { Queries } from '../table/handlers';
import { tableQueries } from '../table/queries';
import { pastTable } from '../view/past';

const HANDLERS: Queries<State, CampaignContext> = {
  ...tableQueries,
  ...systemQueries,
  ...historyQueries,
  ...tellingQueries,
  ...lineQueries,
  ...correctionQueries,
  'table.at': ({ entryId }, { ledger }) => pastTable(ledger, entryId),
  'rules.tables': (_, { state }) => rulesTables(state),
  'rules.check': ({ edits }, { state }) => checkTables(state, edits),
  'rules.preview': ({ fileName, bytes }, { state }) => previewRulePack(state, fileName, bytes),
};

export const runQuery = <N extends QueryName>(
  ledger: CampaignLedger,
  name: N,
  input: Input<N>,
  die: Die,
): Output<N> => HANDLERS[name](input, contextOf(ledger, die));
