import { z } from 'zod';
import { list } from '#shared/format/text';
import { dayOf, moment } from '#shared/format/time';
import { Id, Name, Ref, Seconds } from '#shared/model/basics';
import { MagicWordSheet, NormalityFigure } from '#shared/model/normality';
import { adjustmentBehaviour, adjustmentShape } from '../../../table/characters/adjustment';
import type { Adjustable } from '../../../table/magic-system';
import { A_MILESTONE, ON_A_SHEET } from '../../../table/fact';
import { noteRename } from '../../../table/names';
import { need } from '../../../table/state';
import { editedText, type Wording } from '../../../table/wording';
import { plainStory, WEIGHT } from '../../../table/story';
import { changeMagician, magicianOf, normalityFact, normalityOf, type NormalityState } from '../state';

export const MAGICIAN_TRAITS = { ...ON_A_SHEET, system: 'normality' } as const;
const character = Ref;

export function setWord(
  state: NormalityState,
  character: Ref,
  word: Ref,
  status: 'known' | 'forgotten',
): void {
  const { magicWords } = changeMagician(state, character);
  magicWords.set(word.id, { ...need(magicWords, word, 'Magic Word'), status, readyAt: null });
  if (status === 'forgotten') dropFromSanRolls(state, word);
}

/** A Word that is gone cannot be forgotten again, and a roll with none at stake is not made. */
function dropFromSanRolls({ sanRolls }: NormalityState, word: Ref): void {
  for (const roll of sanRolls.values()) {
    const words = roll.words.filter(({ id }) => id !== word.id);
    if (words.length > 0) sanRolls.set(roll.id, { ...roll, words });
    else sanRolls.delete(roll.id);
  }
}

/** For mending a typo on a sheet. The players get the mended text, whichever scene its owner is in. */
const mending = {
  ...MAGICIAN_TRAITS,
  housekeeping: true,
  keepsNames: true,
  everywhere: true,
  subjects: undefined,
  changes: MAGICIAN_TRAITS.subjects,
} as const;

function mend<T extends Ref>(state: NormalityState, things: Map<string, T>, old: T, mended: T | null): void {
  if (mended) things.set(old.id, mended);
  else things.delete(old.id);
  if (mended) noteRename(state, old, mended.name);
  else state.struckOut.add(old.id);
}

const mendedWording = (old: Ref, name: string | null): Wording => ({
  subject: old.name,
  text: name === null ? 'was struck out' : editedText(old, name),
});

export const MAGICIAN_FIGURES: Record<NormalityFigure, Adjustable<NormalityState>> = {
  san: {
    label: 'total SAN',
    get: (_, character) => normalityOf(character).san,
    set: (_, character, san) => void (character.normality = { ...normalityOf(character), san }),
  },
  lingering: {
    label: 'lingering Normality',
    get: (state, character) => magicianOf(state, character).lingering.amount,
    set: (state, character, amount, cause) =>
      void (changeMagician(state, character).lingering = { amount, cause }),
  },
};

