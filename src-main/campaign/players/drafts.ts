/** Spells that are written in a book or being planned, cut down to what the players may know. */
import type { CommonDeclaration } from '#shared/model/declaration';
import type { Alteration, ChosenAlteration, CommonDraft, Target } from '#shared/model/spell';
import { inForce } from '../table/alterations/applied';
import type { Applied } from '../table/cast';
import type { Knowledge } from './knowledge';

const amountsOnly = (alterations: Alteration[]): ChosenAlteration[] =>
  alterations.map(({ amount, unit }) => ({ reason: 'Alteration', amount, unit, presetId: null }));

const A_CONDITION = {
  id: null,
  shared: false,
  name: 'A condition',
  rule: { kind: 'manual' },
  secret: false,
} as const;

/**
 * Whether the players may read this entry's typed text. Older formats hid it, and their migration keeps it
 * hidden.
 */
export const mayRead = (known: Knowledge): boolean => !known.isWithheld(known.entry?.id ?? '');

/**
 * The spell on a page of a caster's book. A preset Alteration has its present amount, under the reason that
 * the players were told. Conditions become blanks, so that only their number shows.
 */
export function knownDeclaration(
  known: Knowledge,
  declared: CommonDeclaration,
  presets: (Alteration & { id: string })[],
): CommonDeclaration {
  const { casterId, seconds, effect, harm, onTargets, delay } = declared;
  const alterations = declared.alterations.map((each) => {
    const { amount, unit } = presets.find(({ id }) => id === each.presetId) ?? each;
    return { reason: each.reason, amount, unit, presetId: each.presetId };
  });
  const isReadable = mayRead(known);
  const targets = declared.targets
    .filter((each) => known.knowsTarget(each))
    .map((each) => known.target(each));
  // Striking a secret page out of a book can be a told entry, so a page's own flag counts as well as the
  // entry's.
  const isPage = known.entry?.fact.type === 'character.savedSpell';
  const holder = { kind: 'reserve' as const, id: null, name: '' };
  return {
    casterId,
    seconds,
    targets: isReadable ? targets : [],
    effect: isReadable ? effect : '',
    alterations: isReadable ? alterations : amountsOnly(alterations),
    waivedIds: [],
    ...(harm && { harm }),
    onTargets: isReadable && onTargets && !known.isWithheld(onTargets.label) ? onTargets : null,
    delay: delay && {
      name: isReadable ? delay.name : '',
      holder,
      conditions: delay.conditions.map(() => A_CONDITION),
    },
    secret: !!known.entry?.onlyFor || (isPage && declared.secret),
  };
}

/**
 * The common fields of a spell to plan with. `applied` already has the Alterations that active spells bring,
 * so everything that the players have seen is waived, to avoid counting those twice.
 */
export const plannedCommon = (
  known: Knowledge,
  targets: Target[],
  applied: Applied[],
): Pick<CommonDraft, 'targets' | 'alterations' | 'waivedIds'> => ({
  targets: targets.flatMap(({ id }) => (id !== null && known.knows(id) ? { id, name: '' } : [])),
  alterations: amountsOnly(inForce(applied)),
  waivedIds: [...known.sights().keys()],
});
