import { dequal } from 'dequal';
import { z } from 'zod';
import { distinct, list } from '#shared/format/text';
import { dayOf } from '#shared/format/time';
import { refuse } from '#shared/result';
import { castIdOf, declaredSecrets, spellIdOf } from '../../../table/cast';
import type { Comparison, LooseEnd } from '../../../table/fact';
import { foldHurt, Placing } from '../../../table/harm/hurt';
import { withPresentNames } from '../../../table/names';
import { involvedIn } from '../../../table/spells/cast';
import { foldSpell, storeSpell } from '../../../table/spells/record';
import { presentRef } from '../../../table/spells/replay';
import { secretlyFor, characterOf, type TableState } from '../../../table/state';
import {
  changeMagician,
  isNewBelief,
  magicianOf,
  normalityFact,
  normalityOf,
  noteBelief,
  type NormalityState,
} from '../state';
import { describeNormality } from './describe';
import { CastSide, newSpellOfSide, works, type NormalityFact } from './record';

/** Countermagic against a spell that a correction has taken out of play does nothing to it. */
export function foldDispel(state: TableState, side: CastSide, clock = state.clock): void {
  const spell = side.dispel && state.spells.get(side.dispel.id);
  if (!spell) return;
  const { id: characterId, name } = side.caster;
  const met = {
    ...spell,
    status: works(side) ? ('dispelled' as const) : spell.status,
    dispelTries: [...spell.dispelTries, { characterId, day: dayOf(clock) }],
  };
  storeSpell(state, met, works(side) ? `Dispelled by ${name}` : `${name} failed to dispel it`, clock);
}

function foldSide(state: NormalityState, side: CastSide, id: string): void {
  const { caster: maker } = side;
  const character = characterOf(state, maker);
  if (side.lingeringBefore.cause === castIdOf(id))
    refuse('It names itself as the cause of what lingered before it.');
  if (side.lingering !== null)
    changeMagician(state, maker).lingering = { amount: side.lingering, cause: castIdOf(id) };
  if (side.newBelief) {
    const sheet = normalityOf(character);
    character.normality = { ...sheet, beliefs: [...sheet.beliefs, side.belief] };
    noteBelief(changeMagician(state, maker), side.belief, castIdOf(id));
  }
  if (side.sanRoll) state.sanRolls.set(id, { id, character: maker, words: side.words });
  foldHurt(state, side.dealt, castIdOf(id), side.name);
  foldDispel(state, side);
  foldSpell(state, id, newSpellOfSide(side));
}

function replaySide(state: NormalityState, side: CastSide, placing: Placing): CastSide {
  const { dispel, lingering, lingeringBefore, normality } = side;
  const character = characterOf(state, side.caster);
  const before = magicianOf(state, character).lingering;
  const met = dispel && state.spells.get(dispel.id);
  // With no Normality dice the cast added to what lingered, so a change in that carries over. Otherwise it
  // replaced it.
  const carried = normality.dice > 0 ? 0 : before.amount - lingeringBefore.amount;
  const running = {
    lingeringBefore: before,
    lingering: lingering === null ? null : Math.max(0, lingering + carried),
    newBelief: isNewBelief(character, side.belief),
    dispel: dispel && met ? presentRef(dispel, met) : dispel,
    ...(side.dealt && { dealt: placing.again(side.dealt) }),
    ...(dispel && !met && { metNothing: true }),
  };
  const recorded = {
    lingeringBefore,
    lingering,
    newBelief: side.newBelief,
    dispel,
    ...(side.dealt && { dealt: side.dealt }),
  };
  return dequal(running, recorded) ? side : { ...side, ...running };
}

/** Countermagic against a spell that was no longer there. The other sides of opposed spells keep their ids. */
function needlessDispel({
  entryId,
  stored,
  before,
  after,
}: Comparison<NormalityState, NormalityFact>): LooseEnd | null {
  const isNeedless = (place: number): boolean =>
    !!after.fact.sides[place]?.metNothing && !before.fact.sides[place]?.metNothing;
  const needless = stored.sides.filter((_, place) => isNeedless(place));
  if (needless.length === 0) return null;
  const named = withPresentNames(after.state, needless);
  const casters = list(named.map(({ caster }) => caster.name));
  const spells = list(distinct(named.map(({ dispel }) => dispel?.name ?? '')));
  const sides = stored.sides.flatMap((side, place) =>
    isNeedless(place) ? [] : { ...side, spellId: spellIdOf(entryId, stored.sides, place) },
  );
  const version = { ...stored, sides };
  return {
    text: `${casters} cast countermagic against ${spells}, which would not have been there`,
    remedy: `${casters} cast no countermagic`,
    version: sides.length > 0 ? version : null,
  };
}

export const normalityCast = normalityFact(
  'cast.normality',
  { sides: z.array(CastSide).min(1) },
  {
    kind: 'cast',
    isCast: true,
    system: 'normality',
    concerns: ({ sides }) => sides.flatMap(({ caster, targets }) => [caster, ...targets].map(({ id }) => id)),
    fold(state, { sides }, { id }) {
      for (const [index, side] of sides.entries()) foldSide(state, side, spellIdOf(id, sides, index));
    },
    replay(state, cast) {
      const placing = new Placing(state);
      const sides = cast.sides.map((side) => replaySide(state, side, placing));
      return sides.every((side, index) => side === cast.sides[index]) ? cast : { ...cast, sides };
    },
    looseEnd: needlessDispel,
    secrets: ({ sides }, id) => declaredSecrets(sides, id),
    subjects: ({ sides }) => sides.map(({ caster }) => caster.id),
    onlyFor({ sides }, state) {
      const isSecret = sides.some(({ declared }) => declared.secret);
      return isSecret
        ? secretlyFor(
            state,
            sides.map(({ caster }) => caster),
          )
        : undefined;
    },
    // A side whose caster is hidden shows nothing, unless it was cast alone and has been told.
    involves: ({ sides }, id, state) =>
      sides.flatMap((side, index) => {
        const isUnseen = sides.length > 1 && state.secrets.has(side.caster.id);
        if (isUnseen) return side.caster.id;
        return [...involvedIn(side, spellIdOf(id, sides, index), []), side.dispel?.id ?? null];
      }),
    milestones: ({ sides }) =>
      sides.flatMap(({ caster, consequence }) =>
        consequence ? { characterId: caster.id, text: consequence } : [],
      ),
    describe: ({ sides }, units) => describeNormality(sides, units),
  },
);
