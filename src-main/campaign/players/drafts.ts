/** Spells that are not cast, as far as a sheet or a plan needs them: ids and amounts, and no text. */
import type { CommonDeclaration } from '#shared/model/declaration';
import type { Alteration, ChosenAlteration, CommonDraft, Target } from '#shared/model/spell';
import { inForce } from '../table/alterations/applied';
import type { Applied } from '../table/cast';
import type { Knowledge } from './knowledge';

export const amountsOnly = (alterations: Alteration[]): ChosenAlteration[] =>
  alterations.map(({ amount, unit }) => ({ reason: 'Alteration', amount, unit, presetId: null }));

export const blankDeclaration = ({ casterId, seconds }: CommonDeclaration): CommonDeclaration => ({
  casterId,
  seconds,
  targets: [],
  effect: '',
  alterations: [],
  waivedIds: [],
  onTargets: null,
  delay: null,
  secret: false,
});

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
