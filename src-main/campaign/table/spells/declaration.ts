/** From the cast panel to the record, and back: the part that every system shares. */
import type { CommonDeclaration } from '#shared/model/declaration';
import type { CommonDraft } from '#shared/model/spell';
import type { RecordedDelay } from '../cast';
import type { Moment } from '../moment';
import { withPresentNames } from '../names';
import { resolveTargets } from '../scenes/places';
import type { TableState } from '../state';
import { waitingSpells } from '../waiting';

/** The fields whose stored form differs from the panel's. */
type Converted = 'targets' | 'harm' | 'delay';

/** Fields that are not named here are stored as they are. `laid` gives the conditions their ids, once the spell is cast. */
export function declareCommon<D extends CommonDraft>(
  state: TableState,
  { targets, harm, delay, ...same }: D,
  laid: RecordedDelay | null,
): Omit<D, Converted> & Pick<CommonDeclaration, Converted> {
  return {
    ...same,
    targets: resolveTargets(state, targets),
    ...(harm && { harm }),
    delay: delay && {
      name: delay.name,
      holder: delay.holder,
      conditions: delay.conditions.map(({ sharedId, text, rule, secret }, index) => ({
        id: sharedId ?? laid?.conditions[index]?.id ?? null,
        shared: sharedId !== null,
        name: text,
        rule,
        secret,
      })),
    },
  };
}

/** A condition stays shared while a spell still waits on it, and what has been made secret since stays so. */
export function recallCommon<D extends CommonDeclaration>(
  { state }: Moment,
  declared: D,
): Omit<D, Converted> & Pick<CommonDraft, Converted> {
  const { targets, harm = null, delay, ...same } = withPresentNames(state, declared);
  const awaited = new Set(waitingSpells(state).flatMap((spell) => spell.delay?.conditionIds ?? []));
  return {
    ...same,
    targets: resolveTargets(state, targets),
    waivedIds: declared.waivedIds.filter((id) => state.standing.has(id) || state.spells.has(id)),
    harm,
    delay: delay && {
      name: delay.name,
      holder: delay.holder,
      conditions: delay.conditions.map(({ id, shared, name, rule, secret }) => ({
        sharedId: id !== null && shared && awaited.has(id) ? id : null,
        text: name,
        rule,
        secret: secret || (id !== null && state.secrets.has(id)),
      })),
    },
  };
}
