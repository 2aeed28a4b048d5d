/** Between a player's taps and a spell. A choice's key is its name, as an id would count what they do not know. */
import { asName } from '#shared/format';
import { ref, type Ref, type System } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import type { Wish } from '#shared/model/wish';
import { refuse } from '#shared/result';
import type { Choice, SpellForm } from '#shared/views/phone';
import type { Page } from '../grimoire/page';
import { SYSTEMS } from '../systems';
import type { Character } from '../table/state';
import type { Asked, Option } from './asking';
import { playersMoment, type PlayersState } from './state';
import { PROJECTIONS } from './systems';

/** Namesakes are told apart by their order. */
export function keyed<T extends Ref>(things: T[]): (T & { key: string })[] {
  const seen = new Map<string, number>();
  return things.map((thing) => {
    const count = (seen.get(thing.name) ?? 0) + 1;
    seen.set(thing.name, count);
    return { ...thing, key: `${count} ${thing.name}` };
  });
}

export const choicesOf = (options: Option[]): Choice[] =>
  keyed(options).map(({ key, name, note = '' }) => ({ key, label: name, note }));

export const systemsOf = (state: PlayersState, caster: Character): System[] =>
  state.systems.filter((system) => SYSTEMS[system].grammar.isPractisedBy(caster));

const questionsOf = (state: PlayersState, caster: Character, system: System): Asked[] =>
  systemsOf(state, caster).includes(system)
    ? PROJECTIONS[system].asking.questions(playersMoment(state), caster)
    : refuse('You do not have that kind of magic.');

export function formOf(state: PlayersState, caster: Character, system: System): SpellForm {
  const { name, takesConditions } = PROJECTIONS[system].asking;
  const questions = questionsOf(state, caster, system)
    .filter(({ options }) => options.length > 0)
    .map(({ key, label, kind, isLarge = false, isOccasion = false, options, usualId }) => ({
      key,
      label,
      kind,
      isLarge,
      isOccasion,
      choices: choicesOf(options),
      usual: keyed(options).find(({ id }) => id === usualId)?.key ?? null,
    }));
  return { system, name, takesConditions, questions };
}

function answerTo({ label, kind, options, usualId }: Asked, picks: string[] = []): Ref[] {
  const all = keyed(options);
  if (picks.some((pick) => !all.some(({ key }) => key === pick)))
    refuse(`Something that you chose under “${label}” is no longer there.`);
  const chosen = all.filter(({ id, key }) => (picks.length > 0 ? picks.includes(key) : id === usualId));
  return chosen.slice(0, kind === 'one' ? 1 : undefined).map(ref);
}

/** `fromBook` is the spell on the page that the wish names. */
export function draftOf(state: PlayersState, caster: Character, wish: Wish, fromBook?: Draft): Draft {
  const { system, picks, effect, conditions, secret } = wish;
  const { asking } = PROJECTIONS[system];
  const questions = questionsOf(state, caster, system).filter(({ isOccasion }) => isOccasion || !fromBook);
  const answers = Object.fromEntries(questions.map((each) => [each.key, answerTo(each, picks[each.key])]));
  if (fromBook) return { ...asking.onOccasion(fromBook, answers), secret };
  const draft = { ...asking.draft(playersMoment(state), caster, answers), effect, secret };
  if (!asking.takesConditions || conditions.length === 0) return draft;
  draft.delay = {
    name: '',
    holder: { kind: 'reserve', id: null, name: '' },
    conditions: conditions.map((text) => ({ sharedId: null, text, rule: { kind: 'manual' }, secret: false })),
  };
  return draft;
}

/** A page, with as much of its spell as the player could tap now. */
export function wishOf(state: PlayersState, caster: Character, page: Page, key: string): Wish {
  const { declared, effect } = page;
  const { system, secret } = declared;
  const ids = PROJECTIONS[system].asking.answerIds(declared);
  const picks = questionsOf(state, caster, system).map(({ key, options }) => [
    key,
    keyed(options).flatMap((option) => (ids[key]?.includes(option.id) ? option.key : [])),
  ]);
  return {
    system,
    picks: Object.fromEntries(picks),
    page: key,
    effect: asName(effect),
    conditions: [],
    secret,
  };
}
