import { distinct, list, namesOf } from '#shared/format';
import { ref, type Ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { markerOf, placeOf, whereFallen } from '../scenes/places';
import { characterOf, type TableState } from '../state';
import type { harmFacts } from './facts';
import { decideHurt, doesAnything } from './hurt';

function figureOf(state: TableState, id: string): Ref {
  const figure = ref(markerOf(state, id));
  return state.props.get(id)?.role === 'source' ? refuse(`${figure.name} is a Source.`) : figure;
}

export const harmCommands = {
  'harm.deal'({ ids, amount, kind, reason }, { state }) {
    if (amount === 0) refuse('Give an amount of Harm.');
    const targets = distinct(ids).map((id) => figureOf(state, id));
    const dealt = targets.map((target) => decideHurt(state, { target, amount, kind })).filter(doesAnything);
    if (dealt.length === 0)
      refuse(
        `There is no Harm on ${list(namesOf(targets))} that ${-amount} would heal. Moderate Harm takes 2, and Severe 3.`,
      );
    return { type: 'harm.dealt', dealt, reason };
  },

  'marker.fall'({ markerId }, { state }) {
    const marker = figureOf(state, markerId);
    if (state.characters.get(markerId)?.fall) refuse(`${marker.name} has fallen already.`);
    return {
      type: 'marker.fell',
      marker,
      secret: state.secrets.has(markerId),
      at: placeOf(state, markerId) ?? null,
    };
  },

  'character.rise'({ characterId }, { state }) {
    const character = characterOf(state, characterId);
    if (!character.fall) refuse(`${character.name} has not fallen.`);
    const at = whereFallen(state, characterId) ?? null;
    return { type: 'character.rose', character: ref(character), at };
  },
} satisfies Partial<Commands<FactsOf<typeof harmFacts>>>;
