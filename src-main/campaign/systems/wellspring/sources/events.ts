/** What happens to Sources by itself. */
import { z } from 'zod';
import { sheetOfKind } from '#shared/blanks';
import { sourcesOfLights } from '#shared/lights';
import { thaums } from '#shared/format/text';
import { moment } from '#shared/format/time';
import { Count, Id, Name, Point, ref, Ref, Seconds, Total } from '#shared/model/basics';
import { SourceSheet } from '#shared/model/wellspring';
import { rowId } from '../../../../rules/rows';
import { faded } from '../../../../rules/wellspring/sources';
import type { AnyFact } from '../../../ledger/entry';
import { fact, type FactsOf } from '../../../table/fact';
import { isTableFact } from '../../../table/facts';
import type { Timed } from '../../../table/magic-system';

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

export function fadings(state: TableState): (SourceEvent & Timed)[] {
  const due: (SourceEvent & Timed)[] = [];
  for (const prop of state.props.values()) {
    if (!isSource(prop) || prop.left === 0 || !isDue(state, prop.fadesAt)) continue;
    const { left, next } = faded(prop.left, prop.fadesAt, state.rules.wellspring.fadeEvery, state.clock);
    due.push({ type: 'source.faded', source: ref(prop), left, fadesAt: next, at: state.clock });
  }
  return due;
}

const allSources = (state: TableState): Source[] => [...state.props.values()].filter(isSource);

export function lightings({ rules }: TableState, fact: AnyFact): SourceEvent[] {
  if (!isTableFact(fact) || fact.type !== 'scene.imported') return [];
  return sourcesOfLights(rules, fact.lights).map(({ sheet, at }, index) => ({
    type: 'source.placed',
    source: { id: `${fact.scene.id}.${index}`, name: sheet.name },
    sheet,
    at,
  }));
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

/**
 * Removes the bodies of the falls that a fact withdraws. They go now and not at the fall, as play since may
 * have drawn on them. A body's id is that of the entry of its fall.
 */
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

/** Whoever falls or retires by a fact. */
function leaverIn(fact: AnyFact): Ref | null {
  if (!isTableFact(fact)) return null;
  if (fact.type === 'marker.fell') return fact.marker;
  return fact.type === 'character.retired' && fact.retired ? fact.character : null;
}

/** One who retires or falls leaves what they carried, as secret as it was. */
export function drops(state: TableState, fact: AnyFact): SourceEvent[] {
  const carrier = leaverIn(fact);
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

/**
 * Renaming or hiding someone does the same to their body. Removed bodies are included, as older entries name
 * them.
 */
export function bodies(state: TableState, fact: AnyFact): SourceEvent[] {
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

export function refills(state: TableState): (SourceEvent & Timed)[] {
  const due: (SourceEvent & Timed)[] = [];
  for (const prop of state.props.values())
    if (isSource(prop) && !prop.out && isDue(state, prop.refillsAt))
      due.push({ type: 'source.refilled', source: ref(prop), at: prop.refillsAt });
  return due;
}
