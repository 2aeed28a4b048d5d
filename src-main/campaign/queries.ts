import type { Input, Output, QueryName } from '#shared/contract';
import type { Die } from '../rules/numbers';
import type { Queries } from './handlers';
import { historyQueries } from './history/queries';
import type { Ledger } from './ledger';
import { mapQueries } from './map/queries';
import { weigh as weighNormality } from './normality/quote';
import { previewRulePack } from './setup/rule-pack';
import { rulesTables } from './setup/rules';
import { pastSpells } from './spells/view';
import { wordQueries } from './wellspring/queries';
import { weigh as weighWellspring } from './wellspring/quote';

const HANDLERS: Queries = {
  ...wordQueries,
  ...mapQueries,
  ...historyQueries,
  'cast.quote': ({ draft, extra }, { state }) =>
    (draft.system === 'wellspring' ? weighWellspring(state, draft) : weighNormality(state, draft, extra))
      .quote,
  'spells.past': ({ count }, { state }) => pastSpells(state, count),
  'rules.tables': (_, { state }) => rulesTables(state),
  'rules.preview': ({ fileName, bytes }, { state }) => previewRulePack(state, fileName, bytes),
};

export const runQuery = <N extends QueryName>(
  ledger: Ledger,
  name: N,
  input: Input<N>,
  die: Die,
): Output<N> => HANDLERS[name](input, { ledger, state: ledger.state, die });
