import type { System } from '../model/basics';
import type {
  MagicianView,
  NormalityCard,
  NormalityQuote,
  NormalityResult,
  NormalityView,
} from './normality';
import type {
  CasterView,
  WellspringCard,
  WellspringQuote,
  WellspringResult,
  WellspringView,
} from './wellspring';

/** The views that each magic system supplies. */
export interface SystemViews {
  wellspring: {
    card: WellspringCard;
    character: CasterView;
    table: WellspringView;
    quote: WellspringQuote;
    result: WellspringResult;
  };
  normality: {
    card: NormalityCard;
    character: MagicianView;
    table: NormalityView;
    quote: NormalityQuote;
    result: NormalityResult;
  };
}

export type Quote = SystemViews[System]['quote'];
/** `secretPage` names the page of its caster’s book that the spell would give away, as it is not marked secret. */
export type PanelQuote = Quote & { secretPage: string | null };
export type CastResult = SystemViews[System]['result'];
