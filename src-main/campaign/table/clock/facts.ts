import { z } from 'zod';
import { duration, joined, list, moment, namesOf } from '#shared/format';
import { Ref, Seconds } from '#shared/model/basics';
import { DAY } from '#shared/time';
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
  passing: z.boolean().default(false),
});
export type ClockMove = z.infer<typeof ClockMove>;

export function moveClock(state: TableState, { to, left, sleepers, passing }: ClockMove): void {
  for (const sleeper of sleepers) characterOf(state, sleeper);
  state.clock = to;
  state.pause = left > 0 ? { left, sleepers, passing } : null;
}

function describeMove({ seconds, to, left, sleepers, rested, passing }: ClockMove): Wording {
  const aside = joined([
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
  const text = `moved on ${duration(seconds)}, to ${moment(to)}`;
  return { subject: 'The clock', text, aside, story: seconds >= DAY ? story : undefined };
}

export const clockFacts = [
  fact('clock.moved', ClockMove.shape, {
    kind: 'clock',
    everywhere: true,
    concerns: ({ sleepers }) => sleepers.map(({ id }) => id),
    fold: moveClock,
    describe: describeMove,
  }),
];
