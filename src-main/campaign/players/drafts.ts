/** Spells that are not cast, as the players may have them. */
import type { CommonDeclaration } from '#shared/model/declaration';
import type { Alteration, ChosenAlteration, CommonDraft, Target } from '#shared/model/spell';
import { inForce } from '../table/alterations/applied';
import type { Applied } from '../table/cast';
import { UNSEEN } from '../table/story';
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

/** Whether they may read what was typed for the page in question. An older format showed them none of it. */
export const mayRead = (known: Knowledge): boolean => !known.isWithheld(known.entry?.id ?? '');

/** A spell of the book. A preset has its present amount, under the reason that they were told. Its conditions are only counted. */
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
  const isRead = mayRead(known);
  const targets = declared.targets.map((each) => known.target(each)).filter(({ name }) => name !== UNSEEN);
  // A page can be secret though the table was told that it left the book.
  const isPage = known.entry?.fact.type === 'character.savedSpell';
  const holder = { kind: 'reserve' as const, id: null, name: '' };
  return {
    casterId,
    seconds,
    targets: isRead ? targets : [],
    effect: isRead ? effect : '',
    alterations: isRead ? alterations : amountsOnly(alterations),
    waivedIds: [],
    ...(harm && { harm }),
    onTargets: isRead && onTargets && !known.isWithheld(onTargets.label) ? onTargets : null,
    delay: delay && {
      name: isRead ? delay.name : '',
      holder,
      conditions: delay.conditions.map(() => A_CONDITION),
    },
    secret: !!known.entry?.onlyFor || (isPage && declared.secret),
  };
}

/** `applied` has every Alteration that bears on the spell, so the active spells that brought some are not counted again. */
export const plannedCommon = (
  known: Knowledge,
  targets: Target[],
  applied: Applied[],
): Pick<CommonDraft, 'targets' | 'alterations' | 'waivedIds'> => ({
  targets: targets.flatMap(({ id }) => (id !== null && known.knows(id) ? { id, name: '' } : [])),
  alterations: amountsOnly(inForce(applied)),
  waivedIds: [...known.sights().keys()],
});
