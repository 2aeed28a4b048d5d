/** Reads a waiting spell's conditions, one to a line. A line is read as it was meant, or is in doubt. */
import { asName, capital } from '#shared/format/text';
import { exactMoment } from '#shared/format/time';
import { LIMITS } from '#shared/limits';
import type { ConditionDraft, ConditionRule, Spot } from '#shared/model/spell';
import { inDigits } from '#shared/quantities';
import { attempt, Refusal, refuse } from '#shared/result';
import type { ConditionReading, Rewording } from '#shared/views/triggers';
import { isKnown } from '../seen';
import { checkedRule } from '../spells/conditions';
import { isSecret, type TableState } from '../state';
import { ConditionDoubt, doubt } from './doubt';
import { readPlaceRule } from './places';
import { readTimeRule, waitIn } from './times';

const BULLET = /^(?:[-*•]|\d+[.)]) /;
const QUOTED = /^["“](.+)["”]$/;
/** A name for the condition, and then what it follows. */
const NAMED = /^(.*\S) ?: (.+)$/;

/** Text that matches one of these may have been meant for the clock or the map, so it is asked about. */
const SIGNS_OF_A_RULE = [
  /\d:\d\d|\d ?[ap]\.?m\b|o['’]clock|\bday ?\d|\b(at|after|before|until) (noon|midday|midnight)\b/,
  /\d ?(ft|feet|foot|m|met(re|er)s?|yds?|yards?|miles?|km|squares?|paces?)\b|\d['′]/,
  /\d ?(seconds?|rounds?|min(ute)?s?|h(ou)?rs?|days?|weeks?|months?|years?)\b/,
  /^(at|from|after|in|between|before|until) \d|\bwithin \d|^(from |on )?(tomorrow|tonight)\b/,
  /\b(half|quarter) (past|to) \d|^(on|from|after) the \w+(st|nd|rd|th) day\b/,
  /^(at|from|after|before|until) (dawn|dusk|sunrise|sunset)\b/,
];

/** A name with one of these words would soon be untrue, so such a name is neither made nor offered. */
const RELATIVE_DAY = /\b(today|tonight|tomorrow|next \p{L}+)\b/iu;

function ruleIn(state: TableState, phrase: string, spot: Spot | null): ConditionRule | null {
  const rule = readTimeRule(phrase, state.clock) ?? readPlaceRule(state, phrase, spot);
  return rule && checkedRule(state, rule);
}

function isRule(state: TableState, text: string): boolean {
  const rule = attempt(() => ruleIn(state, text, null));
  return rule.ok && rule.value !== null;
}

/** "Midnight" may be a name, but "from day 4" is a second condition. */
function refuseRuleAsName(state: TableState, name: string): void {
  if (/\d/.test(name) && isRule(state, name)) refuse(`Put “${name}” on a line of its own.`);
}

/** Offers the end of a phrase as the rule and its start as the name, as for "The bell tolls at 18:00". */
function askWhatFollows(state: TableState, phrase: string): never {
  const words = phrase.split(' ');
  const start = words.findIndex((_, index) => index > 0 && isRule(state, words.slice(index).join(' ')));
  const name = words.slice(0, start).join(' ').replace(/,$/, '');
  if (start > 0) refuseRuleAsName(state, name);
  return doubt(
    'It is not clear whether this follows the clock or the map. Try “at 18:00”, “from day 4” or “within 10 ft of the altar”.',
    start > 0 && !RELATIVE_DAY.test(name) ? [`${name}: ${words.slice(start).join(' ')}`] : [],
  );
}

/** What to call a condition that was given no name. "In 10 minutes" would soon be untrue. */
function nameFor(phrase: string, rule: ConditionRule): string {
  if (rule.kind === 'notBefore' && (waitIn(phrase) !== null || RELATIVE_DAY.test(phrase)))
    return `From ${exactMoment(rule.at)}`;
  return capital(phrase.replace(/^within /i, 'Someone within '));
}

/** Whether the condition's wording would reveal a marker that the players have not met. */
function namesASecret(state: TableState, rule: ConditionRule): boolean {
  if (rule.kind !== 'near') return false;
  const ids = [rule.of?.id, typeof rule.who === 'string' ? undefined : rule.who.id];
  return ids.some((id) => id !== undefined && (isSecret(state, id) || !isKnown(state, id)));
}

const ticked = (text: string): ConditionDraft => ({
  sharedId: null,
  text,
  rule: { kind: 'manual' },
  secret: false,
});

function conditionIn(state: TableState, line: string, spot: Spot | null): ConditionDraft {
  const [, quoted] = QUOTED.exec(line) ?? [];
  if ((quoted ?? line).length > LIMITS.name) refuse(`A condition has ${LIMITS.name} characters at most.`);
  if (quoted?.trim()) return ticked(quoted.trim());

  const [, name, rest = line] = NAMED.exec(line) ?? [];
  if (name) refuseRuleAsName(state, name);
  const phrase = rest.replace(/(?<![ap]\.m)[.,;]$/i, '');
  const rule = ruleIn(state, phrase, spot);
  if (rule) {
    const text = asName(name ?? nameFor(phrase, rule));
    return { sharedId: null, text, rule, secret: !name && namesASecret(state, rule) };
  }
  const plain = inDigits(line.toLowerCase());
  return SIGNS_OF_A_RULE.some((sign) => sign.test(plain)) ? askWhatFollows(state, phrase) : ticked(line);
}

/** The ways to reword a line in doubt. Each keeps the name before its colon. The last is to tick it by hand. */
function rewordingsOf(line: string, meanings: string[]): Rewording[] {
  const [, name] = NAMED.exec(line) ?? [];
  const others = meanings.map((label) => ({
    label,
    line: name ? `${name}: ${label.replace(NAMED, '$2')}` : label,
  }));
  return line.length > LIMITS.name ? others : [...others, { label: 'I tick it', line: `“${line}”` }];
}

function readLine(state: TableState, line: string, spot: Spot | null): ConditionReading {
  try {
    return { line, condition: conditionIn(state, line, spot) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const meanings = error instanceof ConditionDoubt ? error.meanings : [];
    return { line, condition: null, problem: error.message, rewordings: rewordingsOf(line, meanings) };
  }
}

export const readConditions = (state: TableState, text: string, spot: Spot | null): ConditionReading[] =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim().replace(BULLET, ''))
    .filter((line) => line !== '')
    .map((line) => readLine(state, line, spot));
