import { z } from 'zod';
import { joined, list, namesOf } from '#shared/format/text';
import { duration, exactMoment, moment } from '#shared/format/time';
import { Ref, Seconds } from '#shared/model/basics';
import { DAY, MINUTE } from '#shared/time';
import { fact } from '../fact';
import { characterOf, type TableState } from '../state';
import type { Story } from '../story';
import type { Wording } from '../wording';

export const ClockMove = z.strictObject({
  seconds: Seconds,
  to: Seconds,
  /** What was still to go when a firing stopped the clock. */
  left: Seconds,
  sleepers: z.array(Ref),
  rested: z.boolean(),
  /** Days are passing, and the sleep is only part of them. */
  passing: z.boolean(),
  /** The sleep is shorter than a night, and restores nothing by itself. */
  nap: z.boolean(),
});
export type ClockMove = z.infer<typeof ClockMove>;

export function moveClock(state: TableState, { to, left, sleepers, passing, nap }: ClockMove): void {
  for (const sleeper of sleepers) characterOf(state, sleeper);
  state.clock = to;
  state.pause = left > 0 ? { left, sleepers, passing, nap } : null;
}

function describeMove({ seconds, to, left, sleepers, rested, passing, nap }: ClockMove): Wording {
  const aside = joined([
    nap && !rested && left === 0 && 'too short to rest',
    rested && (passing ? `${list(namesOf(sleepers))} rested` : 'fully rested'),
    left > 0 && `stopped with ${duration(left)} to go`,
  ]);
  const subject = passing ? '' : list(namesOf(sleepers));
  if (seconds === 0)
    return subject
      ? { subject, text: 'woke early', aside }
      : { subject: 'The clock', text: `stayed at ${moment(to)}` };
  const story: Story = { kind: 'time', seconds, sleepers: passing ? [] : sleepers };
  if (subject) return { subject, text: `slept ${duration(seconds)}, until ${moment(to)}`, aside, story };
  const text = `moved on ${duration(seconds)}, to ${(seconds < MINUTE ? exactMoment : moment)(to)}`;
  return { subject: 'The clock', text, aside, story: seconds >= DAY ? story : undefined };
}

export const clockFacts = [
  fact('clock.moved', ClockMove.shape, {
    kind: 'clock',
    everywhere: true,
    concerns: ({ sleepers }) => sleepers.map(({ id }) => id),
    replay: 'unaffected',
    fold: moveClock,
    describe: describeMove,
  }),
];
