/** A caster's usual spells: those that they have saved, then those that they have cast most of late. */
import { comparable } from '#shared/format';
import type { Ref } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { Draft } from '#shared/model/systems';
import { unnamedTarget, wantsTarget, withoutOccasion } from '#shared/occasion';
import { attempt, refuse } from '#shared/result';
import type { UsualSpell } from '#shared/views/line';
import type { CampaignMoment } from '../campaign-ledger';
import { castsOf, SYSTEMS } from '../systems';
import { characterOf } from '../table/state';

/** Several evenings' worth. A habit from before then is no longer one. */
const ENTRIES_READ = 600;
const MOST_UNSAVED = 5;

type Saved = Ref & { declared: Declaration };

type UsualDraft = Ref & { isSaved: boolean; draft: Draft };

interface Habit {
  /** As it was last cast. */
  declared: Declaration;
  name: string;
  times: number;
}

/** By their names as those are compared, the latest first. */
function habitsOf({ ledger, state }: CampaignMoment, casterId: string): Map<string, Habit> {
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
  return habits;
}

/** Nothing, for a spell that has none. */
export const wordsOf = ({ state }: CampaignMoment, draft: Draft): string =>
  SYSTEMS[draft.system].grammar.write(state, draft).opening?.plain ?? '';

/** The name that the ledger gives its casts. */
const habitKey = (now: CampaignMoment, draft: Draft): string =>
  comparable(wordsOf(now, draft) || draft.effect);

/** A spell that was last cast at someone asks whom it is at now. */
const aimedAs = (draft: Draft, last?: Habit): Draft =>
  draft.targets.length === 0 && last?.declared.targets.length
    ? { ...draft, targets: [unnamedTarget()] }
    : draft;

/** It holds only as much of an occasion as the Director saved with it. */
function recallSaved(
  now: CampaignMoment,
  { id, declared }: Saved,
  habits = habitsOf(now, declared.casterId),
): Draft {
  const draft = structuredClone(SYSTEMS[declared.system].recall(now, declared));
  draft.secret ||= now.state.secrets.has(id);
  // A waiver is for one cast.
  draft.waivedIds = [];
  return aimedAs(draft, habits.get(habitKey(now, draft)));
}

function recallHabit(now: CampaignMoment, habit: Habit): Draft {
  const { declared } = habit;
  const system = SYSTEMS[declared.system];
  const blank = system.grammar.blank(now.state, characterOf(now.state, declared.casterId));
  return aimedAs(withoutOccasion(system.recall(now, declared), blank), habit);
}

/** A saved spell, or each side of an earlier cast with its whole occasion. One that has been made secret since stays so. */
export function recall(now: CampaignMoment, id: string): Draft[] {
  const { state, ledger } = now;
  const [saved] = [...state.characters.values()].flatMap((character) => character.saved.get(id) ?? []);
  if (saved) return [recallSaved(now, saved)];
  const fact = ledger.find(id)?.fact;
  const casts = fact ? castsOf(fact) : [];
  if (casts.length === 0) refuse('That spell is not on record.');
  return casts.map(({ declared }) =>
    SYSTEMS[declared.system].recall(now, { ...declared, secret: declared.secret || state.secrets.has(id) }),
  );
}

/** One that waits for its target shows the least that it could take. */
function priceOf(now: CampaignMoment, draft: Draft): string {
  const system = SYSTEMS[draft.system];
  const aimed = wantsTarget(draft) ? { ...draft, targets: [] } : draft;
  const price = attempt(() => system.priceTag(system.quote(now, aimed, false)));
  return price.ok ? price.value + (wantsTarget(draft) && price.value !== '?' ? '+' : '') : '?';
}

export function usualDrafts(now: CampaignMoment, casterId: string): UsualDraft[] {
  const { state } = now;
  const caster = characterOf(state, casterId);
  const habits = habitsOf(now, casterId);
  const canCast = ({ declared: { system } }: { declared: Declaration }): boolean =>
    state.systems.includes(system) && SYSTEMS[system].grammar.isPractisedBy(caster);
  const saved = [...caster.saved.values()].filter(canCast).map((spell) => ({
    id: spell.id,
    name: spell.name,
    isSaved: true,
    draft: recallSaved(now, spell, habits),
  }));
  // A habit that is saved is listed once.
  const savedNames = saved.flatMap(({ name, draft }) => [comparable(name), habitKey(now, draft)]);
  const unsaved = [...habits.values()]
    .filter((habit) => canCast(habit) && !savedNames.includes(comparable(habit.name)))
    .sort((a, b) => b.times - a.times)
    .slice(0, MOST_UNSAVED)
    .map((habit) => ({ id: habit.name, name: habit.name, isSaved: false, draft: recallHabit(now, habit) }));
  return [...saved, ...unsaved];
}

export const usualSpells = (now: CampaignMoment, casterId: string): UsualSpell[] =>
  usualDrafts(now, casterId).map(({ name, draft }) => ({ name, price: priceOf(now, draft), draft }));
