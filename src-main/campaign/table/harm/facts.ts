import { z } from 'zod';
import { distinct, joined, list, namesOf } from '#shared/format';
import { Label, Point, Ref } from '#shared/model/basics';
import { sum } from '../../../rules/numbers';
import { marksText } from '../characters/harm';
import { ARRANGES, fact, ON_A_SHEET } from '../fact';
import { bodyOf, markerOf, removeProp } from '../scenes/places';
import { characterOf, sceneOf } from '../state';
import type { Wording } from '../wording';
import {
  doesAnything,
  foldHurt,
  harmTold,
  healedBy,
  Hurt,
  hurtSentences,
  hurtTallies,
  replayHurt,
} from './hurt';

/** All of them are harmed alike, or all healed. */
function describeDealt({ dealt, reason }: { dealt: Hurt[]; reason: string }): Wording {
  const [first] = dealt;
  const isHealing = dealt.some(({ amount }) => amount < 0);
  const amounts = dealt.map((hurt) => (isHealing ? healedBy(hurt) : hurt.amount));
  const isAlike = distinct(amounts).length === 1;
  const inAll = `${isAlike ? amounts[0] : sum(amounts)} Harm`;
  const harm =
    dealt.length > 1 ? `${inAll} ${isAlike ? 'each' : 'in all'}` : marksText(first?.marks ?? []) || inAll;
  return {
    subject: list(namesOf(dealt.map(({ target }) => target))),
    text: isHealing ? `${dealt.length > 1 ? 'were' : 'was'} healed of ${harm}` : `took ${harm}`,
    aside: joined([reason, ...(isAlike ? [] : hurtSentences(dealt))]),
    story: { kind: 'harm', harm: harmTold(dealt), reason },
    verdict: isHealing ? null : { text: inAll, tone: 'bad' },
    tallies: hurtTallies(dealt),
  };
}

export const harmFacts = [
  fact(
    'harm.dealt',
    { dealt: z.array(Hurt).min(1), reason: Label },
    {
      kind: 'character',
      bookkeeping: ({ dealt }) => dealt.every(({ amount }) => amount < 0),
      concerns: ({ dealt }) => dealt.map(({ target }) => target.id),
      replay(state, recorded) {
        const replayed = replayHurt(state, recorded.dealt);
        if (replayed === recorded.dealt) return recorded;
        const dealt = replayed.filter(doesAnything);
        return dealt.length > 0 ? { ...recorded, dealt } : null;
      },
      fold(state, { dealt, reason }, { id }) {
        for (const { target } of dealt) markerOf(state, { id: target.id ?? '', name: target.name });
        foldHurt(state, dealt, id, reason);
      },
      describe: describeDealt,
    },
  ),
  // They keep their place in a fight's order, and are passed over while they are down.
  fact(
    'marker.fell',
    { marker: Ref, secret: z.boolean(), at: Point.nullable() },
    {
      kind: 'character',
      concerns: ({ marker }) => [marker.id],
      fold(state, { marker, secret, at }, { id: entryId, backstage }) {
        const { id } = markerOf(state, marker);
        const character = state.characters.get(id);
        const token = state.props.get(id);
        sceneOf(state).places.delete(id);
        sceneOf(state).roster.delete(id);
        if (token) removeProp(state, token);
        if (character) character.fall = { entryId, sceneId: state.sceneId, at };
        if (character?.npc) character.retired = true;
        // They see who fell.
        if (!backstage && !secret) state.unseenRenames.delete(id);
      },
      describe: ({ marker }) => ({
        subject: marker.name,
        text: 'fell',
        story: { kind: 'fall', who: marker },
      }),
    },
  ),
  fact(
    'character.rose',
    { character: Ref, at: Point.nullable() },
    {
      ...ON_A_SHEET,
      ...ARRANGES,
      fold(state, { character: which, at }) {
        const character = characterOf(state, which);
        const body = bodyOf(state, character.id);
        if (body) state.scenes.get(body.sceneId)?.places.delete(body.id);
        if (body) removeProp(state, body);
        character.fall = null;
        if (character.npc) character.retired = false;
        sceneOf(state).roster.add(character.id);
        if (at) sceneOf(state).places.set(character.id, at);
      },
      describe: ({ character }) => ({
        subject: character.name,
        text: 'got up',
        story: { kind: 'rise', who: character },
      }),
    },
  ),
];
