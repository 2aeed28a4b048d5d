import { z } from 'zod';
import { duration, joined, list, moment } from '#shared/format';
import { Ref, Seconds } from '#shared/model/basics';
import { fact } from '../fact';
import { characterOf } from '../state';

export const clockFacts = [
  fact(
    'clock.moved',
    {
      seconds: Seconds,
      to: Seconds,
      /** What was still to go when a firing stopped the clock. */
      left: Seconds,
      sleepers: z.array(Ref),
      rested: z.boolean(),
    },
    {
      kind: 'clock',
      fold(state, { to, left, sleepers, rested }) {
        state.clock = to;
        state.pause = left > 0 ? { left, sleepers } : null;
        for (const sleeper of sleepers.map((each) => characterOf(state, each))) {
          if (rested) sleeper.thaums = sleeper.wellspring?.maximum ?? 0;
        }
      },
      tell({ seconds, to, left, sleepers, rested }) {
        const aside = joined([rested && 'fully rested', left > 0 && `stopped with ${duration(left)} to go`]);
        const subject = list(sleepers.map(({ name }) => name));
        if (seconds === 0)
          return subject
            ? { subject, text: 'woke early', aside }
            : { subject: 'The clock', text: `stayed at ${moment(to)}` };
        if (subject) return { subject, text: `slept ${duration(seconds)}, until ${moment(to)}`, aside };
        return { subject: 'The clock', text: `moved on ${duration(seconds)}, to ${moment(to)}`, aside };
      },
    },
  ),
];
