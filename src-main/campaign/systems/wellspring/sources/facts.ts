import { z } from 'zod';
import { distance, joined, list, moment, namesOf, thaums } from '#shared/format';
import { Count, Feet, Point, ref, Ref, Seconds } from '#shared/model/basics';
import { SourceSheet } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { fact, type FactsOf } from '../../../table/fact';
import { noteRename } from '../../../table/names';
import { characterOf, isDue, sceneOf, setSecret, type TableState } from '../../../table/state';
import { editedText, type Wording } from '../../../table/wording';
import { isSource, sourceOf, type Source } from '../state';

const TypedDistance = z.strictObject({ character: Ref, feet: Feet.nullable() });

export function typeDistance(
  state: TableState,
  sourceId: string,
  { character, feet }: z.infer<typeof TypedDistance>,
): void {
  const scene = sceneOf(state);
  const distances = scene.distances.get(sourceId) ?? new Map<string, number>();
  if (feet === null) distances.delete(character.id);
  else distances.set(characterOf(state, character).id, feet);
  scene.distances.set(sourceId, distances);
}

function refill(state: TableState, which: Ref): void {
  const source = sourceOf(state, which);
  Object.assign(source, { left: source.full, refillsAt: null });
}

const describeStoking = (sources: Ref[]): Wording => ({
  subject: list(namesOf(sources)),
  text: `${sources.length > 1 ? 'were' : 'was'} stoked to full`,
});

const traits = { kind: 'source', system: 'wellspring', public: 'never' } as const;
const source = Ref;
const secret = z.boolean();

export const sourceFacts = [
  fact(
    'source.added',
    { source, sheet: SourceSheet, secret, at: Point.nullable(), typed: TypedDistance.nullable() },
    {
      ...traits,
      fold(state, { source: { id }, sheet, secret, at, typed }) {
        if (sheet.carrierId) characterOf(state, sheet.carrierId);
        const added: Source = {
          ...sheet,
          id,
          role: 'source',
          sceneId: state.sceneId,
          left: sheet.full,
          out: false,
          refillsAt: null,
        };
        state.props.set(id, added);
        if (at) sceneOf(state).places.set(id, at);
        if (typed) typeDistance(state, id, typed);
        setSecret(state, id, secret);
      },
      describe: ({ source, sheet, typed }, units) => ({
        subject: source.name,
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
      keepsNames: true,
      fold(state, { source, sheet, left, refillsAt, secret, droppedAt }) {
        const edited = sourceOf(state, source);
        if (left > sheet.full)
          refuse(`${sheet.name} holds ${thaums(sheet.full)} when full, so it cannot have ${left} left.`);
        if (sheet.carrierId) characterOf(state, sheet.carrierId);
        if (sheet.carrierId !== edited.carrierId) {
          edited.sceneId = state.sceneId;
          for (const scene of state.scenes.values()) {
            scene.places.delete(source.id);
            scene.distances.delete(source.id);
          }
        }
        if (droppedAt) sceneOf(state).places.set(source.id, droppedAt);
        noteRename(state, edited, sheet.name);
        Object.assign(edited, sheet, { left, refillsAt });
        setSecret(state, source.id, secret);
      },
      describe: ({ source, sheet, left }) => ({
        subject: source.name,
        text: editedText(source, sheet.name),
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
      describe: ({ sources }) => describeStoking(sources),
      public({ sources }, visibility) {
        const known = sources.filter(({ id }) => !visibility.hides(id));
        return known.length > 0 && describeStoking(known);
      },
    },
  ),
  fact(
    'source.lit',
    // A migrated campaign has no `refillsAt`, and its fires kept their time.
    { source, lit: z.boolean(), refillsAt: Seconds.nullable().optional() },
    {
      ...traits,
      fold(state, { source, lit, refillsAt = sourceOf(state, source).refillsAt }) {
        Object.assign(sourceOf(state, source), { out: !lit, refillsAt });
      },
      describe: ({ source, lit }) => ({ subject: source.name, text: lit ? 'was relit' : 'was put out' }),
      public: ({ source }, visibility) => !visibility.hides(source.id),
    },
  ),
  fact(
    'source.measured',
    { source, ...TypedDistance.shape },
    {
      ...traits,
      housekeeping: true,
      concerns: ({ character }) => [character.id],
      fold: (state, measured) => typeDistance(state, sourceOf(state, measured.source).id, measured),
      describe: ({ source, character, feet }, units) => ({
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
      describe: ({ source, at }) => ({ subject: source.name, text: `was full again on ${moment(at)}` }),
    },
  ),
];

export const refills = (state: TableState): FactsOf<typeof sourceEvents>[] =>
  [...state.props.values()]
    .filter(isSource)
    .flatMap((each) =>
      isDue(state, each.refillsAt) && !each.out
        ? [{ type: 'source.refilled', source: ref(each), at: each.refillsAt }]
        : [],
    );