export const magicianFacts = [
  normalityFact(
    'normality.adjusted',
    { ...adjustmentShape, figure: NormalityFigure },
    adjustmentBehaviour(MAGICIAN_FIGURES),
  ),
  normalityFact(
    'focus.consecrated',
    { character, focus: Ref },
    {
      ...MAGICIAN_TRAITS,
      replay: 'unaffected',
      fold: (state, { character, focus }) =>
        void changeMagician(state, character).foci.set(focus.id, { ...focus, carried: true }),
      describe: ({ character, focus }) => ({
        subject: character.name,
        text: `consecrated ${focus.name}`,
        aside: 'Ongoing Normality +1',
      }),
    },
  ),
  normalityFact(
    'focus.carried',
    { character, focus: Ref, carried: z.boolean() },
    {
      ...MAGICIAN_TRAITS,
      replay: 'unaffected',
      fold(state, { character, focus, carried }) {
        const { foci } = changeMagician(state, character);
        foci.set(focus.id, { ...need(foci, focus, 'focus'), carried });
      },
      describe: ({ character, focus, carried }) => ({
        subject: character.name,
        text: carried ? `took up ${focus.name} again` : `left ${focus.name} behind`,
      }),
    },
  ),
  normalityFact(
    'focus.cleansed',
    { character, focus: Ref, passed: z.boolean() },
    {
      ...MAGICIAN_TRAITS,
      milestones: ({ character, passed }) => (passed ? [{ characterId: character.id }] : []),
      replay: 'unaffected',
      fold(state, { character, focus, passed }) {
        const magician = changeMagician(state, character);
        need(magician.foci, focus, 'focus');
        magician.cleansedOn = dayOf(state.clock);
        if (passed) magician.foci.delete(focus.id);
      },
      describe: ({ character, focus, passed }) => ({
        subject: character.name,
        text: `${passed ? 'cleansed' : 'failed to cleanse'} ${focus.name}`,
        aside: passed ? 'SAN roll passed · Ongoing Normality −1' : 'SAN roll failed',
      }),
    },
  ),
  normalityFact(
    'word.learned',
    {
      character,
      word: Ref,
      ...MagicWordSheet.omit({ name: true }).shape,
      readyAt: Seconds.nullable(),
      /** They knew it before play began. */
      already: z.literal(true).optional(),
    },
    {
      ...MAGICIAN_TRAITS,
      milestones: ({ character, already }) => (already ? [] : [{ characterId: character.id }]),
      replay: 'unaffected',
      fold(state, { character, word, supernal, definition, readyAt }) {
        const status = readyAt === null ? 'known' : 'studying';
        changeMagician(state, character).magicWords.set(word.id, {
          ...word,
          supernal,
          definition,
          readyAt,
          status,
        });
      },
      describe: ({ character, word, supernal, readyAt, already }) => ({
        subject: character.name,
        text:
          readyAt === null
            ? `${already ? 'knew' : 'learned'} the Word ${word.name} ${already ? 'already' : 'by epiphany'}`
            : `began to study the Word ${word.name}, until ${moment(readyAt)}`,
        aside: `supernal foci ${list(supernal)}`,
      }),
    },
  ),
  normalityFact(
    'word.forgotten',
    { character, word: Ref },
    {
      ...MAGICIAN_TRAITS,
      ...A_MILESTONE,
      replay: 'unaffected',
      fold: (state, { character, word }) => setWord(state, character, word, 'forgotten'),
      describe: ({ character, word }) => ({ subject: character.name, text: `forgot the Word ${word.name}` }),
    },
  ),
  // A focus or a Word that was mistyped. With no new name it is struck out, as if it had never been entered.
  normalityFact(
    'focus.revised',
    { character, focus: Ref, name: Name.nullable() },
    {
      ...mending,
      replay: 'unaffected',
      fold(state, { character, focus, name }) {
        const { foci } = changeMagician(state, character);
        const old = need(foci, focus, 'focus');
        mend(state, foci, old, name === null ? null : { ...old, name });
      },
      describe: ({ focus, name }) => mendedWording(focus, name),
    },
  ),
  normalityFact(
    'word.revised',
    { character, word: Ref, to: MagicWordSheet.nullable() },
    {
      ...mending,
      // A Word has the id of the entry in which it was learned, unless the magician came with it.
      revises({ word, to }) {
        if (!to || word.id.includes('.')) return [];
        const { supernal, definition } = to;
        return [{ id: word.id, changes: ({ fact }) => ({ fact: { ...fact, supernal, definition } }) }];
      },
      replay: 'unaffected',
      fold(state, { character, word, to }) {
        const { magicWords } = changeMagician(state, character);
        const old = need(magicWords, word, 'Magic Word');
        mend(state, magicWords, old, to && { ...old, ...to });
        if (to) state.reworded.add(word.id);
        else dropFromSanRolls(state, word);
      },
      describe: ({ word, to }) => mendedWording(word, to?.name ?? null),
    },
  ),
  normalityFact(
    'san.rolled',
    { character, rollId: Id, forgotten: Ref.nullable() },
    {
      ...MAGICIAN_TRAITS,
      milestones: ({ character, forgotten }) => (forgotten ? [{ characterId: character.id }] : []),
      replay(state, rolled) {
        const { character, rollId, forgotten } = rolled;
        const due = state.sanRolls.get(rollId);
        const isAtStake = !forgotten || due?.words.some(({ id }) => id === forgotten.id);
        return due?.character.id === character.id && isAtStake ? rolled : null;
      },
      fold(state, { character, rollId, forgotten }) {
        state.sanRolls.delete(rollId);
        if (forgotten) setWord(state, character, forgotten, 'forgotten');
      },
      describe: ({ character, forgotten }) => ({
        subject: character.name,
        text: forgotten
          ? `failed a SAN roll and forgot the Word ${forgotten.name}`
          : 'passed a SAN roll and kept every Word',
        story: forgotten
          ? plainStory(
              `${character.name} failed a SAN roll and forgot the Word ${forgotten.name}`,
              WEIGHT.major,
              [character],
            )
          : undefined,
      }),
    },
  ),
];
