import type { WellspringRules } from '#shared/model/wellspring';
import type { Rulebook } from '../columns';
import { WELLSPRING_DEFAULTS } from './defaults';
import { wellspringFlaws } from './flaws';
import { WELLSPRING_LAYOUTS } from './layouts';

export const WELLSPRING_RULEBOOK: Rulebook<WellspringRules> = {
  defaults: WELLSPRING_DEFAULTS,
  layouts: WELLSPRING_LAYOUTS,
  flaws: wellspringFlaws,
};
