/** What happens to Sources by itself. */
import { z } from 'zod';
import { sheetOfKind } from '#shared/drafts';
import { asName, joined, moment, thaums } from '#shared/format';
import { Count, Id, Name, Point, ref, Ref, Seconds, Total } from '#shared/model/basics';
import { SourceSheet } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { rowId } from '../../../../rules/rows';
import { faded } from '../../../../rules/wellspring/sources';
import type { AnyFact } from '../../../ledger/entry';
import { fact, type FactsOf } from '../../../table/fact';
import { isTableFact } from '../../../table/facts';
import type { Timed } from '../../../table/magic-system';
import type { Moment } from '../../../table/moment';
import { bodyName, rename } from '../../../table/names';
import { beside, placeOf, removeBody } from '../../../table/scenes/places';
import { isDue, isSecret, setSecret, type TableState } from '../../../table/state';
import { editedText } from '../../../table/wording';
import { isSource, sourceOf, type Source } from '../state';
import { addSource, refill, rehome, OF_A_SOURCE } from './facts';

const source = Ref;

export const sourceEvents = [
  fact(
    'source.refilled',
    { source, at: Seconds },
    {
      ...OF_A_SOURCE,
      replay: 'timed',
      fold: (state, { source }) => refill(state, source),
      describe: ({ source, at }) => ({ subject: source.name, text: `was full again on ${moment(at)}` }),
    },
  ),
  fact(
    'source.faded',
    { source, left: Count, fadesAt: Total, at: Seconds },
    {
      ...OF_A_SOURCE,
      housekeeping: true,
      replay: 'timed',
      fold: (state, { source, left, fadesAt }) =>
        void Object.assign(sourceOf(state, source), { left, fadesAt }),
      describe: ({ source, left }) => ({ subject: source.name, text: `faded to ${thaums(left)}` }),
    },
  ),
  fact(
    'source.dropped',
    { source, at: Point.nullable(), secret: z.boolean() },
    {
      ...OF_A_SOURCE,
      housekeeping: true,
      outlasts: true,
      replay: 'unaffected',
      fold(state, { source, at, secret }) {
        const dropped = sourceOf(state, source);
        dropped.leftBy = dropped.carrierId ?? undefined;
        rehome(state, dropped, null, at);
        setSecret(state, source.id, secret);
      },
      describe: ({ source }) => ({ subject: source.name, text: 'was dropped' }),
    },
  ),
  fact(
    'body.left',
    { source, of: Id, sheet: SourceSheet, secret: z.boolean(), at: Point.nullable() },
    {
      ...OF_A_SOURCE,
      housekeeping: true,
      outlasts: true,
      replay: 'unaffected',
      fold(state, left, { id }) {
        const fall = state.fallen.get(left.of);
        if (fall?.entryId === id) state.fallen.set(left.of, { ...fall, bodyId: left.source.id });
        addSource(state, left);
        Object.assign(sourceOf(state, left.source), { bodyOf: left.of, leftBy: left.of });
      },
      describe: ({ source }) => ({ subject: source.name, text: 'became a Source' }),
    },
  ),
  fact(
    'body.removed',
    { source },
    {
      ...OF_A_SOURCE,
      housekeeping: true,
      outlasts: true,
      replay: (state, removed) => (state.props.has(removed.source.id) ? removed : null),
      fold: (state, { source }) => removeBody(state, sourceOf(state, source)),
      describe: ({ source }) => ({ subject: source.name, text: 'went with the fall that left it' }),
    },
  ),
  fact(
    'body.followed',
    { source, name: Name, secret: z.boolean() },
    {
      ...OF_A_SOURCE,
      housekeeping: true,
      keepsNames: true,
      replay: 'unaffected',
      fold(state, { source, name, secret }) {
        const body = state.removedProps.get(source.id) ?? sourceOf(state, source);
        rename(state, body, name);
        setSecret(state, source.id, secret);
      },
      describe: ({ source, name }) => ({ subject: source.name, text: editedText(source, name) }),
    },
  ),
  fact(
    'source.placed',
    { source, sheet: SourceSheet, at: Point },
    {
      ...OF_A_SOURCE,
      housekeeping: true,
      replay: 'unaffected',
      fold: (state, placed) => addSource(state, { ...placed, secret: false }),
      describe: ({ source }) => ({ subject: source.name, text: 'became a Source' }),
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

/** The lights of a map that is brought in become Sources, numbered by kind. */
export function lightings({ rules }: TableState, fact: AnyFact): SourceEvent[] {
  if (!isTableFact(fact) || fact.type !== 'scene.imported') return [];
  return fact.lights.map((light, index, all) => {
    const sheet =
      sheetOfKind(rules, light.kindId) ?? refuse('That kind of Source is no longer in the rules.');
    const alike = all.filter(({ kindId }) => kindId === light.kindId);
    const name = asName(joined([sheet.name, alike.length > 1 && `${alike.indexOf(light) + 1}`], ' '));
    return {
      type: 'source.placed',
      source: { id: `${fact.scene.id}.${index}`, name },
      sheet: { ...sheet, name },
      at: light.at,
    };
  });
}

const BODY = rowId('kind', 'Still-warm body');

/** One who falls leaves a Source unless the Director says not, while the rules have that kind. */
export function remains(state: TableState, fact: AnyFact, entryId: string): SourceEvent[] {
  const { rules, systems, secrets } = state;
  if (!isTableFact(fact) || fact.type !== 'marker.fell' || !fact.body) return [];
  const { marker } = fact;
  const sheet = sheetOfKind(rules, BODY);
  const name = bodyName(marker.name);
  if (!sheet || !systems.includes('wellspring')) return [];
  return [
    {
      type: 'body.left',
      source: { id: entryId, name },
      of: marker.id,
      sheet: { ...sheet, name },
      secret: secrets.has(marker.id),
      at: placeOf(state, marker.id) ?? null,
    },
  ];
}

/** A fall that is withdrawn leaves its body until then, as later play may have drawn on it. A body has its fall's id. */
export function strayBodies(state: TableState, fact: AnyFact): SourceEvent[] {
  const { mends = [], withdrawnIds = [] } = fact as {
    mends?: { entryId: string }[];
    withdrawnIds?: string[];
  };
  return [...mends.map(({ entryId }) => entryId), ...withdrawnIds].flatMap((id) => {
    const body = state.props.get(id);
    return body?.bodyOf ? { type: 'body.removed', source: ref(body) } : [];
  });
}

/** One who retires or falls leaves what they carried, as secret as it was. */
export function drops({ state }: Pick<Moment, 'state'>, fact: AnyFact): SourceEvent[] {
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
      secret: isSecret(state, each.id),
    }));
}

