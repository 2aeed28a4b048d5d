/** What happens to Sources by itself. */
import { z } from 'zod';
import { moment, thaums } from '#shared/format';
import { Count, Point, ref, Ref, Seconds, Total } from '#shared/model/basics';
import { faded } from '../../../../rules/wellspring/sources';
import type { AnyFact } from '../../../ledger/entry';
import { fact, type FactsOf } from '../../../table/fact';
import type { Timed } from '../../../table/magic-system';
import type { Moment } from '../../../table/moment';
import { beside } from '../../../table/scenes/places';
import { isDue, setSecret, type TableState } from '../../../table/state';
import { isSource, sourceOf, type Source } from '../state';
import { refill, rehome, SOURCE_TRAITS } from './facts';

const source = Ref;

export const sourceEvents = [
  fact(
    'source.refilled',
    { source, at: Seconds },
    {
      ...SOURCE_TRAITS,
      fold: (state, { source }) => refill(state, source),
      describe: ({ source, at }) => ({ subject: source.name, text: `was full again on ${moment(at)}` }),
    },
  ),
  fact(
    'source.faded',
    { source, left: Count, fadesAt: Total, at: Seconds },
    {
      ...SOURCE_TRAITS,
      housekeeping: true,
      fold: (state, { source, left, fadesAt }) =>
        void Object.assign(sourceOf(state, source), { left, fadesAt }),
      describe: ({ source, left }) => ({ subject: source.name, text: `faded to ${thaums(left)}` }),
    },
  ),
  fact(
    'source.dropped',
    { source, at: Point.nullable(), secret: z.boolean() },
    {
      ...SOURCE_TRAITS,
      housekeeping: true,
      fold(state, { source, at, secret }) {
        rehome(state, sourceOf(state, source), null, at);
        setSecret(state, source.id, secret);
      },
      describe: ({ source }) => ({ subject: source.name, text: 'was dropped' }),
    },
  ),
];

type SourceEvent = FactsOf<typeof sourceEvents>;

const allSources = (state: TableState): Source[] => [...state.props.values()].filter(isSource);

export const fadings = (state: TableState): (SourceEvent & Timed)[] =>
  allSources(state).flatMap((each) => {
    if (each.left === 0 || !isDue(state, each.fadesAt)) return [];
    const { left, next } = faded(each.left, each.fadesAt, state.rules.wellspring.fadeEvery, state.clock);
    return { type: 'source.faded', source: ref(each), left, fadesAt: next, at: state.clock };
  });

/** One who retires or falls leaves what they carried, as secret as it was. */
export function drops(
  { state, visibility }: Pick<Moment, 'state' | 'visibility'>,
  fact: AnyFact,
): SourceEvent[] {
  const { marker, character, retired } = fact as Partial<{ marker: Ref; character: Ref; retired: boolean }>;
  const carrier =
    fact.type === 'marker.fell' ? marker : fact.type === 'character.retired' && retired && character;
  if (!carrier) return [];
  return allSources(state)
    .filter(({ carrierId }) => carrierId === carrier.id)
    .map((each, index) => ({
      type: 'source.dropped',
      source: ref(each),
      at: beside(state, carrier.id, index),
      secret: visibility.isSecret(each.id),
    }));
}

export const refills = (state: TableState): (SourceEvent & Timed)[] =>
  allSources(state).flatMap((each) =>
    isDue(state, each.refillsAt) && !each.out
      ? [{ type: 'source.refilled', source: ref(each), at: each.refillsAt }]
      : [],
  );
