import { Refusal } from '#shared/result';

/** A condition that could be meant in more than one way. Each of its `meanings` is a phrase that has only one. */
export class ConditionDoubt extends Refusal {
  constructor(
    problem: string,
    readonly meanings: string[],
  ) {
    super(problem);
  }
}

export function doubt(problem: string, meanings: string[]): never {
  throw new ConditionDoubt(problem, meanings);
}
