/** From the cast panel to the record, and back: the part that every system shares. */
import type { CommonDeclaration } from '#shared/model/declaration';
import type { CommonDraft } from '#shared/model/spell';
import type { RecordedDelay } from '../cast';
import type { Moment } from '../moment';
import { withPresentNames } from '../names';
import { resolveTargets } from '../scenes/places';
import type { TableState } from '../state';
import { waitingSpells } from '../waiting';

/** `laid` gives the conditions their ids, once the spell is cast. */
export function declareCommon(
  state: TableState,
  draft: CommonDraft,
  laid: RecordedDelay | null = null,
): CommonDeclaration {
  const { casterId, effect, seconds, alterations, waivedIds, harm, onTargets, delay, secret } = draft;
  return {
    casterId,
    targets: resolveTargets(state, draft.targets),
    effect,
    seconds,
    alterations,
    waivedIds,
    ...(harm && { harm }),
    onTargets,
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
    secret,
  };
}

/** A condition stays shared while a spell still waits on it, and what has been made secret since stays so. */
export function recallCommon({ state }: Moment, declared: CommonDeclaration): CommonDraft {
  const {
    casterId,
    targets,
    effect,
    seconds,
    alterations,
    waivedIds,
    harm = null,
    onTargets,
    delay,
    secret,
  } = withPresentNames(state, declared);
  const awaited = new Set(waitingSpells(state).flatMap((spell) => spell.delay?.conditionIds ?? []));
  return {
    casterId,
    targets: resolveTargets(state, targets),
    effect,
    seconds,
    alterations,
    waivedIds: waivedIds.filter((id) => state.standing.has(id) || state.spells.has(id)),
    harm,
    onTargets,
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
    secret,
  };
}
