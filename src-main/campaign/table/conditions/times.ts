/** Reads a condition that follows the clock. */
import { dayOf, exactMoment, exactTime } from '#shared/format/time';
import { LIMITS } from '#shared/limits';
import type { ConditionRule } from '#shared/model/spell';
import { inDigits, readDuration, readMoment, readTimeOfDay } from '#shared/quantities';
import { attempt, refuse } from '#shared/result';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { doubt } from './doubt';

const TIME = String.raw`(\d[\d:.h]*(?: ?[ap]\.?m\.?)?|noon|midday|midnight)`;
const DAILY = /^(?:daily|every day|each day),? |,? (?:daily|every day|each day)$/;

const AT = new RegExp(`^(at )?${TIME}$`);
const WINDOW = new RegExp(`^(?:from |between )?${TIME}(?: (?:to|until|till|and) | ?[-–—] ?)${TIME}$`);
const FROM_TIME = new RegExp(`^(?:from|after|not before) ${TIME}(?: on| onwards?)?$`);
const UNTIL_TIME = new RegExp(`^(?:before|until|till) ${TIME}$`);
const FROM_DAY = new RegExp(
  `^(?:(from|after|not before|on|at) )?day ?([1-9]\\d*)(?:,? (?:at )?${TIME})?( on| onwards?)?$`,
);

/** Neither game gives these an hour, so the hours here are suggested and never assumed. */
const HOURS_OF_LIGHT: [names: RegExp, window: string][] = [
  [/^(at|from|after) (dawn|sunrise|daybreak|first light)$/, '06:00 to 07:00'],
  [/^(at|from) (dusk|sunset|sundown|nightfall|twilight)$/, '18:00 to 19:00'],
  [/^((at|by) night|after (dark|dusk|sunset|sundown|nightfall))$/, '18:00 to 06:00'],
  [/^(by day|in daylight)$/, '06:00 to 18:00'],
];

/** "6" and "6:30" could be morning or evening, so the phrase is offered with each. */
function timeIn(phrase: string, typed: string): number {
  const time = readTimeOfDay(typed);
  const isEitherHalf = /^([1-9]([:.]\d\d)?|1[0-2])$/.test(typed);
  if (!isEitherHalf) return time;
  const morning = time % (12 * HOUR);
  const itself = new RegExp(`(?<!day ?|[\\d:.])${typed}(?![\\d:.]| ?[ap]\\.?m)`);
  return doubt(
    `Is ${typed} in the morning or the evening?`,
    [morning, morning + 12 * HOUR].map((each) => phrase.replace(itself, exactTime(each))),
  );
}

function daily(phrase: string): ConditionRule | null {
  const [, first, last] = WINDOW.exec(phrase) ?? [];
  if (first && last) {
    const from = timeIn(phrase, first);
    const to = last === '24:00' ? 0 : timeIn(phrase, last);
    return { kind: 'daily', from, to };
  }
  const [, at, time] = AT.exec(phrase) ?? [];
  if (!time || (!at && /^\d+$/.test(time))) return null;
  const from = timeIn(phrase, time);
  return { kind: 'daily', from, to: (from + MINUTE) % DAY };
}

const notBefore = (at: number): ConditionRule =>
  at > LIMITS.seconds ? refuse('The game clock stops at 10,000 years.') : { kind: 'notBefore', at };

function fromDay(phrase: string): ConditionRule | null {
  const [, keyword, day, time, onwards] = FROM_DAY.exec(phrase) ?? [];
  if (!day) return null;
  const at = (Number(day) - 1) * DAY + (time ? timeIn(phrase, time) : 0);
  if (keyword === 'after' && !time)
    doubt(`Does day ${day} count?`, [`from day ${day}`, `from day ${Number(day) + 1}`]);
  const isOpenEnded = !!onwards || ['from', 'after', 'not before'].includes(keyword ?? '');
  if (!isOpenEnded)
    doubt('A condition can hold from a day on, but not on that day alone.', [`from ${exactMoment(at)}`]);
  return notBefore(at);
}

/** The seconds in a phrase such as "in 10 minutes". */
export function waitIn(typed: string): number | null {
  const [, length] = /^(?:in|after) (.+)$/i.exec(typed) ?? /^(.+) from now$/i.exec(typed) ?? [];
  const seconds = attempt(() => readDuration(length ?? ''));
  return seconds.ok ? seconds.value : null;
}

/** Raises a doubt if the phrase is about the clock but incomplete, as "after 18:00" is. */
function askWhatIsOpen(phrase: string, clock: number): void {
  const [, start] = FROM_TIME.exec(phrase) ?? [];
  if (start) {
    const time = exactTime(timeIn(phrase, start));
    const once = `from ${exactMoment(readMoment(time, clock))}`;
    doubt('Is that each day, or from then on?', time === '00:00' ? [once] : [`${time} to midnight`, once]);
  }
  const [, end] = UNTIL_TIME.exec(phrase) ?? [];
  if (end) doubt('From when, each day?', [`midnight to ${exactTime(timeIn(phrase, end))}`]);
  const [, window] = HOURS_OF_LIGHT.find(([names]) => names.test(phrase)) ?? [];
  if (window) doubt(`Grimoire does not know what hours “${phrase}” means here.`, [`${phrase}: ${window}`]);
}

/** `null` if the phrase is not about the clock. */
export function readTimeRule(typed: string, clock: number): ConditionRule | null {
  const phrase = inDigits(typed.toLowerCase())
    .replace(/ o['’]clock/g, '')
    .replace(/\btomorrow\b/, `day ${dayOf(clock) + 1}`)
    .replace(/\btoday\b/, `day ${dayOf(clock)}`)
    .replace(/^(?:at|from) (.+?),? (?:on )?(day ?\d+)$/, 'on $2 at $1');
  const eachDay = phrase.replace(DAILY, '');
  const rule = daily(eachDay) ?? fromDay(phrase);
  if (rule) return rule;
  const wait = waitIn(phrase);
  if (wait !== null) return notBefore(clock + wait);
  askWhatIsOpen(eachDay, clock);
  return null;
}
