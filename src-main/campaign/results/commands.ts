import { dequal } from 'dequal';
import type { HarmEntered } from '#shared/model/harm';
import { refuse } from '#shared/result';
import type { CampaignContext } from '../fold/campaign-ledger';
import type { Settlement } from '../fold/correction-facts';
import { replayed } from '../fold/replay';
import { castsOf, SYSTEMS, type State } from '../systems';
import type { Cast } from '../table/cast';
import type { Commands } from '../table/handlers';
import type { Hurt } from '../table/dealt';
import { checkedHarm } from '../table/harm/hurt';
import { liveCast } from '../table/spells/record';
import { harmQuestion } from './questions';

const CHANGED = 'That cast has changed since you looked at it, so nothing was recorded. Look again.';

const unplaced = (entered: HarmEntered): Hurt => ({ ...entered, marks: [] });

function checkAsked(state: State, cast: Cast | undefined, dealt: HarmEntered[]): void {
  const asked = (cast && harmQuestion(state, cast)?.rows.map(({ target }) => target)) ?? [];
  for (const { target } of dealt) {
    const place = asked.findIndex((each) => dequal(each, target));
    if (place < 0) refuse(CHANGED);
    asked.splice(place, 1);
  }
}

export const resultCommands = {
  'cast.settle'({ castId, wasOpen, sides: given, mishap }, now) {
    const { state, ledger } = now;
    const cast = liveCast(now, castId);
    const { fact, inert, asks } = ledger.find(castId) ?? refuse('That is not a cast.');
    if (inert) refuse('That cast was reversed.');
    if (wasOpen && !asks) refuse('That result has been answered already.');

    const casts = castsOf(fact);
    const sides = given
      .map(({ casterId, dealt }) => ({ casterId, dealt: checkedHarm(state, dealt).map(unplaced) }))
      .filter(({ dealt }) => dealt.length > 0);
    for (const { casterId, dealt } of sides) {
      const side = casts.find(({ caster }) => caster.id === casterId);
      checkAsked(state, side, dealt);
    }
    const system = SYSTEMS[casts[0]?.declared.system ?? refuse('That is not a cast.')].cast;
    if (!system.result(fact).mishap !== !mishap) refuse(CHANGED);

    // The Harm is placed on the table as it was at the cast, which its replay does.
    const { state: then } = ledger.at(ledger.indexOf(castId));
    const answered = system.answered(fact, { sides, mishap, marks: [] });
    const placed = replayed(then, answered, { castsOf, lastVersionOf: (id) => ledger.find(id) }) ?? answered;
    const result = system.result(placed);
    return {
      type: 'cast.settled',
      cast,
      sides: castsOf(placed)
        .map(({ caster, dealt = [] }) => ({ casterId: caster.id, dealt }))
        .filter(({ casterId }) => sides.some((side) => side.casterId === casterId)),
      mishap,
      marks: 'placed' in result ? result.placed : [],
    };
  },
} satisfies Partial<Commands<Settlement, State, CampaignContext>>;
