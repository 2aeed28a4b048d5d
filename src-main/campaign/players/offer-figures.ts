/** Whether an offer is out of date, for the Director and for the players. */
import { dequal } from 'dequal';
import type { Ref } from '#shared/model/basics';
import type { Draft } from '#shared/model/systems';
import { attempt } from '#shared/result';
import type { State } from '../systems';
import { alterationsOn } from '../table/alterations/applied';
import type { Moment } from '../table/moment';
import type { Knowledge } from './knowledge';
import { PROJECTIONS } from './systems';

/** A spell, and the figures that it had when it was offered. */
export interface Watched {
  draft: Draft;
  figures: object | null;
}

/** The standing Alterations that bore on a spell with these Words. */
export interface Bearing {
  words: Ref[];
  alterations: { id: string; isFromSpell: boolean; amount: number; unit: string }[];
}

/** `null` once the spell cannot be quoted at all. */
function figuresOf(now: Moment<State>, draft: Draft): object | null {
  const figures = attempt(() => PROJECTIONS[draft.system].figures(now, draft));
  return figures.ok ? figures.value : null;
}

export const watch = (now: Moment<State>, draft: Draft): Watched => ({
  draft,
  figures: figuresOf(now, draft),
});

export const hasChanged = (now: Moment<State>, { draft, figures }: Watched): boolean =>
  !dequal(figuresOf(now, draft), figures);

export function bearingOn(state: State, draft: Draft, words: Ref[]): Bearing {
  const inForce = alterationsOn(state, draft, words).standing.filter(({ waived }) => !waived);
  const alterations = inForce.map(({ id, alteration: { amount, unit } }) => ({
    id,
    isFromSpell: state.spells.has(id),
    amount,
    unit,
  }));
  return { words, alterations };
}

/** Both lists are judged by what is known now, so that hiding an Alteration is no change. */
export function knownAlterations(known: Knowledge, { alterations }: Bearing): Bearing['alterations'] {
  return alterations.filter(({ id, isFromSpell }) =>
    isFromSpell ? known.spell(id)?.inFull : !known.isWithheld(id),
  );
}
