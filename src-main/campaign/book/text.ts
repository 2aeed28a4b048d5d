/** A page in words. */
import { alteration, harmText, onTargetsText } from '#shared/format/spell';
import { joined, list, namesOf } from '#shared/format/text';
import { duration } from '#shared/format/time';
import type { SpellDraft } from '#shared/model/systems';
import { isUnnamed, wantsTarget } from '#shared/unnamed-target';
import { attempt } from '#shared/result';
import type { PageText } from '#shared/views/book';
import { SYSTEMS, type State } from '../systems';
import type { Moment } from '../table/moment';
import { characterOf } from '../table/state';
import type { Page } from './page';

const OUTCOMES_SHOWN = 5;
const NO_PRICE = { price: '?', unit: '' };

/** A page with no target yet shows its least price, with a plus. */
function priceOf(now: Moment<State>, draft: SpellDraft): Pick<PageText, 'price' | 'unit'> {
  const { book, spell } = SYSTEMS[draft.system];
  const aimed = wantsTarget(draft) ? { ...draft, targets: [] } : draft;
  const tag = attempt(() => book.priceTag(spell.quote(now, aimed, false)));
  if (!tag.ok || tag.value.price === NO_PRICE.price) return NO_PRICE;
  return wantsTarget(draft) ? { ...tag.value, price: `${tag.value.price}+` } : tag.value;
}

function measuresOf(state: State, draft: SpellDraft): string {
  const { grammar } = SYSTEMS[draft.system];
  const { seconds, harm, onTargets, delay } = draft;
  const usualTime = grammar.blank(state, characterOf(state, draft.casterId)).seconds;
  const targets = namesOf(draft.targets.filter((each) => !isUnnamed(each)));
  return joined([
    targets.length > 0 && `at ${list(targets)}`,
    ...grammar.write(state, draft).rest.map((phrase) => phrase?.plain),
    seconds !== usualTime && duration(seconds),
    !!harm?.amount && harmText(harm),
    onTargets && onTargetsText(onTargets),
    ...draft.alterations.map(alteration),
    delay && 'delayed',
    draft.secret && 'secret',
  ]);
}

/** Its price is for its caster as they stand. `waivedIds` are left out of that. */
export function pageText(page: Page, draft = page.draft, waivedIds: string[] = []): PageText {
  const { now } = page.reader;
  const { name, casts } = page;
  const words = SYSTEMS[draft.system].grammar.write(now.state, draft).opening?.plain ?? '';
  return {
    name,
    words: words === name ? '' : words,
    effect: draft.effect === name ? '' : draft.effect,
    measures: measuresOf(now.state, draft),
    ...priceOf(now, { ...draft, waivedIds }),
    times: casts.length,
    outcomes: casts.slice(-OUTCOMES_SHOWN).map(({ cast }) => cast.outcome),
  };
}
