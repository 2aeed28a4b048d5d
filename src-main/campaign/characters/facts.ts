import { z } from 'zod';
import { harmName, joined, list, plural } from '#shared/format';
import { Count, Id, Label, Name, Ref, Total } from '#shared/model/basics';
import { Figure, HarmMark, Sheet } from '#shared/model/character';
import { Draft } from '#shared/model/spell';
import { refuse } from '#shared/result';
import { details, fact } from '../fact';
import { characterOf, need, setSecret, type Character } from '../state';
import { FIGURES, wellspringOf } from './figures';

export const Marks = z.array(HarmMark);

export const marksText = (marks: HarmMark[]): string => list(marks.map(harmName));

export function takeHarm(character: Character, marks: HarmMark[], cause: string, note: string): void {
  for (const { level, kind } of marks) {
    character.harm.push({ id: `${cause}.${character.harm.length}`, level, kind, cause, note });
  }
}

const sheetAside = ({ wellspring, normality }: Sheet): string =>
  joined([
    wellspring?.trade,
    wellspring && `Wellspring ${wellspring.maximum}`,
    normality && `SAN ${normality.san}`,
  ]);

const character = Ref;
const secret = z.boolean();

export const characterFacts = [
  fact(
    'character.added',
    { sheet: Sheet, secret },
    {
      kind: 'character',
      fold(state, { sheet, secret }, { id }) {
        state.characters.set(id, {
          ...sheet,
          id,
          retired: false,
          thaums: sheet.wellspring?.maximum ?? 0,
          harm: [],
          slippage: [],
          timesCast: new Map(),
          foci: new Map(),
          magicWords: new Map(),
          lingering: { amount: 0, cause: null },
          cleansedOn: null,
          saved: new Map(),
        });
        setSecret(state, id, secret);
      },
      tell: ({ sheet }) => ({
        subject: sheet.name,
        text: 'joined the campaign',
        aside: sheetAside(sheet),
        details: details([
          ['Words', list(sheet.wellspring?.words ?? [])],
          ['Beliefs', sheet.normality?.beliefs.join('; ')],
        ]),
      }),
    },
  ),
  fact(
    'character.edited',
    { character, sheet: Sheet, secret, thaums: Count },
    {
      kind: 'character',
      housekeeping: true,
      fold(state, { character, sheet, secret, thaums }) {
        Object.assign(characterOf(state, character), sheet, { thaums });
        setSecret(state, character.id, secret);
      },
      tell: ({ character, sheet }) => ({
        subject: character.name,
        text: sheet.name === character.name ? 'was edited' : `was renamed ${sheet.name}`,
        aside: sheetAside(sheet),
      }),
    },
  ),
  fact(
    'character.retired',
    { character, retired: z.boolean() },
    {
      kind: 'character',
      fold(state, { character, retired }) {
        characterOf(state, character).retired = retired;
        for (const scene of state.scenes.values()) scene.places.delete(character.id);
      },
      tell: ({ character, retired }) => ({
        subject: character.name,
        text: retired ? 'retired' : 'came out of retirement',
      }),
    },
  ),
  fact(
    'character.adjusted',
    { character, figure: Figure, from: Total, to: Count, reason: Name },
    {
      kind: 'character',
      fold: (state, { character, figure, to }, { id }) =>
        FIGURES[figure].set(characterOf(state, character), to, id),
      tell: ({ character, figure, from, to, reason }) => ({
        subject: character.name,
        text: `had ${FIGURES[figure].label} changed from ${from} to ${to}`,
        aside: reason,
      }),
    },
  ),
  fact(
    'character.harmed',
    { character, amount: Count, marks: Marks, reason: Label },
    {
      kind: 'character',
      fold: (state, { character, marks, reason }, { id }) =>
        takeHarm(characterOf(state, character), marks, id, reason),
      tell: ({ character, amount, marks, reason }) => ({
        subject: character.name,
        text: `took ${marksText(marks)}`,
        aside: reason,
        verdict: { text: `${amount} Harm`, tone: 'bad' },
      }),
    },
  ),
  fact(
    'character.healed',
    { character, harmId: Id, mark: HarmMark, cause: Id },
    {
      kind: 'character',
      fold(state, { character, harmId }) {
        const { harm } = characterOf(state, character);
        const index = harm.findIndex(({ id }) => id === harmId);
        if (index < 0) refuse(`${character.name} has no such Harm.`);
        harm.splice(index, 1);
      },
      tell: ({ character, mark }) => ({ subject: character.name, text: `was healed of a ${harmName(mark)}` }),
    },
  ),
  fact(
    'character.spentXp',
    {
      character,
      on: Label,
      word: z.strictObject({ name: Name, xp: Count }).nullable(),
      notes: Total,
      from: Count,
      to: Count,
    },
    {
      kind: 'character',
      system: 'wellspring',
      fold(state, { character, word, to }) {
        const spender = characterOf(state, character);
        const sheet = wellspringOf(spender);
        spender.wellspring = {
          ...sheet,
          maximum: to,
          words: word ? [...sheet.words, word.name] : sheet.words,
        };
        spender.slippage = [];
      },
      tell: ({ character, on, word, notes, from, to }) => ({
        subject: character.name,
        text: word ? `learned the Word ${word.name} for ${word.xp} XP` : joined(['spent XP', on], ' on '),
        aside: to > from ? `Wellspring maximum ${from} → ${to}, from ${plural(notes, 'Slippage note')}` : '',
      }),
    },
  ),
  fact(
    'character.savedSpell',
    { character, savedId: Id, name: Name, draft: Draft.nullable() },
    {
      kind: 'character',
      housekeeping: true,
      fold(state, { character, savedId: id, name, draft }) {
        const { saved } = characterOf(state, character);
        if (draft) saved.set(id, { id, name, draft });
        else saved.delete(need(saved, { id, name }, 'saved spell').id);
      },
      tell: ({ character, name, draft }) => ({
        subject: character.name,
        text: `${draft ? 'saved' : 'dropped'} the spell ${name}`,
      }),
    },
  ),
];
