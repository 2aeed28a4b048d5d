import { z } from 'zod';
import { duration, joined, list, moment, namesOf } from '#shared/format';
import { Ref, Seconds } from '#shared/model/basics';
import { fact } from '../fact';
import { characterOf } from '../state';
import type { Wording } from '../wording';

const ClockMove = z.strictObject({
  seconds: Seconds,
  to: Seconds,
  /** What was still to go when a firing stopped the clock. */
  left: Seconds,
  sleepers: z.array(Ref),
  rested: z.boolean(),
});

function describeMove({ seconds, to, left, sleepers, rested }: z.infer<typeof ClockMove>): Wording {
  const aside = joined([rested && 'fully rested', left > 0 && `stopped with ${duration(left)} to go`]);
  const subject = list(namesOf(sleepers));
  if (seconds === 0)
    return subject
      ? { subject, text: 'woke early', aside }
      : { subject: 'The clock', text: `stayed at ${moment(to)}` };
  if (subject) return { subject, text: `slept ${duration(seconds)}, until ${moment(to)}`, aside };
  return { subject: 'The clock', text: `moved on ${duration(seconds)}, to ${moment(to)}`, aside };
}

export const clockFacts = [
  fact('clock.moved', ClockMove.shape, {
    kind: 'clock',
    everywhere: true,
    concerns: ({ sleepers }) => sleepers.map(({ id }) => id),
    fold(state, { to, left, sleepers }) {
      for (const sleeper of sleepers) characterOf(state, sleeper);
      state.clock = to;
      state.pause = left > 0 ? { left, sleepers } : null;
    },
    describe: describeMove,
    public(move, visibility) {
      const sleepers = move.sleepers.filter(({ id }) => !visibility.hidesFigures(id));
      const rested = move.rested && sleepers.length > 0;
      return (move.seconds > 0 || rested) && describeMove({ ...move, left: 0, sleepers, rested });
    },
  }),
];
