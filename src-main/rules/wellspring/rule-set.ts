import type { WellspringRules } from '#shared/model/wellspring';
import type { RuleSet } from '../columns';
import { WELLSPRING_DEFAULTS } from './defaults';
import { wellspringFlaws } from './flaws';
import { WELLSPRING_LAYOUTS } from './layouts';

export const WELLSPRING_RULE_SET: RuleSet<WellspringRules> = {
  defaults: WELLSPRING_DEFAULTS,
  layouts: WELLSPRING_LAYOUTS,
  flaws: wellspringFlaws,
};
