/** What happens to a caster between casts: their figures, and their Wellspring filling. */
import { z } from 'zod';
import { HINDERED } from '#shared/format/spell';
import { list, namesOf, thaums } from '#shared/format/text';
import { Count, ref, Ref } from '#shared/model/basics';
import type { Sheet } from '#shared/model/systems';
import { Hindrance, WellspringFigure } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { AnyFact } from '../../ledger/entry';
import { adjustmentBehaviour, adjustmentShape } from '../../table/characters/adjustment';
import type { Adjustable } from '../../table/magic-system';
import { CHORE, ON_A_SHEET, type FactsOf } from '../../table/fact';
import { isTableFact } from '../../table/facts';
import type { Commands } from '../../table/handlers';
import { characterOf, isOnStage } from '../../table/state';
import { casterOf, updateCaster, wellspringFact, wellspringOf, type WellspringState } from './state';

const onSheet = (
  label: string,
  key: 'maximum' | 'cast' | 'reason',
  most = Infinity,
): Adjustable<WellspringState> => ({
  label,
  most: () => most,
  get: (_, character) => wellspringOf(character)[key],
  set(state, character, value) {
    character.wellspring = { ...wellspringOf(character), [key]: value };
    updateCaster(state, character, {
      thaums: Math.min(casterOf(state, character).thaums, character.wellspring.maximum),
    });
  },
});

export const CASTER_FIGURES: Record<WellspringFigure, Adjustable<WellspringState>> = {
  thaums: {
    label: 'Thaums',
    most: (character) => wellspringOf(character).maximum,
    get: (state, character) => casterOf(state, character).thaums,
    set: (state, character, thaums) => updateCaster(state, character, { thaums }),
  },
  maximum: onSheet('the Wellspring maximum', 'maximum'),
  cast: onSheet('Cast', 'cast', 5),
  reason: onSheet('Reason', 'reason', 99),
  slippage: {
    label: 'Slippage notes',
    get: (state, character) => casterOf(state, character).slippage.length,
    set(state, character, length, cause) {
      const { slippage } = casterOf(state, character);
      updateCaster(state, character, {
        slippage: Array.from({ length }, (_, index) => slippage[index] ?? cause),
      });
    },
  },
};

export const casterFacts = [
  wellspringFact(
    'wellspring.adjusted',
    { ...adjustmentShape, figure: WellspringFigure },
    adjustmentBehaviour(CASTER_FIGURES),
  ),
  wellspringFact(
    'caster.hindered',
    { character: Ref, hindrance: Hindrance, on: z.boolean() },
    {
      ...ON_A_SHEET,
      system: 'wellspring',
      // Binding or gagging someone backstage is not told, though other changes to a party member's sheet are.
      onlyFor: ({ on }, state) => (on && !isOnStage(state) ? [] : undefined),
      replay: 'unaffected',
      fold(state, { character, hindrance, on }) {
        const { hindrances } = casterOf(state, character);
        const others = hindrances.filter((each) => each !== hindrance);
        updateCaster(state, character, { hindrances: on ? [...others, hindrance] : others });
      },
      describe: ({ character, hindrance, on }) => ({
        subject: character.name,
        text: `is ${on ? 'now' : 'no longer'} ${HINDERED[hindrance]}`,
      }),
    },
  ),
];

const maximumOf = ({ wellspring }: Sheet): number => wellspring?.maximum ?? 0;

export const casterEvents = [
  wellspringFact(
    'wellspring.filled',
    { character: Ref, thaums: Count },
    {
      ...CHORE,
      replay(state, filled) {
        const most = maximumOf(characterOf(state, filled.character));
        return filled.thaums > most ? { ...filled, thaums: most } : filled;
      },
      fold: (state, { character, thaums }) => updateCaster(state, character, { thaums }),
      describe: ({ character, thaums: held }) => ({
        subject: character.name,
        text: `now has ${thaums(held)}`,
      }),
    },
  ),
  // These two name no amount, so that they do the same after an earlier cast has been corrected.
  wellspringFact(
    'wellspring.refilled',
    { characters: z.array(Ref) },
    {
      ...CHORE,
      changes: ({ characters }) => characters.map(({ id }) => id),
      replay: 'unaffected',
      fold(state, { characters }) {
        for (const each of characters) {
          const { wellspring } = characterOf(state, each);
          if (wellspring) updateCaster(state, each, { thaums: wellspring.maximum });
        }
      },
      describe: ({ characters }) => ({
        subject: list(namesOf(characters)),
        text: 'woke with a full Wellspring',
      }),
    },
  ),
  wellspringFact(
    'wellspring.capped',
    { character: Ref },
    {
      ...CHORE,
      replay: 'unaffected',
      fold(state, { character }) {
        const thaums = Math.min(casterOf(state, character).thaums, maximumOf(characterOf(state, character)));
        updateCaster(state, character, { thaums });
      },
      describe: ({ character }) => ({
        subject: character.name,
        text: 'keeps no more than their Wellspring holds',
      }),
    },
  ),
];

/** A Wellspring is full when it is new and after a night's sleep, and a full one stays full when its sheet is edited. */
export function fillings(state: WellspringState, fact: AnyFact): FactsOf<typeof casterEvents>[] {
  const fill = (character: Ref, thaums: number): FactsOf<typeof casterEvents>[] =>
    thaums === casterOf(state, character).thaums
      ? []
      : [{ type: 'wellspring.filled', character: ref(character), thaums }];
  if (!isTableFact(fact)) return [];
  if (fact.type === 'character.added') {
    const most = maximumOf(fact.sheet);
    const thaums = fact.sheet.wellspring ? (fact.start?.wellspring.thaums ?? most) : 0;
    if (thaums > most) refuse(`${fact.sheet.name} cannot have ${thaums} Thaums in a Wellspring of ${most}.`);
    return [fact.character, ...fact.more].flatMap((each) => fill(each, thaums));
  }
  if (fact.type === 'clock.moved' && fact.rested)
    return [{ type: 'wellspring.refilled', characters: fact.sleepers }];
  if (fact.type !== 'character.edited') return [];
  const { character, sheet } = fact;
  const before = maximumOf(characterOf(state, character));
  if (maximumOf(sheet) < before) return [{ type: 'wellspring.capped', character }];
  return casterOf(state, character).thaums === before ? fill(character, maximumOf(sheet)) : [];
}

export const casterCommands = {
  'character.hinder': ({ characterId, ...change }, { state }) => ({
    type: 'caster.hindered',
    character: ref(characterOf(state, characterId)),
    ...change,
  }),
} satisfies Partial<Commands<FactsOf<typeof casterFacts>, WellspringState>>;
