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
export type CastResult = SystemViews[System]['result'];