/** The name and the secrecy that a fact gives someone. */
function editIn(fact: AnyFact): { id: string; name: string; secret: boolean } | null {
  if (!isTableFact(fact)) return null;
  if (fact.type === 'character.edited') return { ...fact, id: fact.character.id, name: fact.sheet.name };
  if (fact.type === 'token.edited') return { ...fact, id: fact.token.id };
  return fact.type === 'secret.set' ? fact : null;
}

/** A body that bears someone's name follows them when they are renamed or hidden. Older entries name one that was removed. */
export function bodies({ state }: Pick<Moment, 'state'>, fact: AnyFact): SourceEvent[] {
  const edit = editIn(fact);
  if (!edit) return [];
  const { id, name } = edit;
  const isHidden = edit.secret && !state.secrets.has(id);
  return [...state.props.values(), ...state.removedProps.values()]
    .filter((body) => body.bodyOf === id && (isHidden || body.name !== bodyName(name)))
    .map((body) => ({
      type: 'body.followed',
      source: ref(body),
      name: bodyName(name),
      secret: isHidden || state.secrets.has(body.id),
    }));
}

export const refills = (state: TableState): (SourceEvent & Timed)[] =>
  allSources(state).flatMap((each) =>
    isDue(state, each.refillsAt) && !each.out
      ? [{ type: 'source.refilled', source: ref(each), at: each.refillsAt }]
      : [],
  );
