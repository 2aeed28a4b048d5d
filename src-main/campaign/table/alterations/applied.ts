import { alteration } from '#shared/format/spell';
import { comparable, joined } from '#shared/format/text';
import { System, type Ref } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { Alteration, ChosenAlteration, Scope } from '#shared/model/spell';
import { ALTERATION_UNITS } from '#shared/model/systems';
import type { CommonQuote } from '#shared/views/quote';
import type { Applied } from '../cast';
import type { TableState } from '../state';

export const alters = (system: System, { unit }: Alteration): boolean =>
  ALTERATION_UNITS[system].includes(unit);

/** For the ledger's filter. Dice alter both systems' spells, and are listed under the last. */
export const systemOf = (alteration: Alteration): System | undefined =>
  System.options.findLast((system) => alters(system, alteration));

/** Those that came from a preset take its present reason and amount. */
export const withPresets = (
  chosen: ChosenAlteration[],
  presets: (Alteration & { id: string })[],
): ChosenAlteration[] =>
  chosen.map((each) => {
    const { reason, amount, unit } = presets.find(({ id }) => id === each.presetId) ?? each;
    return { reason, amount, unit, presetId: each.presetId };
  });

function bearsOn(state: TableState, scope: Scope, casterId: string, words: Ref[]): boolean {
  if (scope.kind !== 'word') return scope.id === (scope.kind === 'scene' ? state.sceneId : casterId);
  return words.some(({ id, name }) =>
    scope.id === null ? comparable(name) === comparable(scope.name) : id === scope.id,
  );
}

/** The standing Alterations that bear on a spell, and all that its cast will record. */
export function alterationsOn(
  state: TableState,
  {
    system,
    casterId,
    waivedIds,
    alterations,
  }: Pick<Declaration, 'system' | 'casterId' | 'waivedIds' | 'alterations'>,
  words: Ref[],
): { standing: CommonQuote['standing']; applied: Applied[] } {
  const fromSpells = [...state.spells.values()].flatMap(({ id, maker, status, targets, onTargets }) =>
    status === 'active' && onTargets?.amount && targets.some((target) => target.id === casterId)
      ? {
          id,
          alteration: { reason: onTargets.label, amount: onTargets.amount, unit: onTargets.unit },
          from: { id, makerId: maker.id },
        }
      : [],
  );
  const bearing = [
    ...[...state.standing.values()].filter(({ scope }) => bearsOn(state, scope, casterId, words)),
    ...fromSpells,
  ].filter(({ alteration }) => alters(system, alteration));
  const standing = bearing.map(({ id, alteration }) => ({ id, alteration, waived: waivedIds.includes(id) }));
  const applied = [
    ...bearing.map((each): Applied => ({
      ...each.alteration,
      how: waivedIds.includes(each.id) ? 'waived' : 'standing',
      ...('from' in each ? { from: each.from } : { standingId: each.id }),
    })),
    ...alterations
      .filter((each) => alters(system, each))
      .map(({ reason, amount, unit }): Applied => ({ reason, amount, unit, how: 'granted' })),
  ];
  return { standing, applied };
}

export const inForce = (applied: Applied[]): Applied[] => applied.filter(({ how }) => how !== 'waived');

export const amounts = (applied: Applied[], of: Alteration['unit']): number[] =>
  inForce(applied)
    .filter(({ unit }) => unit === of)
    .map(({ amount }) => amount);

export const appliedText = (applied: Applied[]): string =>
  applied
    .map((each) => joined([alteration(each), each.how !== 'granted' && `(${each.how})`], ' '))
    .join('; ');
