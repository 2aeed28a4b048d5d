import { z } from 'zod';
import { distance } from '#shared/format/distance';
import { joined, list, namesOf, thaums } from '#shared/format/text';
import { Count, Feet, Point, Ref, Seconds } from '#shared/model/basics';
import { SourceSheet } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { fact, MAY_BE_SECRET } from '../../../table/fact';
import { rename } from '../../../table/names';
import { isInTheOpen } from '../../../table/scenes/in-view';
import { putProp } from '../../../table/scenes/places';
import { characterOf, sceneOf, setSecret, type TableState } from '../../../table/state';
import { editedText } from '../../../table/wording';
import { sourceOf, type Source } from '../state';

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

/** A fading Source's hours count from when it was placed or stoked. */
const firstFading = (state: TableState, { fades }: SourceSheet): number | null =>
  fades ? state.clock + state.rules.wellspring.fadeEvery : null;

export function refill(state: TableState, which: Ref): void {
  const source = sourceOf(state, which);
  Object.assign(source, { left: source.full, refillsAt: null, fadesAt: firstFading(state, source) });
}

export function addSource(
  state: TableState,
  {
    source: { id },
    sheet,
    secret,
    at,
  }: { source: Ref; sheet: SourceSheet; secret: boolean; at: Point | null },
): void {
  if (sheet.carrierId) characterOf(state, sheet.carrierId);
  const added: Source = {
    ...sheet,
    id,
    role: 'source',
    sceneId: state.sceneId,
    left: sheet.full,
    out: false,
    refillsAt: null,
    fadesAt: firstFading(state, sheet),
  };
  putProp(state, added);
  if (at) sceneOf(state).places.set(id, at);
  setSecret(state, id, secret);
}

/** A Source that changes hands starts afresh in the present scene. */
export function rehome(state: TableState, source: Source, carrierId: string | null, at: Point | null): void {
  putProp(state, Object.assign(source, { carrierId, sceneId: state.sceneId }));
  for (const { places, distances } of state.scenes.values()) {
    places.delete(source.id);
    distances.delete(source.id);
  }
  if (at) sceneOf(state).places.set(source.id, at);
}

const SOURCE_TRAITS = { kind: 'source', system: 'wellspring' } as const;
export const OF_A_SOURCE = {
  ...SOURCE_TRAITS,
  changes: ({ source }: { source: Ref }): string[] => [source.id],
};
const source = Ref;
const secret = z.boolean();

export const sourceFacts = [
  fact(
    'source.added',
    { source, sheet: SourceSheet, secret, at: Point.nullable(), typed: TypedDistance.nullable() },
    {
      ...OF_A_SOURCE,
      ...MAY_BE_SECRET,
      preparation: true,
      replay: 'unaffected',
      fold(state, added) {
        addSource(state, added);
        if (added.typed) typeDistance(state, added.source.id, added.typed);
      },
      describe: ({ source, sheet, typed }, units) => ({
        subject: source.name,
        text: `became a Source of ${thaums(sheet.full)}`,
        aside: joined([
          sheet.tended && 'refills by itself',
          sheet.fades && 'fading',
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
      /** Set if what it holds was not touched. */
      leftAlone: z.literal(true).optional(),
      /** When it is full again, if it lacks any. */
      refillsAt: Seconds.nullable(),
      secret,
      droppedAt: Point.nullable(),
    },
    {
      ...OF_A_SOURCE,
      housekeeping: true,
      keepsNames: true,
      replay(state, edit) {
        if (!edit.leftAlone) return edit;
        const source = sourceOf(state, edit.source);
        const left = Math.min(source.left, edit.sheet.full);
        const refillsAt = edit.sheet.tended ? (source.refillsAt ?? edit.refillsAt) : null;
        return left === edit.left && refillsAt === edit.refillsAt ? edit : { ...edit, left, refillsAt };
      },
      fold(state, { source, sheet, left, refillsAt, secret, droppedAt }) {
        const edited = sourceOf(state, source);
        if (left > sheet.full)
          refuse(`${sheet.name} holds ${thaums(sheet.full)} when full, so it cannot have ${left} left.`);
        if (sheet.carrierId) characterOf(state, sheet.carrierId);
        if (sheet.carrierId !== edited.carrierId) rehome(state, edited, sheet.carrierId, droppedAt);
        if (sheet.fades !== edited.fades || left > edited.left) edited.fadesAt = firstFading(state, sheet);
        if (sheet.name !== edited.name) delete edited.bodyOf;
        rename(state, edited, sheet.name);
        Object.assign(edited, sheet, { left, refillsAt: left < sheet.full ? refillsAt : null });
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
      ...SOURCE_TRAITS,
      subjects: ({ sources }, state) => sources.flatMap(({ id }) => (isInTheOpen(state, id) ? id : [])),
      replay: 'unaffected',
      fold: (state, { sources }) => sources.forEach((each) => refill(state, each)),
      describe: ({ sources }) => ({
        subject: list(namesOf(sources)),
        text: `${sources.length > 1 ? 'were' : 'was'} stoked to full`,
      }),
    },
  ),
  fact(
    'source.lit',
    { source, lit: z.boolean(), refillsAt: Seconds.nullable() },
    {
      ...SOURCE_TRAITS,
      subjects: ({ source }) => [source.id],
      involves: ({ source }) => [source.id],
      replay: 'unaffected',
      fold(state, { source, lit, refillsAt }) {
        const fire = sourceOf(state, source);
        fire.out = !lit;
        fire.refillsAt = fire.left < fire.full ? refillsAt : null;
      },
      describe: ({ source, lit }) => ({ subject: source.name, text: lit ? 'was relit' : 'was put out' }),
    },
  ),
  fact(
    'source.measured',
    { source, ...TypedDistance.shape },
    {
      ...SOURCE_TRAITS,
      housekeeping: true,
      concerns: ({ character }) => [character.id],
      subjects: ({ source }) => [source.id],
      replay: 'unaffected',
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
