import { ref } from '#shared/model/basics';
import { SourceSheet } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { roundFeet } from '../../../../rules/geometry';
import type { FactsOf } from '../../../table/fact';
import type { Commands } from '../../../table/handlers';
import { withChanges } from '../../../table/merge';
import { withPresentNames } from '../../../table/names';
import { beside } from '../../../table/scenes/places';
import { characterOf, needSystem, type TableState } from '../../../table/state';
import { sourceOf } from '../state';
import type { sourceFacts } from './facts';
import { sourcesAtHand } from './reach';

/** Stand-in: a tended Source is full again some time after its last draw. */
export const nextRefill = (state: TableState, { tended }: SourceSheet): number | null =>
  tended ? state.clock + state.rules.wellspring.tendedAfter : null;

const rounded = (sheet: SourceSheet): SourceSheet => ({
  ...sheet,
  falloff: sheet.falloff && roundFeet(sheet.falloff),
});

export const sourceCommands = {
  'source.add'({ sheet, secret, at, typed }, { state, id }) {
    needSystem(state, 'wellspring');
    return {
      type: 'source.added',
      source: { id, name: sheet.name },
      sheet: rounded(sheet),
      secret,
      at: sheet.carrierId ? null : at,
      typed: typed && { character: ref(characterOf(state, typed.characterId)), feet: roundFeet(typed.feet) },
    };
  },

  'source.edit'({ sourceId, was, ...edited }, { state }) {
    const source = sourceOf(state, sourceId);
    const present = {
      sheet: SourceSheet.strip().parse(withPresentNames(state, source)),
      left: source.left,
      secret: state.secrets.has(sourceId),
    };
    const { sheet, left, secret } = withChanges(present, was, edited);
    const carriedTo = source.carrierId && !sheet.carrierId ? beside(state, sourceId) : null;
    return {
      type: 'source.edited',
      source: ref(source),
      sheet: rounded(sheet),
      left,
      ...(left === source.left && { leftAlone: true }),
      refillsAt: sheet.tended ? (source.refillsAt ?? nextRefill(state, sheet)) : null,
      secret,
      droppedAt: carriedTo,
    };
  },

  'source.stoke'({ sourceId }, { state }) {
    const chosen = sourceId === null ? sourcesAtHand(state) : [sourceOf(state, sourceId)];
    const sources = chosen.filter(({ left, full }) => left < full).map(ref);
    if (sources.length === 0)
      refuse(sourceId === null ? 'Every Source here is full already.' : 'That Source is full already.');
    return { type: 'source.stoked', sources };
  },

  'source.light'({ sourceId, lit }, { state }) {
    const source = sourceOf(state, sourceId);
    // Stand-in: no one tends a fire that is out.
    const refillsAt = lit ? nextRefill(state, source) : null;
    return { type: 'source.lit', source: ref(source), lit, refillsAt };
  },
  'source.distance': ({ sourceId, characterId, feet }, { state }) => ({
    type: 'source.measured',
    source: ref(sourceOf(state, sourceId)),
    character: ref(characterOf(state, characterId)),
    feet: feet && roundFeet(feet),
  }),
} satisfies Partial<Commands<FactsOf<typeof sourceFacts>>>;
