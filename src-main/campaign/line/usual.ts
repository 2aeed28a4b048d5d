/** A caster's usual spells: those that they have saved, then those that they have cast most of late. */
import { comparable } from '#shared/format';
import type { Declaration } from '#shared/model/declaration';
import type { Draft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import type { UsualSpell } from '#shared/views/line';
import type { CampaignMoment } from '../campaign-ledger';
import { castsOf, SYSTEMS } from '../systems';
import { propsAtHand } from '../table/scenes/places';
import { characterOf, isHere, type TableState } from '../table/state';

/** Several evenings' worth. A habit from before then is no longer one. */
const ENTRIES_READ = 600;
const MOST_UNSAVED = 5;

interface Habit {
  name: string;
  declared: Declaration;
  times: number;
}

/** Each as it was last cast. Of two that are cast as often, the later comes first. */
function habitsOf({ ledger, state }: CampaignMoment, casterId: string): Habit[] {
  const habits = new Map<string, Habit>();
  for (const { id, fact, inert } of ledger.live.slice(-ENTRIES_READ).reverse()) {
    for (const { caster, name, declared, dispelId, delay } of inert ? [] : castsOf(fact)) {
      if (caster.id !== casterId || dispelId || delay) continue;
      const secret = declared.secret || state.secrets.has(id);
      const habit = habits.get(comparable(name)) ?? { name, declared: { ...declared, secret }, times: 0 };
      habit.times++;
      habits.set(comparable(name), habit);
    }
  }
  return [...habits.values()].sort((a, b) => b.times - a.times);
}

function isAtHand(state: TableState, id: string | null): boolean {
  const character = state.characters.get(id ?? '');
  return character ? isHere(state, character) : propsAtHand(state).some((prop) => prop.id === id);
}

/** A habit keeps its targets only while they are here to be aimed at. */
function asNow(now: CampaignMoment, { declared }: Habit): Draft {
  const { recall, grammar } = SYSTEMS[declared.system];
  const draft = recall(now, declared);
  if (draft.targets.every(({ id }) => isAtHand(now.state, id))) return draft;
  draft.targets = [];
  grammar.aim(draft);
  return draft;
}

export function usualSpells(now: CampaignMoment, casterId: string): UsualSpell[] {
  const { state } = now;
  const caster = characterOf(state, casterId);
  const canCast = ({ declared: { system } }: { declared: Declaration }): boolean =>
    state.systems.includes(system) && SYSTEMS[system].grammar.isPractisedBy(caster);
  const saved = [...caster.saved.values()]
    .filter(canCast)
    .map(({ name, declared }) => ({ name, draft: SYSTEMS[declared.system].recall(now, declared) }));
  // A habit goes by its Words or its Effect, and one that is saved is listed once.
  const savedNames = saved
    .flatMap(({ name, draft }) => [
      name,
      SYSTEMS[draft.system].grammar.write(state, draft).opening || draft.effect,
    ])
    .map(comparable);
  const habits = habitsOf(now, casterId)
    .filter((habit) => canCast(habit) && !savedNames.includes(comparable(habit.name)))
    .slice(0, MOST_UNSAVED);
  const spells = [...saved, ...habits.map((habit) => ({ name: habit.name, draft: asNow(now, habit) }))];
  return spells.map(({ name, draft }) => {
    // A waiver is for one cast.
    draft.waivedIds = [];
    const system = SYSTEMS[draft.system];
    const price = attempt(() => system.priceTag(system.quote(now, draft, false)));
    return { name, price: price.ok ? price.value : '?', draft };
  });
}
