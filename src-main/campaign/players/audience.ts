import type { CampaignMoment } from '../campaign-ledger';
import { cardOf } from '../cards';
import { behaviourOf } from '../entry';
import type { Audience } from '../history/audience';
import { accountOf, isInLog, type Worded } from '../history/describe';
import type { AnyFact } from '../ledger/entry';
import { bodyOf } from '../table/scenes/places';
import { spellRef } from '../table/spells/record';

function publicWording({ state, visibility }: CampaignMoment, fact: AnyFact): Worded[] {
  const behaviour = behaviourOf(fact);
  if (behaviour.public === 'never') return [];
  const named = visibility.withPublicNames(fact);
  const form = behaviour.public(named, visibility, state.units);
  return form ? [{ fact, wording: form === true ? behaviour.describe(named, state.units) : form }] : [];
}

/** The players, who know of each fact only its public form. */
export function playersOf(now: CampaignMoment): Audience {
  const { visibility } = now;
  return {
    account(entry) {
      const [own] =
        visibility.hidesEntry(entry.id) || !isInLog(now, entry) ? [] : publicWording(now, entry.fact);
      const after = (entry.after ?? []).flatMap((event) => publicWording(now, event));
      // When a hidden entry sets off a known spell, the firing is told by itself.
      const main = own ?? after.shift();
      return main ? accountOf(own ? entry : { ...entry, round: undefined }, main, after) : null;
    },
    card(then, character) {
      if (visibility.hidesFigures(character.id)) return null;
      const harm = character.harm.filter(({ cause }) => !visibility.hidesEntry(cause));
      const card = cardOf(then, { ...character, harm }, (system) => system.publicCard(then, character, now));
      const body = bodyOf(then, character.id);
      return { ...card, name: visibility.nameOf(character), fallen: !!body && !visibility.hides(body.id) };
    },
    isPrivy: () => false,
    spell: (spell) =>
      visibility.hidesSpell(spellRef(spell))
        ? null
        : { name: visibility.nameOf(spell), maker: visibility.nameOf(spell.maker) },
  };
}
