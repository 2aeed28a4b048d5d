import { z } from 'zod';
import { distance, joined, list, moment, thaums } from '#shared/format';
import { Count, Feet, Point, Ref, Seconds } from '#shared/model/basics';
import { SourceSheet } from '#shared/model/map';
import { fact } from '../fact';
import { characterOf, sceneOf, setSecret, sourceOf, type State } from '../state';

const Typed = z.strictObject({ character: Ref, feet: Feet.nullable() });

function typeDistance(state: State, sourceId: string, { character, feet }: z.infer<typeof Typed>): void {
  const { typed } = sceneOf(state);
  const distances = typed.get(sourceId) ?? new Map<string, number>();
  if (feet === null) distances.delete(character.id);
  else distances.set(characterOf(state, character).id, feet);
  typed.set(sourceId, distances);
}

function refill(state: State, which: Ref): void {
  const source = sourceOf(state, which);
  Object.assign(source, { left: source.full, refillsAt: null });
}

const traits = { kind: 'source', system: 'wellspring' } as const;
const source = Ref;
const secret = z.boolean();

export const sourceFacts = [
  fact(
    'source.added',
    { sheet: SourceSheet, secret, at: Point.nullable(), typed: Typed.nullable() },
    {
      ...traits,
      fold(state, { sheet, secret, at, typed }, { id }) {
        if (sheet.carrierId) characterOf(state, sheet.carrierId);
        state.sources.set(id, {
          ...sheet,
          id,
          sceneId: state.sceneId,
          left: sheet.full,
          out: false,
          refillsAt: null,
        });
        if (at) sceneOf(state).places.set(id, at);
        if (typed) typeDistance(state, id, typed);
        setSecret(state, id, secret);
      },
      tell: ({ sheet, typed }, units) => ({
        subject: sheet.name,
        text: `became a Source of ${thaums(sheet.full)}`,
        aside: joined([
          sheet.tended && 'tended',
          typed && `${distance(typed.feet ?? 0, units)} from ${typed.character.name}`,
        ]),
      }),
    },
  ),
  fact(
    'source.edited',
    {
      source,
      sheet: SourceSheet,
      left: Count,
      refillsAt: Seconds.nullable(),
      secret,
      droppedAt: Point.nullable(),
    },
    {
      ...traits,
      housekeeping: true,
      fold(state, { source, sheet, left, refillsAt, secret, droppedAt }) {
        const edited = sourceOf(state, source);
        if (sheet.carrierId) characterOf(state, sheet.carrierId);
        if (sheet.carrierId !== edited.carrierId) {
          edited.sceneId = state.sceneId;
          for (const scene of state.scenes.values()) {
            scene.places.delete(source.id);
            scene.typed.delete(source.id);
          }
        }
        if (droppedAt) sceneOf(state).places.set(source.id, droppedAt);
        Object.assign(edited, sheet, { left, refillsAt });
        setSecret(state, source.id, secret);
      },
      tell: ({ source, sheet, left }) => ({
        subject: source.name,
        text: sheet.name === source.name ? 'was edited' : `was renamed ${sheet.name}`,
        aside: `${left} of ${thaums(sheet.full)}`,
      }),
    },
  ),
  fact(
    'source.stoked',
    { sources: z.array(Ref).min(1) },
    {
      ...traits,
      fold: (state, { sources }) => sources.forEach((each) => refill(state, each)),
      tell: ({ sources }) => ({
        subject: list(sources.map(({ name }) => name)),
        text: `${sources.length > 1 ? 'were' : 'was'} stoked to full`,
      }),
    },
  ),
  fact(
    'source.lit',
    { source, lit: z.boolean() },
    {
      ...traits,
      fold: (state, { source, lit }) => void (sourceOf(state, source).out = !lit),
      tell: ({ source, lit }) => ({ subject: source.name, text: lit ? 'was relit' : 'was put out' }),
    },
  ),
  fact(
    'source.measured',
    { source, ...Typed.shape },
    {
      ...traits,
      housekeeping: true,
      fold: (state, measured) => typeDistance(state, sourceOf(state, measured.source).id, measured),
      tell: ({ source, character, feet }, units) => ({
        subject: source.name,
        text:
          feet === null
            ? `lost its typed distance from ${character.name}`
            : `is ${distance(feet, units)} from ${character.name}`,
      }),
    },
  ),
];

export const sourceEvents = [
  fact(
    'source.refilled',
    { source, at: Seconds },
    {
      ...traits,
      fold: (state, { source }) => refill(state, source),
      tell: ({ source, at }) => ({ subject: source.name, text: `was full again on ${moment(at)}` }),
    },
  ),
];
