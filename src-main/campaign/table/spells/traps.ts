/** The spells that lie in a scene are copied and removed with it. */
import { z } from 'zod';
import { list, namesOf } from '#shared/format/text';
import { Id, ref, Ref } from '#shared/model/basics';
import type { ConditionRule } from '#shared/model/spell';
import type { AnyFact } from '../../ledger/entry';
import { SpellRef, type RecordedCondition } from '../cast';
import { CHORE, fact, type FactsOf } from '../fact';
import type { sceneFacts } from '../scenes/facts';
import { isKnown } from '../seen';
import { setSecret, type Spell, type TableState } from '../state';
import { conditionsOf, waitingSpells } from '../waiting';
import { foldSpell, originalOf, spellRef, storeSpell } from './record';

/** The id of the scene that a spell lies in. One that someone carries lies in none. */
function homeOf(state: TableState, spell: Spell): string | undefined {
  const holder = spell.delay?.holder;
  const prepared = state.prepared.get(spell.id);
  const hasNoMaker = !state.characters.has(spell.maker.id);
  const isLying = holder?.kind === 'place' || (holder?.kind === 'reserve' && hasNoMaker);
  if (!isLying) return undefined;
  const placeId = holder.id ?? '';
  if (state.scenes.has(placeId)) return placeId;
  const prop = state.props.get(placeId);
  if (prop) return prop.carrierId ? undefined : prop.sceneId;
  const [watchedId] = conditionsOf(state, spell).flatMap(({ rule }) =>
    rule.kind === 'near' ? rule.scene.id : [],
  );
  return watchedId ?? prepared?.sceneId;
}

const trapsIn = (state: TableState, sceneId: string): Spell[] =>
  waitingSpells(state).filter((spell) => homeOf(state, spell) === sceneId);

/** A correction may have taken it away since. */
const stillWaiting = ({ spells }: TableState, { id }: Ref): Spell | undefined =>
  spells.get(id)?.status === 'waiting' ? spells.get(id) : undefined;

const Copying = z.strictObject({
  scene: Ref,
  copyOf: Ref,
  traps: z.array(z.strictObject({ spell: SpellRef, copyId: Id })),
});

function copyTraps(state: TableState, { scene, copyOf, traps }: z.infer<typeof Copying>): void {
  const copies = new Map([[copyOf.id, scene]]);
  for (const prop of state.props.values())
    if (prop.sceneId === scene.id && prop.copyOf) copies.set(prop.copyOf, ref(prop));
  const inCopy = <T extends { id: string | null }>(thing: T): T => ({
    ...thing,
    ...copies.get(thing.id ?? ''),
  });
  const ruleInCopy = (rule: ConditionRule): ConditionRule =>
    rule.kind === 'near'
      ? {
          ...rule,
          scene: inCopy(rule.scene),
          ...(rule.of && { of: inCopy(rule.of) }),
          who: typeof rule.who === 'string' ? rule.who : inCopy(rule.who),
        }
      : rule;
  // What two traps share, their copies share.
  const conditionIds = new Map<string, string>();

  for (const { spell, copyId } of traps) {
    const original = stillWaiting(state, spell);
    if (!original?.delay) continue;
    const conditions = conditionsOf(state, original).map(({ id, name, rule }, index): RecordedCondition => {
      const copiedId = conditionIds.get(id) ?? `${copyId}.c${index}`;
      conditionIds.set(id, copiedId);
      return { id: copiedId, name, rule: ruleInCopy(rule), secret: state.secrets.has(id) };
    });
    const { id, name, maker, effect, seconds, onTargets } = original;
    const targets = original.targets.map(inCopy);
    const laid = { holder: inCopy(original.delay.holder), conditions };
    foldSpell(state, copyId, { name, maker, effect, seconds, targets, onTargets, laid, works: true });
    state.prepared.set(copyId, {
      makerId: maker.id,
      things: state.prepared.get(id)?.things ?? 0,
      sceneId: scene.id,
      originalId: originalOf(state, id),
    });
    setSecret(state, copyId, !isKnown(state, id));
  }
}

export const trapEvents = [
  fact('traps.copied', Copying.shape, {
    ...CHORE,
    replay(state, copied) {
      const traps = copied.traps.filter(({ spell }) => stillWaiting(state, spell));
      return traps.length > 0 ? { ...copied, traps } : null;
    },
    fold: copyTraps,
    describe: ({ scene, traps }) => ({
      subject: scene.name,
      text: `got a copy of ${list(traps.map(({ spell }) => spell.name))}`,
    }),
  }),
  fact(
    'traps.removed',
    { spells: z.array(SpellRef) },
    {
      ...CHORE,
      changes: ({ spells }) => spells.map(({ id }) => id),
      replay(state, removed) {
        const spells = removed.spells.filter((spell) => stillWaiting(state, spell));
        return spells.length > 0 ? { ...removed, spells } : null;
      },
      fold(state, { spells }) {
        for (const spell of spells.flatMap((each) => stillWaiting(state, each) ?? []))
          storeSpell(state, { ...spell, status: 'cancelled' }, 'Removed with its scene');
      },
      describe: ({ spells }) => ({ subject: list(namesOf(spells)), text: 'went with the scene' }),
    },
  ),
];

const isAboutScene = (fact: AnyFact): fact is FactsOf<typeof sceneFacts> => fact.type.startsWith('scene.');

/** What becomes of a scene's traps, read before the fact is folded. */
export function trapsFollowing(state: TableState, fact: AnyFact): FactsOf<typeof trapEvents>[] {
  if (!isAboutScene(fact)) return [];
  if (fact.type === 'scene.removed') {
    const spells = trapsIn(state, fact.scene.id).map(spellRef);
    return spells.length > 0 ? [{ type: 'traps.removed', spells }] : [];
  }
  if (fact.type !== 'scene.added' || !fact.copyOf) return [];
  const { scene, copyOf } = fact;
  // Ids that differ only after a dot share one secrecy. Each copy needs its own, so these use a dash.
  const traps = trapsIn(state, copyOf.id).map((spell, index) => ({
    spell: spellRef(spell),
    copyId: `${scene.id}-t${index}`,
  }));
  return traps.length > 0 ? [{ type: 'traps.copied', scene, copyOf, traps }] : [];
}
