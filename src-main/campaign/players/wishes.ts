/**
 * Turns a wish (what a player tapped on a phone) into a spell, and back. Choices are keyed by name, as the
 * gaps between ids would reveal things that the player has not met.
 */
import { asName } from '#shared/format/text';
import { duration } from '#shared/format/time';
import type { Ref, System } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import type { Wish } from '#shared/model/wish';
import { refuse } from '#shared/result';
import { QUESTION_KEYS, type Choice, type SpellForm } from '#shared/views/phone';
import { SYSTEMS } from '../systems';
import type { Character } from '../table/state';
import type { Answer, SystemQuestion, Option } from './asking';
import type { Aim, Stage } from './stage';
import type { PlayersState } from './moment';
import { PROJECTIONS } from './systems';

/** Gives each thing a key: its name, after a number that tells namesakes apart. */
export function keyed<T extends Ref>(things: T[]): (T & { key: string })[] {
  const seen = new Map<string, number>();
  return things.map((thing) => {
    const count = (seen.get(thing.name) ?? 0) + 1;
    seen.set(thing.name, count);
    return { ...thing, key: `${count} ${thing.name}` };
  });
}

export const choicesOf = (options: Option[], stage?: Stage): Choice[] =>
  keyed(options).map(({ id, key, name, note = '', meaning, most }) => ({
    key,
    label: name,
    note,
    meaning,
    most,
    markerId: stage?.markerOf(id),
  }));

export const systemsOf = (state: PlayersState, caster: Character): System[] =>
  state.systems.filter((system) => SYSTEMS[system].grammar.isPractisedBy(caster));

const questionsOf = (state: PlayersState, caster: Character, system: System): SystemQuestion[] =>
  systemsOf(state, caster).includes(system)
    ? PROJECTIONS[system].asking.questions(state, caster)
    : refuse('You do not have that kind of magic.');

export function formOf(state: PlayersState, caster: Character, system: System, stage: Stage): SpellForm {
  const { name, takesConditions } = PROJECTIONS[system].asking;
  const questions = questionsOf(state, caster, system)
    .filter(({ options, typed }) => options.length > 0 || typed)
    .map(({ key, label, kind, isLarge = false, isOccasion = false, options, usualId, typed }) => ({
      key,
      label,
      kind,
      isLarge,
      isOccasion,
      choices: choicesOf(options, stage),
      usual: keyed(options).find(({ id }) => id === usualId)?.key ?? null,
      hint: typed?.hint,
    }));
  return { system, name, takesConditions, questions };
}

function answerTo({ key, label, kind, options, usualId, typed }: SystemQuestion, wish: Wish): Answer[] {
  const all = keyed(options);
  const picks = wish.picks[key] ?? [];
  if (picks.some((pick) => !all.some(({ key }) => key === pick)))
    refuse(`Something that you chose under “${label}” is no longer there.`);
  const chosen = all
    .filter(({ id, key }) => (picks.length > 0 ? picks.includes(key) : id === usualId))
    .map(({ id, name, key, most }) => ({
      id,
      name,
      ...(most !== undefined && { amount: wish.amounts[key] }),
    }));
  const text = wish.typed[key]?.trim();
  const read = typed && text ? [typed.read(text)] : [];
  return kind === 'one' ? [...read, ...chosen].slice(0, 1) : [...chosen, ...read];
}

/** `fromBook` is the spell on the page that the wish names. */
export function draftOf(
  state: PlayersState,
  caster: Character,
  wish: Wish,
  fromBook?: SpellDraft,
): SpellDraft {
  const { system, effect, conditions, secret } = wish;
  const { asking } = PROJECTIONS[system];
  const questions = questionsOf(state, caster, system).filter(({ isOccasion }) => isOccasion || !fromBook);
  const answers = Object.fromEntries(questions.map((each) => [each.key, answerTo(each, wish)]));
  const spell = fromBook ?? { ...asking.draft(state, caster, answers), effect };
  const draft = { ...asking.onOccasion(spell, answers), secret };
  if (fromBook || !asking.takesConditions || conditions.length === 0) return draft;
  draft.delay = {
    name: '',
    holder: { kind: 'reserve', id: null, name: '' },
    conditions: conditions.map((text) => ({ sharedId: null, text, rule: { kind: 'manual' }, secret: false })),
  };
  return draft;
}

/** The taps that come nearest to a spell, among the choices that the player has now. */
export function wishOf(state: PlayersState, caster: Character, draft: SpellDraft, aim?: Aim): Wish {
  const { system, effect, seconds, secret } = draft;
  const ids: Partial<Record<string, string[]>> = {
    ...PROJECTIONS[system].asking.answerIds(state, draft),
    [QUESTION_KEYS.targets]: aim?.targetIds,
    [QUESTION_KEYS.sources]: aim?.drawIds,
  };
  const picks: Wish['picks'] = {};
  for (const { key, options } of questionsOf(state, caster, system))
    picks[key] = keyed(options).flatMap((option) => (ids[key]?.includes(option.id) ? option.key : []));
  // A time that is not among the choices is typed.
  const typed: Wish['typed'] = {};
  if (seconds !== null && !picks[QUESTION_KEYS.time]?.length) typed[QUESTION_KEYS.time] = duration(seconds);
  return { system, picks, typed, amounts: {}, page: null, effect: asName(effect), conditions: [], secret };
}
